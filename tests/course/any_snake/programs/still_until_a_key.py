"""Model-written sample: one small cell that waits, and a game-over loop."""

import random

import pygame

pygame.init()
W, H, BLOCK = 600, 400, 10
dis = pygame.display.set_mode((W, H))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 40)


def place(side):
    return round(random.randrange(0, side - BLOCK) / 10.0) * 10.0


def play():
    x, y, dx, dy = W / 2, H / 2, 0, 0
    cells, length, lost = [], 1, False
    food = [place(W), place(H)]
    while True:
        while lost:
            dis.fill("steelblue")
            dis.blit(font.render("Lost! Press C to play", True, "red"), (100, 130))
            pygame.display.update()
            for event in pygame.event.get():
                if event.type == pygame.KEYDOWN and event.key == pygame.K_c:
                    play()
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                quit()
            if event.type == pygame.KEYDOWN:
                if event.key == pygame.K_LEFT:
                    dx, dy = -BLOCK, 0
                elif event.key == pygame.K_RIGHT:
                    dx, dy = BLOCK, 0
                elif event.key == pygame.K_UP:
                    dx, dy = 0, -BLOCK
                elif event.key == pygame.K_DOWN:
                    dx, dy = 0, BLOCK
        if x >= W or x < 0 or y >= H or y < 0:
            lost = True
        x += dx
        y += dy
        dis.fill("steelblue")
        pygame.draw.rect(dis, "green", [*food, BLOCK, BLOCK])
        cells.append([x, y])
        if len(cells) > length:
            del cells[0]
        if [x, y] in cells[:-1]:
            lost = True
        for cell in cells:
            pygame.draw.rect(dis, "black", [*cell, BLOCK, BLOCK])
        dis.blit(font.render(f"Your score: {length - 1}", True, "yellow"), (0, 0))
        pygame.display.update()
        if [x, y] == food:
            food = [place(W), place(H)]
            length += 1
        clock.tick(15)


play()
