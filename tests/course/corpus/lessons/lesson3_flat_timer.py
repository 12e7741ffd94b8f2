"""Model-written sample: lesson 3, a flat script with set_timer and display.update."""

import sys

import pygame

pygame.init()
win = pygame.display.set_mode((540, 600))
pygame.display.set_caption("my snake")
myfont = pygame.font.Font(None, 32)
fps = pygame.time.Clock()

MOVE = pygame.USEREVENT + 1
pygame.time.set_timer(MOVE, 125)  # 8 times a second

worm = [(9, 9), (8, 9), (7, 9), (6, 9), (5, 9)]
dx, dy = 1, 0
todo = []
dead = False

while True:
    moves = 0
    for e in pygame.event.get():
        if e.type == pygame.QUIT or (
            e.type == pygame.KEYDOWN and e.key == pygame.K_ESCAPE
        ):
            pygame.quit()
            sys.exit()

        if e.type == pygame.KEYDOWN and not dead:
            if e.key in (pygame.K_LEFT, pygame.K_a):
                want = (-1, 0)
            elif e.key in (pygame.K_RIGHT, pygame.K_d):
                want = (1, 0)
            elif e.key in (pygame.K_UP, pygame.K_w):
                want = (0, -1)
            elif e.key in (pygame.K_DOWN, pygame.K_s):
                want = (0, 1)
            else:
                continue
            lx, ly = todo[-1] if todo else (dx, dy)
            if len(todo) < 2 and want not in ((lx, ly), (-lx, -ly)):
                todo.append(want)

        # timer events pile up while the window is dragged, so only two count
        if e.type == MOVE and not dead and moves < 2:
            moves += 1
            if todo:
                dx, dy = todo.pop(0)
            nx = worm[0][0] + dx
            ny = worm[0][1] + dy
            if nx < 0 or nx > 17 or ny < 0 or ny > 17 or (nx, ny) in worm[:-1]:
                dead = True
            else:
                worm.insert(0, (nx, ny))
                worm.pop()

    win.fill((0, 0, 0))
    for i in range(18):
        pygame.draw.line(win, (28, 28, 28), (i * 30, 60), (i * 30, 599))
        pygame.draw.line(win, (28, 28, 28), (0, 60 + i * 30), (539, 60 + i * 30))
    pygame.draw.rect(win, (60, 40, 80), (0, 0, 540, 60))
    words = "Ouch! Esc to leave" if dead else "Arrows or WASD"
    win.blit(myfont.render(words, True, (255, 255, 255)), (12, 19))
    for i, (cx, cy) in enumerate(worm):
        colour = (255, 255, 0) if i == 0 else (0, 200, 0)
        pygame.draw.rect(win, colour, (cx * 30 + 1, cy * 30 + 61, 28, 28))
    pygame.display.update()
    fps.tick(60)
