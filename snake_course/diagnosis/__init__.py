"""From a failed check to the line that causes it, and to hints about that line."""

from snake_course.diagnosis.finding import diagnose
from snake_course.diagnosis.hinting import Hint, hints

__all__ = ["Hint", "diagnose", "hints"]
