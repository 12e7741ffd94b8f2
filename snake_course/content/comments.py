"""Translates the comments and docstrings of code. Every line keeps its number."""

import re
from collections.abc import Callable, Iterator

from snake_course.content.passages import Passage, Span, in_lines, paragraphs, replaced
from snake_course.messages import _, translators

# Not `tokenize`, which gives up on a fragment or a slip.
TOKEN = re.compile(
    r"""
      (?P<run>^[ \t]*\#.*(?:\n[ \t]*\#.*)*)
    | (?P<remark>\#.*)
    | ^[ \t]*"{3}(?P<long>(?s:\\.|.)*?)"{3}
    | (?P<quotes>"{3}|'{3})(?s:\\.|.)*?(?P=quotes)
    | (?P<quote>["'])(?:\\.|.)*?(?P=quote)
    | \w+ | \S
    """,
    re.MULTILINE | re.VERBOSE,
)
COMMENT = re.compile(r"#+[ \t]*(.*?)[ \t\r]*$", re.MULTILINE)
FOR_TOOLS = re.compile(r"!|-\*-|CARRY|(?:type|fmt|ruff|pragma):|noqa|NBVAL")
NUMBER = re.compile(r"\A\d(?:\.\d+|[a-z]) ")  # by which `check` knows a file


def comments_of(code: str) -> Iterator[str]:
    """The messages that `translate_comments` looks up, from top to bottom."""
    return (passage.message for passage in _passages(code))


def translate_comments(code: str, translate: Callable[[str], str] = _) -> str:
    """The code, with its comments and docstrings in the user's language."""
    changes: dict[Span, str] = {}
    for message, spans in _passages(code):
        translation = translate(message)
        if translation != message:
            lines = in_lines(translation, len(spans))
            if code.startswith('"""', spans[-1][1]) and lines[-1].endswith('"'):
                lines[-1] += " "  # Four quotes in a row would not end a docstring.
            changes |= dict(zip(spans, lines))
    return replaced(code, changes)


def editions(code: str) -> list[str]:
    """Our code as it is handed out in each language, whichever is spoken now."""
    return [translate_comments(code, translate) for translate in translators()]


def _passages(code: str) -> Iterator[Passage]:
    found: list[Passage] = []
    before = ":"  # A docstring begins the text, or follows a colon.
    for token in TOKEN.finditer(code):
        if token["run"] or token["remark"]:
            found.append(_comment(token))
            continue
        if token["long"] and before == ":":
            found += _docstring(token)
        before = token[0]
    return (passage for passage in found if passage.has_words)


def _comment(token: re.Match[str]) -> Passage:
    """A run of comments keeps its lines, which in an outline have a meaning."""
    lines = COMMENT.finditer(token.string, *token.span())
    worded = [line for line in lines if line[1] and not FOR_TOOLS.match(line[1])]
    message = "\n".join(line[1] for line in worded)
    return Passage(message, [line.span(1) for line in worded])


def _docstring(token: re.Match[str]) -> Iterator[Passage]:
    text = NUMBER.sub("", token["long"], count=1)
    return paragraphs(text, offset=token.end("long") - len(text))
