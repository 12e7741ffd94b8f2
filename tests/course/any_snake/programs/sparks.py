"""Model-written sample: a shaded sky, pulsing food, sparks, a fade at death."""

import math
import random

import pygame
from pygame import Vector2

pygame.init()
COLS, ROWS, CELL, BAR = 20, 16, 25, 50
screen = pygame.display.set_mode((COLS * CELL, ROWS * CELL + BAR))
font = pygame.font.Font(None, 30)
clock = pygame.time.Clock()
WAYS = {
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
}
CELLS = [(x, y) for x in range(COLS) for y in range(ROWS)]
sky = screen.copy()
for y in range(BAR, sky.get_height()):
    sky.fill((10, 10 + y // 12, 30 + y // 6), (0, y, COLS * CELL, 1))


def middle(cell):
    return Vector2(cell) * CELL + (CELL // 2, CELL // 2 + BAR)


snake, ways, food = [(8, 8), (7, 8), (6, 8)], [(1, 0)], (14, 8)
sparks, waited, dead_for = [], 0, 0
while dead_for < 50:
    for event in pygame.event.get(pygame.KEYDOWN):
        if event.key in WAYS and Vector2(WAYS[event.key]).dot(ways[-1]) == 0:
            ways = [*ways, WAYS[event.key]][:3]
    waited += clock.tick(40)
    if dead_for:
        dead_for += 1
        screen.fill((6, 0, 0), special_flags=pygame.BLEND_RGB_ADD)
        pygame.display.flip()
        continue
    if waited >= 150 - 4 * len(snake):
        waited, ways = 0, ways[1:] or ways
        head = (snake[0][0] + ways[0][0], snake[0][1] + ways[0][1])
        if head not in CELLS or head in snake[:-1]:
            dead_for = 1
            continue
        snake = [head, *(snake if head == food else snake[:-1])]
        if head == food:
            food = random.choice([cell for cell in CELLS if cell not in snake])
            sparks = [(middle(head), random.uniform(0, 360)) for _ in range(15)]
    screen.blit(sky, (0, 0))
    pulse = 9 + 2 * math.sin(pygame.time.get_ticks() / 150)
    pygame.draw.circle(screen, "deeppink", middle(food), pulse)
    for n, cell in enumerate(snake):
        pygame.draw.circle(screen, (40, max(90, 250 - 15 * n), 120), middle(cell), 12)
    sparks = [(at + Vector2(4, 0).rotate(angle), angle) for at, angle in sparks[1:]]
    for at, _ in sparks:
        pygame.draw.circle(screen, "yellow", at, 4)
    screen.blit(font.render(f"Score {len(snake) - 3}", True, "white"), (10, 14))
    pygame.display.flip()
