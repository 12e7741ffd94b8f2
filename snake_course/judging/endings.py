"""Puts the way a program ended into plain words, at the learner's own line."""

import re
from dataclasses import replace
from pathlib import Path

from snake_course.judging.report import Problem
from snake_course.judging.source import find_problems
from snake_course.messages import N_, _, in_english, joined
from snake_course.paths import command
from snake_course.runner import Ending

# The first pattern that matches "Error: message" says what it means, and does not
# guess why it happened. These are the words of exceptions, which are never translated.
CRASHES = {
    r"font.* not initiali[sz]ed|Library not initiali[sz]ed|font module quit": N_(
        "A font is made or used while pygame's fonts are switched off. They are on "
        "only after pygame.init() or pygame.font.init() has run, and until "
        "pygame.quit()."
    ),
    r"mixer.* not initiali[sz]ed": N_(
        "Sound is used while pygame's mixer is switched off. It is on only after "
        "pygame.init() or pygame.mixer.init() has run, and until pygame.quit()."
    ),
    r"not initiali[sz]ed|display Surface quit": N_(
        "pygame is used while it is switched off. This line runs before pygame.init(), "
        "or after pygame.quit()."
    ),
    r"mode (has )?not (been )?set|No video mode": N_(
        "This line needs a window, and none is open. pygame.display.set_mode() opens "
        "one."
    ),
    r"No module named 'pygame'|module 'pygame' has no attribute 'init'": N_(
        "pygame is missing from this Python, or broken. For the cure, run: {doctor}"
    ),
    r"^ModuleNotFoundError": N_(
        "Python finds no module of that name. The lessons need only pygame and the "
        "modules that come with Python."
    ),
    r"^UnboundLocalError": N_(
        "This function assigns to that name, so the name is a variable of its own, "
        "even if there is one of the same name outside. This line reads it before the "
        "function has given it a value."
    ),
    r"^NameError: name '_{3,}'": N_(
        "This line still has a gap. Put your own code in place of the underscores."
    ),
    r"^NameError": N_(
        "Nothing has that name here when this line runs. Spelling and capital letters "
        "count, and a name that is made in a function is known only there."
    ),
    r"Event' object has no attribute '(key|unicode|scancode)'": N_(
        "This event is not a key's, so it has no such attribute. Only an event whose "
        "type is pygame.KEYDOWN or pygame.KEYUP has it."
    ),
    r"Event' object has no attribute": N_(
        "This event has no such attribute. Which ones it has depends on event.type."
    ),
    r"NoneType": N_(
        "A value here is None. A function without `return` gives None, and so do "
        "append(), insert() and sort()."
    ),
    r"'(builtin_function_or_method|function|method)'|to \w*(method|function)\.__": (
        N_(
            "A value here is a function itself, and not its result. A function is "
            "called only when brackets follow its name."
        )
    ),
    r"descriptor '\w+' for|unbound method": N_(
        "A method is called on a class here, and not on an object of that class. "
        "Brackets after the name of a class make an object, as in pygame.time.Clock()."
    ),
    r"^AttributeError": N_(
        "The value before the dot has nothing of that name. Spelling and capital "
        "letters count."
    ),
    r"non-integer|'float' object cannot be interpreted|integer.*(not|got) float": N_(
        "This line needs a whole number, and gets a float. `/` always gives a float, "
        "even for 540 / 30. `//` of two whole numbers gives a whole number."
    ),
    r"empty sequence": N_("There is nothing to choose from: the list is empty."),
    r"empty range": N_("There is nothing to choose from: the range holds no number."),
    r"^IndexError": N_(
        "The list is shorter than this line expects. Its first index is 0, its last is "
        "one less than its length, and an empty list has none."
    ),
    r"^KeyError": N_("That key is not in the dictionary."),
    r"^ZeroDivisionError": N_("The number after the / or % is zero at this moment."),
    r"^RecursionError": N_(
        "Functions call each other, or one calls itself, about a thousand times over "
        "without returning."
    ),
    r"invalid color|color argument": N_(
        "A colour is three whole numbers from 0 to 255 in brackets: (29, 158, 117)."
    ),
    r"rect argument|rect ?style|Invalid rect": N_(
        "A rectangle is four numbers in one pair of brackets: (x, y, width, height)."
    ),
    r"size must be two numbers|size needs to be": N_(
        "A size is two numbers in brackets of their own: (540, 600)."
    ),
    r"text must be|can only concatenate str": N_(
        "This line needs text, and gets another kind of value. An f-string makes "
        'text of any value: f"Score {{score}}".'
    ),
    r"'tuple' object does not support": N_(
        "A tuple cannot be changed. It can only be replaced by a new one."
    ),
    r"\w\(\) takes no arguments$": N_(
        "This class is given values, but has no __init__ to take them. @dataclass on "
        "the line above `class` writes one."
    ),
    r"argument.*(given|missing)|missing (\d+ )?required|takes .* argument": N_(
        "The call has too many or too few values for that function."
    ),
    r"^TypeError": N_("A value here is not of the kind that this line needs."),
    r"^FileNotFoundError|No file|No such file": N_(
        "That file is not there. The checker looks in the program's folder."
    ),
    r"may not start other programs": N_(
        "The checker lets no program start another one."
    ),
    r"may write only in its folder": N_(
        "The checker lets a program write files only in its own folder."
    ),
}
# What happened, where no line is known and where one is.
MEANINGS = {
    "crash": N_("Read that line, and print the values that it uses."),
    "hang": N_(
        "It goes on there for a long time, and neither reads the events nor shows a "
        "frame."
    ),
    "input": N_(
        "Nobody types in the console during a game, and the window hangs meanwhile."
    ),
    "memory": N_("A game of Snake needs far less."),
    "exit": N_("The window should stay open until the player closes it."),
}


def explain(ending: Ending) -> str:
    """What happened, and what that means."""
    if ending.kind == "unsupported":
        return _(
            "{message} That is a limit of the checker, and may be no fault of the "
            "program. Run it yourself to see."
        ).format(message=str(ending))
    if ending.kind == "slow":
        return _(
            "The program draws so slowly that the checker ran out of time. One "
            "possible cause is a font or a picture that is loaded in every frame."
        )
    meaning = MEANINGS[ending.kind]
    if ending.kind == "crash":
        error = in_english(ending.error_text)
        found = (text for pattern, text in CRASHES.items() if re.search(pattern, error))
        meaning = next(found, meaning)
    return joined([str(ending), _(meaning).format(doctor=command("doctor"))])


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
        return [replace(problem, file=name) for problem in found]
    code = b"".join(lines[ending.line - 1 : ending.line]).decode("utf-8-sig", "replace")
    return [Problem(ending.line, _column(code, ending), explain(ending), code, name)]


def _column(code: str, ending: Ending) -> int:
    """Where the name that Python does not know is, or else where the line starts."""
    unknown = re.search(r"(?:name|attribute) '(\w+)'", ending.message)
    found = unknown and re.search(rf"\b{unknown[1]}\b", code)
    return 1 + (found.start() if found else len(code) - len(code.lstrip()))
