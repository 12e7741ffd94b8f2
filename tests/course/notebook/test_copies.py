"""The learner's copies of the notebooks, as the course becomes newer."""

import json
import shutil

import pytest

from snake_course.content import notebook_copies
from snake_course.content.notebook_copies import copy_notebooks
from snake_course.paths import notebook_paths
from tests.release.released import HERE


def save(path, *sources, output=""):
    cells = [{"source": source, "outputs": [output]} for source in sources]
    path.write_text(json.dumps({"cells": cells}), encoding="utf-8")


def first_cells(folder):
    return {
        path.stem: json.loads(path.read_bytes())["cells"][0]["source"]
        for path in folder.glob("*.ipynb")
    }


@pytest.fixture
def work(tmp_path, monkeypatch):
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path / "我的 work"))
    return tmp_path / "我的 work"


@pytest.fixture
def publish(work, tmp_path, monkeypatch, capsys):
    """Make a course of one notebook, copy it, and return what the learner is told."""
    monkeypatch.setattr(
        notebook_copies, "notebook_paths", lambda: [tmp_path / "a.ipynb"]
    )

    def publish(source, output=""):
        save(tmp_path / "a.ipynb", source, output=output)
        assert copy_notebooks() == [work / "a.ipynb"]
        return capsys.readouterr().out

    assert publish("one\n1") == ""
    return publish


def test_a_copy_that_was_only_run_stays_until_the_course_is_newer(publish, work):
    save(work / "a.ipynb", ["one\r\n", "1"], "", output="mine")
    assert publish("one\n1") == ""
    assert b"mine" in (work / "a.ipynb").read_bytes()
    assert "a.ipynb is now the newer" in publish("two")
    assert first_cells(work) == {"a": "two"}


def test_new_outputs_replace_an_unchanged_copy_and_nothing_else(publish, work):
    publish("one\n1", output="another diff")
    assert b"another diff" in (work / "a.ipynb").read_bytes()
    save(work / "a.ipynb", "mine")
    assert publish("one\n1", output="a third") == ""
    assert first_cells(work) == {"a": "mine"}


def test_a_changed_copy_gets_one_beside_it_and_is_told_once(publish, work):
    save(work / "a.ipynb", "mine")
    assert publish("one\n1") == ""
    assert "beside it: a_new.ipynb" in publish("two")
    assert publish("two") == ""
    assert "beside it: a_new.ipynb" in publish("three")
    assert first_cells(work) == {"a": "mine", "a_new": "three"}
    (work / "a_new.ipynb").unlink()
    assert publish("three") == ""
    assert first_cells(work) == {"a": "mine"}


def test_work_in_the_copy_beside_it_is_kept_too(publish, work):
    save(work / "a.ipynb", "one\n1", "my cell")
    publish("two")
    save(work / "a_new.ipynb", "mine")
    assert "a_new_2.ipynb" in publish("three")
    assert first_cells(work) == {"a": "one\n1", "a_new": "mine", "a_new_2": "three"}


def test_the_new_copy_may_be_renamed_to_the_old(publish, work):
    save(work / "a.ipynb", "mine")
    publish("two")
    (work / "a_new.ipynb").replace(work / "a.ipynb")
    publish("three")
    assert first_cells(work) == {"a": "three"}


def test_the_first_releases_copies_are_known_without_a_record(work, capsys):
    shutil.copytree(HERE / "notebooks", work)
    changed = work / "03_grid_snake.ipynb"
    mine = changed.read_bytes().replace(b"snake", b"adder", 1)
    changed.write_bytes(mine)
    copies = copy_notebooks()
    assert changed.read_bytes() == mine
    copies[copies.index(changed)] = work / "03_grid_snake_new.ipynb"
    for copy, original in zip(copies, notebook_paths(), strict=True):
        assert copy.read_bytes() == original.read_bytes()
    assert capsys.readouterr().out.count("beside it") == 1

    copies[0].unlink()
    copy_notebooks()
    assert set(work.glob("*.ipynb")) == {*copies, changed}
    assert capsys.readouterr().out == ""
