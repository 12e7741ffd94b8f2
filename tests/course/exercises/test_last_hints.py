"""Whoever does exactly what the last hint says, and no more, passes the check.

Each program is made from the hint's own code, so a new wording is tried at once.
"""

import re

import pytest

from snake_course.checks.exercises import PLANS
from snake_course.content.exercises import find_exercise
from tests.course.exercises.attempts import SNAKE, bare, check_attempt, edited

COLOUR = "HEAD_COLOUR = (93, 202, 165)\n"
FILL = "    screen.fill(FIELD_COLOUR)\n"
GRID = "    draw_grid(screen)\n"
KEY = "    pygame.K_d: RIGHT,\n"
LOOP = "    running = True\n"
MOVE = "x += dx * SPEED * seconds\n        y += dy * SPEED * seconds"

# Edits of the starter, where the hint says to make them. @ is the text that was there,
# and «words» is the piece of the hint's code that begins with them.
FOLLOWED = {
    "1a": {COLOUR: "«HEAD_COLOUR»\n", "x = 270.0": "«x =»", "y = 330.0": "«y =»"},
    "1b": {"pygame.display.flip": "«pygame»"},
    "1c": {COLOUR: "@«BODY_COLOUR»\n", "(x, y, CELL, CELL))\n": "@    «for»\n"},
    "1d": {COLOUR: "@«SQUARE_COLOUR»\n", FILL: "@    «for»\n"},
    "1e": {
        LOOP: "    «light =»\n@",
        "running = False\n": "@            «elif»\n",
        "screen: pygame.Surface": "@, light",
        "    draw(screen": "@, light",
        FILL: "@    «if light»\n",
    },
    "2a": {
        KEY: "@    «pygame.K_i»\n    pygame.K_k: DOWN,\n"
        "    pygame.K_j: LEFT,\n    pygame.K_l: RIGHT,\n"
    },
    "2b": {"clock.tick(FPS)\n        seconds = 1 / FPS": "«seconds =»"},
    "2c": {"x = clamp": "«if»\n        @"},
    "2d": {
        LOOP: "    «wanted = RIGHT»\n@",
        "direction = KEYS[event.key]": "«wanted = KEYS»",
        MOVE: "«gap»",
    },
    "2e": {
        "import pygame": "«import»\n@",
        LOOP: "    «coin =»\n    «caught»\n    «time_left =»\n@",
        "draw(screen, x, y)\n": "@        «time_left -=»\n",
        'pygame.display.set_caption(f"Snake': "«pygame.display»  # @",
    },
    "2f": {KEY: "@    «pygame.K_SPACE»\n"},
    "3a": {"SPEED = 8": "«SPEED»", "START_LENGTH = 5": "«START_LENGTH»"},
    "3b": {
        "last = game.direction": "last = «game.turns» if game.turns else «game.dir»"
    },
    "3c": {"row <= ROWS": "row < ROWS"},
    "3d": {"return (col + dx, row + dy)": "«return»"},
    "3e": {"or head in body": "@ «or head»", GRID: "@    «for»\n"},
    "3f": {COLOUR: "@«HEAD_PICTURE»\n", SNAKE: "@    «head =»\n"},
    "3h": {
        "BODY_COLOUR = (29, 158, 117)\n": "@«STRIPE_COLOUR»\n",
        "square = ": "«if»\n        @",
    },
    "4a": {"game.score += FOOD_POINTS": "«game.score»"},
    "4b": {"[game.snake]": "game.snake"},
    "4c": {"game.snake[1:]": "game.snake[:-1]"},
    "4d": {
        "paused: bool = False\n": "@    «poison:»\n",
        "taken = game.snake": "«taken»",
        "    return game\n": "    «game.poison»\n@",
        "game.snake.pop()\n": "@    «if head»\n",
        SNAKE: "@    «pygame.draw»\n",
    },
    "4e": {
        "SMALL_FONT, WIDTH // 2, 45)\n": "@    «draw_text»\n",
        "turn(game, KEYS[event.key])\n": "@            «elif»\n",
    },
    "4f": {"COLS + ROWS": "«COLS»"},
    "4g": {"if game.food is not None and head[0] == game.food[0]:": "«if head»"},
    "5a": {"BONUS_CHANCE = 0.35": "«BONUS_CH»", "BONUS_SECONDS = 8": "«BONUS_SEC»"},
    "5b": {"    restart(game)": "    «game =»"},
    "5c": {
        "Font(None, 72)\n": "@«BACKGROUND»\n",
        GRID: "    «screen.blit»\n@",
        LOOP: "    «if»\n@",
    },
    "5d": {
        "def main(": "«def»\n@",
        "game = new_game(best=0)": "«game =»",
        "pygame.quit()": "«BEST_FILE»\n    @",
    },
    "5e": {"level(game)\n    game.bonus = None\n": "@    «game.snake»\n"},
    "5f": {"game = new_game(game.score)": "«game =»"},
}


def followed(exercise):
    found = re.findall(r"(?s)```\n(.*?)\n```|`(.*?)`", exercise.hints[-1])
    pieces = [block or span for block, span in found]

    def write_out(line):
        def piece(words):
            code = next(code for code in pieces if code.startswith(words[1]))
            return code.replace("\n", "\n" + re.match(" *", line)[0])

        return re.sub("«(.*?)»", piece, line)

    edits = {old: new.replace("@", old) for old, new in FOLLOWED[exercise.name].items()}
    return "\n".join(map(write_out, edited(exercise.starter(), edits).split("\n")))


@pytest.mark.slow
@pytest.mark.parametrize("name", PLANS)
def test_the_last_hint_is_enough(name, tmp_path):
    exercise = find_exercise(name)
    code = followed(exercise)
    if bare(code) != bare(exercise.solution()):  # That one is played in test_checks.
        report = check_attempt(tmp_path, name, code)
        assert report.passed, report.first_fault
