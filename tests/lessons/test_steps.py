"""Play every step. Its test must pass on it, and fail on the step before."""

import zlib

import pytest

from snake_course.content.steps import all_steps, step_before
from snake_course.runner import Run
from snake_course.runner.demos.scripts import CIRCLE
from snake_course.runner.demos.steering import (
    HEAD,
    TINY,
    chase,
    eat,
    go,
    look,
    take_step,
    tour_tiny_board,
)
from snake_course.runner.recording import SHUTTER
from tests.pictures import contrast

FIELD, GREEN, GOLD = (10, 15, 13), (29, 158, 117), (250, 199, 117)
TIDYING = ["3.6", "6.1", "6.2", "6.3", "6.4"]
NEW = {}


def new_in(name, seed=0):
    def register(check):
        NEW[name] = (check, seed)

    return register


def block(run):
    """The top left pixel of the block."""
    green = run.image().getchannel("G").point(lambda value: 255 * (value == HEAD[1]))
    box = green.getbbox()
    assert box, "there is no block"
    return box[:2]


def travel(run, ms):
    """How far the block goes in this time."""
    x, y = block(run)
    run.advance(ms)
    return block(run)[0] - x, block(run)[1] - y


def middle(cell):
    return cell[0] * 30 + 15, cell[1] * 30 + 75


def hurry(run):
    run.set_frame_time(SHUTTER)


def find_bonus(run):
    hurry(run)
    for _ in range(4):
        if bonus := eat(run).bonus:
            return bonus
    raise AssertionError("no bonus appeared")


def assert_steers(run, keys):
    for key, way in zip(keys, [(0, -1), (-1, 0), (0, 1), (1, 0)]):
        run.press(key)
        run.advance(40)
        assert [(n > 0) - (n < 0) for n in travel(run, 100)] == list(way)


@new_in("1.1")
def _(run):
    assert (run.size, run.caption, run.ending) == ((540, 600), "Snake", None)
    run.advance(2000)
    assert run.ending.clean


@new_in("1.2")
def _(run):
    run.press("a")
    run.advance(3000)
    assert "KeyDown" in run.output
    assert run.ending is None


@new_in("1.3")
def _(run):
    run.advance(11000)
    assert run.ending is None
    run.close_window()
    run.advance(100)
    assert run.ending.clean


@new_in("1.4")
def _(run):
    assert run.image().getcolors() == [(540 * 600, GREEN)]


@new_in("1.5")
def _(run):
    assert len(list(run.frames(1000))) == pytest.approx(60, abs=1)
    assert "17 ms" in run.output


@new_in("1.6")
def _(run):
    assert [run.pixel(9, y) for y in (57, 58, 60)] == [(18, 28, 22), GREEN, FIELD]


@new_in("1.7")
def _(run):
    assert block(run) == (270, 330)


@new_in("2.1")
def _(run):
    assert travel(run, 500) == (pytest.approx(60, abs=2), 0)


@new_in("2.2")
def _(run):
    run.press("space", "escape")
    run.advance(100)
    assert "You pressed space" in run.output
    assert run.ending.clean


@new_in("2.3")
def _(run):
    assert_steers(run, ["up", "left", "down", "right"])


@new_in("2.4")
def _(run):
    assert_steers(run, "wasd")


@new_in("2.5")
def _(run):
    stops = {"right": (510, 330), "up": (510, 60), "left": (0, 60), "down": (0, 570)}
    for key, stop in stops.items():
        run.press(key)
        run.advance(4500)
        assert block(run) == stop


@new_in("2.6")
def _(run):
    assert travel(run, 400)[0] == pytest.approx(96, abs=5)
    run.set_frame_time(50)
    run.advance(100)
    assert travel(run, 400)[0] == pytest.approx(96, abs=5)


@new_in("2.7")
def _(run):
    run.advance(3000)
    assert run.caption == "Snake | x 510, y 330 | 60 fps"


@new_in("3.1")
def _(run):
    assert run.pixel(30, 100) == run.pixel(40, 90)
    assert run.pixel(31, 100) == FIELD
    assert contrast(run.pixel(30, 100), FIELD) >= 1.5  # or a projector loses it


