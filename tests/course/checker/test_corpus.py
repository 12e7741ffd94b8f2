"""Correct programs pass every check, and faulty ones first fail the right one."""

from dataclasses import replace
from pathlib import Path

import pytest

from snake_course.checks.any_snake import any_snake_plan
from snake_course.checks.lessons import CHECKS, lesson_plan
from snake_course.content.steps import LESSONS, all_steps, find_step
from snake_course.judging.judge import run_plan
from tests.course.checker.programs import (
    FAULTS,
    THOROUGH,
    VARIANTS,
    sampled,
    sampled_faults,
    write_program,
)

pytestmark = pytest.mark.slow

CORPUS = sorted((Path(__file__).parent.parent / "corpus" / "lessons").glob("*.py"))
FINISHED = [find_step(str(lesson)) for lesson in LESSONS]  # test_checked.py plays these
STEPS = {step.name: step for step in all_steps() if step not in FINISHED}


def checked(path, lesson, only=None):
    plan = lesson_plan(lesson)
    plan = replace(plan, checks=[c for c in plan.checks if only in (None, c.id)])
    return run_plan(path, plan, workers=1, stop_early=True)


@pytest.mark.parametrize("path", sampled(CORPUS), ids=lambda path: path.stem)
def test_an_independent_program_passes(path):
    assert checked(path, path.stem[len("lesson")]).first_fault is None


@pytest.mark.parametrize("name", sampled(VARIANTS, 4))
def test_a_personal_touch_is_no_fault(name, tmp_path):
    variant = VARIANTS[name]
    path = write_program(tmp_path, variant["base"], variant["edits"])
    report = checked(path, variant["base"])
    assert report.first_fault is None
    assert variant.get("note", "") in " ".join(report.notes)


@pytest.mark.parametrize("name", sampled_faults(FAULTS))
def test_a_faulty_program_passes_every_check_up_to_its_own(name, tmp_path):
    fault = FAULTS[name]
    path = write_program(tmp_path, fault["base"], fault["edits"])
    is_long = fault["base"][0] in "45" and fault["check"] not in ("source", "runs")
    only = fault["check"] if "alone" in fault or (is_long and not THOROUGH) else None
    result = checked(path, fault["base"], only).first_fault
    assert result, "it passed"
    assert (result.id, result.status) == (fault["check"], "fail"), result.message
    assert fault["says"] in result.message


@pytest.mark.parametrize("name", STEPS)
def test_a_step_passes_its_checks(name):
    """From 4.6 on, a whole plan takes seconds: the lesson's last step has had it."""
    plan = lesson_plan(name)
    if name[0] in "456" and name not in ("4.5", "6.4"):
        plan = replace(plan, checks=[c for c in plan.checks if c.since == name])
    report = run_plan(STEPS[name].path, plan, workers=1)
    assert report.first_fault is None
    assert bool(report.notes) == (name == "4.5")


@pytest.mark.parametrize(
    ("fault", "plan"),
    [("hidden-column", lesson_plan("3")), ("food-on-the-snake", any_snake_plan())],
    ids=["lesson", "any"],
)
def test_each_check_says_the_same_alone_as_in_its_plan(fault, plan, tmp_path):
    path = write_program(tmp_path, FAULTS[fault]["base"], FAULTS[fault]["edits"])
    together = {result.id: result for result in run_plan(path, plan).checks}
    assert "fail" in {result.status for result in together.values()}
    for check in plan.checks:
        if together[check.id].status != "skipped":
            alone = run_plan(path, replace(plan, checks=[check]), workers=1)
            assert alone.checks[-1] == together[check.id]


def test_every_check_has_a_faulty_program():
    tried = {fault["check"] for fault in FAULTS.values()}
    assert {check.id for check in CHECKS} <= tried
