"""No command leaves an empty or half-written file, even on a full disk."""

import errno
import io
import os
from pathlib import Path

import pytest

from snake_course import saving
from snake_course.commands import cli
from snake_course.content.exercises import find_exercise
from snake_course.content.notebook_copies import copy_notebooks
from snake_course.paths import course_root


@pytest.fixture
def work(tmp_path, monkeypatch):
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path / "my_work"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "my_work"


def fill_the_disk(patch, folder):
    """From now on, a write to a file in this folder stops half way."""
    real_open = io.open

    class FullFile(io.FileIO):
        def write(self, data):
            super().write(data[: len(data) // 2])
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def full_open(file, mode="r", *args, **kwargs):
        is_ours = not isinstance(file, int) and folder in Path(file).absolute().parents
        if not is_ours or mode[0] not in "wx" or "opener" in kwargs:
            return real_open(file, mode, *args, **kwargs)
        raw = FullFile(file, mode[0])
        return raw if "b" in mode else io.TextIOWrapper(raw, "utf-8")

    patch.setattr(io, "open", full_open)
    patch.setattr("builtins.open", full_open)
    patch.setattr(Path, "open", full_open)


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "line",
    [
        "start 3b",
        "start 3f",
        "start 6.4",
        "notebooks",
        "new copy",
        "lesson 1.4 --record one.png",
        "handouts pages",
        "grade class --lesson 1.1 --out marks",
    ],
)
def test_a_full_disk_is_named_and_leaves_no_file(work, monkeypatch, capsys, line):
    cli.main(["start", "1.1"])
    (work.parent / "class").mkdir()
    (work.parent / "class" / "Ann.py").touch()
    before = files(work.parent)
    fill_the_disk(monkeypatch, work.parent)
    assert cli.main(line.split()) == 2
    said = capsys.readouterr().err.splitlines()[-1]
    assert said.startswith("Cannot save") and ".part" not in said
    assert said.endswith("the disk is full. Make room, and try again.")
    assert files(work.parent) == before


def test_trying_again_with_room_gives_the_whole_exercise(work, monkeypatch):
    with monkeypatch.context() as patch:
        fill_the_disk(patch, work)
        assert cli.main(["start", "3b"]) == 2
    assert files(work) == {}
    assert cli.main(["start", "3b"]) == 0
    assert (work / "exercise_3b.py").read_text("utf-8") == find_exercise("3b").starter()


def test_a_file_that_cannot_be_replaced_stays_as_it_was(tmp_path, monkeypatch):
    saving.write_whole(tmp_path / "a", "old")
    fill_the_disk(monkeypatch, tmp_path)
    with pytest.raises(OSError):
        saving.write_whole(tmp_path / "a", "new")
    assert files(tmp_path) == {tmp_path / "a": b"old"}


def test_a_file_saved_while_ours_is_written_is_kept(tmp_path, monkeypatch):
    path, write_bytes = tmp_path / "a.py", Path.write_bytes

    def write_as_the_learner_saves(draft, data):
        write_bytes(path, b"mine")
        return write_bytes(draft, data)

    monkeypatch.setattr(Path, "write_bytes", write_as_the_learner_saves)
    assert not saving.write_new(path, "ours")
    assert files(tmp_path) == {path: b"mine"}


def test_an_empty_file_is_made_again_and_one_with_a_byte_is_kept(work):
    work.mkdir()
    for name in "exercise_3b.py", "check_my_work.py", "00_start.ipynb":
        (work / name).touch()
    (work / "exercise_3a.py").write_bytes(b"#")
    cli.main(["start", "3a"])
    cli.main(["start", "3b"])
    copy_notebooks()
    assert all(files(work).values())
    assert (work / "exercise_3a.py").read_bytes() == b"#"


def test_half_a_notebook_is_kept_and_its_cure_is_given(work, capsys):
    half = (course_root() / "notebooks" / "00_start.ipynb").read_bytes()[:999]
    saving.write_whole(work / "00_start.ipynb", half)
    copy_notebooks()
    copy_notebooks()
    said = capsys.readouterr().out.splitlines()
    assert ["00_start.ipynb is damaged" in line for line in said] == [True, True]
    assert (work / "00_start.ipynb").read_bytes() == half
