"""What the source alone gives away. Each smell is a function from Code to leads."""

from snake_course.diagnosis.code import Code
from snake_course.diagnosis.leads import Lead
from snake_course.diagnosis.smells import (
    flow,
    frames,
    gaps,
    idle,
    names,
    oddities,
    ways,
)

MODULES = idle, names, flow, frames, ways, oddities, gaps


def smells(code: Code) -> list[Lead]:
    """The leads of every smell."""
    return [lead for module in MODULES for find in module.SMELLS for lead in find(code)]
