"""3.11 Walls

Wait for the first key, and end the game when the head would leave the board.
"""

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
SPEED = 8  # steps a second
START_LENGTH = 5
MAX_TURNS = 2  # enough for a U-turn
MAX_STEPS_DUE = 2  # or a dragged window would end in a burst of steps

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


@dataclass
class Game:
    """Everything that changes while the game is played."""

    snake: list[Cell]  # head first
    direction: Direction
    turns: list[Direction]  # oldest first
    steps_due: float = 0
    started: bool = False
    over: bool = False


def new_game() -> Game:
    """A snake in the middle of the board, heading right."""
    snake = [(COLS // 2 - i, ROWS // 2) for i in range(START_LENGTH)]
    return Game(snake, RIGHT, turns=[])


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
    if not on_board(head):
        game.over = True
        return
    game.snake.insert(0, head)
    game.snake.pop()


def update(game: Game, seconds: float) -> None:
    """Let some time pass, and take the steps that are due."""
    if not game.started:
        return
    game.steps_due += seconds * SPEED
    game.steps_due = min(game.steps_due, MAX_STEPS_DUE)
    while game.steps_due >= 1 and not game.over:
        game.steps_due -= 1
        step(game)


def cell_rect(cell: Cell) -> pygame.Rect:
    """The square of pixels that a cell covers."""
    col, row = cell
    return pygame.Rect(col * CELL, HUD_HEIGHT + row * CELL, CELL, CELL)


def draw_hud(screen: pygame.Surface) -> None:
    """Draw the band above the field, with a thin line along its lower edge."""
    pygame.draw.rect(screen, HUD_COLOUR, (0, 0, WIDTH, HUD_HEIGHT))
    pygame.draw.rect(screen, LINE_COLOUR, (0, HUD_HEIGHT - 2, WIDTH, 2))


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


def draw(screen: pygame.Surface, game: Game) -> None:
    """Draw one whole picture, from the back to the front."""
    screen.fill(FIELD_COLOUR)
    draw_hud(screen)
    draw_grid(screen)
    draw_snake(screen, game.snake)


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Snake")
    pygame.key.stop_text_input()  # or an input method may swallow the letter keys
    clock = pygame.time.Clock()
    game = new_game()

    running = True
    while running:
        seconds = clock.tick(FPS) / 1000

        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                running = False
            elif event.type == pygame.KEYDOWN:
                if event.key == pygame.K_ESCAPE:
                    running = False
                elif event.key in KEYS:
                    turn(game, KEYS[event.key])

        update(game, seconds)
        draw(screen, game)
        pygame.display.flip()

    pygame.quit()


main()
