import pytest

from pysnake.extras import storage
from tests.final.ui.player import Player


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    storage.warn.cache_clear()


@pytest.fixture
def sit_down():
    """sit_down(settings, **options) opens the title screen, and returns its Player."""
    players = []

    def open_window(settings=None, **options):
        players.append(Player(settings, **{"mute": True, **options}))
        return players[-1]

    yield open_window
    for player in players:
        player.window.close()


@pytest.fixture
def playing(sit_down):
    """A game whose snake has taken its first step, to (10, 9)."""
    return sit_down().press("return", "right")
