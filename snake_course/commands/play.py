"""`play`: the final game, with any of its own options."""

import os

from pysnake import app
from pysnake.extras.words import LANGUAGES
from snake_course import messages


def main(argv: list[str]) -> int:
    """Play until the window is closed."""
    # Unless a language is named, the game keeps the one that its player last chose.
    if os.environ.get(messages.VARIABLE) and messages.language() in LANGUAGES:
        argv = [*argv, f"--lang={messages.language()}"]
    return app.main(argv)
