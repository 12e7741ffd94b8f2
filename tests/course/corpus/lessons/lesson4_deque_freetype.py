"""Model-written sample: deques, freetype and a separate, opaque game-over loop."""

from collections import deque
from random import choice

import pygame
import pygame.freetype

SPAN, UNIT, HEADER = 18, 30, 60
WIDTH, HEIGHT = SPAN * UNIT, SPAN * UNIT + HEADER
RATE = 8
BOARD = [(col, row) for row in range(SPAN) for col in range(SPAN)]
AGAIN = {pygame.K_r, pygame.K_RETURN}
REST = {pygame.K_p, pygame.K_SPACE}
STEERING = {
    pygame.K_w: (0, -1),
    pygame.K_a: (-1, 0),
    pygame.K_s: (0, 1),
    pygame.K_d: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_LEFT: (-1, 0),
    pygame.K_DOWN: (0, 1),
    pygame.K_RIGHT: (1, 0),
}


class Leave(Exception):
    """The player closed the window or pressed Esc."""


def keystrokes():
    while (event := pygame.event.poll()).type != pygame.NOEVENT:
        if event.type == pygame.QUIT:
            raise Leave
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_ESCAPE:
                raise Leave
            yield event.key


def vacant(trail):
    taken = set(trail)
    options = [square for square in BOARD if square not in taken]
    return choice(options) if options else None


def centred(surface, face, y, words, size):
    width = face.get_rect(words, size=size).width
    face.render_to(surface, ((WIDTH - width) // 2, y), words, "#f8f8f2", size=size)


def tile(surface, square, colour, radius):
    area = (square[0] * UNIT + 1, square[1] * UNIT + HEADER + 1, UNIT - 2, UNIT - 2)
    pygame.draw.rect(surface, colour, area, border_radius=radius)


def render(surface, face, trail, snack, total, resting):
    surface.fill("#282a36")
    for offset in range(0, WIDTH, UNIT):
        surface.fill("#303342", (offset, HEADER, 1, WIDTH))
        surface.fill("#303342", (0, HEADER + offset, WIDTH, 1))
    surface.fill("#44475a", (0, 0, WIDTH, HEADER))
    face.render_to(surface, (14, 21), f"Score: {total}", "#f8f8f2", size=24)
    for square in trail:
        tile(surface, square, "#f1fa8c" if square == trail[0] else "#9a6ee0", 6)
    tile(surface, snack, "#50fa7b", 14)
    if resting:
        mist = pygame.Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
        mist.fill((0, 0, 0, 130))
        surface.blit(mist, (0, 0))
        centred(surface, face, 240, "Paused", 52)
        centred(surface, face, 320, "P or Space carries on", 20)
    pygame.display.flip()


def one_round(surface, face):
    """Play until the end and return (headline, score), or None for a restart."""
    trail = deque((SPAN // 2 - back, SPAN // 2) for back in range(3))
    pending = deque()
    course = (1, 0)
    snack = vacant(trail)
    total, progress, resting = 0, 0.0, False
    clock = pygame.time.Clock()

    while True:
        render(surface, face, trail, snack, total, resting)
        seconds = clock.tick(60) / 1000
        for key in keystrokes():
            if key in AGAIN:
                return None
            if key in REST:
                resting = not resting
            elif key in STEERING and not resting and len(pending) < 2:
                dx, dy = pending[-1] if pending else course
                if STEERING[key] not in {(dx, dy), (-dx, -dy)}:
                    pending.append(STEERING[key])
        if resting:
            continue

        progress = min(progress + seconds * RATE, 2)
        while progress >= 1:
            progress -= 1
            if pending:
                course = pending.popleft()
            target = (trail[0][0] + course[0], trail[0][1] + course[1])
            if target not in BOARD or (target in trail and target != trail[-1]):
                return "Game over", total
            trail.appendleft(target)
            if target != snack:
                trail.pop()
                continue
            total += 10
            snack = vacant(trail)
            if snack is None:
                return "You win", total


def closing_screen(surface, face, headline, total):
    clock = pygame.time.Clock()
    while not any(key in AGAIN for key in keystrokes()):
        surface.fill("#3b1020")
        centred(surface, face, 200, headline, 60)
        centred(surface, face, 300, f"Final score: {total}", 28)
        centred(surface, face, 370, "R or Enter for another go, Esc to leave", 18)
        pygame.display.flip()
        clock.tick(60)


def main():
    pygame.init()
    pygame.freetype.init()
    surface = pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Snack time")
    face = pygame.freetype.Font(None, 24)
    try:
        while True:
            if result := one_round(surface, face):
                closing_screen(surface, face, *result)
    except Leave:
        pygame.quit()


if __name__ == "__main__":
    main()
