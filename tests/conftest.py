"""What every suite shares: no real screen, no real home, and seeded property tests."""

import gettext
import os
import shutil

import pytest
from hypothesis import settings

from snake_course import messages
from tests.desktop import Desktop

messages.ask_for("en")  # whatever this computer speaks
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


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """A --lang in one test does not reach the next."""
    monkeypatch.setenv(messages.VARIABLE, "en")
    monkeypatch.setattr(messages, "_language", "en")
    monkeypatch.setattr(messages, "_was_asked", False)


@pytest.fixture
def marked_language(monkeypatch):
    """In this process, whatever is looked up in the catalogue comes back ⟦marked⟧."""

    class Marks(gettext.NullTranslations):
        def gettext(self, message):
            return f"⟦{message}⟧"

        def ngettext(self, singular, plural, count):
            return f"⟦{plural}⟧"

    catalogues = {"en": gettext.NullTranslations(), "zh": Marks()}
    monkeypatch.setattr(messages, "_catalogue", catalogues.get)
    with messages.speaking("zh"):
        yield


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
