"""From one seed and the same turns, lesson 5 and the final rules play one game."""

import random
from collections import Counter

from pysnake.rules import DOWN, LEFT, RIGHT, UP, Settings
from tests.final.rules.versions import Final, Lesson5

DIRECTIONS = [UP, DOWN, LEFT, RIGHT]
BOARDS = [(18, 18)] + [(4, 2), (4, 3), (5, 8), (9, 4)] * 4


def keys_for(state, cols, rows, chance):
    """Mostly a safe move towards a meal; now and then a flurry of keys."""
    if chance.random() < 0.01:
        return chance.choices(DIRECTIONS, k=3)
    goal = state.bonus if state.bonus and len(state.body) < 12 else state.food

    def cost(direction):
        col, row = state.body[0][0] + direction[0], state.body[0][1] + direction[1]
        safe = 0 <= col < cols and 0 <= row < rows and (col, row) not in state.body[:-1]
        return (not safe, abs(col - goal[0]) + abs(row - goal[1]), chance.random())

    return [min(DIRECTIONS, key=cost)]


def test_they_have_the_same_board_and_directions():
    lesson, settings = Lesson5().lesson, Settings()
    assert (lesson.COLS, lesson.ROWS) == (settings.cols, settings.rows) == (18, 18)
    assert [lesson.UP, lesson.DOWN, lesson.LEFT, lesson.RIGHT] == DIRECTIONS


def test_they_agree_after_every_step_of_400_games():
    seen = Counter()
    for seed in range(400):
        cols, rows = BOARDS[seed % len(BOARDS)]
        lesson, final = (make(seed, cols=cols, rows=rows) for make in (Lesson5, Final))
        chance = random.Random(seed)
        state = final.state()
        for _ in range(1000):
            for direction in keys_for(state, cols, rows, chance):
                lesson.turn(direction)
                final.turn(direction)
            lesson.step()
            final.step()
            state = final.state()
            assert lesson.state() == state, f"seed {seed}"
            seen.update(last_bonus_step=state.bonus_steps == 1, top=state.level == 10)
            if state.over:
                seen.update(["win" if state.won else "death"])
                break
    assert all(seen[rare] for rare in ("win", "death", "last_bonus_step", "top"))
