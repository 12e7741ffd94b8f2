"""Text as a terminal shows it: made harmless, measured in columns, and wrapped."""

import re
import sys
import unicodedata

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

WIDEST = 88  # columns
# Chinese has no spaces. A line may break before any of its letters, but for one that
# follows an opening bracket or quote.
BEFORE_A_HANZI = re.compile(r"(?<![\s（“‘「《(\"'])(?=[\u4e00-\u9fff])")
NO_WIDTH_SPACE = "\x1f"  # rich breaks a line at it


def plain_console() -> Console:
    """A console that takes no text for markup, with lines short enough to read."""
    console = Console(highlight=False, markup=False, emoji=False, file=sys.stdout)
    console.width = min(console.width, WIDEST)
    return console


def safe(text: str) -> str:
    """A learner's text, without the control characters that a terminal obeys."""
    return "".join(
        "?" if unicodedata.category(c) == "Cc" and c != "\n" else c for c in text
    )


def columns(text: str, console: Console) -> int:
    """How wide a text is. In GBK and the like, each byte takes a column."""
    if console.encoding.startswith("utf"):
        return cell_len(text)
    return len(text.encode(console.encoding, "backslashreplace"))


def wrapped(text: str, console: Console, width: int) -> list[str]:
    """The lines of a text, made safe."""
    breakable = Text(BEFORE_A_HANZI.sub(NO_WIDTH_SPACE, safe(text)))
    lines = breakable.wrap(console, width, overflow="fold")
    return [line.plain.replace(NO_WIDTH_SPACE, "").rstrip() for line in lines]
