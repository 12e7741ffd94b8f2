"""Each step is small, stands alone, and is named as the rest of the course names it."""

import ast
import difflib
import statistics
import sys

import pytest

from snake_course.content.steps import REFACTOR, all_steps, find_step, step_before
from snake_course.errors import CourseError

LESSON_STEPS = [step for step in all_steps() if step.lesson != REFACTOR]


def lines(step):
    code = step.code() if step else ""
    return [line.strip() for line in code.splitlines() if line.strip()]


def size(step):
    """Non-blank lines added or changed, without indentation and the docstring."""
    old, new = lines(step_before(step)), lines(step)
    same = difflib.SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    return len(new) - sum(block.size for block in same)


def test_steps_are_small():
    sizes = {step.name: size(step) for step in LESSON_STEPS}
    assert statistics.median(sizes.values()) <= 8
    assert {name: n for name, n in sizes.items() if not 1 <= n <= 20} == {}


def test_each_docstring_gives_the_name_the_title_and_one_line_of_aim():
    for step in all_steps():
        assert step.source().startswith(
            f'"""{step.name} {step.title}\n\n{step.aim}\n"""'
        )
        assert step.aim.endswith(".") and "\n" not in step.aim


def test_steps_import_only_pygame_and_the_standard_library():
    for step in LESSON_STEPS:
        nodes = list(ast.walk(ast.parse(step.source())))
        names = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
        names |= {node.names[0].name for node in nodes if isinstance(node, ast.Import)}
        assert names - sys.stdlib_module_names == {"pygame"}, step.name


def test_a_lesson_number_means_its_last_step():
    assert find_step("3").path.name == "main.py"
    assert step_before(find_step("4.1")) == find_step("3")
    assert find_step("3.1").title != find_step("3.10").title


@pytest.mark.parametrize(
    "name, cure", [("9", "from 1 to 6"), ("", "from 1 to 6"), ("2.99", "2.1 to 2.7")]
)
def test_a_wrong_name_is_refused_with_the_right_ones(name, cure):
    with pytest.raises(CourseError, match=cure):
        find_step(name)
