"""The viewer on a page of its own, in a real browser."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from snake_course.authoring.lab import CHROMIUM, PATIENCE
from snake_course.checks import check_file
from snake_course.content.steps import find_step
from snake_course.inside import page as pages
from snake_course.inside.moments import Diary
from snake_course.runner import Run
from tests.course.checker.programs import FAULTS, write_program

pytestmark = pytest.mark.slow

# The place and size of each light, in the program's pixels.
LIGHTS = """(lights) => lights.map(({ style }) => {
    const { width, height } = document.querySelector("canvas");
    const sides = [[style.left, width], [style.top, height], [style.width, width]];
    return sides.map(([share, whole]) => Math.round((parseFloat(share) * whole) / 100));
})"""
# A snake on a chequered board that begins at (35, 50), with cells of 20 pixels.
BOARD = """
import collections, pygame
pygame.init()
screen = pygame.display.set_mode((300, 300))
class Part:
    def __init__(self, x, y): self.x, self.y = x, y
def make(col, row): return {make}
way = (1, 0)
for time in range(9):
    snake = collections.deque(make(time - back + 3, 4) for back in range(3))
    for n in range(144):
        grey = [20 + 20 * ((n + n // 12) % 2)] * 3
        screen.fill(grey, (35 + n % 12 * 20, 50 + n // 12 * 20, 20, 20))
    for back in range(3):
        centre = 45 + (time - back + 3) * 20, 140
        pygame.draw.circle(screen, "green", centre, 8)
    pygame.display.flip()
    pygame.time.wait(100)
"""


@pytest.fixture(scope="module")
def browser(need):
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=need(*CHROMIUM))


@pytest.fixture
def page(browser):
    with browser.new_context(offline=True) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        yield page
        assert not errors


@pytest.fixture
def show(page, tmp_path):
    """Open the first frames of some code, at the last of them."""

    def show(code, frames=9):
        script = tmp_path / "game.py"
        script.write_text(code, encoding="utf-8")
        with Run(script) as run:
            diary = Diary(run)
            moments = [diary.note() for _ in range(frames) if run.next_frame()]
            html = pages.inside_page(run, moments, "", "")
        script.with_suffix(".html").write_text(html, encoding="utf-8")
        page.goto(script.with_suffix(".html").as_uri())
        page.get_by_label("Time").press("End")
        expect(page.locator("canvas")).to_have_attribute("height", str(run.size[1]))

    return show


def row(page, name):
    return page.locator(
        ".snake-row", has=page.get_by_role("button", name=name, exact=True)
    )


def lights(page):
    return page.locator(".snake-lights div").evaluate_all(LIGHTS)


def click(page, x, y):
    canvas = page.locator("canvas")
    scale = canvas.evaluate("(canvas) => canvas.clientWidth / canvas.width")
    canvas.click(position={"x": x * scale, "y": y * scale})
    return page.locator(".snake-source .snake-changed")


def test_a_failed_check_opens_where_it_went_wrong_and_goes_back(page, tmp_path):
    script = write_program(tmp_path, "3", FAULTS["two-quick-keys-reverse"]["edits"])
    report = check_file(script, "3", replay=tmp_path / "replays" / "game.gif")
    page.goto(Path(shutil.move(report.inside, tmp_path / "alone.html")).as_uri())
    expect(page.locator("header")).to_contain_text(report.first_fault.message)
    expect(row(page, "over")).to_have_text("over True was False")

    row(page, "direction").get_by_role("button").click()
    page.get_by_label("Back to the last change").click()
    expect(row(page, "direction")).to_have_text("direction (-1, 0) was (0, -1)")
    expect(page.locator(".snake-hint")).to_contain_text("Left")
    page.get_by_label("Back to the last change").click()
    expect(row(page, "direction")).to_have_text("direction (0, -1) was (1, 0)")
    page.get_by_role("button", name="Play").click()
    expect(row(page, "over")).to_contain_text("True")


def test_the_page_of_a_flicker_has_both_pictures(page, tmp_path):
    fault = FAULTS["two-flips"]
    script = write_program(tmp_path, fault["base"], fault["edits"])
    report = check_file(script, fault["base"], replay=tmp_path / "game.gif")
    page.goto(report.inside.as_uri())
    frame = int(page.locator(".snake-when").inner_text().split()[1].strip(","))
    page.get_by_label("Back to the last change").click()
    expect(page.locator(".snake-when")).to_contain_text(f"Frame {frame - 1},")


def test_a_step_marks_the_head_and_the_tail_and_a_click_finds_the_line(page, show):
    moving = (
        find_step("4").code().replace("started: bool = False", "started: bool = True")
    )
    show(moving, frames=12)
    page.get_by_label("Back to the last change").click()
    expect(row(page, "snake").locator("mark")).to_have_text("(10, 9)")
    expect(row(page, "snake").locator("del")).to_have_text("(7, 9)")
    row(page, "snake").locator("del").hover()
    assert lights(page) == [[210, 330, 30]]
    expect(click(page, 315, 345)).to_contain_text("draw.rect(screen, colour, square")
    expect(click(page, 90, 22)).to_contain_text("screen.blit(picture")
    expect(page.locator(".snake-source")).to_contain_text("Score {game.score}")
    expect(click(page, 465, 465)).to_contain_text("screen.fill")
    expect(click(page, 450, 465)).to_contain_text("draw.line")

    page.get_by_label("Back one frame").click()
    expect(row(page, "snake")).to_have_text("snake [(9, 9) (8, 9) (7, 9)]")
    expect(click(page, 315, 345)).to_contain_text("screen.fill")


@pytest.mark.parametrize(
    "make",
    [
        "col, row",
        "[row, col]",
        "pygame.Vector2(col + 1, row + 1)",
        "35 + 20 * col, 50 + 20 * row",
        "pygame.Rect(35 + 20 * col, 50 + 20 * row, 20, 20)",
        "Part(20 * col, 20 * row)",
    ],
)
def test_a_cell_is_lit_however_the_program_counts(page, show, make):
    show(BOARD.format(make=make))
    row(page, "snake").get_by_role("button").first.hover()
    centres = [(x + size / 2, y + size / 2) for x, y, size in lights(page)]
    assert centres == [(265, 140), (245, 140), (225, 140)]
    row(page, "way").hover()
    assert not lights(page)


def test_what_a_program_holds_stays_text(page, show):
    tag = "</script><img src=x><!--"
    code = f"note = {{'{tag}': '{tag}'}}\nprint('{tag}')\n"
    show(code + find_step("1").code().replace('"Snake"', f'"{tag}"'), frames=1)
    for part in "title", "variables", "printed":
        expect(page.locator(f".snake-{part}")).to_contain_text(tag)
    assert not page.locator("img").count()


@pytest.mark.parametrize("limit", [{"frames": 3}, {"megabytes": 0.000001}])
def test_the_history_forgets_its_oldest_frames(page, show, monkeypatch, limit):
    monkeypatch.setattr(pages, "LIMITS", pages.LIMITS | limit)
    show(find_step("3").code())
    page.get_by_label("Time").press("Home")
    oldest = 10 - limit.get("frames", 1)
    expect(page.locator(".snake-when")).to_contain_text(f"Frame {oldest},")
    expect(click(page, 255, 345)).to_contain_text("square")
