"""Model-written sample: lesson 3 as a flat script on paper colours, head last."""

import sys

import pygame
from pygame.locals import (
    K_DOWN,
    K_ESCAPE,
    K_LEFT,
    K_RIGHT,
    K_UP,
    KEYDOWN,
    QUIT,
    K_a,
    K_d,
    K_s,
    K_w,
)

pygame.init()
paper = pygame.display.set_mode((540, 600))
pygame.key.stop_text_input()
pen = pygame.font.Font(None, 30)
clock = pygame.time.Clock()
names = {
    K_UP: "N",
    K_w: "N",
    K_DOWN: "S",
    K_s: "S",
    K_LEFT: "W",
    K_a: "W",
    K_RIGHT: "E",
    K_d: "E",
}
worm = [[c, 9] for c in range(5, 10)]
facing, waiting, crashed = "E", [], False
due = pygame.time.get_ticks() + 125
while True:
    for event in pygame.event.get():
        if event.type == QUIT or event.type == KEYDOWN and event.key == K_ESCAPE:
            pygame.quit()
            sys.exit()
        if event.type == KEYDOWN and event.key in names and len(waiting) < 2:
            before = waiting[-1] if waiting else facing
            if (before in "NS") != (names[event.key] in "NS"):
                waiting.append(names[event.key])
    now = pygame.time.get_ticks()
    due = max(due, now - 125)
    while now >= due and not crashed:
        due += 125
        if waiting:
            facing = waiting.pop(0)
        c = worm[-1][0] + (facing == "E") - (facing == "W")
        r = worm[-1][1] + (facing == "S") - (facing == "N")
        if c not in range(18) or r not in range(18) or [c, r] in worm[1:]:
            crashed = True
        else:
            worm = worm[1:] + [[c, r]]
    paper.fill((248, 244, 230))
    for n in range(0, 540, 30):
        pygame.draw.line(paper, (215, 215, 225), (n, 60), (n, 600))
        pygame.draw.line(paper, (215, 215, 225), (0, 60 + n), (540, 60 + n))
    paper.fill((60, 60, 90), (0, 0, 540, 60))
    paper.blit(
        pen.render(
            "Ouch! Esc leaves." if crashed else "Mind the walls", True, (255, 255, 255)
        ),
        (15, 20),
    )
    for c, r in worm:
        pygame.draw.rect(
            paper,
            (110, 30, 130) if [c, r] == worm[-1] else (170, 100, 190),
            (c * 30 + 1, r * 30 + 61, 28, 28),
        )
    pygame.display.flip()
    clock.tick(60)
