"""Runs any pygame script, unchanged, with no window, a seed and a virtual clock."""

from snake_course.runner.ending import Ending
from snake_course.runner.results import Shape, Text
from snake_course.runner.run import Run
from snake_course.runner.scratch import scratch_copy

__all__ = ["Ending", "Run", "Shape", "Text", "scratch_copy"]
