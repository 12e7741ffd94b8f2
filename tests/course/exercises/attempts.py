"""Model-written attempts at the exercises, each as edits of a step or a solution."""

import ast
import re

from snake_course.checks.exercises import exercise_plan
from snake_course.content.exercise_files import make_file
from snake_course.content.exercises import find_exercise
from snake_course.content.steps import find_step
from snake_course.judging.judge import run_plan


def check_attempt(folder, name, code):
    """Lay a program out as `start` does, and check it as far as its first fault."""
    for file in find_exercise(name).files:
        (folder / file).write_bytes(make_file(file))
    path = folder / "attempt.py"
    path.write_text(code, encoding="utf-8")
    return run_plan(path, exercise_plan(name), workers=1, stop_early=True)


def own_game(name):
    """A later step in other words, with the lines that the exercise says to add."""
    code = find_step(REACHED[name]).code()
    for lines in re.findall(r"(?s)```\n(.*?)```", find_exercise(name).own):
        code = edited(code, {"FPS = 60": f"{lines}FPS = 60"})
    code = edited(code, DIFFERENT[name])
    return re.sub(r"\bgame\b", "state", code).replace("Score", "Points")


def bare(code):
    """A program without its comments and docstrings."""
    return re.sub(r'(?s)""".*?"""', "", ast.unparse(ast.parse(code)))


def edited(code, edits):
    for old, new in edits.items():
        assert code.count(old) == 1, old
        code = code.replace(old, new)
    return code


HUD = "    draw_hud(screen)\n"
SNAKE = "    draw_snake(screen, game.snake)\n"
FILL = "    screen.fill(FIELD_COLOUR)\n"
KEY_EVENT = "            elif event.type == pygame.KEYDOWN:\n"

# The step that a learner's own game has reached when they add the exercise to it.
REACHED = {
    **{"1c": "2.7", "1d": "5.10", "1e": "4.10"},
    **{"2c": "3.1", "2d": "2.7", "2e": "3.1"},
    **{"3d": "4.10", "3e": "4.10", "3f": "5.9", "3h": "4.10"},
    **{"4d": "5.10", "4e": "5.10", "5c": "5.10", "5d": "5.10"},
}

# Correct, and unlike the course's own solution. They are edits of that step.
DIFFERENT = {
    "1c": {
        HUD: HUD
        + """
    for left in (30, 60, 90, 120):
        pygame.draw.circle(screen, (left, 0, 99), (x - left + 15, y + 15), 13)
"""
    },
    "1d": {
        FILL: """
    light = True
    for top in range(60, 600, 30):
        for left in range(0, 540, 30):
            screen.fill("white" if light else "black", (left + 1, top + 1, 28, 28))
            light = not light
        light = not light
"""
    },
    "1e": {
        "    running = True\n": "    global FIELD_COLOUR\n    running = True\n",
        "            if event.type == pygame.QUIT:\n": """
            if event.type == pygame.MOUSEBUTTONUP:
                FIELD_COLOUR = [255 - part for part in FIELD_COLOUR]
            if event.type == pygame.QUIT:
""",
    },
    "2c": {
        "        x = clamp(x, 0, WIDTH - CELL)\n": """
        if x <= 0 and dx < 0:
            direction = RIGHT
        elif x >= 510 and dx > 0:
            direction = LEFT
""",
        "        y = clamp(y, HUD_HEIGHT, HEIGHT - CELL)\n": """
        if y <= 60 and dy < 0:
            direction = DOWN
        elif y >= 570 and dy > 0:
            direction = UP
""",
    },
    "2d": {
        "    direction = RIGHT\n": "    direction = wish = RIGHT\n    owed = 0\n",
        "direction = KEYS[event.key]": "wish = KEYS[event.key]",
        """\
        dx, dy = direction
        x += dx * SPEED * seconds
        y += dy * SPEED * seconds
""": """
        owed += SPEED * seconds
        while owed >= 1:
            owed -= 1
            if x % 30 == 0 and y % 30 == 0:
                direction = wish
            x, y = x + direction[0], y + direction[1]
""",
    },
    "2e": {
        "import pygame\n": "import pygame\nfrom random import randrange\n",
        "    running = True\n": "    running, spot, points = True, (100, 500), 0\n",
        "        draw(screen, x, y)\n": """
        pygame.display.set_caption("You have " + str(points))
        draw(screen, x, y)
        if pygame.time.get_ticks() < 20000:
            pygame.draw.circle(screen, "gold", spot, 15)
            pygame.draw.circle(screen, "white", spot, 5)
            if pygame.Vector2(x + 15, y + 15).distance_to(spot) < 20:
                points += 1
                spot = randrange(15, 540, 30), randrange(75, 600, 30)
""",
    },
    "3d": {
        "    body = game.snake[:-1]": """
    other_side = {-1: 17, 18: 0}
    head = tuple(other_side.get(n, n) for n in head)
    body = game.snake[:-1]"""
    },
    "3e": {
        "    return 0 <= col": "    return cell not in ROCKS and 0 <= col",
        SNAKE: SNAKE
        + """
    for rock in ROCKS:
        pygame.draw.circle(screen, "orange", cell_rect(rock).center, 10)
""",
    },
    "3f": {
        SNAKE: SNAKE
        + """
    head = pygame.image.load(HEAD_FILE).convert_alpha()
    if game.direction == LEFT:
        head = pygame.transform.flip(head, True, False)
    else:
        head = pygame.transform.rotate(head, -90 * game.direction[1])
    screen.blit(head, head.get_rect(center=cell_rect(game.snake[0]).center))
"""
    },
    "3h": {
        SNAKE: SNAKE
        + """
    for cell in game.snake[2::2]:
        screen.fill("orange", cell_rect(cell).inflate(-4, -4))
"""
    },
    "4d": {
        "    score: int = 0\n": "    score: int = 0\n    bad: Cell = (0, 0)\n",
        "    return game\n": "    move_bad(game)\n    return game\n",
        "def won(": """
def move_bad(game):
    old = game.bad
    while game.bad in [old, game.food, game.bonus, *game.snake]:
        game.bad = (random.randint(0, 17), random.randint(0, 17))

def won(""",
        "taken = game.snake": "taken = [game.bad] + game.snake",
        "    if head == game.food:\n": """
    if head == game.bad:
        game.score -= min(20, game.score)
        move_bad(game)
    if head == game.food:
""",
        SNAKE: "    screen.fill(POISON_COLOUR, cell_rect(game.bad))\n" + SNAKE,
    },
    "4e": {
        KEY_EVENT: """
            elif event.type == pygame.MOUSEBUTTONUP and event.button == 1:
                x, y = pygame.mouse.get_pos()
                if 430 <= x < 526 and 12 <= y < 46:
                    game.paused = not game.paused
"""
        + KEY_EVENT,
        "        pygame.display.flip()\n": """
        screen.fill("white", BUTTON)
        screen.blit(SMALL_FONT.render("Halt", True, "black"), BUTTON)
        pygame.display.flip()
""",
    },
    "5c": {
        "    draw_grid(screen)\n": "    screen.blit(lawn, lawn.get_rect(bottom=600))\n",
        "\nmain()\n": """
pygame.mixer.init()
pygame.mixer.music.load("music.wav")
pygame.mixer.music.set_volume(0.3)
pygame.mixer.music.play(loops=-1)
lawn = pygame.image.load("background.png")
main()
""",
    },
    "5d": {
        "    game = new_game(best=0)\n": """
    try:
        with open("best.txt") as file:
            game = new_game(int(file.read()))
    except (OSError, ValueError):
        game = new_game(0)
""",
        "        game.best = max(game.best, game.score)\n": """
        if game.score > game.best:
            game.best = game.score
            with open("best.txt", "w") as file:
                print(game.best, file=file)
""",
    },
}

