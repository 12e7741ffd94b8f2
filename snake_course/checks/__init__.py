"""Plays a learner's program, and says what works."""

from snake_course.checks.any_snake import check_any_snake
from snake_course.checks.choosing import check_file

__all__ = ["check_any_snake", "check_file"]
