"""What the helpers put on the page."""

import base64
import io
from types import SimpleNamespace

import pygame
import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from IPython.core.error import UsageError
from PIL import Image

from snake_course import messages, notebook
from snake_course.content.steps import find_step
from snake_course.notebook import output
from snake_course.notebook.changes import changes
from snake_course.runner import lettering


@pytest.fixture
def page(monkeypatch, tmp_path):
    """The outputs of a cell that runs in the learner's folder."""
    shown = []
    monkeypatch.setattr(output, "publish_display_data", shown.append)
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path / "my_work"))
    (tmp_path / "my_work").mkdir()
    monkeypatch.chdir(tmp_path / "my_work")
    return shown


def html(data):
    return BeautifulSoup(data["text/html"], "html.parser")


def still(data):
    return Image.open(io.BytesIO(base64.b64decode(data["image/png"]))).convert("RGB")


programs = st.lists(st.sampled_from(["a = 1", "b = 2", "c = 3", ""]), max_size=30).map(
    lambda lines: "".join(f"{line}\n" for line in ["first = 0", *lines, "last = 0"])
)


@given(programs, programs)
def test_each_change_can_mean_only_one_place_even_among_repeated_lines(old, new):
    result = old
    for change in reversed(changes(old, new)):
        before = "".join(f"{x.text}\n" for x in change.lines if x.mark != "+")
        after = "".join(f"{x.text}\n" for x in change.lines if x.mark != "-")
        at = old.index(before)
        assert old.rindex(before) == at
        result = result[:at] + after + result[at + len(before) :]
    assert result == new


def test_a_change_says_where_it_is():
    old, new = find_step("3.2").code(), find_step("3.3").code()
    places = [change.place for change in changes(old, new)]
    assert places[0] == "near the top of the file"
    assert "remove function clamp; new function next_cell" in places
    assert places[-1] == "in function main"


def test_an_edited_line_stands_next_to_its_old_self():
    old, new = find_step("3.3").code(), find_step("3.4").code()
    lines = [line for change in changes(old, new) for line in change.lines]
    first, second = (i for i, x in enumerate(lines) if x.text.startswith("def draw("))
    assert (lines[first].mark, lines[second].mark, second - first) == ("-", "+", 1)


def test_a_step_of_several_files_shows_each_whole(page):
    notebook.diff("6.4")
    listings = {
        box.b.text.split()[2]: box.pre.text
        for box in html(page[0]).select(".snake-listing")
    }
    assert set(listings) == {"main.py", "rules.py", "drawing.py", "settings.py"}
    assert "+ from drawing import draw" in listings["main.py"]
    assert "\n  class Snake:" in listings["rules.py"]


def test_an_excerpt_is_the_real_code_with_its_decorator(page):
    notebook.excerpt("6.1", "FPS", "Game.won")
    text = html(page[0]).pre.text
    assert text.startswith("FPS = 60  # frames a second\n\n@property\ndef won(self) ->")
    assert text.endswith("\n    return len(self.snake) == COLS * ROWS")


def test_a_surface_is_shown_with_its_colours_and_its_words_stay_text(page):
    surface = pygame.Surface((40, 20))
    surface.fill((226, 75, 74), (0, 0, 10, 10))
    notebook.show(surface, '"><script>')
    assert still(page[0]).getpixel((5, 5)) == (226, 75, 74)
    assert still(page[0]).getpixel((5, 15)) == (0, 0, 0)
    assert html(page[0]).img["alt"] == '"><script>'


def test_a_recording_obeys_its_keys(page):
    notebook.record("3", "Up.", keys={0: "up"}, seconds=0.3)
    assert "image/gif" in html(page[0]).img["src"]
    title_bar = still(page[0]).height - 600
    head = (9 * 30 + 15, title_bar + 60 + 7 * 30 + 15)
    assert still(page[0]).getpixel(head) == (93, 202, 165)


def test_a_map_is_drawn_from_the_real_imports(page):
    notebook.diagram("files")
    assert "drawing imports rules." in page[0]["text/plain"]
    assert "rules imports pygame." not in page[0]["text/plain"]


@pytest.mark.parametrize("name", ["我的 snake.py", "my_work/我的 snake.py"])
def test_play_finds_the_learners_file_as_an_editor_saved_it(page, tmp_path, name):
    code = find_step("1.4").source().replace("\n", "\r\n").encode("utf-8-sig")
    (tmp_path / "my_work" / "我的 snake.py").write_bytes(code)
    notebook.play(name)
    assert still(page[-1]).getpixel((100, 100)) == (29, 158, 117)


def test_play_shows_a_crash_at_the_start_with_its_line(page, tmp_path):
    (tmp_path / "my_work" / "snake.py").write_text(
        "x = 1\nprint(y)\n", encoding="utf-8"
    )
    with pytest.raises(UsageError, match="line 2 with NameError"):
        notebook.play("snake.py")
    assert not page


@pytest.mark.parametrize(
    "helper, arguments, words",
    [
        ("play", ["snaek.py"], "no file snaek.py in my_work"),
        ("play", [3.10], "in quotes"),
        ("see", ["3.99"], "has steps 3.1 to"),
        ("diff", ["8"], "no lesson '8'"),
        ("excerpt", ["3.4", "drew"], "no drew in 3.4"),
        ("excerpt", ["final/nothing.py"], "no file final/nothing.py"),
        ("diagram", ["snake"], "no diagram 'snake'"),
    ],
)
def test_wrong_use_is_one_line(page, helper, arguments, words):
    with pytest.raises(UsageError, match=words):
        getattr(notebook, helper)(*arguments)


@pytest.mark.filterwarnings("error:Glyph")
@pytest.mark.parametrize("has_font", [True, False])
def test_a_chart_is_in_chinese_only_with_a_font_for_it(page, monkeypatch, has_font):
    def draw():
        notebook.plot([0, 1], [0, 1], x="time", y="speed")
        notebook.diagram("loop")

    if not has_font:
        monkeypatch.setattr(lettering, "_chinese_family", list)
    elif not lettering._chinese_family():
        pytest.skip("This computer has no Chinese font.")
    draw()
    catalogue = SimpleNamespace(gettext=lambda message: f"贪吃蛇 {message}")
    monkeypatch.setattr(messages, "_catalogue", lambda code: catalogue)
    with messages.speaking("zh"):
        draw()
    for english, chinese in zip(page[:2], page[2:], strict=True):
        assert chinese["text/plain"].startswith("贪吃蛇")
        assert (chinese["image/png"] != english["image/png"]) == has_font
