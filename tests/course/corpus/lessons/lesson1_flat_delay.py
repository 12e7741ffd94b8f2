"""Model-written sample: a beginner's flat script, sys.exit, pygame.time.delay."""

import sys

import pygame

pygame.init()
win = pygame.display.set_mode((540, 600))
pygame.display.set_caption("my first game")

black = (0, 0, 0)
grey = (70, 70, 70)
yellow = (255, 230, 0)

# where my block is (counted in squares)
x = 9
y = 9

next_picture = pygame.time.get_ticks()

while True:
    for e in pygame.event.get():
        if e.type == pygame.QUIT:
            pygame.quit()
            sys.exit()
        if e.type == pygame.KEYDOWN and e.key == pygame.K_ESCAPE:
            pygame.quit()
            sys.exit()

    win.fill(black)
    pygame.draw.rect(win, grey, (0, 0, 540, 60))  # the score will go here
    pygame.draw.rect(win, yellow, (x * 30, 60 + y * 30, 30, 30))
    pygame.display.update()

    # wait so there are 60 pictures every second
    next_picture = next_picture + 1000 / 60
    wait = next_picture - pygame.time.get_ticks()
    if wait > 0:
        pygame.time.delay(int(wait))
    else:
        next_picture = pygame.time.get_ticks()
