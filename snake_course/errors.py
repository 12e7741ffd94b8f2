"""The one exception that reaches the user."""


class CourseError(Exception):
    """Wrong use or bad input. The message names the cause and the cure."""


def explain(error: Exception) -> str:
    """One line for the user."""
    if isinstance(error, OSError) and error.filename:
        return (
            f"Cannot use {error.filename}: {error.strerror}. "
            "Check the name, and that you may read and write there."
        )
    return str(error)
