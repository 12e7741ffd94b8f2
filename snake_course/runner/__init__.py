"""Runs any pygame script, unchanged, with no window, a seed and a virtual clock."""

from snake_course.runner.results import Ending, Text
from snake_course.runner.run import Run
from snake_course.runner.scratch import scratch_copy

__all__ = ["Ending", "Run", "Text", "scratch_copy"]
