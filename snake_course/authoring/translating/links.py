"""Points the links of a translated page at the right files and headings."""

import json
import os
import re
from pathlib import Path

from snake_course.authoring.translating.markdown import MARKDOWN, code_host_anchor
from snake_course.authoring.translating.sources import translated_pages
from snake_course.messages import _, language
from snake_course.paths import edition

LINK = re.compile(r'(?<=\]\()[^)\s]+(?=\))|(?<=src=")[^"]+|(?<=href=")[^"]+')


def relink(markdown: str, english: Path) -> str:
    """Links that were written for the English page, as its translation needs them."""
    pages = set(translated_pages())
    here = edition(english, language())

    def moved(link: re.Match[str]) -> str:
        name, mark, anchor = link[0].partition("#")
        if ":" in name:
            return link[0]
        target = (english.parent / name).resolve() if name else english
        if target == here:  # The way to this language becomes the way back.
            target = english
        elif target in pages:
            anchor = anchor and _translated_anchor(target, anchor)
            target = edition(target, language())
        way = Path(os.path.relpath(target, here.parent)).as_posix() if name else ""
        return way + mark + anchor

    return LINK.sub(moved, markdown)


def _translated_anchor(page: Path, anchor: str) -> str:
    text = page.read_text(encoding="utf-8")
    name_of = code_host_anchor
    if page.suffix == ".ipynb":
        cells = [c for c in json.loads(text)["cells"] if c["cell_type"] == "markdown"]
        text = "\n\n".join("".join(cell["source"]) for cell in cells)
        name_of = _jupyter_anchor
    tokens = MARKDOWN.parse(text)
    for opening, heading in zip(tokens, tokens[1:]):
        if opening.type == "heading_open" and name_of(heading.content) == anchor:
            return name_of(_(heading.content))
    return anchor


def _jupyter_anchor(heading: str) -> str:
    return heading.replace("`", "").replace(" ", "-")
