"""The one exception that reaches the user."""


class CourseError(Exception):
    """Wrong use or bad input. The message names the cause and the cure."""
