"""Marks that are made without playing anything."""

from pathlib import Path

from snake_course.judging.report import Report, Result
from snake_course.marking.assignment import Assignment
from snake_course.marking.marks import Mark
from snake_course.marking.submissions import Submission

LESSON_4 = Assignment("4")


def report(assignment=LESSON_4, **outcomes):
    """Every check passes but these. An outcome that is a check's id is a skip.

    `rest` is the outcome of every check after the one that it names.
    """
    results, usual = [], "pass"
    for check in assignment.checks:
        status = outcomes.get(check.id, usual)
        cause = status if status in outcomes else ""
        status = "skipped" if cause else status
        message = f"About {check.id}."
        results.append(
            Result(check.id, status, message, check.title, check.step, cause=cause)
        )
        if outcomes.get("rest") == check.id:
            usual = check.id
    return Report(Path("snake.py"), assignment.plan.title, results)


def stopped_at(id, status="fail"):
    return {id: status, "rest": id}


def mark(name="Ann", id="", assignment=LESSON_4, prefix="", **outcomes):
    submission = Submission(name, id, f"{name}.py", (), prefix=prefix)
    return Mark(submission, assignment, report(assignment, **outcomes))
