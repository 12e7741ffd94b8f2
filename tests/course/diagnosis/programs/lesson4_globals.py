import random

import pygame

pygame.init()

TILE = 30
GRID = 18
BAR = 60
screen = pygame.display.set_mode((GRID * TILE, GRID * TILE + BAR))
pygame.display.set_caption("Snake")
clock = pygame.time.Clock()
font = pygame.font.Font(None, 30)
big = pygame.font.Font(None, 70)

OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}

snake = []
facing = "right"
moves = []
apple = None
points = 0
dead = False
paused = False
wait = 0


def new_apple():
    global apple
    spots = []
    for y in range(GRID):
        for x in range(GRID):
            if (x, y) not in snake:
                spots.append((x, y))
    if len(spots) > 0:
        apple = random.choice(spots)
    else:
        apple = None


def reset():
    global snake, facing, moves, points, dead, paused, wait
    snake = [(9, 9), (8, 9), (7, 9)]
    facing = "right"
    moves = []
    points = 0
    dead = False
    paused = False
    wait = 0
    new_apple()


def press(name):
    if paused:
        return
    previous = facing
    if moves:
        previous = moves[-1]
    if name != previous and name != OPPOSITE[previous] and len(moves) < 2:
        moves.append(name)


def crashed(x, y):
    if x < 0 or x > GRID - 1 or y < 0 or y > GRID - 1:
        return True
    for piece in snake[:-1]:
        if piece == (x, y):
            return True
    return False


def move_snake():
    global facing, points, dead
    if moves:
        facing = moves.pop(0)
    x, y = snake[0]
    if facing == "up":
        y -= 1
    elif facing == "down":
        y += 1
    elif facing == "left":
        x -= 1
    elif facing == "right":
        x += 1
    if crashed(x, y):
        dead = True
        return
    snake.insert(0, (x, y))
    if (x, y) == apple:
        points += 10
        new_apple()
        if apple is None:
            dead = True
    else:
        snake.pop()


def draw_everything():
    screen.fill((10, 15, 13))
    pygame.draw.rect(screen, (25, 35, 30), (0, 0, GRID * TILE, BAR))
    for i in range(len(snake)):
        x, y = snake[i]
        color = (30, 160, 110)
        if i == 0:
            color = (120, 230, 180)
        pygame.draw.rect(screen, color, (x * TILE + 1, y * TILE + BAR + 1, 28, 28))
    if apple:
        middle = (apple[0] * TILE + 15, apple[1] * TILE + BAR + 15)
        pygame.draw.circle(screen, (230, 60, 60), middle, 12)
    label = font.render("Score: " + str(points), True, (255, 255, 255))
    screen.blit(label, (15, 20))
    if dead:
        screen.blit(big.render("Game over", True, (255, 255, 255)), (140, 200))
    elif paused:
        screen.blit(big.render("Paused", True, (255, 255, 255)), (180, 200))
    pygame.display.flip()


reset()
going = True
while going:
    dt = clock.tick(60) / 1000
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            going = False
        elif event.type == pygame.KEYDOWN:
            k = event.key
            if k == pygame.K_ESCAPE:
                going = False
            elif k == pygame.K_r or k == pygame.K_RETURN:
                reset()
            elif k == pygame.K_p or k == pygame.K_SPACE:
                paused = not paused
            elif k == pygame.K_UP or k == pygame.K_w:
                press("up")
            elif k == pygame.K_DOWN or k == pygame.K_s:
                press("down")
            elif k == pygame.K_LEFT or k == pygame.K_a:
                press("left")
            elif k == pygame.K_RIGHT or k == pygame.K_d:
                press("right")

    if not paused and not dead:
        wait = min(wait + dt, 0.25)
        while wait >= 0.125 and not dead:
            wait -= 0.125
            move_snake()
    draw_everything()

pygame.quit()
