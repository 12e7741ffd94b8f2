"""A live game, with a queue in place of the page."""

import asyncio
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from random import Random

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from snake_course.content.steps import find_step
from snake_course.notebook import live, output, pictures
from snake_course.notebook.lab.server import Files
from snake_course.notebook.widget import GameWidget
from snake_course.paths import course_root


class Page:
    """`seen` is the last moment, with the ending if there is one."""

    def __init__(self, script, args):
        self.sent, self.seen = SimpleQueue(), {}
        self.game = live.LiveGame(script, args, self.sent.put)

    def ask(self, kind):
        self.game.tell({"kind": kind})
        return self.hear()

    def hear(self):
        news = self.sent.get(timeout=60)
        for moment in news["moments"]:
            self.seen.update(moment)
        self.seen.update(news.get("ending", {}))
        return self.seen

    def until(self, condition):
        for _ in range(300):
            if condition(self.ask("watch")) or "notice" in self.seen:
                break
        assert condition(self.seen), self.seen
        return self.seen

    def key(self, name, kind="down"):
        self.game.tell({"kind": kind, "key": name, "position": name})


@contextmanager
def playing(script, *args):
    page = Page(script, args)
    try:
        yield page
    finally:
        page.game.stop()


def has_ended(seen):
    return "notice" in seen


def test_keys_arrive_and_an_unknown_key_is_ignored():
    with playing(find_step("2.2").path) as page:
        page.until(lambda seen: seen["caption"] == "Snake")
        page.key("audiovolumeup")
        page.key("space")
        page.until(lambda seen: seen["printed"] == "You pressed space")
        page.key("escape")
        assert "details" not in page.until(has_ended)
        assert not page.game.running


def test_the_close_button_is_the_scripts_to_obey():
    with playing(find_step("1.2").path) as page:
        page.until(lambda seen: seen["caption"])
        page.game.tell({"kind": "close"})
        assert not has_ended(page.until(lambda seen: "Quit" in seen["printed"]))


def test_it_holds_when_the_page_falls_silent(monkeypatch):
    monkeypatch.setattr(live, "SILENCE", 0.2)
    with playing(find_step("2").path) as page:
        page.until(lambda seen: seen["caption"])
        with pytest.raises(Empty):
            for _ in range(100):
                page.sent.get(timeout=0.5)
        assert page.game.running


STILL = """
import pygame
pygame.init()
screen, clock = pygame.display.set_mode((60, 60)), pygame.time.Clock()
while True:
    if pygame.event.get(pygame.KEYUP):
        screen.set_at((59, 59), "red")
    pygame.display.flip()
    clock.tick(60)
"""


@pytest.fixture
def resting(tmp_path, monkeypatch):
    """A game whose picture stands still, and the moments sent until it rested."""
    monkeypatch.setattr(live, "STILLNESS", 300)
    monkeypatch.setattr(live, "SILENCE", 60)
    monkeypatch.setattr(live, "LONGEST_FRAME", 0.04)  # the same on a busy computer
    (tmp_path / "still.py").write_text(STILL, encoding="utf-8")
    with playing(tmp_path / "still.py") as page:
        page.game.tell({"kind": "watch"})
        yield page, moments_until_rest(page)


def moments_until_rest(page):
    sent = [page.sent.get(timeout=60)]
    while not sent[-1]["resting"]:
        sent.append(page.sent.get(timeout=60))
        assert len(sent) < 5
    return [moment for news in sent for moment in news["moments"]]


def test_only_changed_frames_are_sent_and_a_still_game_rests_until_a_key(resting):
    page, moments = resting
    assert len(moments) <= 2  # the window, and its first frame
    page.game.tell({"kind": "watch"})
    assert page.sent.get(timeout=60)["moments"] == []
    page.key("space", "up")
    [moment] = moments_until_rest(page)
    assert [bool(band) for band in moment["bands"]] == [False, True]


def test_a_hold_brings_the_frame_that_the_next_step_follows(resting):
    page, moments = resting
    held = page.ask("hold")["frame"]
    assert moments[-1]["frame"] < held == page.ask("step")["frame"] - 1


def test_a_step_is_one_frame_and_brings_the_keys_that_waited():
    with playing(find_step("2.2").path) as page:
        assert [page.ask("step")["frame"] for _ in range(3)] == [1, 2, 3]
        page.key("space", "tap")
        seen = page.ask("step")
        assert (seen["keys"], seen["printed"]) == (["Space"], "You pressed space")


@pytest.mark.parametrize("saved", ["game.py", "parts.py"])
def test_a_held_game_ends_when_one_of_its_files_is_changed(tmp_path, saved):
    (tmp_path / "parts.py").write_text("", encoding="utf-8")
    script = tmp_path / "game.py"
    script.write_text("import parts\n" + find_step("2").code(), encoding="utf-8")
    with playing(script) as page:
        page.ask("step")
        script.touch()
        assert not has_ended(page.ask("step"))
        with open(tmp_path / saved, "a", encoding="utf-8") as file:
            file.write("mended = True\n")
        assert page.ask("watch")["outdated"]
        assert page.seen["frame"] == 2


def test_a_script_that_opens_no_window_is_told_so(tmp_path):
    script = tmp_path / "hello.py"
    script.write_text("print('hello')", encoding="utf-8")
    with playing(script) as page:
        seen = page.until(has_ended)
    assert "without opening a window" in seen["notice"] and seen["printed"] == "hello"


def test_a_script_that_refuses_its_arguments_says_why():
    with playing(course_root() / "final" / "main.py", "--bord") as page:
        seen = page.until(has_ended)
    assert "exit status 2" in seen["notice"] and "--bord" in seen["details"]


@pytest.mark.slow
def test_an_endless_loop_ends_with_its_line_and_its_variables(tmp_path):
    script = tmp_path / "stuck.py"
    script.write_text("laps = 0\nwhile True: laps += 1\n", encoding="utf-8")
    with playing(script) as page:
        seen = page.until(has_ended)
    assert "stuck at line 2" in seen["notice"] and "laps" in seen["scopes"][0].nodes


def test_the_first_game_has_the_chance_of_its_still(tmp_path, monkeypatch):
    script = tmp_path / "dice.py"
    script.write_text("import random\nprint(random.random())", encoding="utf-8")
    monkeypatch.setattr(output, "publish_display_data", lambda bundle: None)
    made, sent = [], SimpleQueue()
    monkeypatch.setattr(GameWidget, "on_msg", lambda self, hear: made.append(hear))
    monkeypatch.setattr(GameWidget, "send", lambda self, news: sent.put(news))
    pictures.play(script)

    def throw():
        for kind in "start", "step":
            made[0](None, {"kind": kind, "run": "a"}, [])
        while not (moments := sent.get(timeout=60)["moments"]):
            pass
        return moments[0]["printed"]

    assert throw() == str(Random(pictures.STILL_SEED).random()) != throw()


def test_a_notebook_that_was_saved_with_a_live_game_opens_without_it(tmp_path):
    view = nbformat.v4.new_output("display_data", {output.WIDGET: {"model_id": "a"}})
    still = nbformat.v4.new_output("display_data", {"text/plain": "A still."})
    cell = nbformat.v4.new_code_cell('play("3")', outputs=[view, still])
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "old.ipynb")
    files = Files(root_dir=str(tmp_path), notary=NotebookNotary(data_dir=str(tmp_path)))
    opened = asyncio.run(files.get("old.ipynb"))
    assert opened["content"]["cells"][0]["outputs"] == [still]
