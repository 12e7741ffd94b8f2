"""`new`, and the course installed from a wheel, from git and by uv."""

import os
import sys
import venv
import zipfile

import pytest

from snake_course.commands import cli
from snake_course.paths import checkout
from snake_course.saving import write_whole
from snake_course.setup.environment import Venv
from tests.course.setup.copies import AWKWARD, course, run

WHERE_AM_I = (
    "from snake_course.paths import *; print(course_root().name); print(my_work())"
)


def files(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def install(what, folder, stick):
    """Install into a new environment, and return its folder of programs."""
    python = Venv(folder).python
    venv.create(folder / ".venv", symlinks=os.name == "posix")
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--no-compile"]
    run(*pip, "--find-links", (stick / "wheels").as_uri(), what)
    return python.parent


def test_new_puts_back_what_is_missing_and_overwrites_nothing(fresh, capsys):
    changed, deleted = fresh / "final" / "main.py", fresh / "lessons/01_window/main.py"
    changed.write_text("mine", encoding="utf-8")
    deleted.unlink()
    assert cli.main(["new", str(fresh)]) == 0
    assert changed.read_text(encoding="utf-8") == "mine"
    assert (
        deleted.read_bytes() == (checkout() / deleted.relative_to(fresh)).read_bytes()
    )
    said = capsys.readouterr().out
    assert "put back: 1." in said and "final/main.py has been changed" in said


@pytest.mark.parametrize("name", [".", "essay.txt"])
def test_new_keeps_out_of_other_things(name, tmp_path, capsys):
    (tmp_path / "essay.txt").touch()
    assert cli.main(["new", str(tmp_path / name)]) == 2
    assert "new folder" in capsys.readouterr().err
    assert os.listdir(tmp_path) == ["essay.txt"]


@pytest.mark.parametrize("console, shown", [("gbk", AWKWARD), ("cp1252", "\\u6211")])
def test_any_console_can_show_any_path(fresh, console, shown):
    done = course(fresh, "new", f"{AWKWARD} 2", PYTHONIOENCODING=console)
    assert shown in done.stdout
    assert (fresh.parent / f"{AWKWARD} 2" / "course.py").exists()


@pytest.mark.slow
def test_a_wheel_from_git_gives_the_whole_course(fresh, stick, tmp_path, need):
    for name in "README.eo.md", "docs/eo/game.md", "snake_course/locale/eo.mo":
        write_whole(fresh / name, "in another language")
    expected = files(fresh)
    git = [need("git"), "-C", fresh, "-c", "user.name=test", "-c", "user.email=test"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *arguments)
    source = f"git+{fresh.as_uri()}"
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, source)
    (wheel,) = tmp_path.glob("*.whl")
    assert "pysnake/app.py" in zipfile.ZipFile(wheel).namelist()
    programs = install(wheel, tmp_path / "安装 here", stick)
    tool = programs / "snake-course"
    assert "--board" in run(programs / "pysnake", "--help", cwd=tmp_path).stdout
    assert "snake-course COMMAND" in run(tool, "--help", cwd=tmp_path).stdout
    assert "clone" in run(tool, "test", cwd=tmp_path, status=2).stderr
    assert "pyinstaller>=" in run(tool, "bundle", cwd=tmp_path, status=2).stderr
    run(tool, "lesson", "1", "--record", "1.png", cwd=tmp_path)
    assert (tmp_path / "1.png").exists()

    run(tool, "new", "新 folder", cwd=tmp_path, PYTHONIOENCODING="cp1252")
    folder = tmp_path / "新 folder"
    assert files(folder) == expected
    lesson = folder / "lessons" / "01_window"
    run(tool, "check", "main.py", "--lesson", "1", cwd=lesson, PYTHONIOENCODING="gbk")

    # A notebook's kernel is that Python, started in my_work/.
    kernel = [programs / "python", "-c", WHERE_AM_I]
    for parent, root in [(folder, folder.name), (tmp_path, "material")]:
        (parent / "my_work").mkdir(exist_ok=True)
        found = run(*kernel, cwd=parent / "my_work").stdout.splitlines()
        assert found == [root, str(parent / "my_work")]

    (folder / "final/pysnake/app.py").write_text("main = print", encoding="utf-8")
    assert run(tool, "play", "changed", cwd=folder).stdout.startswith("['changed'")


@pytest.mark.slow
def test_uv_runs_the_course_and_course_py_accepts_its_venv(fresh):
    uv = [sys.executable, "-m", "uv", "run", "--python", sys.executable]
    assert "3.4" in run(*uv, "snake-course", "lesson", cwd=fresh).stdout
    assert "--board" in run(*uv, "course.py", "play", "--help", cwd=fresh).stdout
