"""The workbench, as a learner uses it."""

import json

import psutil
import pytest
from playwright.sync_api import expect

from snake_course.authoring.lab import CHROMIUM, choose
from snake_course.content.exercises import find_exercise
from snake_course.content.steps import find_step
from tests.course.notebook.learner import new_learner

pytestmark = pytest.mark.slow

RIGHT, SLIP = "return (-dx, -dy)", "return (dx, -dy)"


@pytest.fixture(scope="module")
def learner(need, tmp_path_factory):
    with new_learner(tmp_path_factory.mktemp("lab"), need(*CHROMIUM), "en") as learner:
        yield learner


@pytest.fixture(scope="module")
def lesson(learner):
    learner.follow("00_start", "3. A snake on a grid")
    learner.begin("03_grid")


def test_the_lesson_and_the_file_are_side_by_side(learner):
    for name in "00_start", "snake.py":
        learner.page.get_by_role("tab", name=name).click()
    left, right = (learner.tab(n).bounding_box() for n in ("00_start", "snake.py"))
    assert left["x"] + left["width"] <= right["x"]
    assert min(left["width"], right["width"]) > 600


def test_run_all_changes_no_file_and_a_saved_copy_has_no_dead_widgets(learner):
    page, before = learner.page, learner.files()
    page.get_by_role("tab", name="00_start").click()
    choose(page, "Run", "Run All Cells")
    expect(learner.tab("00_start").locator(".snake-panel")).to_have_count(2)
    expect(learner.tab("00_start").locator(".panel-status *")).to_have_count(0)
    assert learner.files() == before
    with page.expect_response(
        lambda answer: "00_start.ipynb/checkpoints" in answer.url
    ):
        page.keyboard.press("Control+s")
    saved = learner.game.with_name("00_start.ipynb").read_text(encoding="utf-8")
    assert "widget-view" not in saved and "A window opens." in saved


def test_from_a_slip_to_a_pass(learner, lesson):
    page = learner.page
    page.get_by_role("tab", name="03_grid").click()
    cell = learner.run('check("3.7")')
    learner.press(cell, "Catch up to 3.7")
    learner.press(cell, "Use our step 3.7")
    editor = learner.tab("snake.py").locator(".cm-content")
    expect(editor).to_contain_text("import pygame")

    # Type a slip, and do not save it.
    number = find_step("3.7").code().splitlines().index(f"    {RIGHT}") + 1
    editor.click()
    choose(page, "Edit", "Go to Line…")
    learner.answer_with_line(number)
    learner.retype_line(SLIP)

    # The game that plays has the slip: the snake can reverse.
    learner.press(cell, "Play")
    variables = cell.locator(".snake-variables")
    expect(variables).to_contain_text("direction (1, 0)")
    page.keyboard.press("ArrowLeft")
    expect(variables).to_contain_text("direction (-1, 0)")
    assert learner.game.read_text("utf-8") == find_step("3.7").code().replace(
        RIGHT, SLIP
    )

    learner.press(cell, "Check snake.py")
    expect(cell).to_contain_text("Not yet: The opposite key is harmless")
    for picture in "Expected", "Seen", "as the checker played it":
        expect(cell.get_by_role("img", name=picture)).to_be_visible()
    expect(cell.locator(".panel-figures img")).to_have_js_property("naturalWidth", 540)
    expect(cell.locator(".panel-advice pre")).to_contain_text(SLIP)

    for hint in 1, 2:
        expect(cell).not_to_contain_text(RIGHT)
        learner.press(cell, f"Show hint {hint}")
        expect(cell.locator(".panel-hint")).to_have_count(hint)
    expect(cell.locator(".panel-added")).to_contain_text(RIGHT)

    # Go back to before the key.
    inside = cell.frame_locator("iframe")
    expect(inside.locator(".snake-variables")).to_contain_text("direction (-1, 0)")
    inside.get_by_role("slider").press("Home")
    expect(inside.locator(".snake-variables")).to_contain_text("direction (1, 0)")

    learner.press(cell, f"Go to line {number}")
    expect(editor).to_be_focused()
    expect(editor.locator(".cm-activeLine")).to_contain_text(SLIP)
    learner.retype_line(RIGHT)
    learner.click(cell.get_by_role("button", name="Check again").last)
    expect(cell.locator(".panel-pass")).to_contain_text("checks passed")
    expect(cell.locator(".panel-pass")).to_be_in_viewport()


def test_an_exercise_opens_beside_the_lesson(learner, lesson):
    learner.page.get_by_role("tab", name="03_grid").click()
    learner.press(learner.run("exercises(3)"), "Start 3b")
    expect(learner.tab("exercise_3b.py")).to_contain_text(find_exercise("3b").title)
    assert learner.tab("exercise_3b.py").bounding_box()["x"] > 600


def test_a_link_leads_to_its_section(learner):
    learner.follow("00_start", "troubleshooting")
    for link, tab, heading in [
        ("The snake", "troubleshooting.md", "The snake"),
        ("offline folder", "setup.md", "With no network"),
    ]:
        learner.follow("troubleshooting.md", link)
        expect(
            learner.tab(tab).get_by_role("heading", name=heading)
        ).to_be_in_viewport()


def call(page, method, path, body=None):
    """Ask the server, as JupyterLab's own page does."""
    [check] = [c["value"] for c in page.context.cookies() if c["name"] == "_xsrf"]
    url = f"{page.url.split('/lab')[0]}/api/{path}"
    headers = {"X-XSRFToken": check}
    return page.request.fetch(
        url, method=method, data=json.dumps(body), headers=headers
    )


def test_a_step_cannot_be_changed(learner):
    name = "lessons/01_window/main.py"
    page, before = learner.page, (learner.course / name).read_bytes()
    assert not call(page, "GET", f"contents/{name}").json()["writable"]
    for method, body in [
        ("PUT", {"type": "file", "format": "text", "content": "x"}),
        ("PATCH", {"path": "my_work/main.py"}),
        ("DELETE", None),
    ]:
        assert call(page, method, f"contents/{name}", body).status == 403
    assert (learner.course / name).read_bytes() == before


def test_a_terminal_opens_beside_course_py(learner):
    """The launcher asks for the folder that the list of files shows."""
    assert call(learner.page, "POST", "terminals", {"cwd": "my_work"}).ok
    [info] = learner.course.parent.glob("*/jpserver-*.json")
    server = psutil.Process(json.loads(info.read_bytes())["pid"])
    [shell] = [
        child for child in server.children() if child.terminal() != server.terminal()
    ]
    assert shell.cwd() == str(learner.course)
