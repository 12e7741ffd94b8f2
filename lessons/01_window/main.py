"""1.7 A block

Draw a block in the middle of the field: the head of the snake to come.
"""

import pygame

CELL = 30  # pixels
WIDTH = 540
HEIGHT = 600
HUD_HEIGHT = 60  # the band above the field
FPS = 60  # frames a second

FIELD_COLOUR = (10, 15, 13)  # red, green and blue, each from 0 to 255
HUD_COLOUR = (18, 28, 22)
LINE_COLOUR = (29, 158, 117)
HEAD_COLOUR = (93, 202, 165)


def draw_hud(screen: pygame.Surface) -> None:
    """Draw the band above the field, with a thin line along its lower edge."""
    pygame.draw.rect(screen, HUD_COLOUR, (0, 0, WIDTH, HUD_HEIGHT))
    pygame.draw.rect(screen, LINE_COLOUR, (0, HUD_HEIGHT - 2, WIDTH, 2))


def draw(screen: pygame.Surface, x: float, y: float) -> None:
    """Draw one whole picture, from the back to the front."""
    screen.fill(FIELD_COLOUR)
    draw_hud(screen)
    pygame.draw.rect(screen, HEAD_COLOUR, (x, y, CELL, CELL))


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Snake")
    clock = pygame.time.Clock()
    x = 270.0
    y = 330.0

    running = True
    while running:
        clock.tick(FPS)

        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                running = False

        draw(screen, x, y)
        pygame.display.flip()

    pygame.quit()


main()
