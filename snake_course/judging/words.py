"""The names of ways, walls and keys, for the fields of messages."""

from collections.abc import Iterable

from snake_course.messages import N_, _, joined
from snake_course.runner import Run

WAY_NAMES = {
    # Translators: a way, as in "the snake goes right", and a side: "the right wall".
    "right": N_("right"),
    # Translators: a way, as in "the snake goes up".
    "up": N_("up"),
    # Translators: a way, as in "the snake goes left", and a side: "the left wall".
    "left": N_("left"),
    # Translators: a way, as in "the snake goes down".
    "down": N_("down"),
}
EDGE_NAMES = WAY_NAMES | {
    # Translators: a side, as in "the top wall".
    "up": N_("top"),
    # Translators: a side, as in "the bottom wall".
    "down": N_("bottom"),
}
KEY_NAMES = {
    # Translators: an arrow key, as in "After Right, the snake should turn".
    "right": N_("Right"),
    # Translators: an arrow key.
    "up": N_("Up"),
    # Translators: an arrow key.
    "left": N_("Left"),
    # Translators: an arrow key.
    "down": N_("Down"),
    # Translators: the space bar.
    "space": N_("Space"),
    # Translators: the Enter key.
    "return": N_("Enter"),
}


def listed(names: Iterable[str]) -> str:
    """Such as "up, left"."""
    # Translators: this stands between the items of a list.
    return joined(names, _(", "))


def way_name(way: str) -> str:
    """Such as "up"."""
    return _(WAY_NAMES[way])


def way_names(ways: list[str]) -> str:
    """Some steps, such as "up, left"."""
    # Translators: no steps, as in "Its next steps were: none."
    return listed(map(way_name, ways)) or _("none")


def edge_name(way: str) -> str:
    """The edge that a way leads to, such as "top"."""
    return _(EDGE_NAMES[way])


def key_name(key: str) -> str:
    """As a player calls it, such as "Enter" or "W"."""
    return _(KEY_NAMES[key]) if key in KEY_NAMES else key.title()


def texts_shown(run: Run) -> str:
    """The frame's texts, in quotes."""
    # Translators: as in "The window shows no text."
    return listed(repr(text[:40]) for text in run.texts[:6]) or _("no text")
