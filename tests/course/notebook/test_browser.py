"""A game in a cell, in the real JupyterLab, in a real browser."""

import json
import time

import psutil
import pytest
from playwright.sync_api import expect

from snake_course.authoring.lab import CHROMIUM, PATIENCE, choose, open_lab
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
    .replace("started: bool = False", "started: bool = True")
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


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    (folder / "my_work").mkdir()
    (folder / "my_work" / "snake.py").write_text(SNAKE, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def lab(need, folder):
    """What a laptop's browser leaves of a screen of 1366 by 768."""
    cells = ["from snake_course.notebook import play" + "\n#" * 15, 'play("snake.py")']
    expect.set_options(timeout=1000 * PATIENCE)
    with open_lab(folder, need(*CHROMIUM), cells) as page:
        page.set_viewport_size({"width": 1366, "height": 650})
        yield page


@pytest.fixture
def page(lab):
    """The notebook, with a game that has not been started."""
    lab.locator(".jp-InputPrompt").first.click()
    choose(lab, "Run", "Run All Cells")
    expect(lab.locator(".snake-screen p")).to_have_text("Click to play")
    return lab


def test_stepping_through_the_turn_queue_and_back(page):
    def row(name):
        button = page.get_by_role("button", name=name, exact=True)
        return page.locator(".snake-row", has=button)

    expect(page.locator(".snake-play")).to_be_in_viewport(ratio=0.99)
    page.get_by_label("Forward one frame").click()
    expect(page.locator(".snake-when")).to_contain_text("Frame 1,")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowLeft")
    page.get_by_label("Forward one frame").click()
    expect(row("turns")).to_have_text("turns [(0, -1) (-1, 0)]")

    row("turns").get_by_role("button").click()
    for head in "(9, 8)", "(8, 8)":
        page.get_by_label("Forward to the next change").click()
        expect(row("snake").locator("mark")).to_have_text(head)
    page.get_by_label("Time", exact=True).press("Home")
    until(page, lambda: page.locator(".snake-play canvas").evaluate(HEAD) == [9, 9])


def test_a_mend_is_played_at_once_and_a_held_game_can_be_closed(page):
    canvas, notice = page.locator(".snake-play canvas"), page.locator(".snake-screen p")
    editor = page.locator(".jp-FileEditor .cm-content")
    page.locator(".jp-InputPrompt").first.scroll_into_view_if_needed()
    canvas.evaluate(
        "(canvas) => canvas.click()"
    )  # Playwright's own click would scroll.
    expect(canvas).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".snake-when")).to_contain_text("Frame")

    editor.press("Control+Home")
    page.keyboard.insert_text("print('mended')\n")
    canvas.click()
    expect(page.locator(".snake-printed")).to_have_text("mended")

    editor.click()
    expect(notice).to_have_text("Click to go on")
    page.get_by_label("Close the window").click()
    expect(notice).to_contain_text("The program has ended.")
    assert not page.locator(".snake-failure").count()


def test_playing_in_the_page(page, folder):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    canvas, notice = page.locator(".snake-play canvas"), page.locator(".snake-screen p")
    prompt = page.locator(".jp-InputPrompt")

    def is_still():
        before = game.cpu_times(), canvas.evaluate(HEAD)
        page.wait_for_timeout(1000)
        return (game.cpu_times(), canvas.evaluate(HEAD)) == before

    def start():
        canvas.click()
        until(page, lambda: canvas.evaluate(HEAD)[0] > 9)
        [game] = games(folder)
        return game

    # Run All starts no game, and the live game hides its still.
    expect(notice).to_have_text("Click to play")
    until(page, lambda: canvas.evaluate(HEAD) == [9, 9])
    expect(page.locator(".snake-still")).to_be_hidden()
    assert not games(folder)

    # The keys steer the snake. To JupyterLab, A and D D would add and delete cells.
    game = start()
    page.keyboard.press("ArrowUp")
    until(page, lambda: canvas.evaluate(HEAD)[1] != 9)
    column = canvas.evaluate(HEAD)[0]
    page.keyboard.type("add")
    until(page, lambda: canvas.evaluate(HEAD)[0] != column)
    expect(prompt).to_have_count(2)

    # Out of focus it holds; then it goes on from there.
    page.locator(".jp-FileEditor .cm-content").click()
    expect(notice).to_have_text("Click to go on")
    until(page, is_still)
    held = canvas.evaluate(HEAD)
    canvas.click()
    until(page, lambda: canvas.evaluate(HEAD) != held)
    assert games(folder) == [game]

    # A crash shows in the cell, as text.
    page.keyboard.press("x")
    expect(page.locator(".snake-failure")).to_contain_text("NameError")
    expect(page.locator(".snake-failure")).to_be_in_viewport(ratio=1)
    expect(page.locator(".snake-source")).to_contain_text("<b>boom</b>")
    until(page, lambda: gone(game))

    # Neither running the cell again nor restarting the kernel leaves a process.
    game = start()
    choose(page, "Run", "Run All Cells")
    expect(notice).to_have_text("Click to play")
    until(page, lambda: gone(game))
    game = start()
    choose(page, "Kernel", "Restart Kernel…")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    until(page, lambda: gone(game))
    expect(notice).to_contain_text("Python has been restarted")

    assert not page.get_by_text("official Jupyter news").count()
    assert all("//127.0.0.1:" in url for url in requests if url.startswith("http"))
