"""Games that lie inside another file: a notebook's cell, or a school's text box."""

import html
import json
import re
from pathlib import Path

SIGNS = (r"(import|from) pygame", r"set_mode", r"while|pygame\.quit")  # of a whole game
NOT_PYTHON = re.compile(r"^(?=%%?[a-z]|![a-z])", re.MULTILINE)  # %%writefile, !pip
PREFORMATTED = re.compile(r"<pre\b[^>]*>(.*?)</pre>", re.DOTALL | re.IGNORECASE)
TAG = re.compile(r"</?[a-zA-Z][^<>\n]*>")
LARGEST_PAGE = 1_000_000


def embedded_games(path: Path) -> list[str]:
    """The text of each whole game in a file, in order."""
    suffix = path.suffix.lower()
    if suffix == ".ipynb":
        texts = _cells(path.read_bytes())
    elif suffix in (".html", ".htm") and path.stat().st_size <= LARGEST_PAGE:
        texts = _blocks(path.read_text("utf-8", "replace"))
    else:
        return []
    return [text for text in texts if all(re.search(sign, text) for sign in SIGNS)]


def _cells(notebook: bytes) -> list[str]:
    """Jupyter's own commands become comments, so that lines keep their numbers."""
    try:
        cells = json.loads(notebook)["cells"]
        code = ("".join(c["source"]) for c in cells if c["cell_type"] == "code")
        return [NOT_PYTHON.sub("# ", text) for text in code]
    except (ValueError, LookupError, TypeError):
        return []


def _blocks(page: str) -> list[str]:
    """Only preformatted text keeps the indentation that Python needs."""
    blocks = (re.sub(r"<br ?/?>", "\n", block) for block in PREFORMATTED.findall(page))
    return [html.unescape(TAG.sub("", block)).replace("\xa0", " ") for block in blocks]
