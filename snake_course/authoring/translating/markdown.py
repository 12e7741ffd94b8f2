"""Finds the prose in Markdown, a passage at a time, and leaves its layout alone.

A passage is a heading, a paragraph, an item of a list or a cell of a table.
"""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from snake_course.content.comments import comments_of, translate_comments
from snake_course.messages import _

MARKDOWN = MarkdownIt("commonmark").enable("table")
# Its translation is something that only the readers of that language need.
ADDITION = "<!-- In a translation:"
NOT_PROSE = re.compile(r'(`+).*?\1|\]\([^)]*\)|<(?![^>]*alt=")[^>]*>', re.DOTALL)
SHELL_COMMENT = re.compile(r"(?<=\s# ).+")
SAMPLE_OUTPUT = ("text", "console")


def passages_of(markdown: str) -> Iterator[str]:
    """Each message that `translate_markdown` looks up."""
    for token, _span in _pieces(markdown):
        if token.type != "fence" or token.info in SAMPLE_OUTPUT:
            yield _message(token)
        elif token.info == "python":
            yield from comments_of(token.content)
        else:
            yield from SHELL_COMMENT.findall(token.content)


def translate_markdown(markdown: str) -> str:
    """The page in the user's language. A passage with no translation stays."""
    for token, span in reversed(list(_pieces(markdown))):
        new = _translator(token)(markdown[span])
        markdown = markdown[: span.start] + new + markdown[span.stop :]
    return markdown


def has_words(text: str) -> bool:
    """Numbers and signs alone need no translation."""
    return bool(re.search(r"[A-Za-z]{2}", text))


def code_host_anchor(heading: str) -> str:
    """The name that a code host gives to a heading."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _translator(token: Token) -> Callable[[str], str]:
    if token.info == "python":
        return translate_comments
    if token.type == "fence" and token.info not in SAMPLE_OUTPUT:
        return lambda code: SHELL_COMMENT.sub(lambda found: _(found[0]), code)
    message = _message(token)
    return lambda english: english if _(message) == message else _(message)


def _message(token: Token) -> str:
    """Line breaks in prose mean nothing, so moving one keeps the translation."""
    text = token.content.strip()
    if token.type == "fence":
        return text
    is_cell = token.meta["in"] in ("th_open", "td_open")
    return re.sub(r"\s*\n\s*", " ", text.replace("|", r"\|") if is_cell else text)


def _pieces(markdown: str) -> Iterator[tuple[Token, slice]]:
    """Each token that has words, and where its content stands in the text."""
    starts = [0, *(end.end() for end in re.finditer("\n", markdown))]
    position = 0
    for before, token in pairwise([Token("", "", 0), *MARKDOWN.parse(markdown)]):
        token.meta["in"] = before.type
        if not token.map or not token.content.strip():
            continue
        first_line = token.map[0] + (token.type == "fence")
        found = _pattern(token).search(markdown, max(position, starts[first_line]))
        assert found, f"The parser has changed {token.content!r}."
        position = found.end()
        if _is_prose(token):
            yield token, slice(*found.span())


def _pattern(token: Token) -> re.Pattern[str]:
    """The parser drops the indents of lists and quotes, and the escape of a `|`."""
    lines = (re.escape(line.strip()) for line in token.content.strip().splitlines())
    return re.compile(r"[ \t]*\n[ \t>]*".join(lines).replace(r"\|", r"\\?\|"))


def _is_prose(token: Token) -> bool:
    if token.type == "fence" or token.content.startswith(ADDITION):
        return has_words(token.content)
    return has_words(NOT_PROSE.sub("", token.content))
