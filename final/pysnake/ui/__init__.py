"""Everything that the player sees, hears and presses. Start reading at loop.py."""

import os

# pygame prints a greeting when it is imported, unless this is set first.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
