"""Finds the script's own lines in a stack, and describes how the script ended."""

import difflib
import os
import traceback
from types import FrameType

from snake_course.runner.child.patching import is_ours
from snake_course.runner.ending import Ending

RUNNER = os.path.dirname(os.path.dirname(__file__))


def is_own(file: str, folder: str) -> bool:
    """Whether a file is the script or one of its neighbours."""
    if not file.startswith(folder) or file.startswith(RUNNER):
        return False
    return "site-packages" not in file[len(folder) :]


def own_places(frame: FrameType | None, folder: str) -> list[tuple[str, int]]:
    """The files and lines of the script's calls, innermost first."""
    places = []
    while frame:
        if is_own(frame.f_code.co_filename, folder):
            places.append((frame.f_code.co_filename, _line(frame)))
        frame = frame.f_back
    return places


def ending_of(error: BaseException, folder: str) -> Ending:
    """The ending that an exception out of the script stands for."""
    stack = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in stack if is_own(frame.filename, folder)]
    file, line = (own[-1].filename, own[-1].lineno) if own else ("", None)
    if isinstance(error, SystemExit):
        if error.code is None or isinstance(error.code, int):
            return Ending("exit", file=file, line=line, status=error.code or 0)
        return Ending("exit", message=str(error.code), file=file, line=line, status=1)
    if isinstance(error, MemoryError):
        return Ending("memory", file=file, line=line)
    summary = traceback.TracebackException.from_exception(error)
    _keep_own_lines(summary, folder)
    name, message = type(error).__name__, str(error)
    if isinstance(error, SyntaxError):
        file, line, message = error.filename or file, error.lineno, error.msg
    if type(error).__module__ == "pygame":
        name = f"pygame.{name}"
    text, similar = "".join(summary.format())[-8000:], _similar_names(error)
    return Ending("crash", name, message[:1000], file, line, text, similar=similar)


def _keep_own_lines(summary: traceback.TracebackException, folder: str) -> None:
    """Leave only the script's lines, in the errors that led to this one too."""
    summary.stack[:] = [at for at in summary.stack if is_own(at.filename, folder)]
    if earlier := summary.__cause__ or summary.__context__:
        _keep_own_lines(earlier, folder)


def _similar_names(error: BaseException) -> list[str]:
    """The one or two known names that are nearest to a misspelt one, if any are."""
    if isinstance(error, AttributeError):
        known = dir(error.obj)
        if is_ours(error.obj):
            known = [name for name in known if not name.startswith("_")]
    elif type(error) is NameError:
        frame, _ = list(traceback.walk_tb(error.__traceback__))[-1]
        known = [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
    else:
        return []
    wrong = error.name or ""
    # The nearest spelling would be K_KP_ENTER, which is another key.
    meant = wrong.lower().replace("k_enter", "k_return")
    close = sorted({name for name in known if name.lower() == meant} - {wrong})
    return close[:2] or difflib.get_close_matches(wrong, known, n=1, cutoff=0.75)


def _line(frame: FrameType) -> int:
    """The jump at the foot of a loop may have no line: take the last that has one."""
    lines = (
        line
        for start, _, line in frame.f_code.co_lines()
        if line and start <= frame.f_lasti
    )
    return frame.f_lineno or max(lines, default=frame.f_code.co_firstlineno)
