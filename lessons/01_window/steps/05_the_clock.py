"""1.5 The clock

Draw 60 frames a second, and show how long each one takes.
"""

import pygame

WIDTH = 540
HEIGHT = 600
FPS = 60  # frames a second

FIELD_COLOUR = (29, 158, 117)  # red, green and blue, each from 0 to 255


def draw(screen: pygame.Surface) -> None:
    """Draw one whole picture, from the back to the front."""
    screen.fill(FIELD_COLOUR)


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Snake")
    clock = pygame.time.Clock()

    running = True
    while running:
        milliseconds = clock.tick(FPS)
        print("This frame took", milliseconds, "ms")

        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                running = False

        draw(screen)
        pygame.display.flip()

    pygame.quit()


main()
