"""Text as paragraphs for a slide, and how much of it fits on one."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import east_asian_width

from markdown_it.token import Token

from snake_course.authoring.handouts.pages import MARKDOWN
from snake_course.notebook.listings import Listing

LINE, CHINESE_LINE = 1.2, 1.35  # times the size of the letters
# The width of a letter, as a share of its size. Arial's average is about 0.45.
NARROW, FIXED = 0.5, 0.61
UNBROKEN = 12  # Code of so few letters, such as "(2, 1)", stays on one line.
# A line may break at a space, and beside any Chinese character. Punctuation clings.
CHINESE = "\u2e80-\u9fff\uff00-\uffef"
WORD = re.compile(rf"[（“《]*(?:[{CHINESE}]|[^ {CHINESE}]+)[，。、；：？！）”》]*| ")


class Style(NamedTuple):
    """One of the master's outline levels. Measures are in points."""

    level: int
    size: int
    above: int
    indent: int = 0  # of a line that runs over


PROSE, BULLET = Style(0, 28, 14), Style(1, 28, 10, indent=32)
CODE, CAPTION = Style(2, 22, 0, indent=160), Style(3, 22, 12)
QUESTION = Style(4, 34, 28)
STYLES = PROSE, BULLET, CODE, CAPTION, QUESTION
GOES_ON = "         ↳ "  # It fits in the indent of CODE.
TONES = {"+": "added", "-": "removed", " ": "faint"}


class Span(NamedTuple):
    """Words in one look."""

    text: str
    is_code: bool = False
    is_bold: bool = False


class Paragraph(NamedTuple):
    """`tone` is a value of TONES, or nothing for the usual colour."""

    style: Style
    spans: list[Span]
    tone: str = ""

    @property
    def text(self) -> str:
        """The words alone."""
        return "".join(span.text for span in self.spans)

    @property
    def is_empty(self) -> bool:
        """Whether it has no more than the mark of a change."""
        return not self.text.strip("+- ")

    @property
    def is_context(self) -> bool:
        """Whether it is an unchanged line beside a change."""
        return self.style == CODE and self.tone == TONES[" "]

    def lines(self, width: float) -> list[str]:
        """Where it will break, or earlier: the viewer's fonts are unknown."""
        widths = self._letter_widths()
        lines, x = [""], float(self.style.indent if self.style == BULLET else 0)
        for word in WORD.finditer(self.text):
            needed = sum(widths[word.start() : word.end()])
            if x + needed > width and word[0] != " ":
                lines.append("")
                x = self.style.indent
            lines[-1] += word[0]
            x += needed
        return lines

    def height(self, width: float) -> float:
        """With the space above it."""
        line = CHINESE_LINE if re.search(f"[{CHINESE}]", self.text) else LINE
        return self.style.above + len(self.lines(width)) * self.style.size * line

    def _letter_widths(self) -> list[float]:
        """A Chinese character is a square, and so may be the quotes around it."""
        shares: list[float] = []
        for text, is_code, is_bold in self.spans:
            usual = FIXED if is_code or is_bold or self.style == CODE else NARROW
            shares += [1 if east_asian_width(c) in "WFA" else usual for c in text]
        return [self.style.size * share for share in shares]


Block = list[Paragraph]  # stays on one slide, if it fits on one


def prose(markdown: str, tone: str = "", style: Style = PROSE) -> list[Block]:
    """Markdown, a paragraph at a time. A row of a table becomes one line."""
    found: list[Paragraph] = []
    depth, is_in_row = 0, False
    for token in MARKDOWN.parse(markdown):
        if token.type.startswith("list_item"):
            depth += token.nesting
        elif token.type == "tr_open":
            found.append(Paragraph(BULLET, [], tone))
            is_in_row = True
        elif token.type == "tr_close":
            is_in_row = False
        elif token.type == "fence":
            found += code(token.content)
        elif token.type == "inline" and is_in_row:
            found[-1].spans.extend(
                [Span(" | ")] * bool(found[-1].spans) + _spans(token)
            )
        elif token.type == "inline":
            found.append(Paragraph(BULLET if depth else style, _spans(token), tone))
    return [[paragraph] for paragraph in found]


def plain(markdown: str) -> str:
    """Markdown without its marks."""
    return "\n".join(paragraph.text for [paragraph] in prose(markdown))


def code(text: str, caption: str = "", tone: str = "") -> Block:
    """Lines of code, or of what it prints."""
    return _captioned(caption, [(line, tone) for line in text.splitlines()])


def change(listing: Listing) -> Block:
    """A listing under its title. Marks stay as text, since colours may be lost."""
    if all(line.mark == " " for line in listing.lines):
        return code(listing.new, listing.title)
    rows = [(f"{mark} {text}", TONES[mark]) for mark, text, _number in listing.lines]
    return _captioned(listing.title, rows)


def _captioned(caption: str, rows: list[tuple[str, str]]) -> Block:
    """Room is scarce, so one empty line stands for two."""
    block = [Paragraph(CAPTION, [Span(caption)])] if caption and rows else []
    for text, tone in rows:
        line = Paragraph(CODE, [Span(text.rstrip())], tone)
        if not (line.is_empty and block and block[-1].is_empty):
            block.append(line)
    return block


def pages(blocks: list[Block], width: float, height: float) -> list[Block]:
    """As many slides as it takes. Nothing is ever made smaller."""
    found: list[Block] = [[]]
    for block in blocks:
        folded = [line for paragraph in block for line in _folded(paragraph, width)]
        for piece in _pieces(folded, width, height):
            if found[-1] and _height(found[-1] + piece, width) > height:
                found.append([])
            found[-1] += piece
    return found


def _folded(paragraph: Paragraph, width: float) -> Block:
    """Code that is too long goes on after an arrow, so as not to pass for two lines."""
    if paragraph.style != CODE:
        return [paragraph]
    first, *rest = map(str.rstrip, paragraph.lines(width))
    texts = [first, *(GOES_ON + text for text in rest)]
    return [paragraph._replace(spans=[Span(text)]) for text in texts]


def _pieces(block: Block, width: float, height: float) -> Iterator[Block]:
    """Cut a block that is too high, at an empty line if there is one."""
    while len(block) > 1 and _height(block, width) > height:
        cuts = [n for n in range(1, len(block)) if GOES_ON not in block[n].text]
        fits = [n for n in cuts if _height(block[:n], width) <= height]
        if fits and all(line.is_context for line in block[fits[-1] :]):
            block = block[: fits[-1]]  # Unchanged lines are not worth another slide.
            break
        gaps = [n for n in fits[3:] if block[n].is_empty or block[n].style == CAPTION]
        cut = max(gaps or [n for n in fits if n < len(block) - 3] or [1])
        yield block[:cut]
        block = block[cut + block[cut].is_empty :]
        if all(line.is_context for line in block):
            return
    yield block


def _height(block: Block, width: float) -> float:
    return sum(paragraph.height(width) for paragraph in block)


def _spans(inline: Token) -> list[Span]:
    spans, is_bold = [], False
    for token in inline.children or []:
        if token.tag == "strong":
            is_bold = token.nesting > 0
        elif text := " " if token.type.endswith("break") else token.content:
            is_code = token.type == "code_inline"
            if is_code and len(text) <= UNBROKEN:
                text = text.replace(" ", "\N{NO-BREAK SPACE}")
            spans.append(Span(text, is_code, is_bold))
    return spans
