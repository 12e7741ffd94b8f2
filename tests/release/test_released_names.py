"""Programs that were written against the release still run."""

import inspect
import os
import shutil
from importlib import import_module
from inspect import Parameter

import pytest

from tests.release.released import HERE, IMPORT_PATH, ROOT, SURFACE

NAMES = [(module, name) for module, held in SURFACE["names"].items() for name in held]
NOTEBOOKS = sorted((HERE / "notebooks").glob("*.ipynb"))


def assert_takes(function, parameters):
    """It takes these, written as in surface.toml, and needs no others."""
    signature = inspect.signature(function)
    words = parameters.strip("()").split(", ")
    positional = []
    for word in words:
        if word.startswith("*"):
            break
        positional.append(word.rstrip("="))
    named = [word.rstrip("=") for word in words if not word.startswith("*")]
    needed = [word for word in words if word.isidentifier()]

    assert list(signature.parameters)[: len(positional)] == positional
    signature.bind(*positional)
    signature.bind(**dict.fromkeys(named))
    signature.bind(**dict.fromkeys(needed))
    if "*args" in words or "*names" in words:
        kinds = [parameter.kind for parameter in signature.parameters.values()]
        assert kinds[len(positional)] == Parameter.VAR_POSITIONAL


@pytest.mark.parametrize(("module", "name"), NAMES)
def test_a_name_is_there_and_takes_its_arguments(module, name):
    value = getattr(import_module(module), name)
    if parameters := SURFACE["names"][module][name]:
        assert_takes(value, parameters)


@pytest.mark.parametrize(
    "module", ["pysnake.rules", "pysnake.autopilot", "snake_course.notebook"]
)
def test_a_star_import_brings_the_same_names(module):
    assert set(SURFACE["names"][module]) <= set(import_module(module).__all__)


def test_the_rules_example():
    from pysnake.rules import UP, Game, Settings

    game = Game(Settings(cols=10, rows=10), seed=1)
    game.turn(UP)
    game.step()
    assert (game.snake.head, game.score, game.over) == ((5, 4), 0, False)
    assert game.food.cell == (7, 1)


def test_the_runner_example():
    from snake_course.runner import Run

    with Run(ROOT / "lessons/04_food_and_growth/main.py", seed=0) as run:
        run.press("up")
        run.advance(500)
        assert any("0" in text for text in run.texts)
        assert run.pixel(285, 285) != run.pixel(45, 285)
        assert run.ending is None


def test_the_board_that_a_player_is_given():
    from pysnake.autopilot import Pilot
    from pysnake.rules import DOWN, RIGHT, UP, Game, Settings

    boards = []

    def choose(board):
        boards.append(board)
        return UP

    game = Game(Settings(cols=10, rows=8), seed=1)
    Pilot(choose).steer(game)
    [board] = boards
    assert (board.cols, board.rows, board.direction) == (10, 8, RIGHT)
    assert board.body == (board.head, (4, 4), board.tail) == ((5, 4), (4, 4), (3, 4))
    assert board.cells == set(board.body)
    assert (board.food, board.bonus) == (game.food.cell, None)
    assert board.on_board(board.tail) and not board.is_free(board.tail)
    assert set(board.neighbours((0, 0))) == {(0, 1), (1, 0)}
    assert board.ahead(UP) == (5, 3)
    assert set(board.safe_directions()) == {UP, DOWN, RIGHT}


def test_the_gymnasium_environment():
    import gymnasium

    env = gymnasium.make(
        "pysnake.autopilot.environment:Snake-v0",
        cols=8,
        rows=6,
        bonus_chance=0.35,
        observation="grid",
        render_mode="rgb_array",
    )
    env.reset(seed=7)
    observation, _, _, _, info = env.step(0)
    assert observation.shape == (4, 6, 8)
    assert {"foods", "score", "won"} <= info.keys()
    assert env.render().shape[2] == 3
    env.close()


def test_all_ten_notebooks_are_kept_and_still_have_their_names():
    assert len(NOTEBOOKS) == 10
    assert {path.name for path in NOTEBOOKS} <= set(os.listdir(ROOT / "notebooks"))


@pytest.mark.slow
@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_learners_copy_of_a_notebook_runs(path, my_work, monkeypatch):
    import nbformat
    from nbclient import NotebookClient

    monkeypatch.setenv("PYTHONPATH", IMPORT_PATH)
    notebook = nbformat.read(shutil.copy(path, my_work), as_version=4)
    NotebookClient(notebook, timeout=300).execute(cwd=my_work)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert outputs
    assert not [output for output in outputs if output.output_type == "error"]
