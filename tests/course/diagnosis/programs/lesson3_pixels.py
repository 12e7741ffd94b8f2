import pygame

pygame.init()
window = pygame.display.set_mode((540, 600))
pygame.display.set_caption("Snake game")
clock = pygame.time.Clock()

BOX = 30

# the head is the last one in the list
parts = [[150, 330], [180, 330], [210, 330], [240, 330], [270, 330]]
x_change = BOX
y_change = 0
waiting = []
timer = 0
alive = True

run = True
while run:
    passed = clock.tick(60)

    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            run = False
        if event.type == pygame.KEYDOWN:
            want = None
            if event.key == pygame.K_ESCAPE:
                run = False
            elif event.key in (pygame.K_LEFT, pygame.K_a):
                want = (-BOX, 0)
            elif event.key in (pygame.K_RIGHT, pygame.K_d):
                want = (BOX, 0)
            elif event.key in (pygame.K_UP, pygame.K_w):
                want = (0, -BOX)
            elif event.key in (pygame.K_DOWN, pygame.K_s):
                want = (0, BOX)
            if want is not None and len(waiting) < 2:
                before = (x_change, y_change)
                if len(waiting) > 0:
                    before = waiting[-1]
                if want != before and want != (-before[0], -before[1]):
                    waiting.append(want)

    timer += passed
    if timer > 250:
        timer = 250
    while timer >= 125 and alive:
        timer -= 125
        if len(waiting) > 0:
            x_change, y_change = waiting.pop(0)
        new_x = parts[-1][0] + x_change
        new_y = parts[-1][1] + y_change
        if new_x < 0 or new_x >= 540:
            alive = False
        if new_y < 60 or new_y >= 600:
            alive = False
        if [new_x, new_y] in parts[1:]:
            alive = False
        if alive:
            parts.append([new_x, new_y])
            del parts[0]

    window.fill((10, 15, 13))
    pygame.draw.rect(window, (18, 28, 22), (0, 0, 540, 60))
    for n in range(18):
        pygame.draw.line(window, (14, 26, 20), (n * BOX, 60), (n * BOX, 600))
        pygame.draw.line(window, (14, 26, 20), (0, 60 + n * BOX), (540, 60 + n * BOX))
    for p in parts:
        color = (29, 158, 117)
        if p == parts[-1]:
            color = (140, 240, 190)
        pygame.draw.rect(window, color, (p[0] + 2, p[1] + 2, BOX - 4, BOX - 4))
    pygame.display.flip()

pygame.quit()
