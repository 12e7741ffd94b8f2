"""What `doctor` concludes from the facts about one Python, with the cure for each."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

from snake_course.paths import checkout, command, originals
from snake_course.setup import probe
from snake_course.setup.requirements import PYGAMES, requirements
from snake_course.setup.shell import typed

OK, NOTE, PROBLEM = "ok", "note", "PROBLEM"
OLDEST_PYGAME = (2, 5)
PATIENCE = 60  # seconds: listing the fonts of a slow computer takes a while


class Finding(NamedTuple):
    """One line of the report. A PROBLEM stops the lessons, and a NOTE does not."""

    state: str
    topic: str
    text: str
    cure: str = ""


class Patient:
    """A Python, and what probe.py found when it ran there."""

    def __init__(self, python: Path) -> None:
        self.python = python
        self.facts = _probe(python)
        self.packages: dict[str, str] = self.facts.get("packages", {})

    def pip(self, *words: str) -> str:
        """A pip command for this very Python."""
        return typed(self.python, "-m", "pip", *words)

    def install_pygame(self) -> str:
        """The command that installs the pygame which fits this Python."""
        return self.pip("install", "--upgrade", self.facts.get("fitting", "pygame"))

    def reinstall_pygame(self) -> str:
        """The two commands that mend any pygame: remove both, install one."""
        return f"{self.pip('uninstall', '-y', *PYGAMES)}\n{self.install_pygame()}"

    def why_not(self, fact: str) -> str:
        """The error that came in place of a fact."""
        return str(self.facts.get(f"{fact} error", "Python crashed or hung here"))


def pygame(patient: Patient, is_managed: bool) -> Finding:
    """Is there exactly one pygame, whole and recent? course.py manages its own."""
    names = [name for name in PYGAMES if name in patient.packages]
    version = patient.facts.get("pygame_version")
    install, afresh = patient.install_pygame(), patient.reinstall_pygame()
    if len(names) > 1:
        text = "pygame and pygame-ce are both installed, over each other."
        return Finding(PROBLEM, "pygame", text, afresh)
    if version == "" and not names:
        if is_managed:
            text = "Not installed yet. This installs it:"
            return Finding(NOTE, "pygame", text, command("play"))
        return Finding(PROBLEM, "pygame", "Not installed in this Python.", install)
    if not version:
        why = (
            "its files are gone" if version == "" else patient.why_not("pygame_version")
        )
        return Finding(PROBLEM, "pygame", f"Damaged ({why}).", afresh)
    if tuple(int(part) for part in version.split(".")[:2]) < OLDEST_PYGAME:
        return Finding(PROBLEM, "pygame", f"Version {version} is too old.", afresh)
    return Finding(OK, "pygame", f"{''.join(names) or 'pygame'} {version}")


def devices(patient: Patient) -> list[Finding]:
    """The display, the sound and the fonts, as pygame finds them."""
    if not patient.facts.get("pygame_version"):
        text = "Not tried: that needs a pygame that works."
        texts = dict.fromkeys(("Display", "Sound", "Fonts"), text)
        screens = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"} & os.environ.keys()
        if sys.platform == "linux" and not screens:
            texts["Display"] = "Probably none, since DISPLAY is not set."
        return [Finding(NOTE, topic, text) for topic, text in texts.items()]
    return [_display(patient), _sound(patient), _fonts(patient)]


def jupyter(patient: Patient) -> Finding:
    """Can the notebooks be opened?"""
    if {"jupyterlab", "anywidget"} <= patient.packages.keys():
        return Finding(OK, "Jupyter", f"JupyterLab {patient.packages['jupyterlab']}")
    text = "Not installed yet. Only the notebooks need it. This installs it:"
    if checkout():
        return Finding(NOTE, "Jupyter", text, command("notebooks"))
    cure = patient.pip("install", *requirements(["notebooks", "learning"]))
    return Finding(NOTE, "Jupyter", text, cure)


def _display(patient: Patient) -> Finding:
    driver = patient.facts.get("display")
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if chosen and driver in ("dummy", "offscreen", "", None):
        text = f"SDL_VIDEODRIVER is set to {chosen!r}, so no window will be seen."
        return Finding(PROBLEM, "Display", text, "Remove that environment variable.")
    if driver:
        return Finding(OK, "Display", driver)
    text = "There is none" if driver == "" else patient.why_not("display")
    cure = (
        "Use a desktop session, or ssh -X. These need no display:\n"
        f"{command('notebooks')}\n{command('check')}"
    )
    return Finding(PROBLEM, "Display", f"{text}, so no window can open.", cure)


def _sound(patient: Patient) -> Finding:
    if "sound" in patient.facts:
        return Finding(OK, "Sound", f"{patient.facts['sound']} Hz")
    text = f"None ({patient.why_not('sound')})."
    cure = "The course works without. For sound, connect speakers or headphones."
    return Finding(NOTE, "Sound", text, cure)


def _fonts(patient: Patient) -> Finding:
    if "default_font" not in patient.facts:
        encoding = sys.getfilesystemencoding()
        if encoding != "utf-8" and not str(patient.python).isascii():
            text = f"pygame cannot read its font from a path written in {encoding}."
            cure = "Move the course to a folder whose whole path is in English letters."
            return Finding(PROBLEM, "Fonts", text, cure)
        text = f"pygame's own font fails ({patient.why_not('default_font')})."
        return Finding(PROBLEM, "Fonts", text, patient.reinstall_pygame())
    if "system_fonts" not in patient.facts:
        text = f"SysFont fails on this computer ({patient.why_not('system_fonts')})."
        cure = "Write pygame.font.Font(None, 36), as the lessons do."
        return Finding(NOTE, "Fonts", text, cure)
    if not patient.facts.get("chinese_font"):
        text = "No font has Chinese. The lessons need none."
        cure = "For the game in Chinese, install the font Noto Sans CJK."
        return Finding(NOTE, "Fonts", text, cure)
    return Finding(OK, "Fonts", "pygame's own, and one that has Chinese")


def _probe(python: Path) -> dict[str, Any]:
    arguments = [str(python), probe.__file__, str(originals() / "final")]
    try:
        output = subprocess.run(arguments, capture_output=True, timeout=PATIENCE).stdout
    except subprocess.TimeoutExpired as late:
        output = late.stdout or b""
    facts = {}
    for line in output.decode("ascii", "replace").splitlines():
        if line.startswith(probe.PREFIX):
            facts.update(json.loads(line.removeprefix(probe.PREFIX)))
    return facts
