"""The mutants of `bench checker`, and how it tells which of them change play."""

import ast

import pytest

from snake_course.authoring.benchmarks import _same_play, checker
from snake_course.authoring.benchmarks._mutants import mutants
from snake_course.content.steps import find_step
from snake_course.judging.report import Report, Result

PROGRAM = """\
COLS = 18
HEAD_COLOUR = (1, 2, 3)
MAX_TURNS = 2

def draw_eyes(x):
    return x + 1

def step(a, b):
    if a < b:
        return a * b * a
"""


def test_only_the_code_about_play_is_changed():
    assert {mutant.after for mutant in mutants(PROGRAM)} >= {
        "MAX_TURNS = 3",
        "if a <= b:",
        "if not (a < b):",
        "return (a + b) * a",
        "pass",
    }
    assert {mutant.line for mutant in mutants(PROGRAM)} == {3, 9, 10}


def test_a_seed_chooses_valid_programs_that_differ_in_one_line():
    chosen = checker.sample(30, seed=1)
    assert chosen[:5] == checker.sample(5, seed=1) != checker.sample(5, seed=2)
    for lesson, mutant in chosen:
        ast.parse(mutant.source)
        original = find_step(lesson).source().split("\n")
        pairs = zip(original, mutant.source.split("\n"), strict=True)
        assert sum(before != after for before, after in pairs) == 1


@pytest.mark.parametrize(
    ("after", "status", "outcome"),
    [
        ("RIGHT = (2, 0)", "fail", "caught"),
        ("RIGHT = (2, 0)", "unknown", "unknown"),
        ("RIGHT = (2, 0)", "pass", "survived"),
        ("over: bool = True", "pass", "survived"),
        # The short game below never queues a turn.
        ("MAX_TURNS = 3  # enough for a U-turn", "pass", "same_play"),
    ],
)
def test_a_replay_decides_what_was_missed(after, status, outcome, monkeypatch):
    report = Report(None, "", [Result("grid", status, "")])
    monkeypatch.setattr(checker, "run_plan", lambda *args, **options: report)
    short_game = _same_play.Sitting(_same_play.chase, 20, "escape")
    monkeypatch.setattr(_same_play, "SITTINGS", [short_game])
    mutant = next(m for m in mutants(find_step("3").source()) if m.after == after)
    assert checker.try_mutant("3", mutant)["outcome"] == outcome


def test_the_share_is_of_those_that_change_play():
    outcomes = ["caught", "caught", "survived", "unknown", "same_play"]
    figures = checker.summary([{"outcome": outcome} for outcome in outcomes])
    assert figures["share_caught"] == 0.5
