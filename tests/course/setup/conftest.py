"""Copies of the course. They share one download, and most share one install."""

import shutil
import sys

import pytest

from snake_course.paths import checkout
from snake_course.setup.layout import lay_out
from tests.course.setup.copies import AWKWARD, course, run

WITHOUT_PAGES = """
from snake_course.commands import cli, offline
offline.add_pages = str
raise SystemExit(cli.main())
"""


@pytest.fixture
def fresh(tmp_path):
    """A copy with nothing installed."""
    lay_out(tmp_path / AWKWARD)
    return tmp_path / AWKWARD


@pytest.fixture(scope="session")
def stick(tmp_path_factory):
    """What `offline` makes for this computer, but for the pages, which are slow."""
    folder = tmp_path_factory.mktemp("stick") / AWKWARD
    arguments = ["-c", WITHOUT_PAGES, "offline", folder, "--small"]
    run(sys.executable, *arguments, cwd=checkout())
    return folder


@pytest.fixture(scope="session")
def first_use(stick, tmp_path_factory):
    """A copy of the stick after its first command, and what that command said."""
    folder = shutil.copytree(stick, tmp_path_factory.mktemp("first") / AWKWARD)
    return folder, course(folder, "lesson")


@pytest.fixture
def ready(first_use, tmp_path):
    """A copy with pygame installed, moved since then."""
    return shutil.copytree(first_use[0], tmp_path / AWKWARD, symlinks=True)
