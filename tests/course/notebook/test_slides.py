"""The decks, read back from their files."""

import re
from functools import cache
from pathlib import Path

import matplotlib
import pptx
import pytest
from pptx.util import Pt

from snake_course.authoring.handouts.guide import lesson_guide
from snake_course.authoring.handouts.outline import read_outline, text_of
from snake_course.authoring.slides.lesson import write_deck
from snake_course.authoring.slides.text import GOES_ON, plain
from snake_course.content.steps import LESSONS, find_step, lesson_steps, step_before
from snake_course.content.turns import find_turn, lesson_turns
from snake_course.notebook.your_turn import scaffold
from snake_course.paths import course_root

pytestmark = pytest.mark.slow
SMALLEST = 22  # points


@pytest.fixture(scope="module")
def decks(tmp_path_factory):
    path = tmp_path_factory.mktemp("slides") / "deck.pptx"
    made = {}
    for lesson in LESSONS:
        write_deck(lesson, read_outline(lesson), lesson_guide(lesson), path)
        made[lesson] = pptx.Presentation(path)
    return made


def shown(slide):
    return "\n".join(shape.text for shape in slide.shapes if shape.has_text_frame)


def notes(slide):
    return slide.notes_slide.notes_text_frame.text if slide.has_notes_slide else ""


def added(step):
    before = step_before(step).code().splitlines() if step_before(step) else []
    return [line for line in step.code().splitlines() if line and line not in before]


@cache
def widths(is_bold):
    """Helvetica's letters, which are as wide as Arial's, by their codes."""
    name = "phvb8a.afm" if is_bold else "phvr8a.afm"
    table = Path(matplotlib.get_data_path(), "fonts", "afm", name).read_text("ascii")
    found = re.findall(r"C (\d+) ; WX (\d+)", table)
    return {chr(int(code)): int(width) / 1000 for code, width in found}


def height(paragraph, level, room):
    """Set a paragraph word by word, in the size that the master gives it."""
    [look] = level.findall("{*}defRPr")
    size = int(look.get("sz")) / 100
    assert size >= SMALLEST and not any(run.font.size for run in paragraph.runs)
    margin = int(level.get("marL")) / Pt(1)
    lines, x = 1, margin if level.findall("{*}buChar") else 0
    for run in paragraph.runs:
        is_fixed = "Courier" in (run.font.name or look.find("{*}latin").get("typeface"))
        letters = widths(bool(run.font.bold) or look.get("b") == "1")
        for word in re.findall(r" *[^ ]+| +", run.text):
            wide = size * sum(0.6 if is_fixed else letters.get(c, 1) for c in word)
            assert wide < room, word
            lines, x = (
                (lines + 1, margin + wide) if x + wide > room else (lines, x + wide)
            )
    return lines * size * 1.2 + int(level.find(".//{*}spcPts").get("val")) / 100


def test_every_slide_is_editable_large_and_fits(decks):
    for deck in decks.values():
        assert deck.slide_width * 9 == deck.slide_height * 16
        master = deck.slide_master.element
        for slide in deck.slides:
            assert slide.shapes.title.text and len(slide.shapes) > 1
            for shape in slide.shapes:
                assert shape.is_placeholder
                assert shape.left + shape.width <= deck.slide_width
                assert shape.top + shape.height <= deck.slide_height
                if not shape.has_text_frame:
                    assert shape.element.xpath(".//p:cNvPr/@descr")[0]
                    continue
                style = "titleStyle" if shape == slide.shapes.title else "bodyStyle"
                levels = master.xpath(f".//p:{style}/*")
                needed = sum(
                    height(paragraph, levels[paragraph.level], shape.width.pt)
                    for paragraph in shape.text_frame.paragraphs
                )
                assert needed <= shape.height.pt, shown(slide)


def test_each_question_comes_before_its_answer(decks):
    for lesson, deck in decks.items():
        texts = [shown(slide) for slide in deck.slides]
        pairs = [
            (text_of(parts, "Predict"), text_of(parts, "Answer").split("\n\n")[0])
            for parts in read_outline(lesson).steps.values()
        ]
        assert len(lesson_guide(lesson).quiz) >= 3
        for question, answer in pairs + lesson_guide(lesson).quiz:
            asked = [at for at, text in enumerate(texts) if plain(question) in text]
            assert question and plain(answer) not in texts[asked[0]]
            assert plain(answer) in texts[asked[1]]


def test_each_step_has_its_animation_and_every_line_to_type(decks):
    for lesson, deck in decks.items():
        for step in lesson_steps(lesson):
            slides = [s for s in deck.slides if shown(s).startswith(f"{step.name} ")]
            [result] = [slide for slide in slides if "You should see" in shown(slide)]
            is_still = lesson == 1 or step.name == "4.6"
            assert is_still or result.placeholders[2].image.ext == "gif"
            where = notes if find_turn(step.name) else shown
            text = "\n".join(map(where, slides)).replace(f"\n{GOES_ON}", " ")
            lines = [line.split() for line in text.splitlines()]
            for line in added(step):
                assert ["+", *line.split()] in lines


def test_no_example_is_lost_and_a_cell_is_not_split(decks):
    text = "\n".join(map(shown, decks[3].slides))
    assert text.index("def feed(") < text.index("as feed did")
    assert "cell (2,\N{NO-BREAK SPACE}1)" in text
    for lesson, deck in decks.items():
        everything = "\n".join(shown(slide) + notes(slide) for slide in deck.slides)
        everything = everything.replace(f"\n{GOES_ON}", " ")
        for parts in read_outline(lesson).steps.values():
            for part in parts:
                if part.kind == "example" and part.printed:
                    assert part.printed.splitlines()[0].rstrip() in everything


def test_no_slide_gives_a_turn_away(decks):
    for lesson, deck in decks.items():
        text = "\n".join(map(shown, deck.slides))
        lines = {line.lstrip("+- ") for line in text.splitlines()}
        for turn in lesson_turns(lesson):
            given = {line.text.strip() for one in scaffold(turn) for line in one.lines}
            for line in map(str.strip, added(find_step(turn.step))):
                is_named = re.match(r'def |"""|[A-Z_]+ = ', line)
                is_typed_later = re.search(rf"(?m)^\+ +{re.escape(line)}$", text)
                assert line not in lines - given or is_named or is_typed_later
            for secret in map(plain, [*turn.hints, turn.why]):
                assert secret not in text
                assert any(secret in notes(slide) for slide in deck.slides)


def test_the_guide_is_on_the_slides_and_in_their_notes(decks):
    page = (course_root() / "docs" / "teaching.md").read_text(encoding="utf-8")
    for lesson, deck in decks.items():
        guide, slides = lesson_guide(lesson), list(deck.slides)
        assert "Learners think" in notes(slides[0])
        [at] = [n for n, s in enumerate(slides) if s.shapes.title.text == "On paper"]
        assert plain(guide.activity.task) in shown(slides[at])
        assert shown(slides[at + 1 + bool(guide.activity.answer)]).startswith(
            guide.activity.before
        )
        for step in re.findall(rf"\*\*Demonstrate ({lesson}\.\d+)", page):
            first = next(s for s in slides if shown(s).startswith(f"{step} "))
            assert f"Demonstrate {step}." in notes(first)
        assert sum("first step of period" in notes(s) for s in slides) >= 2
        planned = re.findall(r"(?m)^\| \d \|[^|]*\|([^|]*)\|", guide.plan)
        turns = [turn.step for turn in lesson_turns(lesson)]
        assert re.findall(r"\d\.\d+", "".join(planned)) == turns
