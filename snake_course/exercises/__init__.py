"""The exercises: their texts, their files and their checks."""

from snake_course.exercises.catalogue import Exercise, find_exercise, lesson_exercises
from snake_course.exercises.checks import exercise_plan

__all__ = ["Exercise", "exercise_plan", "find_exercise", "lesson_exercises"]
