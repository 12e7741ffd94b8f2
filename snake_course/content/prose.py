"""Translates the lessons' Markdown, a paragraph at a time.

So a paragraph that a teacher has changed or added stays as it was written.
"""

import re
from collections.abc import Iterator

from snake_course.content.comments import comments_of, translate_comments
from snake_course.content.passages import paragraphs, replaced
from snake_course.messages import _

FENCED = re.compile(r"^```.*\n((?s:.*?))^```", re.MULTILINE)


def paragraphs_of(text: str) -> Iterator[str]:
    """The messages that `translate_prose` looks up."""
    yield from (passage.message for passage in paragraphs(text) if passage.has_words)
    for block in FENCED.finditer(text):
        yield from comments_of(block[1])


def translate_prose(text: str) -> str:
    """The text in the user's language, with the comments of its code."""
    changes = {
        block.span(1): translate_comments(block[1]) for block in FENCED.finditer(text)
    }
    for passage in paragraphs(text):
        if passage.has_words and _(passage.message) != passage.message:
            changes[passage.spans[0][0], passage.spans[-1][1]] = _(passage.message)
    return replaced(text, changes)
