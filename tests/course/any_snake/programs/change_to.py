"""Model-written sample: the last key wins, food on top, death sleeps and exits."""

import random
import sys
import time

import pygame

pygame.init()
W, H = 480, 360
window = pygame.display.set_mode((W, H))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 24)
WAYS = {
    pygame.K_UP: (0, -10),
    pygame.K_DOWN: (0, 10),
    pygame.K_LEFT: (-10, 0),
    pygame.K_RIGHT: (10, 0),
}


def new_fruit():
    return [random.randrange(1, W // 10) * 10, random.randrange(1, H // 10) * 10]


body = [[100, 50], [90, 50], [80, 50]]
fruit = new_fruit()
direction = change_to = (10, 0)
while True:
    for event in pygame.event.get():
        if event.type == pygame.KEYDOWN and event.key in WAYS:
            change_to = WAYS[event.key]
    if change_to != (-direction[0], -direction[1]):
        direction = change_to
    x, y = body[0][0] + direction[0], body[0][1] + direction[1]
    body.insert(0, [x, y])
    if body[0] == fruit:
        fruit = new_fruit()
    else:
        body.pop()
    window.fill("black")
    for part in body:
        pygame.draw.rect(window, "green", (*part, 10, 10))
    pygame.draw.rect(window, "white", (*fruit, 10, 10))
    if x < 0 or x > W - 10 or y < 0 or y > H - 10 or body[0] in body[1:]:
        window.blit(font.render("YOU DIED", True, "red"), (200, 90))
        pygame.display.flip()
        time.sleep(2)
        pygame.quit()
        sys.exit()
    window.blit(font.render(f"Score: {len(body) - 3}", True, "white"), (0, 0))
    pygame.display.update()
    clock.tick(25)
