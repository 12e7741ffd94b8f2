"""The picture in docs/maze.md, taken from the running game."""

from pathlib import Path
from tempfile import TemporaryDirectory

from snake_course.paths import course_root
from snake_course.recording import Film
from snake_course.runner import Run

FLAGS = ["maze", "--seed", "3", "--theme", "garden", "--lang", "en"]


def film_maze() -> Film:
    """One frame: a few moves into a maze, with the way shown."""
    main = course_root() / "final" / "main.py"
    with (
        TemporaryDirectory() as home,
        Run(main, args=FLAGS, env={"PYSNAKE_HOME": home}) as run,
    ):
        run.advance(100)
        run.press("right", "right", "up", "up", "left", "left", "h")
        run.advance(200)
        picture = run.image()
    return Film([picture], [0], picture)


def refresh_maze_picture() -> Path:
    """Take the picture again, and say where it is."""
    path = course_root() / "docs" / "maze.png"
    film_maze().save(path)
    return path
