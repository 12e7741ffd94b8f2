"""A list of names inside a sentence."""

from snake_course.messages import _, joined


def listed(names: list[str], most: int = 5) -> str:
    """The first few names, and how many more there are."""
    # Translators: This stands between the names in a list.
    first = joined(names[:most], _(", "))
    if len(names) <= most:
        return first
    return _("{names} and {count} more").format(names=first, count=len(names) - most)
