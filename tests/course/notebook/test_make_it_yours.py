"""What the notebook shows of the recipes, and the capstone's buttons."""

from itertools import permutations

import nbformat
import pytest
from bs4 import BeautifulSoup

from snake_course.content.recipes import all_recipes
from snake_course.content.steps import find_step
from snake_course.notebook.panels.capstone import CapstoneDesk
from snake_course.paths import course_root

ALL = all_recipes()
FIVE = ALL["together"].after
NOTEBOOK = nbformat.read(course_root() / "notebooks" / "05b_make_it_yours.ipynb", 4)
CELLS = {cell.source: cell for cell in NOTEBOOK.cells}


def shown_changes(name):
    """The old and the new lines of each box, from the stored HTML."""
    html = CELLS[f'diff("{name}")'].outputs[0].data["text/html"]
    for box in BeautifulSoup(html, "html.parser").select("pre"):
        rows = box.get_text().split("\n")
        yield [
            "".join(row[2:] + "\n" for row in rows if row[0] != mark) for mark in "+-"
        ]


def test_the_changes_on_the_page_can_be_typed_in_every_order():
    """No recipe disturbs the unmarked lines by which another shows its places."""
    changes = {name: list(shown_changes(name)) for name in FIVE}
    lesson, together = find_step("5").code(), ALL["together"].code()
    for order in permutations(FIVE):
        program = lesson
        for name in order:
            for old, new in changes[name]:
                assert program.count(old) == 1, order
                program = program.replace(old, new)
        assert program == together


def test_a_twist_has_a_picture_and_no_code():
    for name in ALL.keys() - {*FIVE, "together"}:
        naming = {source for source in CELLS if f'("{name}")' in source}
        assert naming - {f'play("{name}")'} == {f'see("{name}")'}


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path))
    return CapstoneDesk("my_snake.py")


def test_start_makes_the_capstones_file_and_never_replaces_it(desk):
    assert "Start my_snake.py" in desk.panel.buttons and not desk.path.exists()
    desk.start()
    assert "Get advice on my_snake.py" in desk.panel.buttons
    desk.path.write_text("mine = 1\n", encoding="utf-8")
    desk.start()
    assert desk.path.read_text(encoding="utf-8") == "mine = 1\n"


def test_advice_on_a_crash_shows_its_line_as_text(desk):
    desk.path.write_text('size = 1\nprint("<b>", sise)\n', encoding="utf-8")
    desk.check()
    page = BeautifulSoup(desk.panel.result, "html.parser")
    assert '2 | print("<b>", sise)' in page.pre.text


@pytest.mark.slow
def test_advice_lists_what_works_and_gives_a_tip_with_a_replay(desk):
    code = find_step("4").code().replace("0 <= col < COLS", "0 <= col <= COLS")
    desk.path.write_text(code, encoding="utf-8")
    desk.check()
    page = BeautifulSoup(desk.panel.result, "html.parser")
    [tip] = page.select(".panel-card")
    assert "A tip:" in tip.text and "Step 3.11 teaches this." in tip.text and tip.img
    assert len(page.select("li")) >= 8 and "not a mark" in page.text
