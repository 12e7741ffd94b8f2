"""The explanation of a crash says what its error means."""

import pytest

from snake_course.judging.endings import explain
from snake_course.runner import Run

CRASHES = {
    "random.randint(0, 35 / 2)": "`/` always gives a float",
    "random.randrange(35 / 2)": "`/` always gives a float",
    "range(540 / 30)": "`/` always gives a float",
    "random.choice([])": "the list is empty",
    "random.randint(5, 1)": "the range holds no number",
    "pygame.font.Font(None, 20)": "fonts are switched off",
    "pygame.event.get()": "runs before pygame.init()",
    "pygame.event.Event(pygame.MOUSEMOTION).key": "is not a key's",
    "pygame.event.Event(pygame.KEYDOWN).pos": "depends on event.type",
    "for event in pygame.event.get: pass": "a function itself",
    "pygame.time.Clock().tick / 1000": "a function itself",
    "f'{pygame.time.Clock().get_fps:.0f}'": "a function itself",
    "pygame.time.Clock.tick(60)": "called on a class",
    "score = 0\ndef eat():\n    score += 10\neat()": "a variable of its own",
}


@pytest.mark.parametrize("code", CRASHES)
def test_an_error_is_explained(code, tmp_path):
    path = tmp_path / "game.py"
    path.write_text(f"import random, pygame\n{code}", encoding="utf-8")
    with Run(path) as run:
        run.advance(100)
        assert CRASHES[code] in explain(run.ending)
