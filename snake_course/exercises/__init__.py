"""The exercises: their texts, their files and their checks."""

from snake_course.exercises.catalogue import Exercise, find_exercise, lesson_exercises

__all__ = ["Exercise", "find_exercise", "lesson_exercises"]
