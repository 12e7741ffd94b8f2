"""Slips are traced to their lines: by the source, by guesses, and by playing."""

import ast
import re
from pathlib import Path

import pytest

from snake_course.authoring.benchmarks.diagnosis import read_samples
from snake_course.checks import check_file
from snake_course.content.steps import LESSONS, find_step
from snake_course.diagnosis import diagnose
from snake_course.diagnosis.alignment import align
from snake_course.diagnosis.code import Code
from snake_course.diagnosis.differences import differences
from snake_course.diagnosis.guesses import guesses
from snake_course.diagnosis.leads import SURE
from snake_course.diagnosis.ranking import rank
from snake_course.diagnosis.smells import smells
from snake_course.judging.report import Report
from tests.course.checker.programs import sampled

HERE = Path(__file__).parent
SAMPLES = read_samples(HERE / "slips.toml")
SOUND = [
    *(find_step(str(lesson)).path for lesson in LESSONS),
    *sorted(HERE.glob("programs/*.py")),
    *sorted(HERE.parent.glob("corpus/lessons/*.py")),
]


def each(samples):
    return pytest.mark.parametrize("sample", samples, ids=lambda one: one.what[:60])


def squeezed(text):
    return "".join(text.split())


@pytest.mark.slow
@each([sample for sample in SAMPLES if not sample.says])
def test_a_lead_points_to_the_slip_or_undoes_it(sample):
    code, lines = Code(sample.wrong), sample.lines
    if any(lead.line in lines for lead in smells(code)):
        return
    model = Code(find_step(sample.lesson).source())
    leads = [*differences(code, align(code, model)), *guesses(code)]
    mended = {lead.edit.applied(code.text) for lead in leads if lead.line in lines}
    assert squeezed(sample.right) in map(squeezed, mended)


@pytest.mark.slow
@each([sample for sample in SAMPLES if sample.check])
def test_the_failing_check_brings_its_usual_slips_to_the_front(sample):
    code, report = Code(sample.wrong), Report(Path("snake.py"), "", [], [])
    suspects = rank(code, [*smells(code), *guesses(code)], {}, report, sample.check)
    leads = [lead for suspect in suspects[:10] for lead in suspect.leads]
    assert any(
        lead.line in sample.lines and sample.says in lead.reason(code) for lead in leads
    )


@pytest.mark.slow
@each(sampled((one for one in SAMPLES if one.says and not one.check), 4))
def test_the_line_is_found_with_its_reason(sample, tmp_path):
    path = tmp_path / "snake.py"
    path.write_text(sample.wrong, encoding="utf-8")
    cause = diagnose(check_file(path, sample.lesson))
    assert cause.line in sample.lines
    assert cause.proved != ("works in other places too" in cause.message)
    assert sample.says in cause.message
    assert path.read_text(encoding="utf-8") == sample.wrong


@pytest.mark.parametrize(
    "path", SOUND, ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_nothing_in_a_sound_program_is_taken_for_a_sure_slip(path):
    leads = smells(Code(path.read_text(encoding="utf-8")))
    assert [lead.slip.reason for lead in leads if lead.slip.weight >= SURE] == []


def test_the_lesson_is_followed_through_other_names():
    ours = find_step("3").source()
    theirs = ours
    for old, new in ("game", "world"), ("snake", "worm"), ("step", "crawl"):
        theirs = re.sub(rf"\b{old}\b", new, theirs)
    code = Code(theirs.replace("    world.worm.pop()\n", ""))
    best = max(differences(code, align(code, Code(ours))), key=lambda one: one.weight)
    assert ast.dump(ast.parse(best.edit.applied(code.text))) == ast.dump(
        ast.parse(theirs)
    )


def test_a_function_of_ours_is_never_given_the_name_of_a_variable():
    ours = find_step("3.7").source()
    call = "turn(game, KEYS[event.key])"
    code = Code(ours.replace(call, "game.direction = KEYS[event.key]"))
    lines = [line.text for pair in align(code, Code(ours)) for line in pair.ours.lines]
    assert call in lines


def test_a_pop_outside_the_test_that_adds_the_head_is_pointed_at():
    code = Code(
        "def step():\n"
        "    head = (snake[0][0] + dx, snake[0][1] + dy)\n"
        "    if head not in snake:\n"
        "        snake.insert(0, head)\n"
        "    snake.pop()\n"
    )
    reasons = " ".join(lead.reason(code) for lead in smells(code) if lead.line == 5)
    assert "takes from `snake` even when line 4 has not added to it" in reasons


@pytest.mark.parametrize(
    ("wrong", "right"), [("RIGHT", "LEFT"), ("EAST", "WEST"), ('"east"', '"west"')]
)
def test_a_key_that_points_the_wrong_way_is_mended_in_the_programs_words(wrong, right):
    table = "KEYS = {pygame.K_w: UP, pygame.K_s: DOWN, pygame.K_a: %s}\n"
    code = Code(table % wrong)
    assert table % right in [lead.edit.applied(code.text) for lead in smells(code)]


@pytest.mark.parametrize(
    ("wrong", "sound", "says"),
    [
        ("x >= 0 or x < COLS", "x >= COLS or x < 0", "gives the same answer"),
        ("x < 0 and x >= COLS", "x < COLS and x >= 0", "gives the same answer"),
        ("x == 0 or COLS", "x == 0 or DEBUG", "counts as true"),
        ("event.type == pygame.quit", "event.type == pygame.QUIT", "in capitals"),
        ("event.type in KEYS", "event.type in CLICKS", "never matches"),
    ],
)
def test_a_sound_test_is_not_given_the_reason_of_a_slip_like_it(wrong, sound, says):
    def reasons(test):
        code = Code(
            "COLS = 18\n"
            "DEBUG = False\n"
            "KEYS = [pygame.K_w]\n"
            "CLICKS = [pygame.MOUSEBUTTONDOWN]\n"
            f"answer = {test}\n"
        )
        return " ".join(lead.reason(code) for lead in smells(code))

    assert says in reasons(wrong)
    assert says not in reasons(sound)


@pytest.mark.parametrize(
    "program",
    ["max = 10\nprint(max(1, 2))\n", "def step():\n    max = max(1, 2)\n"],
    ids=["file", "function"],
)
def test_a_variable_that_hides_a_function_is_renamed(program):
    code = Code(program)
    [lead] = [lead for lead in smells(code) if "hides" in lead.reason(code)]
    assert lead.edit.applied(program) == program.replace("max =", "max_now =")


def test_finders_leave_no_trace_for_those_that_come_after():
    code = Code(find_step("1").source())
    names = [*code.loads], [*code.stores]
    smells(code)
    guesses(code)
    assert ([*code.loads], [*code.stores]) == names
