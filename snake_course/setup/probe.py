"""A script: `python probe.py FINAL_FOLDER` tries pygame in this Python, for `doctor`.

It prints each fact as a line of JSON as soon as it is known, so that a driver
that crashes or hangs loses only the facts after it.
"""

import json
import os
import sys
import sysconfig
from collections.abc import Callable
from importlib import metadata
from importlib.util import find_spec

PREFIX = "fact: "
PACKAGES = ("pip", "pygame", "pygame-ce", "jupyterlab", "anywidget")


def packages() -> dict[str, str]:
    """The versions of the packages that matter."""
    found = {name: list(metadata.distributions(name=name)) for name in PACKAGES}
    return {name: copies[0].version for name, copies in found.items() if copies}


def fitting() -> str:
    """The pygame that has wheels for this Python."""
    if sysconfig.get_platform() == "win-arm64":
        return "pygame-ce"
    return "pygame" if sys.version_info < (3, 14) else "pygame-ce"


def pygame_version() -> str:
    """Empty if there is no pygame. The remains of one raise an error."""
    if find_spec("pygame") is None:
        return ""
    import pygame

    pygame.font.init()
    return str(pygame.version.ver)


def display() -> str:
    """The video driver; empty if a window would not be seen."""
    import pygame

    from pysnake.extras.desktop import has_display

    return pygame.display.get_driver() if has_display() else ""


def sound() -> int:
    """The mixer's sample rate."""
    import pygame

    pygame.mixer.init()
    return pygame.mixer.get_init()[0]


def default_font() -> int:
    """How wide a word is in the font that the lessons use."""
    import pygame

    return pygame.font.Font(None, 24).size("Snake")[0]


def system_fonts() -> int:
    """How many fonts SysFont can choose from."""
    import pygame

    return len(pygame.font.get_fonts())


def chinese_font() -> bool:
    """Can the final game show Chinese?"""
    from pysnake.extras.text import find_chinese_font

    return find_chinese_font() is not None


def report(test: Callable[[], object]) -> bool:
    """Print one fact, or the error in its place."""
    try:
        fact = {test.__name__: test()}
    except Exception as error:
        fact = {f"{test.__name__} error": str(error)}
    print(f"\n{PREFIX}{json.dumps(fact)}", flush=True)
    return bool(fact.get(test.__name__))


if __name__ == "__main__":
    sys.path.insert(0, sys.argv[1])
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    report(packages)
    report(fitting)
    if report(pygame_version):
        for test in (display, default_font, system_fonts, chinese_font, sound):
            report(test)
