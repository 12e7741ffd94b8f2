"""Finds the paragraphs of a text, and puts translations in their places."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from snake_course.messages import columns

LINE = re.compile(r"^[ \t]*(?P<bullet>- |\d+\. )?(?P<words>.*?)[ \t\r]*$", re.MULTILINE)
CODE = re.compile(r"`[^`]*`")
WORD = re.compile(r"[A-Za-z]{2}")
# A line may end after a space or a wide character, but not inside `code` or brackets.
PIECE = re.compile(
    r"[（“《]*(?:(?:`[^`]*`|[!-~\xa0-\u1fff])+|\S)[，。、：；？！）”》]*\s*"
)
PAUSES = tuple(",.:;?!，。：；？！")
DETOUR = 10  # columns: how far from an even length a line may end, to end at a pause

Span = tuple[int, int]


class Passage(NamedTuple):
    """What is looked up as one message, and where each of its lines stands."""

    message: str
    spans: list[Span]

    @property
    def has_words(self) -> bool:
        """Code and numbers are the same in every language."""
        return bool(WORD.search(CODE.sub("", self.message)))


def paragraphs(text: str, offset: int = 0) -> Iterator[Passage]:
    """Each paragraph and item of a list, as one line. Fenced code is left out."""
    groups: list[list[re.Match[str]]] = [[]]
    is_code = False
    for line in LINE.finditer(text):
        is_fence = line["words"].startswith("```")
        is_code ^= is_fence
        if is_code or is_fence or not line["words"]:
            groups.append([])
        elif line["bullet"] and _may_begin_item(line, groups[-1]):
            groups.append([line])
        else:
            groups[-1].append(line)
    for first, *rest in filter(None, groups):
        spans = [first.span("words"), *map(_whole, rest)]
        message = " ".join(text[start:end] for start, end in spans)
        yield Passage(message, [(start + offset, end + offset) for start, end in spans])


def _may_begin_item(line: re.Match[str], above: list[re.Match[str]]) -> bool:
    """A sentence may end with a number at the start of a line."""
    return line["bullet"] == "- " or not above or bool(above[0]["bullet"])


def _whole(line: re.Match[str]) -> Span:
    return line.start("bullet" if line["bullet"] else "words"), line.end("words")


def replaced(text: str, changes: dict[Span, str]) -> str:
    """The text, with new words in each of these places."""
    for (start, end), new in sorted(changes.items(), reverse=True):
        text = text[:start] + new + text[end:]
    return text


def in_lines(text: str, count: int) -> list[str]:
    """A text in exactly so many lines: its own, or else lines of about one width."""
    if len(lines := text.split("\n")) == count:
        return [line.strip() for line in lines]
    pieces = PIECE.findall(" ".join(lines))
    lines = []
    for left in range(count, 0, -1):
        end = _end_of_line(pieces, left)
        lines.append("".join(pieces[:end]).strip())
        pieces = pieces[end:]
    return lines


def _end_of_line(pieces: list[str], lines_left: int) -> int:
    """How many pieces the next line takes."""
    if lines_left == 1 or not pieces:
        return len(pieces)
    widths = list(accumulate(map(columns, pieces)))

    def unevenness(index: int) -> float:
        is_pause = pieces[index].rstrip().endswith(PAUSES)
        return abs(widths[index] - widths[-1] / lines_left) - DETOUR * is_pause

    return 1 + min(range(max(len(pieces) - lines_left + 1, 1)), key=unevenness)
