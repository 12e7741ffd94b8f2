"""1.2 The loop

For ten seconds, print everything that happens to the window.
"""

import pygame

WIDTH = 540
HEIGHT = 600


def main() -> None:
    pygame.init()
    pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Snake")

    while pygame.time.get_ticks() < 10000:  # milliseconds since pygame.init()
        for event in pygame.event.get():
            print(pygame.event.event_name(event.type))

    pygame.quit()


main()
