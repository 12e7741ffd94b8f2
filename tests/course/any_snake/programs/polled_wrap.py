"""Model-written sample: get_pressed, a random start, wrapping, rising speed."""

import random

import pygame

pygame.init()
N, CELL = 20, 25
screen = pygame.display.set_mode((N * CELL, N * CELL))
clock = pygame.time.Clock()
WAYS = {
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
}
CELLS = [(x, y) for y in range(N) for x in range(N)]

snake, length = [(10, 10)], 1
way = random.choice(list(WAYS.values()))
snack = random.choice(CELLS)
while True:
    pygame.time.delay(20)
    clock.tick(7 + length)
    pygame.event.pump()
    keys = pygame.key.get_pressed()
    for key, (dx, dy) in WAYS.items():
        if keys[key] and (-dx, -dy) != way:
            way = dx, dy
            break
    head = ((snake[0][0] + way[0]) % N, (snake[0][1] + way[1]) % N)
    if head in snake[1:]:
        snake, length = [(10, 10)], 1
    else:
        snake = [head, *snake][:length]
    if head == snack:
        length += 1
        snack = random.choice([cell for cell in CELLS if cell not in snake])
    for x, y in CELLS:
        shade = (93, 216, 228) if (x + y) % 2 else (84, 194, 205)
        screen.fill(shade, (x * CELL, y * CELL, CELL, CELL))
    for n, (x, y) in enumerate(snake):
        screen.fill((17 + 25 * n % 200, 24, 47), (x * CELL + 1, y * CELL + 1, 23, 23))
    screen.fill("orange", (snack[0] * CELL, snack[1] * CELL, CELL, CELL))
    pygame.display.update()
