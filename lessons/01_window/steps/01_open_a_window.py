"""1.1 Open a window

Open a window, wait for two seconds, and close it.
"""

import pygame

WIDTH = 540
HEIGHT = 600


def main() -> None:
    pygame.init()
    pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Snake")

    pygame.time.wait(2000)  # milliseconds

    pygame.quit()


main()
