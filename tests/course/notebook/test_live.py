"""A live game, with a queue in place of the page."""

from contextlib import contextmanager
from queue import Empty, SimpleQueue

import pytest

from snake_course.content.steps import find_step
from snake_course.notebook import live


@contextmanager
def playing(script):
    sent = SimpleQueue()
    game = live.LiveGame(script, [], lambda status, png: sent.put(status))

    def until(condition):
        for _ in range(300):
            game.tell({"kind": "watch"})
            status = sent.get(timeout=60)
            if condition(status) or "ended" in status:
                break
        assert condition(status), status
        return status

    try:
        yield game, until, sent
    finally:
        game.stop()


def key(name):
    return {"kind": "down", "key": name, "position": name}


def test_keys_arrive_and_an_unknown_key_is_ignored():
    with playing(find_step("2.2").path) as (game, until, _):
        until(lambda status: status["caption"] == "Snake")
        game.tell(key("audiovolumeup"))
        game.tell(key("space"))
        until(lambda status: status["printed"] == "You pressed space")
        game.tell(key("escape"))
        assert until(lambda status: "ended" in status)["error"] == ""
        assert not game.running


def test_the_close_button_is_the_scripts_to_obey():
    with playing(find_step("1.2").path) as (game, until, _):
        until(lambda status: status["caption"])
        game.tell({"kind": "close"})
        assert "ended" not in until(lambda status: "Quit" in status["printed"])


def test_it_holds_when_the_page_falls_silent(monkeypatch):
    monkeypatch.setattr(live, "SILENCE", 0.2)
    with playing(find_step("2").path) as (game, until, sent):
        until(lambda status: status["caption"])
        with pytest.raises(Empty):
            for _ in range(100):
                sent.get(timeout=0.5)
        assert game.running


@pytest.mark.slow
def test_an_endless_loop_ends_with_its_line(tmp_path):
    script = tmp_path / "stuck.py"
    script.write_text("x = 0\nwhile True: x += 1\n", encoding="utf-8")
    with playing(script) as (_, until, _):
        assert "stuck at line 2" in until(lambda status: "ended" in status)["error"]
