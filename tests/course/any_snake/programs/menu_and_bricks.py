"""Model-written sample: menus to click, a countdown, bricks, a side panel."""

import random

import pygame

pygame.init()
COLS, ROWS, CELL = 22, 20, 18
screen = pygame.display.set_mode((COLS * CELL + 140, ROWS * CELL))
font = pygame.font.Font(None, 32)
clock = pygame.time.Clock()
WAYS = {
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
}
FLOOR = [(x, y) for x in range(1, COLS - 1) for y in range(1, ROWS - 1)]
ROCKS = [(6, 14), (7, 14), (15, 4)]


def menu(*labels):
    while True:
        screen.fill("navy")
        boxes = [
            screen.blit(font.render(label, True, "white"), (60, 80 + 60 * n))
            for n, label in enumerate(labels)
        ]
        pygame.display.flip()
        clock.tick(20)
        for event in pygame.event.get(pygame.MOUSEBUTTONDOWN):
            for label, box in zip(labels, boxes):
                if box.collidepoint(event.pos):
                    return label


def draw(snake, food):
    screen.fill("grey10")
    screen.fill("brown", (0, 0, COLS * CELL, ROWS * CELL))
    screen.fill("black", (CELL, CELL, (COLS - 2) * CELL, (ROWS - 2) * CELL))
    for cells, colour in (ROCKS, "grey"), ([food], "gold"), (snake, "cyan"):
        for x, y in cells:
            screen.fill(colour, (x * CELL, y * CELL, CELL - 1, CELL - 1))
    screen.blit(font.render(f"Length {len(snake)}", True, "white"), (410, 30))
    pygame.display.flip()


def play(speed):
    snake, food, ways = [(5, 9), (4, 9)], (14, 12), [(1, 0)]
    for count in "321":
        screen.fill("black")
        screen.blit(font.render(count, True, "white"), (200, 170))
        pygame.display.flip()
        pygame.time.wait(1000)
    while True:
        for event in pygame.event.get(pygame.KEYDOWN):
            if event.key in WAYS and bool(WAYS[event.key][0]) != bool(ways[-1][0]):
                ways.append(WAYS[event.key])
        ways = ways[1:] or ways
        head = (snake[0][0] + ways[0][0], snake[0][1] + ways[0][1])
        if head not in FLOOR or head in snake + ROCKS:
            return
        snake = [head, *(snake if head == food else snake[:-1])]
        if head == food:
            food = random.choice([c for c in FLOOR if c not in snake + ROCKS])
        draw(snake, food)
        clock.tick(speed)


while menu("Play", "Quit") == "Play":
    play({"Easy": 6, "Hard": 14}[menu("Easy", "Hard")])
