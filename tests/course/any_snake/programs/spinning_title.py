"""Model-written sample: an animated title that waits for a key to be let go."""

import random

import pygame

pygame.init()
COLS, ROWS, CELL = 24, 18, 20
screen = pygame.display.set_mode((COLS * CELL, ROWS * CELL))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 22)
WAYS = {
    pygame.K_w: (0, -1),
    pygame.K_s: (0, 1),
    pygame.K_a: (-1, 0),
    pygame.K_d: (1, 0),
}


def title(words):
    logo = pygame.font.Font(None, 90).render(words, True, "white", "darkgreen")
    angle = 0
    while not any(event.type == pygame.KEYUP for event in pygame.event.get()):
        screen.fill("black")
        turned = pygame.transform.rotate(logo, angle)
        screen.blit(turned, turned.get_rect(center=screen.get_rect().center))
        screen.blit(font.render("Press a key to play.", True, "grey"), (320, 335))
        pygame.display.update()
        clock.tick(15)
        angle += 7


def anywhere():
    return random.randint(0, COLS - 1), random.randint(0, ROWS - 1)


def play():
    x, y = random.randint(5, COLS - 6), random.randint(5, ROWS - 6)
    worm, way, apple = [(x - n, y) for n in range(3)], (1, 0), anywhere()
    while True:
        for event in pygame.event.get():
            if event.type == pygame.KEYDOWN and event.key in WAYS:
                if WAYS[event.key] != (-way[0], -way[1]):
                    way = WAYS[event.key]
        x, y = worm[0]
        if x in (-1, COLS) or y in (-1, ROWS) or worm[0] in worm[1:]:
            return
        if worm[0] == apple:
            apple = anywhere()
        else:
            worm.pop()
        worm.insert(0, (x + way[0], y + way[1]))
        screen.fill("black")
        for n in range(0, COLS * CELL, CELL):
            pygame.draw.line(screen, "grey16", (n, 0), (n, ROWS * CELL))
            pygame.draw.line(screen, "grey16", (0, n), (COLS * CELL, n))
        for x, y in worm:
            screen.fill("darkgreen", (x * CELL, y * CELL, CELL, CELL))
            screen.fill("green", (x * CELL + 4, y * CELL + 4, 12, 12))
        screen.fill("red", (apple[0] * CELL, apple[1] * CELL, CELL, CELL))
        screen.blit(font.render(f"Score: {len(worm) - 3}", True, "white"), (390, 10))
        pygame.display.update()
        clock.tick(12)


while True:
    title("Worm!")
    play()
