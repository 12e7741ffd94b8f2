"""Model-written sample: a loop with no clock, a blank wait for Enter, a slow snake."""

import random
import time
from collections import deque

import pygame

pygame.init()
COLS, ROWS, SIZE = 24, 20, 20
screen = pygame.display.set_mode((COLS * SIZE, ROWS * SIZE))
font = pygame.font.Font(None, 28)
WAYS = {
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
}

snake, food, playing, way, unlocked, moved_at = deque(), None, False, (1, 0), True, 0
while True:
    for event in pygame.event.get(pygame.KEYDOWN):
        if event.key == pygame.K_RETURN and not playing:
            snake, way, playing = deque([(2, 2), (1, 2), (0, 2)]), (1, 0), True
            food, moved_at = snake[0], time.time()
        elif (
            event.key in WAYS and unlocked and bool(WAYS[event.key][0]) != bool(way[0])
        ):
            way, unlocked = WAYS[event.key], False
    if playing and time.time() - moved_at > 0.5:
        moved_at, unlocked = time.time(), True
        x, y = snake[0][0] + way[0], snake[0][1] + way[1]
        playing = 0 <= x < COLS and 2 <= y < ROWS and (x, y) not in snake
        if playing:
            snake.appendleft((x, y))
            if food != (x, y):
                snake.pop()
    while food in snake:
        food = random.randint(0, COLS - 1), random.randint(2, ROWS - 1)
    screen.fill((40, 40, 60))
    for n in range(SIZE, COLS * SIZE, SIZE):
        pygame.draw.line(screen, "black", (n, 2 * SIZE), (n, ROWS * SIZE))
        pygame.draw.line(screen, "black", (0, n + SIZE), (COLS * SIZE, n + SIZE))
    if playing:
        screen.fill((255, 100, 100), (food[0] * SIZE, food[1] * SIZE, SIZE, SIZE))
    for x, y in snake:
        screen.fill("grey80", (x * SIZE + 1, y * SIZE + 1, SIZE - 2, SIZE - 2))
    screen.blit(font.render(f"Length: {len(snake)}", True, "white"), (30, 10))
    pygame.display.update()
