"""The names of ways, walls and keys, for the fields of messages."""

from snake_course.messages import N_, _
from snake_course.runner import Run

WAY_NAMES = {
    "right": N_("right"),
    "up": N_("up"),
    "left": N_("left"),
    "down": N_("down"),
}
EDGE_NAMES = WAY_NAMES | {"up": N_("top"), "down": N_("bottom")}


def way_name(way: str) -> str:
    """Such as "up"."""
    return _(WAY_NAMES[way])


def way_names(ways: list[str]) -> str:
    """Some steps, such as "up, left"."""
    return ", ".join(map(way_name, ways)) or _("none")


def edge_name(way: str) -> str:
    """The edge that a way leads to, such as "top"."""
    return _(EDGE_NAMES[way])


def key_name(key: str) -> str:
    """As it is written on the key."""
    return "Enter" if key == "return" else key.title()


def texts_shown(run: Run) -> str:
    """The frame's texts, in quotes."""
    return ", ".join(repr(text[:40]) for text in run.texts[:6]) or _("no text")
