"""`course.py lesson`: list, run and record."""

import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from snake_course.commands.cli import main
from snake_course.commands.lesson import PROJECTOR
from snake_course.content import steps
from snake_course.content.steps import all_steps, find_step
from snake_course.runner.demos import record_step
from snake_course.runner.demos.steering import HEAD
from tests.desktop import wait_for
from tests.pictures import look_alike

DOT = """
import pygame
screen = pygame.display.set_mode((100, 60))
while True:
    for event in pygame.event.get():
        if event.type == pygame.MOUSEBUTTONDOWN:
            screen.fill("white", (event.pos, (10, 10)))
    pygame.display.flip()
    pygame.time.wait(20)
"""
TEN_FRAMES = """
import time, pygame
began, clock = time.monotonic(), pygame.time.Clock()
print(sum(clock.tick(100) for _ in range(10)), 1000 * (time.monotonic() - began))
"""


def test_alone_it_lists_every_step(capsys):
    assert main(["lesson"]) == 0
    lines = [line.split(maxsplit=1) for line in capsys.readouterr().out.splitlines()]
    assert all([step.name, step.title] in lines for step in all_steps())


@pytest.mark.parametrize("added", [b"if x\n", b"# caf\xe9\n", b"\0"])
def test_a_mistake_in_a_step_does_not_stop_the_list(
    added, tmp_path, monkeypatch, capsys
):
    step = find_step("3")
    for folder in "lessons", "final/steps":
        shutil.copytree(steps.course_root() / folder, tmp_path / folder)
    monkeypatch.setattr(steps, "course_root", lambda: tmp_path)
    find_step("3").path.write_bytes(step.path.read_bytes() + added)
    assert main(["lesson"]) == 0
    assert step.title in capsys.readouterr().out
    assert find_step("3").code().startswith(step.code())


def test_it_records_an_animation_and_a_still(tmp_path):
    for name in ("蛇 1.gif", "still.PNG"):
        assert main(["lesson", "3.4", "--record", str(tmp_path / name)]) == 0
    with Image.open(tmp_path / "蛇 1.gif") as animation:
        assert animation.n_frames > 20
    with Image.open(tmp_path / "still.PNG") as still:
        colours = {colour for _, colour in still.convert("RGB").getcolors()}
    assert HEAD in colours


@pytest.mark.parametrize(
    "words, cure",
    [
        (["7"], "from 1 to 6"),
        (["--record", "new.gif"], "which lesson"),
        (["--zoom", "2"], "for a step in a window"),
        (["nothing.py", "--slow", "2"], "Check the name"),
        (["1", "--record", "new.mp4"], ".gif or .png"),
        (["1", "--record", "mine.png"], "another name"),
        (["1", "--record", "nowhere/new.png"], "Check the name"),
    ],
)
def test_wrong_use_gets_one_line(words, cure, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.png").write_bytes(b"my drawing")
    assert main(["lesson", *words]) == 2
    [message] = capsys.readouterr().err.splitlines()
    assert cure in message
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"my drawing"]


@pytest.mark.skipif(sys.platform != "linux", reason="Others always have a display.")
def test_with_no_display_it_says_what_works_without_one():
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        [sys.executable, "-m", "snake_course", "lesson", "3"],
        env=env,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
    assert done.returncode == 2
    assert "no display" in done.stderr and "--record" in done.stderr


def test_an_explicit_driver_is_respected(capfd):
    assert main(["lesson", "1.1"]) == 0
    assert "1.1 Open a window" in capfd.readouterr().out


def test_zoom_enlarges_the_picture_and_keeps_the_clicks_in_place(desktop, tmp_path):
    script = tmp_path / "mine.py"
    script.write_text(DOT, encoding="utf-8")
    desktop.start(PROJECTOR, 2, 1, script)

    def dot():
        desktop.click(61, 41)  # A window that has just got the focus ignores one.
        return desktop.picture().point(lambda value: 255 * (value > 127)).getbbox()

    left, top, right, bottom = wait_for(dot, "the dot")
    assert desktop.picture().size == (200, 120)
    assert (left, top, right, bottom) == pytest.approx((60, 40, 80, 60), abs=1)


def test_slow_stretches_the_frames_and_the_time_alike(tmp_path, capfd):
    """Sleeping takes at least as long as was asked, however busy the machine is."""
    script = tmp_path / "mine.py"
    script.write_text(TEN_FRAMES, encoding="utf-8")
    assert main(["lesson", str(script), "--slow", "4", "--zoom", "0,5"]) == 0
    told, real = map(float, capfd.readouterr().out.split())
    assert real > 300 and told < real / 3


@pytest.mark.parametrize("value", ["0", "-2", "nan", "99", "big"])
def test_a_zoom_out_of_range_names_the_range(value, capsys):
    with pytest.raises(SystemExit):
        main(["lesson", "3", "--zoom", value])
    assert "from 0.5 to 4" in capsys.readouterr().err


def test_a_picture_of_another_step_is_not_taken_for_this_one():
    def poster(name):
        return record_step(find_step(name), demo="1.7").poster

    assert look_alike(poster("1.7"), poster("1.7"))
    assert not look_alike(poster("1.6"), poster("1.7"))
