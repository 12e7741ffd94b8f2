"""The learner's loop, with `notebooks` started in Chinese."""

import re

import pytest
from playwright.sync_api import expect

from snake_course.authoring.lab import CHROMIUM, choose
from snake_course.content.steps import find_step
from snake_course.messages import _, speaking
from tests.course.notebook.learner import new_learner

pytestmark = pytest.mark.slow

RIGHT, SLIP = "pygame.display.flip()", "pygame.display.flip"
HANZI = re.compile("[\u4e00-\u9fff]")


def chinese(message, **fields):
    """A message of a template, from the catalogue."""
    with speaking("zh"):
        words = _(message) % fields
    assert HANZI.search(words), message
    return words


def test_from_a_slip_to_a_pass(need, tmp_path):
    number = find_step("1.7").code().splitlines().index(f"        {RIGHT}") + 1
    with new_learner(tmp_path, need(*CHROMIUM), "zh") as learner:
        page = learner.page
        learner.click(learner.tab("00_start").locator("a[href*='01_window']").first)
        learner.begin("01_window")
        expect(learner.lesson.locator("h1")).to_contain_text(HANZI)
        cell = learner.run('check("1.7")')
        learner.press(cell, chinese("Catch up to %(step)s", step="1.7"))
        learner.press(cell, chinese("Use our step %(step)s", step="1.7"))
        editor = learner.tab("snake.py").locator(".cm-content")
        expect(editor).to_contain_text(f"CELL = 30  # {chinese('pixels')}")

        editor.click()
        choose(page, "编辑", "跳至行...")
        learner.answer_with_line(number)
        learner.retype_line(SLIP)
        learner.press(cell, chinese("Check %(file)s", file="snake.py"))
        expect(cell.locator(".panel-fail p").nth(1)).to_contain_text(HANZI)
        expect(cell.locator(".panel-advice pre")).to_contain_text(SLIP)

        hint = chinese("Show hint %(number)s of %(total)s", number=1, total=2)
        learner.press(cell, hint)
        expect(cell.locator(".panel-hint p")).to_contain_text(HANZI)

        go = chinese("Go to line %(line)s of %(file)s", line=number, file="snake.py")
        learner.press(cell, go)
        expect(editor).to_be_focused()
        learner.retype_line(RIGHT)
        learner.press(cell, chinese("Check again"))
        expect(cell.locator(".panel-pass summary")).to_contain_text(HANZI)
        assert RIGHT in learner.game.read_text("utf-8")

        # Another editor saves it as GBK, which JupyterLab cannot show.
        learner.game.write_text(learner.game.read_text("utf-8"), "gbk")
        learner.press(cell, chinese("Check again"))
        expect(cell.locator(".panel-fail")).to_contain_text("UTF-8")
