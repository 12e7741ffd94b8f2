"""A misspelt name is reported with the nearest one that exists."""

import pytest

from snake_course.runner import Run


@pytest.mark.parametrize(
    "code, end",
    [
        ("HEIGHT = 1\nprint(HEIGTH)", "(did you mean HEIGHT?)"),
        ("import pygame\npygame.display.filp", "(did you mean flip?)"),
        ("import pygame\npygame.display.set_mod", "(did you mean set_mode?)"),
        ("print(banana)", "is not defined"),
    ],
)
def test_only_a_close_name_is_suggested(code, end, tmp_path):
    (tmp_path / "game.py").write_text(code, encoding="utf-8")
    with Run(tmp_path / "game.py") as run:
        run.advance(100)
        assert run.ending.message.endswith(end)
