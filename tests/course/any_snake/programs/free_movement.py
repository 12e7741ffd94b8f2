"""Model-written sample: no grid, five pixels a frame, food eaten when it is near."""

import random

import pygame

pygame.init()
W, H, SIZE, SPEED = 500, 400, 20, 5
window = pygame.display.set_mode((W, H))
font = pygame.font.Font(None, 36)
clock = pygame.time.Clock()
WAYS = {
    pygame.K_UP: (0, -SPEED),
    pygame.K_DOWN: (0, SPEED),
    pygame.K_LEFT: (-SPEED, 0),
    pygame.K_RIGHT: (SPEED, 0),
}


def wait_for(key, words):
    while not any(
        event.type == pygame.KEYDOWN and event.key == key
        for event in pygame.event.get()
    ):
        window.fill("pink")
        window.blit(font.render(words, True, "black"), (80, 180))
        pygame.display.update()
        clock.tick(30)


def play():
    x, y, way, trail, length = 45, 55, (0, 0), [], 1
    food = random.randint(20, W - 40), random.randint(20, H - 40)
    while 0 <= x <= W - SIZE and 0 <= y <= H - SIZE and (x, y) not in trail[:-1]:
        for event in pygame.event.get():
            if event.type == pygame.KEYDOWN:
                way = WAYS.get(event.key, way)
        x, y = x + way[0], y + way[1]
        if abs(x - food[0]) < 12 and abs(y - food[1]) < 12:
            food = random.randint(20, W - 40), random.randint(20, H - 40)
            length += 5
        trail = [*trail, (x, y)][-length:]
        window.fill("white")
        window.fill("red", (*food, SIZE, SIZE))
        for part in trail:
            window.fill("black", (*part, SIZE, SIZE))
        pygame.display.update()
        clock.tick(30)


wait_for(pygame.K_SPACE, "Press Space Bar To Play")
while True:
    play()
    wait_for(pygame.K_RETURN, "Game Over! Press Enter")
