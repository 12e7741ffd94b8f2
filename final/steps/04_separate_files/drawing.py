"""How a game looks. This file reads a game and never changes it."""

import pygame
from rules import UP, Cell, Direction, Game
from settings import BONUS_SECONDS, CELL, HEIGHT, HUD_HEIGHT, PULSE_TIME, WIDTH

FIELD_COLOUR = (10, 15, 13)  # red, green and blue, each from 0 to 255
GRID_COLOUR = (36, 62, 50)
HUD_COLOUR = (18, 28, 22)
LINE_COLOUR = (29, 158, 117)
HEAD_COLOUR = (93, 202, 165)
FOOD_COLOUR = (226, 75, 74)
SHINE_COLOUR = (255, 190, 180)
BONUS_COLOUR = (250, 199, 117)
STAR_COLOUR = (133, 79, 11)
TEXT_COLOUR = (220, 220, 220)
HINT_COLOUR = (140, 160, 150)
VEIL_COLOUR = (0, 0, 0, 150)  # The fourth number is alpha: 0 is clear, 255 is solid.

pygame.font.init()  # Fonts can be loaded only after this call.
FONT = pygame.font.Font(None, 28)
SMALL_FONT = pygame.font.Font(None, 20)
BIG_FONT = pygame.font.Font(None, 72)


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
    draw_text(screen, f"Level {game.level}", FONT, WIDTH * 5 // 6, 22)
    draw_text(screen, "R or Enter restarts", SMALL_FONT, WIDTH // 2, 45)
    if game.food.bonus is not None:
        seconds_left = game.food.bonus_steps / game.speed
        width = WIDTH * seconds_left / BONUS_SECONDS
        pygame.draw.rect(screen, BONUS_COLOUR, (0, HUD_HEIGHT - 5, width, 5))


def draw_grid(screen: pygame.Surface) -> None:
    """Draw a line along the left of each column and the top of each row."""
    for x in range(0, WIDTH, CELL):
        pygame.draw.line(screen, GRID_COLOUR, (x, HUD_HEIGHT), (x, HEIGHT))
    for y in range(HUD_HEIGHT, HEIGHT, CELL):
        pygame.draw.line(screen, GRID_COLOUR, (0, y), (WIDTH, y))


def body_colour(i: int, length: int) -> tuple[int, int, int]:
    """The colour of cell number i: green fades from 180 at the neck to 80."""
    part = (i - 1) / max(length - 2, 1)  # 0 at the neck, 1 at the tail
    return (20, round(180 - 100 * part), 60)


def draw_snake(screen: pygame.Surface, snake: list[Cell]) -> None:
    """Draw each cell of the snake as a rounded square."""
    for i, cell in enumerate(snake):
        colour = HEAD_COLOUR if i == 0 else body_colour(i, len(snake))
        square = cell_rect(cell).inflate(-4, -4)  # 2 pixels off each side
        pygame.draw.rect(screen, colour, square, border_radius=4)


def draw_eyes(screen: pygame.Surface, head: Cell, direction: Direction) -> None:
    """Draw two eyes near the front of the head, one to each side."""
    forward = pygame.Vector2(direction) * CELL / 5
    front = pygame.Vector2(cell_rect(head).center) + forward
    for angle in (-90, 90):
        eye = front + forward.rotate(angle)
        pygame.draw.circle(screen, FIELD_COLOUR, eye, CELL / 10)


def draw_food(screen: pygame.Surface, food: Cell) -> None:
    """Draw a disc with a small shine on it."""
    x, y = cell_rect(food).center
    pygame.draw.circle(screen, FOOD_COLOUR, (x, y), CELL * 0.4)
    pygame.draw.circle(screen, SHINE_COLOUR, (x - CELL / 8, y - CELL / 8), CELL / 10)


def pulse(milliseconds: int) -> int:
    """An alpha that climbs from 180 to 240 and falls back, over and over."""
    part = milliseconds % PULSE_TIME / PULSE_TIME  # from 0 to 1
    height = 1 - abs(2 * part - 1)  # from 0 up to 1, and down to 0
    return round(180 + 60 * height)


def draw_bonus(screen: pygame.Surface, bonus: Cell) -> None:
    """Draw a pulsing golden disc with a star on it."""
    picture = pygame.Surface((CELL, CELL), pygame.SRCALPHA)
    centre = (CELL / 2, CELL / 2)
    pygame.draw.circle(picture, BONUS_COLOUR, centre, CELL / 2 - 1)
    corners = []
    for i in range(10):  # five tips and five dips, 360 / 10 degrees apart
        reach = CELL * 0.38 if i % 2 == 0 else CELL * 0.16
        corners.append(centre + pygame.Vector2(UP).rotate(36 * i) * reach)
    pygame.draw.polygon(picture, STAR_COLOUR, corners)
    picture.set_alpha(pulse(pygame.time.get_ticks()))
    screen.blit(picture, cell_rect(bonus))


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
    draw_snake(screen, list(game.snake.body))
    draw_eyes(screen, game.snake.head, game.snake.direction)
    if game.food.cell is not None:
        draw_food(screen, game.food.cell)
    if game.food.bonus is not None:
        draw_bonus(screen, game.food.bonus)
    if game.over:
        title = "You win!" if game.won else "Game over"
        draw_veil(screen, game, title, "Press R or Enter to play again")
    elif game.paused:
        draw_veil(screen, game, "Paused", "Press P or Space to go on")
