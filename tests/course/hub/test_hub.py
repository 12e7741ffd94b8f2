"""What can be tested of a hub with no root. tests/hub/ has the rest."""

import io
import os
import runpy
import sys
from unittest.mock import MagicMock
from zipfile import ZipFile

import pytest

from snake_course.commands import cli, notebooks
from snake_course.errors import CourseError
from snake_course.hub import folder as hub
from snake_course.hub import guards
from snake_course.hub.packer import pack
from snake_course.paths import course_root

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="A hub needs Linux.")


@pytest.fixture
def no_install(monkeypatch):
    monkeypatch.setattr(hub.Venv, "provide", lambda *_: None)
    monkeypatch.setattr(hub, "_compile", lambda _: None)


@pytest.mark.slow
def test_an_update_brings_the_course_and_keeps_the_settings(tmp_path, no_install):
    hub.lay_out(tmp_path, [], update=False)
    readme, record = tmp_path / "course/README.md", tmp_path / "course/.given.json"
    for path in readme, tmp_path / hub.CONFIG:
        path.write_bytes(b"# mine")
    record.unlink()
    with pytest.raises(CourseError, match=f"hub {tmp_path} --update"):
        hub.lay_out(tmp_path, [], update=False)
    hub.lay_out(tmp_path, [], update=True)
    assert readme.read_bytes() == (course_root() / "README.md").read_bytes()
    assert (tmp_path / hub.CONFIG).read_bytes() == b"# mine"


def test_learners_get_the_language_that_the_hub_was_made_in(
    tmp_path, no_install, marked_language, monkeypatch
):
    monkeypatch.setattr(hub.layout, "lay_out", lambda *_: "")
    hub.lay_out(tmp_path, [], update=False)
    config = MagicMock()
    runpy.run_path(tmp_path / hub.CONFIG, {"get_config": lambda: config})
    assert config.Spawner.environment["SNAKE_COURSE_LANG"] == "zh"


@pytest.mark.parametrize("update, words", [(False, "other files"), (True, "no hub")])
def test_a_folder_in_other_use_is_left_alone(tmp_path, no_install, update, words):
    (tmp_path / "photo.png").touch()
    with pytest.raises(CourseError, match=words):
        hub.lay_out(tmp_path, [], update)
    assert os.listdir(tmp_path) == ["photo.png"]


def test_it_asks_for_root(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert cli.main(["hub", str(tmp_path / "hub")]) == 2
    assert "sudo" in capsys.readouterr().err and not os.listdir(tmp_path)


def test_a_private_python_or_folder_is_refused(tmp_path, monkeypatch):
    tmp_path.chmod(0o700)
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path / "python"))
    with pytest.raises(CourseError, match="/usr/bin/python3"):
        guards.require_shared_python()
    with pytest.raises(CourseError, match="could not read"):
        guards.require_safe_place(tmp_path / "hub")


def test_a_folder_that_others_can_change_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(guards, "_closed_to_others", lambda _: None)
    tmp_path.chmod(0o777)
    with pytest.raises(CourseError, match=f"others can change {tmp_path}\\."):
        guards.require_safe_place(tmp_path / "hub")


def test_a_class_list_from_windows_names_only_ordinary_accounts(tmp_path, capsys):
    from snake_course.hub.accounts import classes

    (tmp_path / "classes").mkdir()
    lines = "\ufeffnobody \r\n\r\nroot\r\nAnn Lee\r\nnobody\r\n"
    (tmp_path / "classes" / "7a.txt").write_bytes(lines.encode())
    assert [account.pw_name for account in classes(tmp_path)["7a"]] == ["nobody"]
    said = capsys.readouterr().err
    assert "'root'" in said and "'Ann Lee'" in said


def test_packing_follows_no_link_and_waits_for_no_pipe(tmp_path):
    work = tmp_path / "my_work"
    (work / "sounds").mkdir(parents=True)
    for path in work / "sounds/吃.wav", work / ".hidden", tmp_path / "secret":
        path.write_bytes(b"contents")
    (work / "file").symlink_to("../secret")
    (work / "folder").symlink_to("..")
    os.mkfifo(work / "pipe")
    pack(work, output := io.BytesIO())
    archive = ZipFile(output)
    assert {name: archive.read(name) for name in archive.namelist()} == {
        "sounds/吃.wav": b"contents",
        "file": b"../secret",
        "folder": b"..",
    }


def test_the_lab_shows_a_folder_that_links_to_the_course(tmp_path, monkeypatch):
    first = tmp_path / "my_work" / "00_start.ipynb"
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(first.parent))
    assert f"--ServerApp.root_dir={first.parent}" in notebooks.lab_command(first)
    (tmp_path / "course.py").symlink_to(course_root() / "course.py")
    assert f"--ServerApp.root_dir={tmp_path}" in notebooks.lab_command(first)
