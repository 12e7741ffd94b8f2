"""`handouts DIR`, read as a browser with no network would read it."""

import re
import subprocess
import sys
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

from snake_course.authoring.handouts.guide import lesson_guide
from snake_course.commands import handouts
from snake_course.content.exercises import lesson_exercises
from snake_course.content.steps import LESSONS
from snake_course.content.turns import lesson_turns
from snake_course.errors import CourseError
from snake_course.notebook.output import markdown_html
from snake_course.paths import notebook_paths
from snake_course.runner import Run


def read(path):
    return BeautifulSoup(path.read_bytes(), "html.parser")


def words(text):
    return " ".join(text.replace("`", "").split())


@pytest.mark.slow
def test_the_handouts(tmp_path):
    """One test, because making them is the slow part."""
    folder = tmp_path / "讲义 for #7"
    command = [sys.executable, "-m", "snake_course", "handouts", str(folder)]
    subprocess.run(command, check=True, capture_output=True)
    course, answers = folder / "course", folder / "answers"

    reached = follow_links(course)
    assert {
        course / "notebooks" / f"{p.stem}.html" for p in notebook_paths()
    } <= reached
    teachers = follow_links(answers, within=folder)
    assert {answers / "solution_5a.py", *folder.glob("[ps]*/*")} <= teachers
    assert len(list(folder.glob("slides/*.pptx"))) == len(LESSONS)
    assert not list(course.rglob("teaching.*"))  # It has the answers of the quizzes.
    check_the_prints(folder)

    chapter = read(course / "notebooks" / "03_grid_snake.html")
    assert "+             snake.insert(0, head)" in chapter.text
    assert "80 steps in ten seconds" in chapter.text
    assert 'diff("3.4")' not in chapter.text
    assert chapter.select("details > summary") and chapter.select("img.still")

    assert "Check. The body follows the head." in chapter.text
    assert chapter.select("a[href='../exercises/lesson_3.html']")

    for path in notebook_paths():
        page = read(course / "notebooks" / f"{path.stem}.html")
        unfollowable = (
            r"(?i)\brun (?:the|this|them|all)(?! game| program)|Shift\+Enter|Catch up"
        )
        assert not re.findall(unfollowable, page.text), path.name
        for summary in page.select("summary"):
            if summary.text in ("Hint", "Solution"):
                assert summary.parent["class"] == ["secret"]

    for lesson in LESSONS:
        sheet = words(read(course / "exercises" / f"lesson_{lesson}.html").text)
        key = words(read(answers / f"lesson_{lesson}.html").text)
        for exercise in lesson_exercises(lesson):
            assert words(exercise.task) in sheet
            for secret in map(words, [exercise.explanation, *exercise.hints]):
                assert secret in key and secret not in sheet
            assert {course / "exercises" / name for name in exercise.files} <= reached
            starter = course / "exercises" / f"exercise_{exercise.name}.py"
            assert starter.read_text(encoding="utf-8") == exercise.starter()

    solutions = [answers / f"solution_{e.name}.py" for e in lesson_exercises(5)]
    for program in [course / "final" / "main.py", *solutions]:
        with Run(program) as run:
            assert run.next_frame(), run.ending


def check_the_prints(folder):
    assert len(read(folder / "print" / "paper_4.html").select("svg text")) == 6 + 6
    assert "540" in read(folder / "print" / "paper_1.html").svg.text
    assert len(read(folder / "print" / "rubric.html").select("td")) == 5 * 3
    quiz, key = folder / "print" / "quiz_3.html", folder / "answers" / "lesson_3.html"
    for question, answer in (map(words, row) for row in lesson_guide(3).quiz):
        assert question in words(read(quiz).text) and answer in words(read(key).text)
        assert answer not in words(read(quiz).text)

    short = read(folder / "print" / "short_3.html")
    chapter = read(folder / "course" / "notebooks" / "03_grid_snake.html")
    for turn in lesson_turns(3):
        assert words(turn.goal) in words(short.text)
        for secret in map(words, [*turn.hints, turn.why]):
            assert secret in words(read(key).text) and secret in words(chapter.text)
            assert secret not in words(short.text)
    for unprinted in chapter.select(".secret, .on-screen"):
        unprinted.decompose()
    for answer in "min(game.steps_due, MAX_STEPS_DUE)", "body = game.snake[:-1]":
        assert answer in read(key).text and answer not in short.text + chapter.text
    assert "snake.insert(0, head)" in short.text


def follow_links(folder, within=None):
    """Every file that index.html leads to. None may be missing, or outside."""
    reached, waiting = set(), [folder / "index.html"]
    while waiting:
        path = waiting.pop()
        assert path.is_file() and path.is_relative_to(within or folder)
        if path.suffix == ".html" and path not in reached:
            page = read(path)
            assert not page.select("script, link, [src^=http]")
            for tag in page.select("a[href], img[src]"):
                url = urlsplit(tag.get("href") or tag["src"])
                if url.path and not url.scheme:
                    waiting.append((path.parent / unquote(url.path)).resolve())
        reached.add(path)
    return reached


def test_a_folder_that_is_in_use_is_left_alone(tmp_path):
    (tmp_path / "mine.py").write_bytes(b"mine")
    for target in [tmp_path, tmp_path / "mine.py"]:
        with pytest.raises(CourseError, match="Name a new folder"):
            handouts.main([str(target)])
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


def test_an_exercises_text_stays_text():
    html = markdown_html("Is `x<b>y`?\n\nA & B")
    assert html == "<p>Is <code>x&lt;b&gt;y</code>?</p>\n<p>A &amp; B</p>"
