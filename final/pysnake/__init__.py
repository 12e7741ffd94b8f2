"""Snake, the course's reference game. final/README.md gives the reading order."""

import os

__version__ = "1.0.0"

# pygame prints a greeting when it is imported, unless this is set first.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
