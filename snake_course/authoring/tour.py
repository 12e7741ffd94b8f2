"""Records the README's tour in a real JupyterLab: a slip, its line, inside, a pass."""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Locator, Page

from snake_course.authoring.lab import find_chromium, open_lab
from snake_course.content.steps import find_step
from snake_course.content.workspace import OWN_GAME
from snake_course.paths import course_root
from snake_course.runner.recording import Film
from snake_course.saving import write_whole

STEP = "3.7"
RIGHT, SLIP = "return (-dx, -dy)", "return (dx, -dy)"
CELL = f'from snake_course.notebook import check\ncheck("{STEP}")'
SIZE = (1060, 640)
STRIP = 48  # pixels, for the caption
LAST_FRAMES = 20  # of the failed run: from before the key that reverses the snake


class Screenshots:
    """Pictures of the page, each with a caption and a time on the screen."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.caption = ""
        self.frames: list[Image.Image] = []
        self.milliseconds: list[float] = []

    def take(self, milliseconds: int) -> None:
        """Add what the page shows now."""
        area = self.page.locator("#jp-main-dock-panel").screenshot()
        shot = Image.open(io.BytesIO(area))
        frame = Image.new("RGB", (shot.width, shot.height + STRIP), "#0a0f0d")
        frame.paste(shot, (0, STRIP))
        font = ImageFont.load_default(24)
        ImageDraw.Draw(frame).text((16, STRIP / 2), self.caption, "white", font, "lm")
        self.frames.append(frame)
        self.milliseconds.append(milliseconds)


def refresh_tour() -> Path:
    """Record docs/pictures/tour.gif."""
    path = course_root() / "docs" / "pictures" / "tour.gif"
    code = find_step(STEP).code().replace(RIGHT, SLIP)
    with tempfile.TemporaryDirectory() as folder:
        write_whole(Path(folder, "my_work", OWN_GAME), code)
        with open_lab(Path(folder), find_chromium(), [CELL]) as page:
            page.set_viewport_size({"width": SIZE[0], "height": SIZE[1]})
            shots = Screenshots(page)
            _tour(page, shots)
    Film(shots.frames, shots.milliseconds, shots.frames[0]).save(path)
    return path


def _tour(page: Page, shots: Screenshots) -> None:
    page.locator(".jp-CodeCell .cm-content").click()
    page.keyboard.press("Control+Enter")
    _button(page, "Check snake.py").wait_for()
    _select_slip(page)
    shots.caption = "1. A slip: a minus sign is missing. Python sees no error."
    shots.take(3000)

    shots.caption = "2. Check plays your game, and says what it saw."
    _button(page, "Check snake.py").click()
    page.locator(".panel-advice pre").wait_for()
    _centre(page.locator(".panel-fail"))
    shots.take(3000)
    shots.caption = "3. It finds the line, and proves it by mending a copy."
    _centre(page.locator(".panel-advice pre"))
    shots.take(4000)

    shots.caption = "4. Look inside: step through the run, with your own variables."
    slider = page.frame_locator("iframe").get_by_role("slider")
    for _frame in range(LAST_FRAMES):
        slider.press("ArrowLeft")
    _centre(page.locator("iframe"))
    for _frame in range(LAST_FRAMES):
        shots.take(150)
        slider.press("ArrowRight")
    shots.take(1500)

    shots.caption = "5. You mend it, and it passes."
    _centre(page.locator(".panel-advice pre"))
    _select_slip(page)
    page.keyboard.type(RIGHT)
    shots.take(1500)
    _centre(_button(page, "Check again")).click()
    _centre(page.locator(".panel-pass"))
    shots.take(3000)


def _select_slip(page: Page) -> None:
    _centre(page.locator(".jp-FileEditor .cm-line", has_text=SLIP)).click()
    page.keyboard.press("End")
    page.keyboard.press("Shift+Home")


def _button(page: Page, name: str) -> Locator:
    return page.locator(".snake-panel").get_by_role("button", name=name).first


def _centre(thing: Locator) -> Locator:
    thing.evaluate("thing => thing.scrollIntoView({block: 'center'})")
    return thing
