"""What `check` and `hint` say of the line, and what they keep back."""

import json
import re
from pathlib import Path

import pytest

from snake_course.checks import check_file
from snake_course.commands.cli import main
from snake_course.content.exercises import find_exercise
from snake_course.content.turns import find_turn
from snake_course.content.workspace import prepare_my_work
from snake_course.diagnosis import diagnose, hints, search
from snake_course.diagnosis.snake_list import SnakeList, find_snake_list
from snake_course.diagnosis.watching import watch
from snake_course.messages import in_english
from tests.course.checker.programs import write_program

NO_BRACKETS = [("display.flip()", "display.flip")]
COMPARED = [("running = False", "running == False")]


@pytest.fixture
def work(tmp_path, monkeypatch):
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path / "my_work"))
    return prepare_my_work()


@pytest.fixture
def course(work, capsys):
    def run(*arguments):
        status = main([*map(str, arguments)])
        return status, " ".join("".join(capsys.readouterr()).split())

    return run


def line_of(path, text):
    lines = path.read_text(encoding="utf-8-sig").split("\n")
    return next(number for number, line in enumerate(lines, 1) if text in line)


def test_check_gives_the_symptom_then_the_line_and_never_the_mend(course, work):
    path = write_program(work, "1", COMPARED)
    status, said = course("check")
    line = line_of(path, "running ==")
    order = [
        "FAIL",
        f"{line} | running == False",
        f"The cause is on line {line}",
        "hint",
    ]
    assert status == 1
    assert sorted(order, key=said.index) == order
    assert "running = False" not in said


def test_json_has_the_diagnosis_and_is_the_same_each_time(course, work):
    path = write_program(work, "1", NO_BRACKETS)
    first, second = (json.loads(course("check", "--json")[1]) for _ in range(2))
    assert first == second
    assert first["problems"] == []
    found = first["diagnosis"]
    assert found.keys() == {"file", "line", "message", "proved", "mend"}
    assert (found["file"], found["line"]) == ("game.py", line_of(path, "flip"))
    assert found["proved"]
    assert "+ pygame.display.flip()" in found["mend"]


def test_a_pass_is_not_searched(work):
    steps = []
    report = check_file(write_program(work, "1"))
    assert diagnose(report, lambda done, most: steps.append(done)) is None
    assert (steps, report.to_json()["diagnosis"], hints(report)) == ([], None, [])


def test_a_step_that_is_not_begun_is_not_searched(work):
    steps = []
    report = check_file(write_program(work, "1.3"), "1.4")
    assert diagnose(report, lambda done, most: steps.append(done)) is None
    assert steps == []
    assert "display.flip" in hints(report)[2].code


def test_hints_rise_from_a_question_to_the_mend(course, work):
    path = write_program(work, "1", COMPARED)
    saved = path.read_bytes()
    question = course("hint")[1]
    lines, mend = (course("hint", "1.7", number)[1] for number in (2, 3))
    assert "which only compares?" in question and "hint 1.7 2" in question
    assert "running ==" not in question
    assert f"> {line_of(path, 'running ==')} | running == False" in lines
    assert "running = False" not in lines
    assert "- running == False + running = False" in mend
    assert path.read_bytes() == saved


@pytest.mark.parametrize(
    "saving",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("    ", "\t").rstrip().encode(),
        lambda text: text.replace("running", "运行").encode(),
    ],
    ids=["bom-crlf", "tabs", "chinese-names"],
)
def test_the_line_is_the_same_however_the_file_is_saved(work, saving):
    plain = write_program(work, "1", COMPARED)
    path = work / "我的 snake.py"
    path.write_bytes(saving(plain.read_text(encoding="utf-8")))
    cause = diagnose(check_file(path))
    assert (cause.line, cause.proved) == (line_of(plain, "running =="), True)


def test_trials_print_no_warnings_of_pythons(work, recwarn):
    warned_of = ("running = True", "running = 1 is 1")
    assert diagnose(check_file(write_program(work, "1", [*COMPARED, warned_of]))).proved
    assert [one for one in recwarn if one.category is SyntaxWarning] == []


def test_a_diagnosis_is_translated_whole_and_keeps_its_english(work, marked_language):
    cause = diagnose(check_file(write_program(work, "1", NO_BRACKETS)))
    assert re.fullmatch("(⟦[^⟦⟧]+⟧ ?)+", cause.question + cause.message)
    assert in_english(cause.message) == re.sub("[⟦⟧]", "", cause.message)


def test_a_syntax_error_gets_its_mend(work):
    path = write_program(work, "1", [("type == pygame", "type = pygame")])
    cause = diagnose(check_file(path))
    assert (cause.line, cause.proved) == (line_of(path, "type = "), True)
    assert "+            if event.type == pygame.QUIT:" in cause.mend


