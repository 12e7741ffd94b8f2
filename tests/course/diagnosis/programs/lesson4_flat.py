from random import randint

import pygame

pygame.init()
dis = pygame.display.set_mode((540, 600))
pygame.display.set_caption("Snake!")
fps = pygame.time.Clock()
myfont = pygame.font.Font(None, 36)

xs = [9, 8, 7]
ys = [9, 9, 9]
dx = 1
dy = 0
turns = []
need_food = True
foodx = 0
foody = 0
score = 0
count = 0
game_over = False
stopped = False

running = True
while running:
    ms = fps.tick(60)
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_ESCAPE:
                running = False
            if event.key == pygame.K_p or event.key == pygame.K_SPACE:
                stopped = not stopped
            if event.key == pygame.K_r or event.key == pygame.K_RETURN:
                xs = [9, 8, 7]
                ys = [9, 9, 9]
                dx = 1
                dy = 0
                turns = []
                need_food = True
                score = 0
                count = 0
                game_over = False
                stopped = False
            if not stopped and len(turns) < 2:
                lastx, lasty = dx, dy
                if turns:
                    lastx, lasty = turns[-1]
                if event.key in (pygame.K_UP, pygame.K_w) and lasty == 0:
                    turns.append((0, -1))
                if event.key in (pygame.K_DOWN, pygame.K_s) and lasty == 0:
                    turns.append((0, 1))
                if event.key in (pygame.K_LEFT, pygame.K_a) and lastx == 0:
                    turns.append((-1, 0))
                if event.key in (pygame.K_RIGHT, pygame.K_d) and lastx == 0:
                    turns.append((1, 0))

    if not stopped and not game_over:
        count = min(count + ms, 250)
        if count >= 125:
            count = count - 125
            if turns:
                dx, dy = turns.pop(0)
            headx = xs[0] + dx
            heady = ys[0] + dy
            if headx < 0 or headx > 17 or heady < 0 or heady > 17:
                game_over = True
            for i in range(len(xs) - 1):
                if xs[i] == headx and ys[i] == heady:
                    game_over = True
            if not game_over:
                xs.insert(0, headx)
                ys.insert(0, heady)
                if headx == foodx and heady == foody:
                    score = score + 10
                    need_food = True
                else:
                    xs.pop()
                    ys.pop()

    if len(xs) == 18 * 18:
        game_over = True
        need_food = False
    while need_food:
        foodx = randint(0, 17)
        foody = randint(0, 17)
        need_food = (foodx, foody) in zip(xs, ys)

    dis.fill((0, 0, 0))
    pygame.draw.rect(dis, (40, 40, 40), [0, 0, 540, 60])
    pygame.draw.circle(dis, (255, 0, 0), (foodx * 30 + 15, foody * 30 + 75), 12)
    for i in range(len(xs)):
        pygame.draw.rect(dis, (0, 170, 0), [xs[i] * 30 + 2, ys[i] * 30 + 62, 26, 26])
    pygame.draw.rect(dis, (120, 255, 120), [xs[0] * 30 + 2, ys[0] * 30 + 62, 26, 26])
    text = myfont.render(f"Score: {score}", True, (255, 255, 255))
    dis.blit(text, (10, 18))
    if game_over:
        dis.blit(myfont.render("GAME OVER", True, (255, 255, 255)), (195, 250))
    elif stopped:
        dis.blit(myfont.render("PAUSED", True, (255, 255, 255)), (220, 250))
    pygame.display.update()

pygame.quit()
