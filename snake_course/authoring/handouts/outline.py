"""A lesson's notebook, read as the parts that slides and the short form are made of."""

import base64
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from snake_course.authoring.handouts.editions import both_texts, side_by_side
from snake_course.authoring.handouts.pages import read_notebook
from snake_course.authoring.translating.markdown import translate_markdown
from snake_course.content.steps import Step, lesson_steps
from snake_course.notebook.cells import only_shows
from snake_course.paths import notebook_paths

LABEL = re.compile(r"\*\*(Predict|New Python|Where it goes|You should see|Try it)?")
LIVE = re.compile(r'<span class="live">.*?</span>', re.DOTALL)
COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
ANSWER = re.compile(r"<details><summary>.*?</summary>(.*?)</details>", re.DOTALL)


class Picture(NamedTuple):
    """A GIF or a PNG, and what it shows."""

    image: bytes
    alt: str


@dataclass
class Part:
    """A paragraph or a cell.

    The kind of a paragraph is "Answer", a label of LABEL, "aside" for any other
    label, or "text". That of a cell is the helper that it calls, or "example".
    """

    kind: str
    text: str  # Markdown, or a cell's code
    printed: str = ""
    pictures: list[Picture] = field(default_factory=list)


class Outline(NamedTuple):
    """The parts under each heading of a notebook."""

    objectives: list[Part]
    steps: dict[Step, list[Part]]
    key_points: list[Part]


def read_outline(lesson: int) -> Outline:
    """A step that has no section in the notebook still has its change."""
    sections: dict[str, list[Part]] = {}
    parts: list[Part] = []
    for english, shown in _lesson_parts(lesson):
        if english.kind == "text" and english.text.startswith("## "):
            parts = sections.setdefault(english.text.split()[1], [])
        else:
            parts.append(replace(shown, kind=english.kind))
    steps = {
        step: sections.get(step.name, [Part("diff", "")])
        for step in lesson_steps(lesson)
    }
    objectives, key_points = (
        [part for part in sections.get(word, []) if part.text.startswith("- ")]
        for word in ("Objectives", "Key")
    )
    return Outline(objectives, steps, key_points)


def text_of(parts: list[Part], kind: str) -> str:
    """All the paragraphs of one kind."""
    return "\n\n".join(part.text for part in parts if part.kind == kind)


def groundwork(parts: list[Part]) -> list[Part]:
    """What a learner needs before the step: new Python, and a turn's examples."""
    kinds = [part.kind for part in parts]
    is_turn = "your_turn" in kinds
    start = kinds.index("Answer") if "Answer" in kinds else 0
    lead_in = kinds[: kinds.index("diff")] if "diff" in kinds else []
    found: list[Part] = []
    is_new = False  # a "New Python" still waits for an example
    for at, part in enumerate(parts[start:], start):
        prepares = is_turn and at < kinds.index("your_turn")
        is_new = is_new or part.kind == "New Python"
        if part.kind in ("New Python", "text", "example") and (is_new or prepares):
            found.append(part)
        goes_on = part.kind in ("New Python", "text", "Try it")
        is_new = is_new and (goes_on or "example" in lead_in[at + 1 :])
    return found


def _lesson_parts(lesson: int) -> Iterator[tuple[Part, Part]]:
    """Each part in English, which tells its kind, and in the user's language."""
    for path in notebook_paths():
        if path.name.startswith(f"{lesson:02}_"):
            english, shown = (
                [part for cell in read_notebook(text).cells for part in _parts(cell)]
                for text in both_texts(path)
            )
            yield from side_by_side(english, shown, path)


def _parts(cell: Any) -> Iterator[Part]:
    if cell.cell_type == "code":
        kind = cell.source.partition("(")[0] if only_shows(cell.source) else "example"
        printed = "".join(output.get("text", "") for output in cell.outputs)
        shown = (output.get("data", {}) for output in cell.outputs)
        pictures = [_picture(data) for data in shown if "image/png" in data]
        yield Part(kind, cell.source, printed, pictures)
        return
    source = COMMENT.sub(_addition, cell.source)
    for at, piece in enumerate(ANSWER.split(LIVE.sub("", source))):
        for paragraph in filter(str.strip, piece.split("\n\n")):
            label = LABEL.match(paragraph.strip())
            kind = "Answer" if at % 2 else (label[1] or "aside") if label else "text"
            yield Part(kind, paragraph.strip())


def _addition(comment: re.Match[str]) -> str:
    """What a translation has in the place of a comment. In English that is nothing."""
    return COMMENT.sub("", translate_markdown(comment[0]))


def _picture(data: dict[str, str]) -> Picture:
    gif = re.search(r'image/gif;base64,([^"]+)', data.get("text/html", ""))
    image = base64.b64decode(gif[1] if gif else data["image/png"])
    return Picture(image, data.get("text/plain", ""))
