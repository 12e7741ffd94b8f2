"""Model-written sample: rules on a grid, and a picture that slides."""

import random

import pygame
from pygame import Vector2

pygame.init()
COLS, ROWS, CELL, STEP = 18, 14, 30, 160
screen = pygame.display.set_mode((COLS * CELL, ROWS * CELL))
clock = pygame.time.Clock()
WAYS = {
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
}
CELLS = [(x, y) for x in range(COLS) for y in range(ROWS)]

snake = old = [(5, 7), (4, 7), (3, 7)]
ways, food, waited, alive = [(1, 0)], (12, 4), STEP, True
while True:
    for event in pygame.event.get():
        if event.type == pygame.KEYDOWN and event.key in WAYS and len(ways) < 3:
            if Vector2(WAYS[event.key]).dot(ways[-1]) == 0:
                ways.append(WAYS[event.key])
    waited += clock.tick(50)
    if alive and waited >= STEP:
        ways = ways[1:] or ways
        head = (snake[0][0] + ways[0][0], snake[0][1] + ways[0][1])
        alive = head in CELLS and head not in snake[:-1]
        if alive:
            old, waited = [*snake, snake[-1]], waited - STEP
            snake = [head, *(snake if head == food else snake[:-1])]
        if head == food:
            food = random.choice([cell for cell in CELLS if cell not in snake])
    screen.fill((20, 24, 36))
    pygame.draw.circle(screen, "tomato", Vector2(food) * CELL + (15, 15), 11)
    for before, now in zip(old, snake):
        corner = Vector2(before).lerp(now, min(1, waited / STEP)) * CELL
        pygame.draw.rect(screen, "seagreen2", (corner + (2, 2), (26, 26)), 0, 6)
    pygame.display.flip()
