"""Plays a learner's program, and says what works."""

from snake_course.checker.choose import check_file
from snake_course.checker.report import Problem, Report, Result

__all__ = ["Problem", "Report", "Result", "check_file"]
