"""A learner in a fresh copy of the course, in JupyterLab and Chromium, on a laptop."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from snake_course.authoring.lab import PATIENCE, visit_lab
from snake_course.messages import VARIABLE
from snake_course.setup.layout import lay_out

SCREEN = (1366, 650)  # what a browser's own bars leave of 1366 by 768


@contextmanager
def new_learner(folder, chromium, language):
    course = folder / "我的 course"
    lay_out(course)
    expect.set_options(timeout=1000 * PATIENCE)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(course)
        patch.setenv("PYTHONPATH", str(course))
        patch.setenv(VARIABLE, language)
        with visit_lab(folder, chromium, course / "my_work", SCREEN) as page:
            yield Learner(page, course)


class Learner:
    """Uses only the mouse and the keyboard. The disk shows what came of it."""

    def __init__(self, page, course):
        self.page, self.course = page, course
        self.game = course / "my_work" / "snake.py"

    def tab(self, name):
        return self.page.get_by_role("tabpanel", name=name)

    def click(self, thing):
        thing.evaluate("thing => thing.scrollIntoView({block: 'center'})")
        thing.click()

    def follow(self, tab, link):
        self.page.get_by_role("tab", name=tab).click()
        self.click(self.tab(tab).get_by_role("link", name=link, exact=True).first)

    def begin(self, lesson):
        """Run the first cell of the lesson that has been opened."""
        self.lesson = self.tab(lesson)
        expect(self.lesson.locator(".jp-Toolbar-kernelName")).to_contain_text("Python")
        first = self.run("from snake_course")
        expect(first.locator(".jp-InputPrompt")).to_have_text("[1]:")

    def run(self, source):
        """Run the cell of that lesson that holds this text."""
        code = self.page.locator(".cm-content", has_text=source)
        cell = self.lesson.locator(".jp-CodeCell", has=code)
        self.click(cell.locator(".cm-content"))
        self.page.keyboard.press("Control+Enter")
        return cell

    def press(self, cell, button):
        self.click(
            cell.locator(".snake-panel").get_by_role("button", name=button).first
        )

    def answer_with_line(self, number):
        """Tell "Go to Line" a number, and go to the end of that line."""
        box = self.page.locator(".cm-panel input[name=line]")
        box.fill(str(number))
        box.press("Enter")
        expect(self.page.locator(".jp-FileEditor .cm-content:focus")).to_be_visible()
        self.page.keyboard.press("End")

    def retype_line(self, text):
        """Replace the line that the cursor is on, but for its indentation."""
        self.page.keyboard.press("Shift+Home")
        self.page.keyboard.type(text)

    def files(self):
        paths = self.course.glob("my_work/**/*")
        hidden = re.compile(r"\.tabs|\.ipynb")  # JupyterLab's own notes and autosaves
        kept = (p for p in paths if p.is_file() and not hidden.search(str(p)))
        return {path: path.read_bytes() for path in kept}
