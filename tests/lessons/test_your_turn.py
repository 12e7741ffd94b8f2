"""Each step that the learner writes can be told from the one before, and is helped."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from snake_course.checks import check_file
from snake_course.checks.lessons import lesson_plan, new_checks
from snake_course.commands.cli import main
from snake_course.content.edits import tables_in
from snake_course.content.likeness import likeness
from snake_course.content.steps import LESSONS, find_step, step_before
from snake_course.content.turns import find_turn, has_gap, lesson_turns
from snake_course.diagnosis import diagnose, hints
from snake_course.judging.judge import run_plan
from snake_course.notebook.listings import step_listings
from snake_course.notebook.your_turn import scaffold
from tests.course.checker.programs import THOROUGH, write_program

TURNS = [turn for lesson in LESSONS for turn in lesson_turns(lesson)]
each_turn = pytest.mark.parametrize("turn", TURNS, ids=lambda turn: turn.step)
with tables_in(Path(__file__).with_name("other_answers.toml")) as tables:
    OTHER_ANSWERS = tables


def before(turn):
    return step_before(find_step(turn.step))


def rows(listings, marks="+ "):
    lines = (line for listing in listings for line in listing.lines)
    return [line.text for line in lines if line.mark in marks]


@pytest.fixture
def work(tmp_path, monkeypatch):
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path))
    return tmp_path


@pytest.fixture
def course(work, capsys):
    def run(*arguments):
        main([*map(str, arguments)])
        return " ".join("".join(capsys.readouterr()).split())

    return run


def test_every_lesson_has_some():
    assert len(TURNS) >= 18
    assert all(len(lesson_turns(lesson)) >= 3 for lesson in LESSONS)


@each_turn
def test_the_help_fades(turn):
    lesson, has_outline = int(turn.step[0]), bool(turn.outline or turn.jumbled)
    assert (bool(turn.gaps), has_outline) == (lesson <= 2, lesson in (3, 4))
    assert len(turn.hints) == 3 and "?" in turn.hints[0]


@each_turn
def test_its_gaps_and_names_are_those_of_the_step(turn):
    step = find_step(turn.step)
    added = "\n".join(rows(step_listings(step), "+"))
    assert all(answer in added and has_gap(gap) for answer, gap in turn.gaps)
    assert set(re.findall(r"\w+", " ".join(turn.names))) <= set(
        re.findall(r"\w+", step.code())
    )


@each_turn
def test_what_is_shown_is_not_the_answer(turn):
    shown, code = scaffold(turn), find_step(turn.step).code()
    assert not any(answer in "\n".join(rows(shown, "+")) for answer, _ in turn.gaps)
    assert not any(
        "\n".join(rows([listing])) in code for listing in shown if not turn.gaps
    )
    new = set(code.splitlines()) - set(before(turn).code().splitlines())
    assert not [
        line for line in new if len(line.split()) > 2 and line.strip() in turn.task
    ]


@each_turn
def test_an_attempt_is_told_from_none(turn, tmp_path):
    other = write_program(tmp_path, before(turn).name, OTHER_ANSWERS[turn.step])
    assert turn.is_begun(other.read_text(encoding="utf-8"))
    assert turn.is_begun(find_step(turn.step).source())
    comments = re.findall(r"#.*", turn.outline)
    assert not turn.is_begun("\n".join([before(turn).source(), *comments]))


@pytest.mark.slow
@each_turn
def test_the_step_before_fails_its_check(turn):
    plan = replace(lesson_plan(turn.step), checks=new_checks(turn.step))
    fault = run_plan(before(turn).path, plan, workers=1, stop_early=True).first_fault
    assert (fault.status, fault.step) == ("fail", turn.step)


@pytest.mark.slow
@each_turn
def test_another_answer_passes(turn, tmp_path):
    """Our own answer is played in test_corpus.py, with every other step."""
    path = write_program(tmp_path, before(turn).name, OTHER_ANSWERS[turn.step])
    plan = lesson_plan(turn.step)
    if turn.step[0] in "45" and not THOROUGH:
        plan = replace(plan, checks=new_checks(turn.step))
    assert run_plan(path, plan, workers=1).first_fault is None


@pytest.mark.parametrize(
    "edits",
    [
        [],
        [("WIDTH = 540", "WIDTH = 500  # Check for pygame.QUIT")],
        [("pygame.time.get_ticks() < 10000", "___")],
    ],
    ids=["untouched", "a-touch-of-their-own", "a-gap-left"],
)
def test_the_hints_are_the_written_ones_until_it_is_attempted(edits, tmp_path):
    report = check_file(write_program(tmp_path, "1.2", edits), "1.3")
    assert diagnose(report) is None
    assert tuple(hint.text for hint in hints(report)) == find_turn("1.3").hints


def test_an_attempt_gets_its_own_line(tmp_path):
    path = write_program(tmp_path, "1.3", [("running = False", "running == False")])
    assert "> " in hints(check_file(path, "1.3"))[1].code


def test_a_slip_in_an_earlier_step_is_found_before_the_turn_is_begun(tmp_path):
    path = write_program(tmp_path, "1.5", [("display.flip()", "display.flip")])
    assert "flip" in diagnose(check_file(path, "1.6")).code


def test_a_terminal_gives_the_same_hints_and_the_answer(course, work):
    first, second, _third = find_turn("1.3").hints
    assert first in course("hint", "1.3")  # with no file at all
    write_program(work, "1.2")
    write_program(work, "2", name="exercise_2a.py")
    assert second in course("hint", "1.3", 2)
    said = course("hint", "--file", "game.py")  # It passes, and 1.3 comes next.
    assert "Your turn." in said and first in said
    assert "not seem to be written" in course("check", "game.py", "--lesson", "1.3")
    assert "+ if event.type == pygame.QUIT:" in course("solution", "1.3")


def test_a_gap_that_is_left_is_named(tmp_path):
    path = write_program(tmp_path, "1.3", [("while running", "while ___")])
    assert "still has a gap" in check_file(path, "1.3").first_fault.message


@pytest.mark.parametrize("name", ["1.4", "3.6", "4.6", "5.9"])
def test_a_step_is_recognised_without_its_annotations(name, tmp_path):
    bare = re.sub(
        r"(?s)def .*?:\n",
        lambda line: re.sub(r": [\w.]+(\[\w+\])?| -> [^:]*", "", line[0]),
        find_step(name).code(),
    )
    (tmp_path / "bare.py").write_text(bare, encoding="utf-8")
    assert "screen: " not in bare
    assert likeness(tmp_path / "bare.py", find_step(name)) == 1
