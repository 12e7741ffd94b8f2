"""Model-written sample: pictures from files, time.sleep, and no walls at all.

The tests make lawn.png, block.png and apple.png beside it.
"""

import random
import time

import pygame

SIZE = 40
pygame.init()
surface = pygame.display.set_mode((720, 560))
lawn, block, apple = (
    pygame.image.load(f"{name}.png").convert_alpha()
    for name in ("lawn", "block", "apple")
)
font = pygame.font.Font(None, 30)
WAYS = {
    pygame.K_UP: (0, -SIZE),
    pygame.K_DOWN: (0, SIZE),
    pygame.K_LEFT: (-SIZE, 0),
    pygame.K_RIGHT: (SIZE, 0),
}

parts, way, food, paused = [(40, 40)], (0, SIZE), (120, 120), False
while True:
    for event in pygame.event.get():
        if event.type == pygame.KEYDOWN:
            way = WAYS.get(event.key, way)
    if not paused:
        parts = [(parts[0][0] + way[0], parts[0][1] + way[1]), *parts[:-1]]
        surface.blit(lawn, (0, 0))
        for part in parts:
            surface.blit(block, part)
        pygame.display.flip()
        surface.blit(apple, food)
        surface.blit(font.render(f"Score: {len(parts)}", True, "white"), (600, 10))
        pygame.display.flip()
        if parts[0] == food:
            parts.append((-SIZE, -SIZE))
            food = random.randint(1, 16) * SIZE, random.randint(1, 12) * SIZE
        if parts[0] in parts[1:]:
            paused = True
            surface.blit(lawn, (0, 0))
            surface.blit(font.render("Game is over!", True, "white"), (200, 300))
            pygame.display.flip()
    time.sleep(0.25)
