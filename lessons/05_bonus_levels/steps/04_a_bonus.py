"""5.4 A bonus

After a meal, sometimes put a golden bonus on a free cell.
"""

import random
from dataclasses import dataclass

import pygame

Cell = tuple[int, int]  # (column, row)
Direction = tuple[int, int]  # (dx, dy)

COLS = 18
ROWS = 18
CELL = 30  # pixels
HUD_HEIGHT = 60  # the band above the field
WIDTH = COLS * CELL
HEIGHT = HUD_HEIGHT + ROWS * CELL
FPS = 60  # frames a second
SPEED = 8  # steps a second, at level 1
SPEED_PER_LEVEL = 2
START_LENGTH = 3
MAX_TURNS = 2  # enough for a U-turn
MAX_STEPS_DUE = 2  # or a dragged window would end in a burst of steps
FOOD_POINTS = 10  # times the level
POINTS_PER_LEVEL = 100
MAX_LEVEL = 10
BONUS_CHANCE = 0.35

RIGHT = (1, 0)
LEFT = (-1, 0)
DOWN = (0, 1)  # y grows downwards
UP = (0, -1)

KEYS = {
    pygame.K_UP: UP,
    pygame.K_DOWN: DOWN,
    pygame.K_LEFT: LEFT,
    pygame.K_RIGHT: RIGHT,
    pygame.K_w: UP,
    pygame.K_s: DOWN,
    pygame.K_a: LEFT,
    pygame.K_d: RIGHT,
}

FIELD_COLOUR = (10, 15, 13)  # red, green and blue, each from 0 to 255
GRID_COLOUR = (36, 62, 50)
HUD_COLOUR = (18, 28, 22)
LINE_COLOUR = (29, 158, 117)
HEAD_COLOUR = (93, 202, 165)
BODY_COLOUR = (29, 158, 117)
FOOD_COLOUR = (226, 75, 74)
SHINE_COLOUR = (255, 190, 180)
BONUS_COLOUR = (250, 199, 117)
TEXT_COLOUR = (220, 220, 220)
HINT_COLOUR = (140, 160, 150)
VEIL_COLOUR = (0, 0, 0, 150)  # The fourth number is alpha: 0 is clear, 255 is solid.

pygame.font.init()  # Fonts can be loaded only after this call.
FONT = pygame.font.Font(None, 28)
SMALL_FONT = pygame.font.Font(None, 20)
BIG_FONT = pygame.font.Font(None, 72)


@dataclass
class Game:
    """Everything that changes while the game is played."""

    snake: list[Cell]  # head first
    direction: Direction
    turns: list[Direction]  # oldest first
    steps_due: float = 0
    started: bool = False
    over: bool = False
    food: Cell | None = None
    score: int = 0
    paused: bool = False
    best: int = 0
    bonus: Cell | None = None


