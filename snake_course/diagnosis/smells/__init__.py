"""What the source alone gives away. Each smell is a function from Code to leads."""

from snake_course.diagnosis.code import Code
from snake_course.diagnosis.leads import Lead
from snake_course.diagnosis.smells import (
    conditions,
    directions,
    events,
    flow,
    frames,
    gaps,
    idle,
    lists,
    loops,
    names,
    patterns,
    scopes,
    siblings,
    stale,
    uncalled,
)

MODULES = (
    idle,
    scopes,
    names,
    flow,
    lists,
    loops,
    events,
    frames,
    directions,
    conditions,
    patterns,
    uncalled,
    gaps,
    stale,
    siblings,
)


def smells(code: Code) -> list[Lead]:
    """The leads of every smell."""
    return [lead for module in MODULES for find in module.SMELLS for lead in find(code)]
