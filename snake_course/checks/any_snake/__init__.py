"""Advice on any Snake game, found by watching and playing it."""

from snake_course.checks.any_snake.advice import check_any_snake

__all__ = ["check_any_snake"]
