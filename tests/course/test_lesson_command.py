"""`course.py lesson`: list, run and record."""

import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from snake_course.commands.cli import main
from snake_course.content import steps
from snake_course.content.steps import all_steps, find_step
from snake_course.runner.demos import record_step
from snake_course.runner.demos.steering import HEAD
from tests.pictures import look_alike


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


def test_a_picture_of_another_step_is_not_taken_for_this_one():
    def poster(name):
        return record_step(find_step(name), demo="1.7").poster

    assert look_alike(poster("1.7"), poster("1.7"))
    assert not look_alike(poster("1.6"), poster("1.7"))