def test_one_of_two_slips_is_proved(work):
    path = write_program(work, "1", NO_BRACKETS + COMPARED)
    cause = diagnose(check_file(path))
    assert (cause.line, cause.proved) == (line_of(path, "running =="), True)


@pytest.mark.parametrize(
    ("call", "says"), [("    main()\n", "is indented"), ("", "nothing calls it")]
)
def test_a_main_that_never_starts_is_named_despite_another_slip(
    work, monkeypatch, call, says
):
    monkeypatch.setattr(search, "BUDGET", 0)
    slips = [("\n\nmain()\n", call), ("((WIDTH, HEIGHT))", "(WIDTH, HEIGHT)")]
    report = check_file(write_program(work, "1.1", slips), "1.1")
    assert says in diagnose(report).message
    assert "\n-    main()" not in hints(report)[2].code


def test_a_function_that_is_the_same_as_ours_is_not_compared(work, monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 0)
    path = write_program(work, "1.1", [("\n\nmain()\n", "")])
    assert "+main()" in hints(check_file(path, "1.1"))[2].code


def test_a_your_turn_is_not_compared_with_a_lesson_that_has_gaps(work):
    path = write_program(work, "1.7", [("x, y, CELL, CELL", "700, 700, 5, 5")])
    cause = diagnose(check_file(path, "1.7"))
    assert cause.line == line_of(path, "700, 700")
    assert cause.question == find_turn("1.7").hints[0]


def test_what_no_trial_has_shown_is_only_suspected(work, monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 0)
    path = write_program(work, "1", NO_BRACKETS)
    cause = diagnose(check_file(path))
    assert (cause.line, cause.proved, cause.mend) == (
        line_of(path, "flip"),
        False,
        None,
    )
    assert cause.message.startswith("The cause may be")


def test_with_no_evidence_there_is_no_guess_and_the_last_hint_compares(
    work, monkeypatch
):
    monkeypatch.setattr(search, "BUDGET", 0)
    path = write_program(work, "2", [("tick(FPS) / 1000", "tick(FPS)")])
    report = check_file(path)
    assert diagnose(report) is None
    last = hints(report)[2]
    assert "beside ours" in last.text
    assert "+        seconds = clock.tick(FPS) / 1000" in last.code


def test_an_edit_that_passes_with_no_evidence_is_not_called_proved(work):
    path = work / "game.py"
    path.write_text(
        "import pygame\n"
        "pygame.init()\n"
        "window = pygame.display.set_mode((540, 600))\n"
        "clock = pygame.time.Clock()\n"
        "while not pygame.event.get(pygame.QUIT):\n"
        "    pygame.display.flip()\n"
        "    clock.tick(600)\n",
        encoding="utf-8",
    )
    cause = diagnose(check_file(path, "1.5"))
    assert (cause.line, cause.proved) == (7, False)
    assert "may be" in cause.message and cause.mend


@pytest.mark.parametrize(("is_ours", "proved"), [(True, True), (False, False)])
def test_a_line_that_works_in_several_places_is_proved_only_by_our_step(
    work, is_ours, proved
):
    path = write_program(work, "1", [("        pygame.display.flip()\n", "")])
    if not is_ours:
        flat = Path(__file__).with_name("programs") / "lesson1_flat.py"
        text = flat.read_text(encoding="utf-8")
        path.write_text(text.replace("    pygame.display.update()\n", ""), "utf-8")
    cause = diagnose(check_file(path, "1"))
    assert "never shows the picture" in cause.message
    assert cause.proved == proved
    assert ("works in other places too" in cause.message) != proved


@pytest.mark.slow
def test_a_planted_bug_comes_only_through_hint(course, work):
    exercise = next(
        e for e in map(find_exercise, ["1b", "1c", "1d"]) if e.kind == "hunt"
    )
    (work / "hunt.py").write_text(exercise.starter(), encoding="utf-8")
    assert json.loads(course("check", "--json")[1])["diagnosis"] is None
    assert "The cause" not in course("check")[1]
    assert "The cause is" in course("hint", exercise.name, 2, "--file", "hunt.py")[1]
    assert "The cause is" not in course("hint", exercise.name, 2)[1]


def test_a_whole_snake_with_a_wrong_picture_is_told_apart(work):
    path = write_program(
        work, "3", [("col * CELL, HUD_HEIGHT + row", "row * CELL, HUD_HEIGHT + col")]
    )
    witness = check_file(write_program(work, "3.2", name="a.py"), "3.3").witness
    for file, is_shown in (path, False), (write_program(work, "3", name="b.py"), True):
        playback = watch(file, file.read_text(encoding="utf-8"), witness, closely=True)
        assert find_snake_list(playback.snapshots) == SnakeList("snake", True, is_shown)
