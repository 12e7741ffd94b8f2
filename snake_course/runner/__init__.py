"""Runs any pygame script, unchanged, with no window, a seed and a virtual clock."""

from snake_course.runner.results import Ending, Shape, Text
from snake_course.runner.run import Run
from snake_course.runner.scratch import scratch_copy

__all__ = ["Ending", "Shape", "Run", "Text", "scratch_copy"]
