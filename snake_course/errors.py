"""The one exception that reaches the user."""

import errno
import threading

from snake_course.messages import _

# Set when the terminal has closed. Only the main thread gets an exception for that.
CLOSING = threading.Event()


class CourseError(Exception):
    """Wrong use or bad input. The message names the cause and the cure."""


def is_disk_full(error: Exception) -> bool:
    """Whether the disk, or this user's share of it, has no room left."""
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def error_message(error: Exception) -> str:
    """One line for the user."""
    if isinstance(error, OSError) and error.filename:
        if is_disk_full(error):
            return _(
                "Cannot save {file}: the disk is full. Make room, and try again."
            ).format(file=error.filename)
        return _(
            "Cannot use {file}: {reason}. "
            "Check the name, and that you may read and write there."
        ).format(file=error.filename, reason=error.strerror)
    if is_disk_full(error):
        return _("The disk is full. Make room, and try again.")
    return str(error)
