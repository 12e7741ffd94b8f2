"""Every small edit that might undo a slip. They are many, and none is evidence."""

from snake_course.diagnosis.code import Code
from snake_course.diagnosis.guesses import (
    keywords,
    layout,
    names,
    omissions,
    operators,
    rules,
    values,
)
from snake_course.diagnosis.leads import Lead

MODULES = operators, values, names, omissions, layout, keywords, rules


def guesses(code: Code) -> list[Lead]:
    """The leads of every kind of guess."""
    return [one for module in MODULES for make in module.GUESSES for one in make(code)]
