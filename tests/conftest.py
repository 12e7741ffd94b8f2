"""What every suite shares: no real screen, no real home, and seeded property tests."""

import os
import shutil

import pytest
from hypothesis import settings

from tests.desktop import Desktop

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("course", derandomize=True, deadline=None, database=None)
settings.load_profile("course")


@pytest.fixture(autouse=True)
def pysnake_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("pysnake_home")
    monkeypatch.setenv("PYSNAKE_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def need():
    """need("Xvfb") finds a program. A missing one skips the test, or fails it in CI."""

    def find(*names):
        for name in names:
            if path := shutil.which(name):
                return path
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"{names[0]} is not installed")

    return find


@pytest.fixture
def desktop(need, pysnake_home):
    need("Xvfb")
    need("xdotool")
    desktop = Desktop()
    yield desktop
    desktop.close()