# Plausible mistakes: edits of the solution, and words of the message that each gets.
WRONG = [
    ("1a", {"y = HEIGHT - CELL": "y = HEIGHT"}, "No block shows"),
    ("1a", {"(250, 220, 60)": "(250, 60, 220)"}, "Yellow has"),
    ("1c", {"range(1, 5)": "range(1, 4)"}, "five blocks"),
    ("1d", {"(col + row) % 2": "col % 2"}, "column 0, row 1"),
    ("1d", {"HUD_HEIGHT + row": "row", "row in range(18)": "row in range(20)"}, "band"),
    ("1e", {"light = not light": "light = True"}, "its first colour again"),
    ("2c", {"y < HUD_HEIGHT": "y < 0"}, "At the top edge"),
    ("2d", {"gap <= distance": "gap == 0"}, "should turn at the next line"),
    (
        "2d",
        {
            " and gap <= distance": "",
            "round(x + dx * gap)": "round(x / CELL) * CELL",
            "round(y + dy * gap)": "round(y / CELL) * CELL",
            "            distance -= gap\n": "",
        },
        "jumps",
    ),
    ("2e", {"randint(0, WIDTH - CELL)": "randint(0, WIDTH)"}, "All of it should"),
    ("2e", {"caught += 1": "caught = 1"}, "After coin number 2"),
    ("2e", {"time_left - seconds": "time_left - 1 / 1000"}, "still there after 20"),
    ("3a", {"START_LENGTH = 8": "START_LENGTH = 7"}, "7 cells long"),
    ("3d", {"% ROWS": "% (ROWS + 1)"}, "at the top edge"),
    (
        "3d",
        {
            "((col + dx) % COLS, (row + dy) % ROWS)": "(col + dx, row + dy)",
            "insert(0, head)": "insert(0, (head[0] % COLS, head[1] % ROWS))",
        },
        "crosses the edge onto the body",
    ),
    ("3e", {"or head in ROCKS": "or game.snake[0] in ROCKS"}, "onto the rock"),
    ("3f", {"UP: 90": "UP: -90"}, "goes up, but its head faces down"),
    ("3h", {"i % 2 == 1": "i == 2"}, "cells 3 and 4"),
    ("4d", {"max(game.score - POISON_POINTS, 0)": "game.score - 20"}, "should be 0"),
    ("4d", {"[game.food, game.poison]": "[game.food]"}, "a cell of its own"),
    ("4e", {" and BUTTON.collidepoint(event.pos)": ""}, "A click beside"),
    ("4e", {"event.button == 1 and ": ""}, "A right click"),
    ("5a", {"BONUS_SECONDS = 4": "BONUS_SECONDS = 8"}, "It should last 4"),
    (
        "5b",
        {
            "game = new_game(game.best)": (
                "old, game = game, new_game(game.best); game.bonus, "
                "game.bonus_steps = old.bonus, old.bonus_steps"
            )
        },
        "bonus of the old game",
    ),
    ("5c", {"music.play(-1)\n": "music.play()\n"}, "will come to an end"),
    (
        "5c",
        {"pygame.display.flip()": "pygame.display.flip(); pygame.mixer.music.play(-1)"},
        "again and again",
    ),
    ("5d", {"save_best(game.best)": "save_best(game.score)"}, "should be 20"),
    ("5d", {" if text.strip().isdecimal() else 0": ""}, "holds ''"),
]