@new_in("3.2")
def _(run):
    assert {block(run)[0] % 30 for _ in run.frames(200)} == {0}
    assert f"cell {look(run).head}" in run.caption


@new_in("3.3")
def _(run):
    run.advance(60)
    assert look(run).head == (9, 9)  # A whole step's time has not passed yet.
    run.press("up")
    run.advance(940)
    assert look(run).head == (9, 1)


@new_in("3.4")
def _(run):
    sight = go(run, "2 up 2")
    assert (sight.head, sight.body) == ((11, 7), {(11, 8), (11, 9), (10, 9), (9, 9)})


@new_in("3.5")
def _(run):
    assert run.output.startswith("Game(snake=[(9, 9), (8, 9), ")
    assert go(run, "2 up 2").head == (11, 7)


@new_in("3.7")
def _(run):
    assert go(run, "left 2").head == (11, 9)


@new_in("3.8")
def _(run):
    assert go(run, "up left 3").head == (7, 8)


@new_in("3.9")
def _(run):
    assert go(run, "up left up 3").head == (7, 8)


@new_in("3.10")
def _(run):
    run.stall(900)
    run.advance(50)
    assert look(run).head == (11, 9)


@new_in("3.11")
def _(run):
    run.advance(2000)
    assert look(run).head == (9, 9)
    run.press("right")
    run.advance(2000)
    sight = go(run, "up 1")
    assert (sight.head, len(sight.body), run.ending) == ((17, 9), 4, None)


@new_in("3.12")
def _(run):
    before = go(run, "up 1 left 1")
    assert go(run, "down 2") == before
    assert run.ending is None


@new_in("4.1")
def _(run):
    assert look(run).food is not None


@new_in("4.2")
def _(run):
    first = look(run).food
    assert eat(run).food not in (first, None)


@new_in("4.3")
def _(run):
    assert [len(look(run).body), len(eat(run).body), len(eat(run).body)] == [2, 3, 4]


@new_in("4.4", seed=4)  # With this seed, a blind choice is (7, 9).
def _(run):
    assert look(run).food not in [(9, 9), (8, 9), (7, 9)]


@new_in("4.5")
def _(run):
    assert look(run, TINY).head == (2, 2) and look(run, TINY).body == {(0, 2), (1, 2)}
    hurry(run)
    tour_tiny_board(run, lambda sight: None)
    assert run.output == "You win!\n"
    assert (len(look(run, TINY).body), run.ending) == (15, None)


@new_in("4.6")
def _(run):
    assert (run.texts, look(run).head) == (["Snake"], (9, 9))


@new_in("4.7")
def _(run):
    assert run.texts == ["Score 0"]
    eat(run, 2)
    assert run.texts == ["Score 20"]


@new_in("4.8")
def _(run):
    assert "Game over" not in run.texts
    run.press("right")
    run.advance(1500)
    assert "Game over" in run.texts
    assert 0 < run.pixel(*middle((17, 9)))[1] < HEAD[1]


@new_in("4.9")
def _(run):
    for key in ("r", "return"):
        eat(run)
        run.advance(2500)
        run.press("up", key)
        run.advance(40)
        assert "Score 0" in run.texts and "Game over" not in run.texts
        assert take_step(run).head == (9, 9)  # It waits for a key again.
        sight = go(run, "right 1")
        assert (sight.head, sight.body) == ((10, 9), {(9, 9), (8, 9)})


@new_in("4.10")
def _(run):
    run.press("right", "p", "up")
    run.advance(2000)
    assert "Paused" in run.texts
    run.press("space")
    run.advance(40)
    assert take_step(run).head == (10, 9)


@new_in("5.1")
def _(run):
    eat(run)
    assert "Best 10" in run.texts
    run.press("r")
    run.advance(40)
    assert {"Score 0", "Best 10"} <= set(run.texts)


@new_in("5.2")
def _(run):
    assert "Level 1" in run.texts
    hurry(run)
    eat(run, 11)
    assert {"Score 120", "Level 2"} <= set(run.texts)


