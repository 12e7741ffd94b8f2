"""Each step is small, stands alone, and is named as the rest of the course names it."""

import ast
import builtins
import difflib
import statistics
import sys

import pytest

from snake_course.content.steps import REFACTOR, all_steps, find_step, step_before
from snake_course.errors import CourseError

LESSON_STEPS = [step for step in all_steps() if step.lesson != REFACTOR]
# Variables, if, loops, lists and functions; and nodes that only hold an operator.
KNOWN = set(
    "If While For List Subscript Return arg Compare BinOp BoolOp UnaryOp Add Sub Mult "
    "Div USub Eq NotEq Lt LtE Gt GtE print range len".split()
)
SAME_PIECE = {
    "comprehension": "ListComp",
    "FormattedValue": "JoinedStr",
    "AnnAssign": "ClassDef",
    "IsNot": "Is",
}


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


def pieces_of_python(step):
    """The forms that a step uses, but for annotations, which need not be typed."""
    found = set()
    for node in ast.walk(ast.parse(step.code())):
        if isinstance(node, ast.arg | ast.AnnAssign | ast.FunctionDef):
            node.annotation = node.returns = None
        found.add(type(node).__name__)
        match node:
            case ast.Call(func=ast.Name(id=name), args=args) if hasattr(builtins, name):
                found.add(
                    f"{name}, with a step" if name == "range" and args[2:] else name
                )
            case ast.Call(func=ast.Attribute(attr="insert" | "pop")):
                found.add("insert and pop")
            case ast.Subscript(slice=ast.UnaryOp()):
                found.add("an index from the end")
            case ast.Compare(ops=[_, _]):
                found.add("two limits")
            case ast.Return(value=None):
                found.add("an early return")
            case ast.Assign(targets=[ast.Tuple()]):
                found.add("unpacking")
            case ast.If(test=ast.Attribute(attr="turns")):
                found.add("a list as a test")
    return {SAME_PIECE.get(name, name) for name in found} - KNOWN


def test_after_the_first_no_step_brings_more_than_two_pieces_of_python():
    met, too_many = pieces_of_python(LESSON_STEPS[0]), {}
    for step in LESSON_STEPS[1:]:
        if len(new := pieces_of_python(step) - met) > 2:
            too_many[step.name] = new
        met |= new
    assert too_many == {}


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
