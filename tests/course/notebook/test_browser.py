"""A game in a cell, in the real JupyterLab, in a real browser."""

import json
import time

import psutil
import pytest
from playwright.sync_api import expect

from snake_course.authoring.benchmarks._lab import CHROMIUM, PATIENCE, choose, open_lab
from snake_course.content.steps import find_step

pytestmark = pytest.mark.slow

HEAD = """(canvas) => {
    const pen = canvas.getContext("2d"), { data } = pen.getImageData(0, 0, 540, 600);
    for (let row = 0; row < 18; row++) for (let col = 0; col < 18; col++) {
        const at = 4 * (540 * (75 + 30 * row) + 15 + 30 * col);
        if (data.slice(at, at + 3).join() === "93,202,165") return [col, row];
    }
    return [-1, -1];
}"""
# A snake that meets no wall, however busy the machine is. It crashes when told to.
SNAKE = (
    find_step("3")
    .code()
    .replace("(col + dx, row + dy)", "((col + dx) % COLS, (row + dy) % ROWS)")
    .replace(
        "elif event.key in KEYS:",
        "elif event.key == pygame.K_x:\n"
        "                    print('<b>boom</b>', snaek)\n"
        "                elif event.key in KEYS:",
    )
)


def until(page, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        page.wait_for_timeout(100)


def games(folder):
    """The runner's processes that descend from this test's JupyterLab."""
    [info] = folder.glob("*/jpserver-*.json")
    found = []
    for child in psutil.Process(json.loads(info.read_bytes())["pid"]).children(True):
        try:
            forked = child.cmdline() == child.parent().cmdline()
            if forked and "runner.child" in " ".join(child.cmdline()):
                found.append(child)
        except psutil.NoSuchProcess:
            continue
    return found


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_playing_in_the_page(need, tmp_path):
    (tmp_path / "my_work").mkdir()
    (tmp_path / "my_work" / "snake.py").write_text(SNAKE, encoding="utf-8")
    cells = ["from snake_course.notebook import play", 'play("snake.py")']
    expect.set_options(timeout=1000 * PATIENCE)
    with open_lab(tmp_path, need(*CHROMIUM), cells) as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        canvas, notice = (
            page.locator(".snake-play canvas"),
            page.locator(".snake-screen p"),
        )
        prompt = page.locator(".jp-InputPrompt")

        def is_still():
            before = game.cpu_times(), canvas.evaluate(HEAD)
            page.wait_for_timeout(1000)
            return (game.cpu_times(), canvas.evaluate(HEAD)) == before

        def start():
            canvas.click()
            until(page, lambda: canvas.evaluate(HEAD)[0] > 9)
            [game] = games(tmp_path)
            return game

        # Run All starts no game, and the live game hides its still.
        choose(page, "Run", "Run All Cells")
        expect(notice).to_have_text("Click to play")
        until(page, lambda: canvas.evaluate(HEAD) == [9, 9])
        expect(page.locator(".snake-still")).to_be_hidden()
        assert not games(tmp_path)

        # The keys steer the snake. To JupyterLab, A and D D would add and delete cells.
        game = start()
        page.keyboard.press("ArrowUp")
        until(page, lambda: canvas.evaluate(HEAD)[1] != 9)
        column = canvas.evaluate(HEAD)[0]
        page.keyboard.type("add")
        until(page, lambda: canvas.evaluate(HEAD)[0] != column)
        expect(prompt).to_have_text(["[1]:", "[2]:"])

        # Out of focus it holds; then it goes on from there.
        prompt.first.click()
        expect(notice).to_have_text("Click to go on")
        until(page, is_still)
        held = canvas.evaluate(HEAD)
        canvas.click()
        until(page, lambda: canvas.evaluate(HEAD) != held)
        assert games(tmp_path) == [game]

        # A crash shows in the cell, as text.
        page.keyboard.press("x")
        expect(page.locator(".snake-error")).to_contain_text("NameError")
        expect(page.locator(".snake-error")).to_contain_text("<b>boom</b>")
        until(page, lambda: gone(game))

        # Neither running the cell again nor restarting the kernel leaves a process.
        game = start()
        choose(page, "Run", "Run All Cells")
        expect(prompt).to_have_text(["[3]:", "[4]:"])
        until(page, lambda: gone(game))
        game = start()
        choose(page, "Kernel", "Restart Kernel…")
        page.locator(".jp-Dialog .jp-mod-accept").click()
        until(page, lambda: gone(game))

        assert not page.get_by_text("official Jupyter news").count()
        assert all("//127.0.0.1:" in url for url in requests if url.startswith("http"))
