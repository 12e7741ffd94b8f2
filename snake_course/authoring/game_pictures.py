"""The pictures of the recipes, the final game and the maze in docs/pictures/."""

import io
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

from PIL import Image

from pysnake.autopilot import Board, Pilot, load_player
from pysnake.extras.themes import THEMES
from pysnake.rules import DOWN, LEFT, RIGHT, UP, Game, Settings
from snake_course.content.recipes import all_recipes
from snake_course.paths import course_root
from snake_course.runner.demos import record_recipe
from snake_course.runner.recording import Camera, Film, fresh_camera
from snake_course.saving import write_whole

SEED = 1376  # Its food and bonus lie close together, which keeps the film short.
LENGTH = 5
KEYS = {UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right"}
GAP = 12  # pixels between the themes
MAZE = ["maze", "--seed=3", "--theme=garden", "--lang=en"]


def _camera(*flags: str) -> AbstractContextManager[Camera]:
    """The game at its title screen, for a player who has never played."""
    args = ["--lang=en", f"--seed={SEED}", f"--length={LENGTH}", *flags]
    return fresh_camera(course_root() / "final" / "main.py", args)


def _play(camera: Camera) -> Iterator[Game]:
    """Press the keys for one step after another, chosen on a twin of the game."""
    twin = Game(Settings(length=LENGTH), SEED)
    pilot = Pilot(load_player("greedy"))
    share = 0.5  # The first step comes at once. Later keys fall between two steps.
    while not twin.over:
        board = Board.of(twin)
        direction = pilot.choose(replace(board, food=board.bonus or board.food))
        camera.press(KEYS[direction])
        twin.turn(direction)
        speed = twin.speed
        twin.step()
        camera.advance(1000 * ((share - 0.5) / speed + 0.5 / twin.speed))
        share = 1
        if str(twin.score) not in camera.texts:
            raise RuntimeError(f"The game has left its twin: {camera.texts}")
        yield twin


def film_game() -> Film:
    """Choose the garden on the title screen, and play into level 2."""
    with _camera() as camera:
        camera.advance(300)
        for label in ("Theme: night", "Play"):
            text = next(text for text in camera.placed_texts if text.text == label)
            camera.move_mouse((text.left, text.top))
            camera.advance(250)
            camera.click((text.left, text.top))
            camera.advance(350)
        steps = _play(camera)
        next(game for game in steps if game.level == 2)
        for _ in range(8):
            next(steps)
        return camera.film(title_bar=False)


def film_recipes() -> Film:
    """What a learner builds: lesson 5 with every recipe."""
    return record_recipe(all_recipes()["together"], title_bar=False)


def themes_picture() -> Image.Image:
    """The same moment in each theme, side by side."""
    sheet = Image.new("RGB", (len(THEMES) * (540 + GAP) - GAP, 600), "white")
    for i, theme in enumerate(THEMES):
        with _camera(f"--theme={theme}") as camera:
            camera.rolling = False
            camera.advance(50)
            camera.press("return")
            steps = _play(camera)
            next(game for game in steps if game.food.bonus and game.score >= 30)
            for _ in range(2):
                game = next(steps)
            camera.advance(500 / game.speed)  # to the end of that step
            sheet.paste(camera.image(), (i * (540 + GAP), 0))
    return sheet


def film_maze() -> Film:
    """One frame: a few moves into a maze, with the way shown."""
    with fresh_camera(course_root() / "final" / "main.py", MAZE) as camera:
        camera.rolling = False
        camera.advance(100)
        camera.press("right", "right", "up", "up", "left", "left", "h")
        camera.advance(200)
        picture = camera.image()
    return Film([picture], [0], picture)


def refresh_game_pictures() -> list[Path]:
    """Make the pictures anew, and return their paths."""
    folder = course_root() / "docs" / "pictures"
    game, themes, maze = folder / "game.gif", folder / "themes.png", folder / "maze.png"
    film_game().save(game)
    png = io.BytesIO()
    themes_picture().save(png, "PNG", optimize=True)
    write_whole(themes, png.getvalue())
    film_maze().save(maze)
    yours = folder / "yours.gif"
    film_recipes().save(yours)
    return [game, themes, maze, yours]
