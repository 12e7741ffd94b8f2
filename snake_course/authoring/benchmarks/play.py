"""`bench play`: how many pictures a second a game in a notebook really draws."""

from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from snake_course.authoring.benchmarks._figures import parser_for, report
from snake_course.errors import CourseError
from snake_course.paths import command

# Each of these moves in every frame, since a frame with no change is not sent.
PROGRAMS = {"2": (), "final": ("--autopilot", "cycle")}
SECONDS = 8
TARGET = 28  # pictures a second
# Count what reaches the canvas, after the runner, the kernel and the server.
COUNT = """async (canvas, seconds) => {
    const times = [];
    canvas.addEventListener("painted", () => times.push(performance.now()));
    const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
    for (let tries = 0; times.length < 10 && tries < 600; tries++) await sleep(100);
    const before = times.length, start = performance.now();
    await sleep(1000 * seconds);
    return (times.length - before) * 1000 / (performance.now() - start);
}"""
TO_AND_FRO = """(canvas) => {
    const keys = ["ArrowLeft", "ArrowRight"];
    const press = (key) => new KeyboardEvent("keydown", { key, bubbles: true });
    setInterval(() => canvas.dispatchEvent(press(keys.reverse()[0])), 500);
}"""


def main(argv: list[str]) -> int:
    """Play each program in Chromium, and compare its rate with the rate asked for."""
    as_json = parser_for("play", __doc__).parse_args(argv).json
    if not all(map(find_spec, ["playwright", "jupyterlab", "anywidget"])):
        raise CourseError(
            f"This needs Jupyter and Playwright. {command('test')} installs them."
        )
    from snake_course.notebook.live import FPS

    rows = [
        {"program": name, "fps": round(rate, 1), "of_asked": round(rate / FPS, 2)}
        for name, rate in measure().items()
    ]
    return report({"asked": FPS, "target": TARGET, "programs": rows}, as_json)


def measure() -> dict[str, float]:
    """The rate of each program."""
    from snake_course.authoring.lab import choose, find_chromium, open_lab

    chromium = find_chromium()
    cells = [
        f"from snake_course.notebook import play\nplay({name!r}, *{args!r})"
        for name, args in PROGRAMS.items()
    ]
    rates = {}
    with (
        TemporaryDirectory() as folder,
        open_lab(Path(folder), chromium, cells) as page,
    ):
        choose(page, "Run", "Run All Cells")
        for name in PROGRAMS:
            canvas = page.get_by_label(f"{name}. Press Enter to play.")
            canvas.click()
            page.keyboard.press("Enter")  # past a title screen, if there is one
            if name == "2":  # Its block would stop at the wall.
                canvas.evaluate(TO_AND_FRO)
            rates[name] = canvas.evaluate(COUNT, SECONDS)
    return rates
