"""Model-written sample: lesson 2 with Vector2 maths and keys polled by get_pressed."""

import pygame
from pygame.math import Vector2

WINDOW = (540, 600)
BAR = 60
SIDE = 30
PIXELS_PER_SECOND = 240

STEERING = [
    (pygame.K_UP, pygame.K_w, Vector2(0, -1)),
    (pygame.K_DOWN, pygame.K_s, Vector2(0, 1)),
    (pygame.K_LEFT, pygame.K_a, Vector2(-1, 0)),
    (pygame.K_RIGHT, pygame.K_d, Vector2(1, 0)),
]


def steer(heading):
    held = pygame.key.get_pressed()
    for arrow, letter, vector in STEERING:
        if held[arrow] or held[letter]:
            return vector
    return heading


def keep_inside(point):
    return Vector2(
        max(0, min(point.x, WINDOW[0] - SIDE)),
        max(BAR, min(point.y, WINDOW[1] - SIDE)),
    )


def wants_out(event):
    if event.type == pygame.KEYDOWN:
        return event.key == pygame.K_ESCAPE
    return event.type == pygame.QUIT


def main():
    pygame.init()
    window = pygame.display.set_mode(WINDOW)
    pygame.display.set_caption("Gliding block")
    font = pygame.font.Font(None, 28)
    clock = pygame.time.Clock()
    position = Vector2(9 * SIDE, BAR + 9 * SIDE)
    heading = Vector2(1, 0)

    while not any(wants_out(event) for event in pygame.event.get()):
        seconds = clock.tick(60) / 1000
        heading = steer(heading)
        position = keep_inside(position + heading * PIXELS_PER_SECOND * seconds)
        x, y = round(position.x), round(position.y)

        window.fill("midnightblue")
        window.fill("gray15", (0, 0, WINDOW[0], BAR))
        where = font.render(f"x {x}  y {y}", True, "white")
        rate = font.render(f"{clock.get_fps():.0f} fps", True, "white")
        window.blit(where, where.get_rect(midleft=(16, BAR // 2)))
        window.blit(rate, rate.get_rect(midright=(WINDOW[0] - 16, BAR // 2)))
        pygame.draw.rect(window, "orange", (x, y, SIDE, SIDE))
        pygame.display.flip()

    pygame.quit()


if __name__ == "__main__":
    main()
