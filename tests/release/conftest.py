"""These tests hold release a668ad6, and use only what it offers to its users.

Never edit surface.toml, stored/ or notebooks/ to make a test pass. The release wrote
stored/, and notebooks/ are its notebooks without their outputs.
"""

import shutil

import pytest

from tests.release.released import STORED


@pytest.fixture(autouse=True)
def my_work(tmp_path, monkeypatch):
    """A learner's folder as the release left it. It is the current folder."""
    folder = shutil.copytree(STORED / "work", tmp_path / "my_work")
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(folder))
    monkeypatch.chdir(folder)
    return folder