def new_game(best: int) -> Game:
    """A snake in the middle of the board, heading right."""
    snake = [(COLS // 2 - i, ROWS // 2) for i in range(START_LENGTH)]
    game = Game(snake, RIGHT, turns=[], best=best)
    place_food(game)
    return game


def next_cell(cell: Cell, direction: Direction) -> Cell:
    """The neighbour of a cell in the given direction."""
    col, row = cell
    dx, dy = direction
    return (col + dx, row + dy)


def opposite(direction: Direction) -> Direction:
    """The direction that points the other way."""
    dx, dy = direction
    return (-dx, -dy)


def on_board(cell: Cell) -> bool:
    """Is this cell inside the walls?"""
    col, row = cell
    return 0 <= col < COLS and 0 <= row < ROWS


def level(game: Game) -> int:
    """The level that the score has earned."""
    return min(game.score // POINTS_PER_LEVEL + 1, MAX_LEVEL)


def speed(game: Game) -> int:
    """How many steps a second the snake takes."""
    return SPEED + SPEED_PER_LEVEL * (level(game) - 1)


def won(game: Game) -> bool:
    """Does the snake fill the board?"""
    return len(game.snake) == COLS * ROWS


def free_cells(game: Game) -> list[Cell]:
    """The cells with nothing on them, row by row."""
    taken = game.snake + [game.food, game.bonus]
    free = []
    for row in range(ROWS):
        for col in range(COLS):
            if (col, row) not in taken:
                free.append((col, row))
    return free


def place_food(game: Game) -> None:
    """Move the food to a free cell, if there is one."""
    free = free_cells(game)
    if free:
        game.food = random.choice(free)
    else:
        game.food = None


def roll_bonus(game: Game) -> None:
    """Perhaps put out a bonus."""
    free = free_cells(game)
    if game.bonus is None and free and random.random() < BONUS_CHANCE:
        game.bonus = random.choice(free)


def eat_food(game: Game) -> None:
    """Score, and put out new food and perhaps a bonus."""
    game.score += FOOD_POINTS * level(game)
    place_food(game)
    roll_bonus(game)
    if won(game):
        game.over = True


def turn(game: Game, direction: Direction) -> None:
    """Queue a turn, unless it repeats or reverses the one before it."""
    game.started = True
    last = game.turns[-1] if game.turns else game.direction
    if direction not in (last, opposite(last)) and len(game.turns) < MAX_TURNS:
        game.turns.append(direction)


def step(game: Game) -> None:
    """Move the snake one cell, unless that would kill it."""
    if game.turns:
        game.direction = game.turns.pop(0)
    head = next_cell(game.snake[0], game.direction)
    body = game.snake[:-1]  # not the tail, which moves away in this step
    if not on_board(head) or head in body:
        game.over = True
        return
    game.snake.insert(0, head)
    if head == game.food:
        eat_food(game)
    else:
        game.snake.pop()


def update(game: Game, seconds: float) -> None:
    """Let some time pass, and take the steps that are due."""
    if game.paused or not game.started:
        return
    game.steps_due += seconds * speed(game)
    game.steps_due = min(game.steps_due, MAX_STEPS_DUE)
    while game.steps_due >= 1 and not game.over:
        game.steps_due -= 1
        step(game)
        game.best = max(game.best, game.score)


def cell_rect(cell: Cell) -> pygame.Rect:
    """The square of pixels that a cell covers."""
    col, row = cell
    return pygame.Rect(col * CELL, HUD_HEIGHT + row * CELL, CELL, CELL)


def draw_text(
    screen: pygame.Surface, text: str, font: pygame.font.Font, x: int, y: int
) -> None:
    """Draw one line of text with its centre at (x, y)."""
    colour = HINT_COLOUR if font is SMALL_FONT else TEXT_COLOUR
    picture = font.render(text, True, colour)
    screen.blit(picture, picture.get_rect(center=(x, y)))


def draw_hud(screen: pygame.Surface, game: Game) -> None:
    """Draw the band above the field, with a thin line along its lower edge."""
    pygame.draw.rect(screen, HUD_COLOUR, (0, 0, WIDTH, HUD_HEIGHT))
    pygame.draw.rect(screen, LINE_COLOUR, (0, HUD_HEIGHT - 2, WIDTH, 2))
    draw_text(screen, f"Score {game.score}", FONT, WIDTH // 6, 22)
    draw_text(screen, f"Best {game.best}", FONT, WIDTH // 2, 22)
    draw_text(screen, f"Level {level(game)}", FONT, WIDTH * 5 // 6, 22)
    draw_text(screen, "R or Enter restarts", SMALL_FONT, WIDTH // 2, 45)


def draw_grid(screen: pygame.Surface) -> None:
    """Draw a line along the left of each column and the top of each row."""
    for x in range(0, WIDTH, CELL):
        pygame.draw.line(screen, GRID_COLOUR, (x, HUD_HEIGHT), (x, HEIGHT))
    for y in range(HUD_HEIGHT, HEIGHT, CELL):
        pygame.draw.line(screen, GRID_COLOUR, (0, y), (WIDTH, y))


def draw_snake(screen: pygame.Surface, snake: list[Cell]) -> None:
    """Draw each cell of the snake as a rounded square."""
    for i, cell in enumerate(snake):
        colour = HEAD_COLOUR if i == 0 else BODY_COLOUR
        square = cell_rect(cell).inflate(-4, -4)  # 2 pixels off each side
        pygame.draw.rect(screen, colour, square, border_radius=4)


def draw_food(screen: pygame.Surface, food: Cell) -> None:
    """Draw a disc with a small shine on it."""
    x, y = cell_rect(food).center
    pygame.draw.circle(screen, FOOD_COLOUR, (x, y), CELL * 0.4)
    pygame.draw.circle(screen, SHINE_COLOUR, (x - CELL / 8, y - CELL / 8), CELL / 10)


def draw_bonus(screen: pygame.Surface, bonus: Cell) -> None:
    """Draw a golden disc."""
    centre = cell_rect(bonus).center
    pygame.draw.circle(screen, BONUS_COLOUR, centre, CELL / 2 - 1)


def draw_veil(screen: pygame.Surface, game: Game, title: str, hint: str) -> None:
    """Dim the whole picture, and write a title, the score and a hint on it."""
    veil = pygame.Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
    veil.fill(VEIL_COLOUR)
    screen.blit(veil, (0, 0))
    draw_text(screen, title, BIG_FONT, WIDTH // 2, HEIGHT // 2 - 60)
    draw_text(screen, f"Score {game.score}", FONT, WIDTH // 2, HEIGHT // 2)
    draw_text(screen, f"Best {game.best}", FONT, WIDTH // 2, HEIGHT // 2 + 30)
    draw_text(screen, hint, FONT, WIDTH // 2, HEIGHT // 2 + 90)


def draw(screen: pygame.Surface, game: Game) -> None:
    """Draw one whole picture, from the back to the front."""
    screen.fill(FIELD_COLOUR)
    draw_hud(screen, game)
    draw_grid(screen)
    draw_snake(screen, game.snake)
    if game.food is not None:
        draw_food(screen, game.food)
    if game.bonus is not None:
        draw_bonus(screen, game.bonus)
    if game.over:
        title = "You win!" if won(game) else "Game over"
        draw_veil(screen, game, title, "Press R or Enter to play again")
    elif game.paused:
        draw_veil(screen, game, "Paused", "Press P or Space to go on")


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Snake")
    pygame.key.stop_text_input()  # or an input method may swallow the letter keys
    clock = pygame.time.Clock()
    game = new_game(best=0)

    running = True
    while running:
        seconds = clock.tick(FPS) / 1000

        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                running = False
            elif event.type == pygame.KEYDOWN:
                if event.key == pygame.K_ESCAPE:
                    running = False
                elif event.key in (pygame.K_r, pygame.K_RETURN):
                    game = new_game(game.best)
                elif event.key in (pygame.K_p, pygame.K_SPACE):
                    game.paused = not game.paused
                elif event.key in KEYS and not game.paused:
                    turn(game, KEYS[event.key])

        update(game, seconds)
        draw(screen, game)
        pygame.display.flip()

    pygame.quit()


main()
