"""Finds the script's own lines in a stack, and describes how the script ended."""

import difflib
import os
import traceback
from types import FrameType

from snake_course.runner.results import Ending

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
    summary.stack[:] = own
    name, message = type(error).__name__, str(error) + _suggestion(error)
    if isinstance(error, SyntaxError):
        file, line, message = error.filename or file, error.lineno, error.msg
    if type(error).__module__ == "pygame":
        name = f"pygame.{name}"
    text = "".join(summary.format())
    return Ending("crash", name, message[:1000], file, line, text[-8000:])


def _suggestion(error: BaseException) -> str:
    """The known name that is nearest to a misspelt one, in brackets; or nothing."""
    if isinstance(error, AttributeError):
        known = dir(error.obj)
    elif type(error) is NameError:
        frame, _ = list(traceback.walk_tb(error.__traceback__))[-1]
        known = [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
    else:
        return ""
    close = difflib.get_close_matches(error.name or "", known, n=1, cutoff=0.75)
    return f" (did you mean {close[0]}?)" if close else ""


def _line(frame: FrameType) -> int:
    """The jump at the foot of a loop may have no line: take the last that has one."""
    lines = (
        line
        for start, _, line in frame.f_code.co_lines()
        if line and start <= frame.f_lasti
    )
    return frame.f_lineno or max(lines, default=frame.f_code.co_firstlineno)
