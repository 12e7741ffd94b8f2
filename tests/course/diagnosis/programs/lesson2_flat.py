import sys

import pygame

pygame.init()
W = 540
H = 600
screen = pygame.display.set_mode((W, H))
pygame.display.set_caption("Moving block")
clock = pygame.time.Clock()

px = 270
py = 330
speed = 240
way = "right"

while True:
    dt = clock.tick(60) / 1000

    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            pygame.quit()
            sys.exit()
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_ESCAPE:
                pygame.quit()
                sys.exit()
            if event.key == pygame.K_LEFT or event.key == pygame.K_a:
                way = "left"
            if event.key == pygame.K_RIGHT or event.key == pygame.K_d:
                way = "right"
            if event.key == pygame.K_UP or event.key == pygame.K_w:
                way = "up"
            if event.key == pygame.K_DOWN or event.key == pygame.K_s:
                way = "down"

    # move
    if way == "left":
        px = px - speed * dt
    elif way == "right":
        px = px + speed * dt
    elif way == "up":
        py = py - speed * dt
    elif way == "down":
        py = py + speed * dt

    # edges
    if px < 0:
        px = 0
    if px > W - 30:
        px = W - 30
    if py < 60:
        py = 60
    if py > H - 30:
        py = H - 30

    pygame.display.set_caption(f"x {px:.0f} y {py:.0f} fps {clock.get_fps():.0f}")
    screen.fill((10, 15, 13))
    pygame.draw.rect(screen, (18, 28, 22), (0, 0, W, 60))
    pygame.draw.rect(screen, (93, 202, 165), (px, py, 30, 30))
    pygame.display.flip()
