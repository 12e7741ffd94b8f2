"""What `doctor` concludes from the facts about one Python, with the cure for each."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

from snake_course.messages import N_, _, language
from snake_course.paths import checkout, command, originals
from snake_course.setup import long_paths, probe
from snake_course.setup.requirements import PYGAMES, requirements
from snake_course.setup.shell import typed

# Translators: the first two columns of the table that `doctor` prints. Keep them short.
OK, NOTE, PROBLEM = N_("ok"), N_("note"), N_("PROBLEM")
DISPLAY, SOUND, FONTS = N_("Display"), N_("Sound"), N_("Fonts")
OLDEST_PYGAME = (2, 5)
PATIENCE = 60  # seconds: listing the fonts of a slow computer takes a while


class Finding(NamedTuple):
    """One line of the report. A PROBLEM stops the lessons, and a NOTE does not."""

    state: str  # this and the topic are translated only when they are shown
    topic: str
    text: str  # Its later lines are shown as a cure's are.
    cure: str = ""


class ProbedPython:
    """A Python, and what probe.py found when it ran there."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.facts = _probe(path)
        self.packages: dict[str, str] = self.facts.get("packages", {})

    def pip(self, *words: str) -> str:
        """A pip command for this very Python."""
        return typed(self.path, "-m", "pip", *words)

    def install_pygame(self) -> str:
        """The command that installs the pygame which fits this Python."""
        return self.pip("install", "--upgrade", self.facts.get("fitting", "pygame"))

    def reinstall_pygame(self) -> str:
        """The two commands that mend any pygame: remove both, install one."""
        return f"{self.pip('uninstall', '-y', *PYGAMES)}\n{self.install_pygame()}"

    def why_not(self, fact: str) -> str:
        """The error that came in place of a fact."""
        return str(self.facts.get(f"{fact} error", _("Python crashed or hung here")))


def pygame(python: ProbedPython, is_managed: bool) -> Finding:
    """Is there exactly one pygame, whole and recent? course.py manages its own."""
    names = [name for name in PYGAMES if name in python.packages]
    version = python.facts.get("pygame_version")
    install, afresh = python.install_pygame(), python.reinstall_pygame()
    if len(names) > 1:
        text = _("pygame and pygame-ce are both installed, over each other.")
        return Finding(PROBLEM, "pygame", text, afresh)
    if version == "" and not names:
        if is_managed:
            text = _("Not installed yet. This installs it:")
            return Finding(NOTE, "pygame", text, command("play"))
        return Finding(PROBLEM, "pygame", _("Not installed in this Python."), install)
    if version == "":
        return Finding(PROBLEM, "pygame", _("Damaged (its files are gone)."), afresh)
    if not version:
        text = _("Damaged ({error}).").format(error=python.why_not("pygame_version"))
        return Finding(PROBLEM, "pygame", text, afresh)
    if tuple(int(part) for part in version.split(".")[:2]) < OLDEST_PYGAME:
        text = _("Version {version} is too old.").format(version=version)
        return Finding(PROBLEM, "pygame", text, afresh)
    return Finding(OK, "pygame", f"{''.join(names) or 'pygame'} {version}")


def devices(python: ProbedPython) -> list[Finding]:
    """The display, the sound and the fonts, as pygame finds them."""
    if not python.facts.get("pygame_version"):
        text = _("Not tried: that needs a pygame that works.")
        texts = dict.fromkeys((DISPLAY, SOUND, FONTS), text)
        screens = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"} & os.environ.keys()
        if sys.platform == "linux" and not screens:
            texts[DISPLAY] = _("Probably none, since DISPLAY is not set.")
        return [Finding(NOTE, topic, text) for topic, text in texts.items()]
    return [_display(python), _sound(python), _fonts(python)]


def jupyter(python: ProbedPython) -> Finding:
    """Can the notebooks be opened?"""
    if {"jupyterlab", "anywidget"} <= python.packages.keys():
        return Finding(OK, "Jupyter", f"JupyterLab {python.packages['jupyterlab']}")
    if (root := checkout()) and (obstacle := long_paths.obstacle(root)):
        return Finding(NOTE, "Jupyter", obstacle)
    text = _("Not installed yet. Only the notebooks need it. This installs it:")
    if checkout():
        return Finding(NOTE, "Jupyter", text, command("notebooks"))
    cure = python.pip("install", *requirements(["notebooks", "learning"]))
    return Finding(NOTE, "Jupyter", text, cure)


def _display(python: ProbedPython) -> Finding:
    driver = python.facts.get("display")
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if chosen and driver in ("dummy", "offscreen", "", None):
        text = _("SDL_VIDEODRIVER is set to {chosen!r}, so no window will be seen.")
        cure = _("Remove that environment variable.")
        return Finding(PROBLEM, DISPLAY, text.format(chosen=chosen), cure)
    if driver:
        return Finding(OK, DISPLAY, driver)
    if driver == "":
        text = _("There is none, so no window can open.")
    else:
        text = _("No window can open ({error}).")
        text = text.format(error=python.why_not("display"))
    cure = _(
        "Use a desktop session, or ssh -X. These need no display:\n{notebooks}\n{check}"
    ).format(notebooks=command("notebooks"), check=command("check"))
    return Finding(PROBLEM, DISPLAY, text, cure)


def _sound(python: ProbedPython) -> Finding:
    if "sound" in python.facts:
        return Finding(OK, SOUND, _("{rate} Hz").format(rate=python.facts["sound"]))
    text = _("There is no sound ({error}).").format(error=python.why_not("sound"))
    cure = _("The course works without. For sound, connect speakers or headphones.")
    return Finding(NOTE, SOUND, text, cure)


def _fonts(python: ProbedPython) -> Finding:
    if "default_font" not in python.facts:
        encoding = sys.getfilesystemencoding()
        if encoding != "utf-8" and not str(python.path).isascii():
            text = _(
                "pygame cannot read its font from a path written in {encoding}."
            ).format(encoding=encoding)
            cure = _(
                "Move the course to a folder whose whole path is in English letters."
            )
            return Finding(PROBLEM, FONTS, text, cure)
        text = _("pygame's own font fails ({error}).").format(
            error=python.why_not("default_font")
        )
        return Finding(PROBLEM, FONTS, text, python.reinstall_pygame())
    if "system_fonts" not in python.facts:
        text = _("SysFont fails on this computer ({error}).").format(
            error=python.why_not("system_fonts")
        )
        cure = _("Write pygame.font.Font(None, 36), as the lessons do.")
        return Finding(NOTE, FONTS, text, cure)
    if python.facts.get("chinese_font"):
        return Finding(OK, FONTS, _("pygame's own, and one that has Chinese"))
    if language() != "zh":
        return Finding(OK, FONTS, _("pygame's own, but none that has Chinese"))
    text = _("No font has Chinese, so charts and the final game cannot show it.")
    cure = _("Install the font Noto Sans CJK. On Debian or Ubuntu, run:\n{command}")
    apt = "sudo apt install fonts-noto-cjk"
    return Finding(NOTE, FONTS, text, cure.format(command=apt))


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
