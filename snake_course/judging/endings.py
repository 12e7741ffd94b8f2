"""Puts the way a program ended into plain words, at the learner's own line."""

import re
from pathlib import Path

from snake_course.judging.report import Problem
from snake_course.judging.source import find_problems
from snake_course.messages import N_, _
from snake_course.paths import command
from snake_course.runner import Ending
from snake_course.runner.results import MEMORY_MB

# The first pattern that matches "Error: message" gives the explanation. These are
# the words of exceptions, which are never translated.
CRASHES = {
    r"(video system|font|mixer|library).* not initiali[sz]ed|display Surface quit": (
        N_(
            "pygame is used while it is switched off. Call pygame.init() before "
            "anything else, and pygame.quit() only after the loop has ended, not "
            "inside it."
        )
    ),
    r"mode (has )?not (been )?set|No video mode": (
        N_("There is no window yet. Call pygame.display.set_mode() before this line.")
    ),
    r"No module named 'pygame'|module 'pygame' has no attribute 'init'": (
        N_("pygame is missing from this Python, or broken. For the cure, run: {doctor}")
    ),
    r"^ModuleNotFoundError": (
        N_(
            "Python cannot find that module. Check its spelling. "
            "The lessons need only pygame and the modules that come with Python."
        )
    ),
    r"^UnboundLocalError": (
        N_(
            "A function that assigns to a name gets a new variable of its own, which "
            "has no value yet. Pass the value in as a parameter, and return the new "
            "one."
        )
    ),
    r"^NameError": (
        N_(
            "Python does not know that name. Check its spelling and its capital "
            "letters, and that it is defined or imported before this line runs."
        )
    ),
    r"Event' object has no attribute": (
        N_("Not every event has that attribute. Test event.type before you use it.")
    ),
    r"'NoneType' object|NoneType": (
        N_(
            "A value here is None. A function without `return` gives None, and so do "
            "append(), insert() and sort()."
        )
    ),
    r"^AttributeError": N_("Check the spelling of the name after the dot."),
    r"empty sequence|empty range": (
        N_(
            "There was nothing to choose from. "
            "On a full board no cell is free: test for an empty list first."
        )
    ),
    r"^IndexError": (
        N_(
            "The list is shorter than this line expects. Its first index is 0, its "
            "last is one less than its length, and an empty list has none."
        )
    ),
    r"^KeyError": N_("That key is not in the dictionary. Test with `in` first."),
    r"^ZeroDivisionError": N_("The number after the / or % is zero at this moment."),
    r"^RecursionError": N_("A function calls itself without end. Use a loop instead."),
    r"invalid color|color argument": (
        N_("A colour is three whole numbers from 0 to 255 in brackets: (29, 158, 117).")
    ),
    r"rect argument|rect style|Invalid rect": (
        N_(
            "A rectangle is four numbers in one pair of brackets: (x, y, width, "
            "height)."
        )
    ),
    r"size must be two numbers|2-item sequence": (
        N_("A size is two numbers in brackets of their own: set_mode((540, 600)).")
    ),
    r"text must be|can only concatenate str": (
        N_('A number must become text first: f"Score {{score}}".')
    ),
    r"'tuple' object does not support": (
        N_("A tuple cannot be changed. Make a new one: (col + dx, row + dy).")
    ),
    r"\w\(\) takes no arguments$": (
        N_(
            "This class does not know how to fill in a new object. Put @dataclass on "
            "the line above `class`, or check the spelling of __init__."
        )
    ),
    r"argument.*(given|missing)|missing \d+ required|takes .* argument": (
        N_("The call has too many or too few values. Compare it with the `def` line.")
    ),
    r"^TypeError": N_(
        "A value here is not of the kind that this line needs. Print it."
    ),
    r"^FileNotFoundError|No file|No such file": (
        N_(
            "That file is not there. Keep pictures and sounds in the program's folder, "
            "and check the spelling."
        )
    ),
    r"may not start other programs": (
        N_("The checker lets no program start another one. Remove this line.")
    ),
    r"may write only in its folder": (
        N_("The checker lets a program write files only in its own folder.")
    ),
}
# What happened, where no line is known and where one is.
HAPPENINGS = {
    "crash": (
        N_("The program crashed with {error}."),
        N_("The program crashed at line {line} with {error}."),
    ),
    "hang": (
        N_("The program is stuck, so its window hangs."),
        N_("The program is stuck at line {line}, so its window hangs."),
    ),
    "input": (
        N_("The program waits for input()."),
        N_("The program waits for input() at line {line}."),
    ),
    "memory": (
        N_("The program took more than {megabytes} MB of memory."),
        N_("The program took more than {megabytes} MB of memory at line {line}."),
    ),
    "exit": (
        N_("The program ended by itself."),
        N_("The program ended by itself at line {line}."),
    ),
}
ADVICE = {
    "crash": N_("Read that line, and print the values that it uses."),
    "hang": (
        N_(
            "A loop there never ends, and it never reads the events or shows a frame. "
            "What should make it stop?"
        )
    ),
    "input": (
        N_(
            "Nobody types in the console during a game, and the window hangs "
            "meanwhile. Read keys from the events instead."
        )
    ),
    "memory": (
        N_(
            "Something grows without end: look for a list that is added to and never "
            "shortened."
        )
    ),
    "exit": N_("The window should stay open until the player closes it."),
}


def explain(ending: Ending) -> str:
    """What happened, and what to look for."""
    if ending.kind == "unsupported":
        return _(
            "{message} That is a limit of the checker, and may be no fault of the "
            "program. Run it yourself to see."
        ).format(message=ending.message)
    if ending.kind == "slow":
        return _(
            "The program draws so slowly that the checker ran out of time. "
            "Load fonts and pictures once, before the loop."
        )
    error = f"{ending.error}: {ending.message}".rstrip(".: ")
    anywhere, at_line = HAPPENINGS[ending.kind]
    happening = at_line if ending.line else anywhere
    advice = ADVICE[ending.kind]
    if ending.kind == "crash":
        found = (text for pattern, text in CRASHES.items() if re.search(pattern, error))
        advice = next(found, advice)
    return " ".join(
        [
            _(happening).format(line=ending.line, error=error, megabytes=MEMORY_MB),
            _(advice).format(doctor=command("doctor")),
        ]
    )


def locate(ending: Ending, script: Path, copy: Path) -> list[Problem]:
    """The learner's line at which a run of `copy`, a copy of `script`, ended."""
    if not ending.line or not Path(ending.file).is_relative_to(copy.parent):
        return []
    file = script.parent / Path(ending.file).relative_to(copy.parent)
    name = "" if file == script else file.name
    try:
        lines = file.read_bytes().splitlines()
        found = find_problems(file) if ending.error == "SyntaxError" else []
    except OSError:
        lines, found = [], []
    if found:
        return [Problem(p.line, p.column, p.message, p.code, name) for p in found]
    code = b"".join(lines[ending.line - 1 : ending.line]).decode("utf-8-sig", "replace")
    return [Problem(ending.line, _column(code, ending), explain(ending), code, name)]


def _column(code: str, ending: Ending) -> int:
    """Where the name that Python does not know is, or else where the line starts."""
    unknown = re.search(r"(?:name|attribute) '(\w+)'", ending.message)
    found = unknown and re.search(rf"\b{unknown[1]}\b", code)
    return 1 + (found.start() if found else len(code) - len(code.lstrip()))
