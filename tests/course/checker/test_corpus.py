"""Correct programs pass, and faulty ones fail with the right message.

A whole check of every program takes ten minutes, so most of these tests play only
the checks that matter to them. SNAKE_COURSE_THOROUGH=1 plays them all.
"""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from snake_course.checks.lessons import CHECKS, lesson_plan
from snake_course.content.steps import all_steps, order
from snake_course.judging.judge import run_plan
from tests.course.checker.programs import FAULTS, VARIANTS, write_program

pytestmark = pytest.mark.slow

THOROUGH = bool(os.environ.get("SNAKE_COURSE_THOROUGH"))
CORPUS = sorted((Path(__file__).parent.parent / "corpus" / "lessons").glob("*.py"))
STEPS = {step.name: step for step in all_steps()}


def first_fault(path, lesson, only=None):
    plan = lesson_plan(lesson)
    if only is not None and not THOROUGH:
        plan = replace(plan, checks=[c for c in plan.checks if c.id in only])
    return run_plan(path, plan, workers=1, stop_early=True).first_fault


def needed_for(*ids):
    """These checks, and for long games the one that lets the checker hurry."""
    long = any(c.id in ids and order(c.since) >= (5,) for c in CHECKS)
    return {*ids, "by-time"} if long else set(ids)


@pytest.mark.parametrize("path", CORPUS, ids=lambda path: path.stem)
def test_an_independent_program_passes(path):
    assert first_fault(path, path.stem[len("lesson")]) is None


@pytest.mark.parametrize("name", VARIANTS)
def test_an_awkward_program_passes(name, tmp_path):
    variant = VARIANTS[name]
    path = write_program(tmp_path, variant["base"], variant["edits"])
    assert first_fault(path, variant["base"], needed_for(*variant["strains"])) is None


@pytest.mark.parametrize("name", FAULTS)
def test_a_faulty_program_fails_with_its_own_message(name, tmp_path):
    fault = FAULTS[name]
    path = write_program(tmp_path, fault["base"], fault["edits"])
    only = None if fault["check"] == "runs" else needed_for(fault["check"])
    result = first_fault(path, fault["base"], only)
    assert result, "it passed"
    assert (result.id, result.status) == (fault["check"], "fail"), result.message
    assert fault["says"] in result.message


@pytest.mark.parametrize("name", STEPS)
def test_a_step_passes_the_checks_that_begin_with_it(name):
    new = needed_for(*(check.id for check in CHECKS if check.since == name))
    assert first_fault(STEPS[name].path, name, new) is None


def test_every_check_has_a_faulty_program():
    tried = {fault["check"] for fault in FAULTS.values()}
    assert {check.id for check in CHECKS} <= tried
