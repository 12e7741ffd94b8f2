"""Handouts in another language, whose pages have none of the English labels."""

import re

import pptx
import pytest
from bs4 import BeautifulSoup

from snake_course import paths
from snake_course.authoring.handouts import editions, pages
from snake_course.authoring.handouts.guide import GUIDE, lesson_guide, rubric
from snake_course.authoring.handouts.outline import read_outline, text_of
from snake_course.authoring.slides.deck import Deck
from snake_course.authoring.slides.master import TEXT
from snake_course.authoring.slides.text import GOES_ON, code, prose
from snake_course.authoring.slides.text import pages as slides
from snake_course.errors import CourseError

LABELS = (
    "Lesson|On paper|Exit quiz|The rubric|Demonstrate|Answer|squares"
    "|Objectives|Key points|Predict|New Python|Where it goes|You should see|Try it"
)


@pytest.fixture
def translate(tmp_path, monkeypatch):
    """From now on, every page has a translation that this function makes."""

    def use(change):
        def translated(page):
            copy = tmp_path / page.name
            copy.write_text(change(page.read_text("utf-8")), "utf-8")
            return copy

        monkeypatch.setattr(editions, "translated", translated)

    return use


def without_labels(text):
    return re.sub(LABELS, "字", text)


def test_the_guide_is_read_by_position(translate):
    english, rows = lesson_guide(4), rubric()
    translate(without_labels)
    guide = lesson_guide(4)
    assert guide.quiz == english.quiz and rubric() == rows
    assert guide.demonstrations["4.4"].startswith("**字 4.4.**")
    assert "6 x 6 字" in guide.activity.task
    assert guide.activity._replace(task="") == english.activity._replace(task="")


def test_a_notebook_is_read_by_position(translate):
    english = read_outline(2)
    translate(without_labels)
    outline = read_outline(2)
    assert outline.objectives and outline.key_points
    for ours, theirs in zip(english.steps.values(), outline.steps.values()):
        assert [part.kind for part in theirs] == [part.kind for part in ours]
        assert text_of(theirs, "Predict").startswith("**字.**")


def test_a_translation_that_is_out_of_date_is_refused(translate):
    translate(lambda text: f"{text}\n\nOne more paragraph.\n")
    with pytest.raises(CourseError, match="no longer fits.*refresh"):
        lesson_guide(1)


def test_a_link_leads_to_the_same_page_and_never_to_the_guide(
    tmp_path, monkeypatch, marked_language
):
    root = tmp_path.resolve()
    texts = {
        GUIDE: "Answers",
        "docs/zh/teaching.md": "答案",
        "docs/a.md": "# A",
        "docs/zh/a.md": "# 甲\n\n[教](teaching.md) [说明](../../README.zh.md#b)",
        "README.md": "# B",
        "README.zh.md": "# 乙",
    }
    (root / "docs" / "zh").mkdir(parents=True)
    for name, text in texts.items():
        (root / name).write_text(text, "utf-8")
    monkeypatch.setattr(paths, "checkout", lambda: root)
    monkeypatch.setattr(pages, "languages", lambda: ["en", "zh"])
    titles = pages.write_linked_pages([root / "docs" / "a.md"], root / "out")
    assert {page.as_posix(): title for page, title in titles.items()} == {
        "docs/a.html": "甲",
        "README.html": "乙",
    }
    page = BeautifulSoup((root / "out/docs/a.html").read_bytes(), "html.parser")
    assert [a["href"] for a in page.main.select("a")] == ["../README.html#b"]


def test_chinese_breaks_with_no_spaces_and_is_twice_as_wide():
    [[paragraph]] = prose("蛇" * 20 + "。" + "蛇" * 9)
    lines = paragraph.lines(width=10 * paragraph.style.size)
    assert lines == ["蛇" * 10, "蛇" * 9, "蛇。" + "蛇" * 8, "蛇"]

    [[first, second]] = slides([code("x = 1  # " + "蛇" * 40)], *TEXT.text[2:])
    assert (first.text.count("蛇"), second.text) == (34, GOES_ON + "蛇" * 6)


def test_every_word_of_a_deck_has_its_language(tmp_path, monkeypatch):
    monkeypatch.setattr("snake_course.messages.locale_name", lambda: "zh_CN")
    deck = Deck("蛇")
    deck.add("蛇", prose("蛇 `x`"))
    deck.note("蛇")
    deck.save(tmp_path / "deck.pptx")
    [slide] = pptx.Presentation(tmp_path / "deck.pptx").slides
    assert slide.element.xpath(".//a:r/a:rPr/@lang") == ["zh-CN"] * 3
    assert slide.notes_slide.element.xpath(".//a:r/a:rPr/@lang") == ["zh-CN"]
