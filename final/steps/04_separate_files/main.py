"""6.4 Separate files

Give the settings, the rules, the drawing and the loop a file each.
"""

import pygame
from drawing import draw
from rules import DOWN, LEFT, RIGHT, UP, Game
from settings import FPS, HEIGHT, WIDTH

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


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Snake")
    pygame.key.stop_text_input()  # or an input method may swallow the letter keys
    clock = pygame.time.Clock()
    game = Game(best=0)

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
                    game = Game(game.best)
                elif event.key in (pygame.K_p, pygame.K_SPACE):
                    game.paused = not game.paused
                elif event.key in KEYS and not game.paused:
                    game.turn(KEYS[event.key])

        game.update(seconds)
        draw(screen, game)
        pygame.display.flip()

    pygame.quit()


if __name__ == "__main__":
    main()
