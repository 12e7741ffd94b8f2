"""course.py and its .venv, with real installs."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import sys
import venv

import pytest
from PIL import Image

from snake_course.errors import CourseError
from snake_course.setup import installer, packages
from snake_course.setup.environment import Venv
from snake_course.setup.requirements import PYGAMES, requirements
from tests.course.setup.copies import (
    NO_INDEX,
    course,
    environment,
    fake_package,
    installed,
    site,
)

slow = pytest.mark.slow
RECORD = ["lesson", "1", "--record", "one.png"]


@contextlib.contextmanager
def index_of_our_own():
    """A socket that refuses until it listens, and the variables that send pip to it."""
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{server.getsockname()[1]}/simple"
        variables = {"PIP_INDEX_URL": url, "PIP_EXTRA_INDEX_URL": None}
        yield server, {**NO_INDEX, **variables, "PIP_NO_INDEX": None, "no_proxy": "*"}


def start(folder, *arguments, **variables):
    return subprocess.Popen(
        [sys.executable, folder / "course.py", *arguments],
        cwd=folder.parent,
        env=environment(**variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        # A shell tells its background jobs to ignore Ctrl-C, and children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@slow
def test_first_use_installs_pygame_alone_with_no_index_and_says_so(first_use):
    folder, done = first_use
    assert "Installing pygame" in done.stderr
    assert "3.4" in done.stdout
    assert installed(folder) in ({"pygame"}, {"pygame-ce"})


@slow
def test_later_uses_install_nothing_even_after_a_move(ready):
    shutil.rmtree(ready / "wheels")
    done = course(ready, "play", "--version")
    assert done.stderr == ""
    assert "1." in done.stdout


@slow
def test_recording_adds_pillow_and_writes_where_the_user_is(ready):
    (ready.parent / "pygame.py").write_text("raise SystemExit(9)", encoding="utf-8")
    assert "Installing pillow." in course(ready, *RECORD).stderr
    assert Image.open(ready.parent / "one.png").width > 100
    assert installed(ready) - set(PYGAMES) == {"pillow"}


@slow
def test_a_failed_install_says_why_spoils_nothing_and_mends_itself(ready, tmp_path):
    wheels = (ready / "wheels").rename(tmp_path / "wheels")
    with index_of_our_own() as (_, variables):
        assert "cannot be reached" in course(ready, *RECORD, status=2, **variables).said
    assert course(ready, "lesson").stderr == ""
    course(ready, *RECORD, PIP_FIND_LINKS=wheels.as_uri())
    assert (tmp_path / "one.png").exists()


@slow
@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_a_second_window_waits_and_ctrl_c_is_calm(ready, tmp_path):
    wheels = (ready / "wheels").rename(tmp_path / "wheels")
    with index_of_our_own() as (server, variables):
        server.listen()
        server.settimeout(120)
        first = start(ready, *RECORD, **variables)
        with server.accept()[0]:  # pip now waits for an answer
            variables = {**NO_INDEX, "PIP_FIND_LINKS": wheels.as_uri()}
            second = start(ready, *RECORD, **variables)
            assert "Waiting" in second.stderr.readline()
            os.killpg(first.pid, signal.SIGINT)
            said = first.communicate(timeout=120)[1]
    assert first.returncode == 130
    assert said.endswith("Run the same command again to finish.\n")
    second.communicate(timeout=300)
    assert second.returncode == 0


@slow
def test_a_half_unpacked_package_is_installed_again(ready):
    Venv(ready).stamp.write_text('{"version": 1, "requ', encoding="utf-8")
    next(site(ready).glob("pygame*.dist-info/INSTALLER")).unlink()
    (site(ready) / "pygame" / "version.py").unlink()
    course(ready, "play", "--version")
    assert (site(ready) / "pygame" / "version.py").exists()


@slow
def test_a_venv_from_another_computer_is_made_again_without_ensurepip(ready, tmp_path):
    Venv(ready).python.unlink()
    (ready / ".venv" / "left over").touch()
    assert "Making" in course(ready, "lesson").stderr
    assert not (ready / ".venv" / "left over").exists()
    # ensurepip would have brought its own pip, and not the one in wheels/.
    version = next(ready.glob("wheels/pip-*.whl")).name.split("-")[1]
    assert (site(ready) / f"pip-{version}.dist-info").exists()


@slow
def test_a_python_without_ensurepip_lends_its_own_pip(fresh, stick, monkeypatch):
    bare = Venv(fresh)
    venv.create(bare.folder, symlinks=os.name == "posix")
    debian = "import sys; sys.modules['ensurepip'] = None"
    (site(fresh) / "debian.pth").write_text(debian, encoding="utf-8")
    for name, value in NO_INDEX.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("PIP_FIND_LINKS", (stick / "wheels").as_uri())
    installer.add_pip(bare.python, fresh)
    assert packages.installed(site(fresh)) == {"pip"}


@slow
def test_the_other_pygame_is_kept(ready):
    record = next(site(ready).glob("pygame*.dist-info"))
    other = "pygame" if record.name.startswith("pygame_ce") else "pygame_ce"
    shutil.rmtree(record)
    fake_package(site(ready), other)
    course(ready, "lesson")
    assert installed(ready) == {other.replace("_", "-")}


@slow
def test_wheels_for_another_computer_get_the_command_that_adds_this_one(ready):
    next(ready.glob("wheels/[pP]illow*")).unlink()
    python = f"--python {sys.version_info.major}.{sys.version_info.minor}"
    assert python in course(ready, *RECORD, status=2).stderr


def test_two_pygames_are_both_discarded(tmp_path):
    for name in ("pygame", "pygame_ce", "rich"):
        fake_package(tmp_path, name)
    (tmp_path / "pygame").mkdir()
    packages.discard_damaged(tmp_path)
    assert packages.installed(tmp_path) == {"rich"}
    assert not (tmp_path / "pygame").exists()
    wanted = requirements(["pygame"])
    assert packages.without_rival_pygame(wanted, tmp_path) == wanted


@pytest.mark.parametrize("lost", ["../rich.txt", "RECORD", "INSTALLER"])
def test_a_package_that_is_not_whole_is_discarded(tmp_path, lost):
    fake_package(tmp_path, "whole")
    (fake_package(tmp_path, "rich") / lost).unlink()
    packages.discard_damaged(tmp_path)
    assert packages.installed(tmp_path) == {"whole"}


def test_a_venv_that_cannot_be_written_gets_the_cure(fresh):
    (fresh / ".venv").touch()
    assert "folder of your own" in course(fresh, "play", status=2).stderr


def test_a_folder_whose_name_would_split_the_path_gets_the_cure(tmp_path):
    (root := tmp_path / f"7a{os.pathsep}7b").mkdir()
    with pytest.raises(CourseError, match="Rename the folder"):
        Venv(root).provide(["pip"])


def test_a_venv_in_a_chinese_folder_is_recognised_under_an_ascii_locale(tmp_path):
    root = tmp_path / "课程"
    venv.create(root / ".venv", symlinks=os.name == "posix")
    code = (
        "import pathlib, sys; from snake_course.setup.environment import Venv; "
        "sys.exit(Venv(pathlib.Path(sys.argv[1])).site() is None)"
    )
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    env = {**os.environ, **ascii_locale}
    assert subprocess.call([sys.executable, "-c", code, root], env=env) == 0
