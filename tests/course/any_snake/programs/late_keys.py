"""Model-written sample: it draws before it moves, so a key shows one step late."""

import random

import pygame

pygame.init()
W, H, CELL, TOP = 480, 440, 20, 40
screen = pygame.display.set_mode((W, H))
font = pygame.font.Font(None, 30)
clock = pygame.time.Clock()
WAYS = {
    pygame.K_UP: (0, -CELL),
    pygame.K_DOWN: (0, CELL),
    pygame.K_LEFT: (-CELL, 0),
    pygame.K_RIGHT: (CELL, 0),
}


def new_food():
    return random.randrange(0, W, CELL), random.randrange(TOP, H, CELL)


snake, way, food = [(200 - CELL * n, 200) for n in range(5)], (CELL, 0), new_food()
alive = True
while alive:
    turned = False
    for event in pygame.event.get():
        if event.type == pygame.KEYDOWN and event.key in WAYS and not turned:
            if bool(WAYS[event.key][0]) != bool(way[0]):
                way, turned = WAYS[event.key], True
    screen.fill("ivory")
    screen.blit(font.render(f"Points: {len(snake) - 5}", True, "black"), (10, 10))
    pygame.draw.circle(screen, "red", (food[0] + 10, food[1] + 10), 7)
    for x, y in snake:
        pygame.draw.circle(screen, "darkgreen", (x + 10, y + 10), 10)
    pygame.display.flip()
    x, y = snake[0][0] + way[0], snake[0][1] + way[1]
    alive = 0 <= x < W and TOP <= y < H and (x, y) not in snake
    snake.insert(0, (x, y))
    if food != (x, y):
        snake.pop()
    while food in snake:
        food = new_food()
    clock.tick(10)
pygame.quit()
