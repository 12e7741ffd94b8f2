"""3.1 Grid lines

Divide the field into 18 columns and 18 rows.
"""

import pygame

COLS = 18
ROWS = 18
CELL = 30  # pixels
HUD_HEIGHT = 60  # the band above the field
WIDTH = COLS * CELL
HEIGHT = HUD_HEIGHT + ROWS * CELL
FPS = 60  # frames a second
SPEED = 240  # pixels a second

RIGHT = (1, 0)  # (dx, dy)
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


def clamp(value: float, low: float, high: float) -> float:
    """The nearest number to value that lies from low to high."""
    return max(low, min(value, high))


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


def draw(screen: pygame.Surface, x: float, y: float) -> None:
    """Draw one whole picture, from the back to the front."""
    screen.fill(FIELD_COLOUR)
    draw_hud(screen)
    draw_grid(screen)
    pygame.draw.rect(screen, HEAD_COLOUR, (x, y, CELL, CELL))


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Snake")
    pygame.key.stop_text_input()  # or an input method may swallow the letter keys
    clock = pygame.time.Clock()
    x = 270.0
    y = 330.0
    direction = RIGHT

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
                    direction = KEYS[event.key]

        dx, dy = direction
        x += dx * SPEED * seconds
        y += dy * SPEED * seconds
        x = clamp(x, 0, WIDTH - CELL)
        y = clamp(y, HUD_HEIGHT, HEIGHT - CELL)

        fps = clock.get_fps()
        pygame.display.set_caption(f"Snake | x {x:.0f}, y {y:.0f} | {fps:.0f} fps")
        draw(screen, x, y)
        pygame.display.flip()

    pygame.quit()


main()
