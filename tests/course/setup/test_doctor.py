"""`doctor` on computers with each fault."""

import gettext
import os
import sys
import venv
from pathlib import Path

import pytest
from rich.cells import cell_len

from snake_course import messages
from snake_course.commands import cli
from snake_course.setup import findings
from snake_course.setup.environment import Venv
from tests.course.setup.copies import AWKWARD, course, site

slow = pytest.mark.slow


def line(done, topic):
    """One finding, with its cure."""
    report = done.stdout.replace("\n" + " " * 20, " => ").splitlines()
    (found,) = [text for text in report if text[9:].startswith(topic)]
    return found


def doctor(folder, **options):
    return course(folder, "doctor", **{"status": None, **options})


def sabotage(folder, code):
    """Make the copy's pygame behave as it does on a faulty computer."""
    with open(site(folder) / "pygame" / "__init__.py", "a", encoding="utf-8") as file:
        file.write(f"\n{code}\n")


def probed(monkeypatch, **facts):
    """A Python of which the probe reports these facts."""
    monkeypatch.setattr(findings, "_probe", lambda python: facts)
    return findings.ProbedPython(Path(AWKWARD, "python"))


@pytest.fixture
def bare_python(tmp_path):
    venv.create(tmp_path / "bare" / ".venv", symlinks=os.name == "posix")
    return Venv(tmp_path / "bare").python


def test_no_arguments_and_nothing_installed(fresh, bare_python):
    done = course(fresh, python=bare_python)
    assert str(bare_python) in line(done, "Python")
    assert "python course.py play" in line(done, "pygame")
    assert "python course.py notebooks" in line(done, "Jupyter")
    assert all(
        "Not tried" in line(done, part) for part in ("Display", "Sound", "Fonts")
    )
    assert not (fresh / ".venv").exists()


def test_a_python_with_no_way_to_get_pip(fresh, bare_python):
    debian = "import sys; sys.modules['ensurepip'] = None"
    (site(bare_python.parents[2]) / "debian.pth").write_text(debian, encoding="utf-8")
    done = doctor(fresh, python=bare_python, status=1)
    assert "sudo apt install python3-venv" in line(done, ".venv")


def test_a_step_that_was_typed_into_or_deleted(fresh, bare_python):
    first, second = sorted(fresh.glob("lessons/*/main.py"))[:2]
    first.write_bytes(first.read_bytes().replace(b"\n", b"\r\n"))
    assert "Steps" not in doctor(fresh, python=bare_python, status=0).stdout
    second.write_bytes(second.read_bytes().replace(b"flip()", b"flipx()"))
    found = line(doctor(fresh, python=bare_python, status=1), "Steps")
    assert "lessons/02_moving_block/main.py has been changed" in found
    first.unlink()
    assert "2 steps" in line(doctor(fresh, python=bare_python, status=1), "Steps")


@pytest.mark.parametrize("name", ["pygame", "random"])
def test_a_file_that_hides_a_module(fresh, bare_python, name):
    (fresh / f"{name}.py").write_text("raise SystemExit(9)", encoding="utf-8")
    done = doctor(fresh, python=bare_python, cwd=fresh, status=1)
    assert f"Rename it my_{name}.py" in line(done, "Files")


@pytest.mark.parametrize("console", ["gbk", "cp1252"])
def test_a_legacy_console(fresh, bare_python, console):
    done = doctor(fresh, python=bare_python, PYTHONIOENCODING=console, status=0)
    assert console in line(done, "Console")


@slow
def test_a_healthy_computer(ready, desktop):
    done = doctor(ready, DISPLAY=desktop.display, SDL_VIDEODRIVER=None, status=0)
    for topic in ("pygame", "Display", "Sound"):
        assert line(done, topic).startswith("ok")


@slow
def test_an_editor_that_runs_another_python(ready, bare_python):
    found = line(doctor(ready, python=bare_python), "Editor")
    assert str(Venv(ready).python) in found
    assert f"{bare_python} -m pip install" in found


@slow
@pytest.mark.skipif(sys.platform != "linux", reason="others always have a display")
def test_no_display_and_no_sound(ready):
    unset = dict.fromkeys(["DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"])
    done = doctor(ready, SDL_AUDIODRIVER="none", status=1, **unset)
    assert "There is none" in line(done, "Display")
    assert "works without" in line(done, "Sound")


@slow
def test_a_pygame_that_has_lost_a_file_gets_the_commands_for_its_python(ready):
    (site(ready) / "pygame" / "__init__.py").unlink()
    found = line(doctor(ready, status=1), "pygame")
    assert "Damaged" in found
    assert str(Venv(ready).python) in found
    assert "-m pip uninstall -y pygame pygame-ce" in found


@pytest.mark.parametrize(
    "names, version, words",
    [("pygame pygame-ce", "2.6.1", "both installed"), ("pygame", "1.9.6", "too old")],
)
def test_a_mixed_or_old_pygame_is_installed_afresh(names, version, words, monkeypatch):
    packages = dict.fromkeys(names.split(), version)
    python = probed(monkeypatch, packages=packages, pygame_version=version)
    found = findings.pygame(python, is_managed=True)
    assert found.state == findings.PROBLEM and words in found.text
    assert "-m pip uninstall -y pygame pygame-ce" in found.cure


def test_a_forgotten_video_driver(monkeypatch):
    python = probed(monkeypatch, pygame_version="2.6.1", display="dummy")
    display = findings.devices(python)[0]
    assert display.state == findings.PROBLEM and "SDL_VIDEODRIVER" in display.text


@pytest.mark.parametrize("encoding, cure", [("gbk", "Move"), ("utf-8", "uninstall")])
def test_a_font_that_fails_in_a_chinese_folder(encoding, cure, monkeypatch):
    facts = {"pygame_version": "2.6.1", "default_font error": "No such file"}
    monkeypatch.setattr(sys, "getfilesystemencoding", lambda: encoding)
    fonts = findings.devices(probed(monkeypatch, **facts))[-1]
    assert fonts.state == findings.PROBLEM
    assert cure in fonts.cure


def test_in_chinese_the_table_is_straight_and_a_missing_font_is_named(
    monkeypatch, capsys
):
    class Chinese(gettext.NullTranslations):
        def gettext(self, message):
            return {"note": "注意", "Fonts": "字体"}.get(message, message)

    probed(monkeypatch, pygame_version="2.6.1", default_font=50, system_fonts=3)
    monkeypatch.setattr(messages, "_catalogue", lambda code: Chinese())
    cli.main(["doctor"])
    assert "fonts-noto-cjk" not in capsys.readouterr().out
    with messages.speaking("zh"):
        cli.main(["doctor"])
    said = capsys.readouterr().out
    start = said.partition("No font has Chinese")[0].splitlines()[-1]
    assert start.split() == ["注意", "字体"] and cell_len(start) == 18
    assert "fonts-noto-cjk" in said


@slow
def test_sysfont_that_raises_and_a_sound_driver_that_crashes(ready):
    sabotage(ready, "import os, pygame as p; p.font.get_fonts = lambda: len(0)")
    sabotage(ready, "p.mixer.init = lambda: os._exit(1)")
    done = doctor(ready)
    assert "Font(None, 36)" in line(done, "Fonts")
    assert "crashed" in line(done, "Sound")
