"""A lesson's functions, without its loop, for tests that set up a position."""

import ast
import random
import sys
from functools import cache
from types import ModuleType

from snake_course.content.recipes import find_recipe
from snake_course.content.steps import find_step


@cache
def _compiled(name):
    recipe = find_recipe(name)
    path = recipe.file() if recipe else find_step(name).path
    tree = ast.parse(path.read_bytes())
    assert ast.unparse(tree.body.pop()) == "main()"
    return compile(tree, str(path), "exec")


def load(name, seed=0, **constants):
    """The step as a module, with chance of its own and the given constants changed."""
    module = sys.modules["lesson"] = ModuleType("lesson")  # dataclass looks it up
    exec(_compiled(name), vars(module))
    vars(module).update(constants, random=random.Random(seed))
    return module
