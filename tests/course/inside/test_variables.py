"""What the runner reads of a script's variables."""

import json
from textwrap import dedent, indent

import pytest

from snake_course.runner import Run
from snake_course.runner.results import LONGEST_VALUE, MOST_ITEMS, MOST_VALUES

START = "import pygame\npygame.init()\nscreen = pygame.display.set_mode((90, 60))\n"
LOOP = "while True:\n    pygame.display.flip()\n"


@pytest.fixture
def read(tmp_path):
    """The scopes of some code, at its first frame or at its crash."""

    def read(code, loop=LOOP):
        script = tmp_path / "game.py"
        script.write_text(START + dedent(code) + "\n" + loop, encoding="utf-8")
        with Run(script) as run:
            run.look_inside()
            run.next_frame()
            scopes = run.glimpse().scopes
            run.next_frame()
            assert not run.output
            return {s.name or s.kind: json.loads(s.nodes) for s in scopes}

    return read


def plain(nodes):
    """Nodes as names and texts, or names and the same of their parts."""
    return {n["name"]: plain(n["parts"]) if "parts" in n else n["text"] for n in nodes}


def every(nodes):
    for node in nodes:
        yield node
        yield from every(node.get("parts", []))


def test_locals_globals_neighbours_and_constants_each_have_their_scope(read, tmp_path):
    (tmp_path / "state.py").write_text("score = 3\nCELL = 20\n", encoding="utf-8")
    code = (
        "from pygame.locals import *\nimport state\nCell = tuple[int, int]\nlives = 2"
    )
    main = "def main():\n    over = False\n" + indent(LOOP, "    ") + "main()"
    assert {name: plain(nodes) for name, nodes in read(code, main).items()} == {
        "main": {"over": "False"},
        "game.py": {"lives": "2", "screen": "Surface 90×60"},
        "state.py": {"score": "3"},
        "constants": {"CELL": "20"},
    }


KINDS = """
import collections, dataclasses, enum
class Way(enum.Enum): UP = 1
@dataclasses.dataclass(slots=True)
class Slots: over: bool = False
class Ship(pygame.sprite.Sprite):
    def __init__(self):
        super().__init__()
        self.image, self.rect = None, pygame.Rect(1, 2, 3, 4)
Pair = collections.namedtuple("Pair", "who way")
"""


@pytest.mark.parametrize(
    "code, shown",
    [
        ("0.1 + 0.2", "0.3"),
        ("0.9999999", "0.9999999"),
        ("10 ** 5000", "int …"),
        ("'<b>'", "'<b>'"),
        ("Way.UP", "Way.UP"),
        ("pygame.Vector2(1, 2.5)", "Vector2(1.0, 2.5)"),
        ("collections.deque([(1, 2), [3, 4]])", {"0": "(1, 2)", "1": "[3, 4]"}),
        ("{(1, 2): None}", {"(1, 2)": "None"}),
        ("Slots()", {"over": "False"}),
        ("type('Store', (), {'best': 7})", {"best": "7"}),
        ("Pair('me', Way.UP)", {"who": "'me'", "way": "Way.UP"}),
        (
            "pygame.sprite.Group(Ship())",
            {"0": {"image": "None", "rect": "Rect(1, 2, 3, 4)"}},
        ),
    ],
)
def test_each_kind_of_value_is_read(read, code, shown):
    assert plain(read(f"{KINDS}\nvalue = {code}")["game.py"])["value"] == shown


def test_cells_rects_and_pairs_of_names_have_a_place(read):
    code = "food_x, food_y, x, box = 1, 2, 3, pygame.Rect(5, 6, 7, 8)\nred = 9, 0, 0"
    places = {node["name"]: node.get("place") for node in read(code)["game.py"]}
    assert {name: place for name, place in places.items() if place} == {
        "food_x": [1, 2],
        "food_y": [1, 2],
        "box": [5, 6, 7, 8],
    }


def test_reading_runs_none_of_the_scripts_code_and_uses_nothing_up(read):
    code = """
        def tell(self, *args): print("It ran.")
        names = "repr str len iter getitem getattribute bool hash format dir".split()
        methods = {f"__{name}__": tell for name in names}
        methods |= {"__class__": property(tell), "score": property(tell)}
        bases = object, list, tuple, dict, set, str, float, pygame.Vector2
        spies = [type("Spy", (base,), methods)() for base in bases]
        spies[0].seen = 1
        numbers = (print("It ran.") for _ in "a")
    """
    shown = plain(read(code)["game.py"])
    assert shown["spies"]["0"] == {"seen": "1"} and shown["numbers"] == "generator"


def test_large_and_endless_values_are_cut_short(read):
    code = """
        text, cells = "a" * 10**6, [(1, 2)] * 10**6
        ring = []
        ring += [ring] * 50
    """
    nodes = read(code)["game.py"]
    text, cells, _ring, _screen = nodes
    assert text["text"] == f"'{'a' * LONGEST_VALUE}'…"
    assert (cells["count"], len(cells["parts"])) == (10**6, MOST_ITEMS)
    assert len(list(every(nodes))) <= MOST_VALUES + MOST_ITEMS
    assert any("cut" in node for node in every(nodes))


def test_an_object_is_shown_once(read):
    code = "class Part: pass\nhead = Part()\nbody = [head]"
    assert read(code)["game.py"][1]["parts"][0]["same"] == "head"


def test_a_crash_keeps_the_variables_of_the_call_that_failed(read):
    scopes = read("def step(turns):\n    turns.pop(1)\nstep([(0, -1)])")
    assert plain(scopes["step"]) == {"turns": {"0": "(0, -1)"}}