@new_in("5.3")
def _(run):
    hurry(run)
    eat(run, 10)
    start, food = run.now, look(run).food
    heads = []
    chase(run, lambda sight: heads.append(sight.head) or sight.head == food)
    assert (run.now - start) / (len(heads) - 1) == pytest.approx(100, abs=8)


@new_in("5.4")
def _(run):
    assert run.pixel(*middle(find_bonus(run))) == GOLD


@new_in("5.5")
def _(run):
    bonus = find_bonus(run)
    length = len(look(run).body)
    sight = chase(run, lambda sight: sight.head == bonus or not sight.bonus, bonus=True)
    assert (sight.bonus, len(sight.body)) == (None, length + 1)
    assert "Score 60" in run.texts


@new_in("5.6")
def _(run):
    bonus = find_bonus(run)
    go(run, CIRCLE * 4)
    assert (run.pixel(260, 56), run.pixel(280, 56)) == (GOLD, (18, 28, 22))
    assert go(run, CIRCLE * 3 + "up 1 left 2 down 2 right 2").bonus == bonus
    assert go(run, "up 1").bonus is None


@new_in("5.7")
def _(run):
    x, y = middle(find_bonus(run))
    assert run.pixel(x, y) == run.pixel(x, y - 8) != GOLD
    assert run.pixel(x, y + 8) == GOLD


@new_in("5.8")
def _(run):
    x, y = middle(find_bonus(run))
    run.set_frame_time(0)
    reds = []
    for key in ("up", "left", "down", "right", "up"):
        run.press(key)
        reds += [run.pixel(x, y + 10)[0] for _ in run.frames(125)]
    alphas = [255 * (red - FIELD[0]) / (GOLD[0] - FIELD[0]) for red in reds]
    assert (min(alphas), max(alphas)) == pytest.approx((180, 240), abs=4)


@new_in("5.9")
def _(run):
    colours = [run.pixel(*middle((col, 9))) for col in (8, 7)]
    assert colours == [(20, 180, 60), (20, 80, 60)]


@new_in("5.10")
def _(run):
    for way, front in [("right 1", (6, -6)), ("down 1", (-6, 6))]:
        x, y = middle(go(run, way).head)
        assert run.pixel(x + 6, y + 6) == run.pixel(x + front[0], y + front[1]) == FIELD
        assert run.pixel(x - 6, y - 6) == HEAD


def play(name, source, folder):
    """Run a step's check on a copy of the source that is alone in a folder."""
    check, seed = NEW[name]
    (folder / "snake.py").write_text(source, encoding="utf-8")
    with Run(folder / "snake.py", seed=seed) as run:
        run.advance(50)
        check(run)


@pytest.mark.parametrize(
    "step", [s for s in all_steps() if s.name not in TIDYING], ids=lambda s: s.name
)
def test_a_step_does_what_the_one_before_does_not(step, tmp_path):
    play(step.name, step.source(), tmp_path)
    before = step_before(step)
    with pytest.raises(AssertionError):
        play(step.name, before.source() if before else "", tmp_path)


def frames(step):
    """A checksum of each picture of a game with meals, a pause, a death, a restart."""
    seen = []

    class Watched(Run):
        def advance(self, ms):
            super().advance(ms)
            seen.append(zlib.crc32(self.image().tobytes()))

    with Watched(step.path) as run:
        hurry(run)
        run.advance(50)
        eat(run, 2)
        chase(run, lambda sight: not sight.bonus, bonus=True)
        go(run, "up left 2 down 3")
        for key, ms in [("p", 300), ("p", 300), ("left", 3000), ("r", 300)]:
            run.press(key)
            run.advance(ms)
        assert run.ending is None
    return seen


@pytest.mark.parametrize(
    "step", [s for s in all_steps() if s.name in TIDYING], ids=lambda s: s.name
)
def test_a_step_that_tidies_changes_no_pixel(step):
    pictures = frames(step)
    assert len(set(pictures)) > 5
    assert pictures == frames(step_before(step))
