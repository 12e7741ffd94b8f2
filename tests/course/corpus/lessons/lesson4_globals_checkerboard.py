"""Model-written sample: globals, checkerboard, padded score apart from its label."""

import random

import pygame

SQUARES = 18
SIZE = 30
BAR = 60
DELAY = 125

pygame.init()
display = pygame.display.set_mode((540, 600))
pygame.display.set_caption("SNAKE ARCADE")
small = pygame.font.Font(None, 30)
big = pygame.font.Font(None, 72)
fps = pygame.time.Clock()

parts = []
moves = []
vx, vy = 1, 0
cherry = None
points = 0
waited = 0
mode = "run"  # run, hold, lost or won


def drop_cherry():
    global cherry, mode
    spots = [
        [c, r] for r in range(SQUARES) for c in range(SQUARES) if [c, r] not in parts
    ]
    if spots:
        cherry = random.choice(spots)
    else:
        cherry = None
        mode = "won"


def new_game():
    global parts, moves, vx, vy, points, waited, mode
    parts = [[9, 9], [8, 9], [7, 9]]
    moves = []
    vx, vy = 1, 0
    points = 0
    waited = 0
    mode = "run"
    drop_cherry()


def want(x, y):
    if mode != "run" or len(moves) == 2:
        return
    old_x, old_y = moves[-1] if moves else (vx, vy)
    if x * old_x + y * old_y == 0:  # right angles only
        moves.append((x, y))


def on_key(key):
    global mode
    if key in (pygame.K_LEFT, pygame.K_a):
        want(-1, 0)
    elif key in (pygame.K_RIGHT, pygame.K_d):
        want(1, 0)
    elif key in (pygame.K_UP, pygame.K_w):
        want(0, -1)
    elif key in (pygame.K_DOWN, pygame.K_s):
        want(0, 1)
    elif key in (pygame.K_r, pygame.K_RETURN):
        new_game()
    elif key in (pygame.K_p, pygame.K_SPACE):
        if mode == "run":
            mode = "hold"
        elif mode == "hold":
            mode = "run"


def move():
    global vx, vy, points, mode
    if moves:
        vx, vy = moves.pop(0)
    c = parts[0][0] + vx
    r = parts[0][1] + vy
    if c < 0 or c >= SQUARES or r < 0 or r >= SQUARES or [c, r] in parts[:-1]:
        mode = "lost"
        return
    parts.insert(0, [c, r])
    if [c, r] == cherry:
        points += 10
        drop_cherry()
    else:
        parts.pop()


def box(c, r):
    return pygame.Rect(c * SIZE, BAR + r * SIZE, SIZE, SIZE)


def banner(top_line, bottom_line):
    shade = pygame.Surface((540, 540))
    shade.set_alpha(150)
    display.blit(shade, (0, BAR))
    lines = [
        (big, top_line, 280),
        (small, f"{points:05d} PTS", 335),
        (small, bottom_line, 375),
    ]
    for font, words, y in lines:
        picture = font.render(words, True, "white")
        display.blit(picture, picture.get_rect(center=(270, y)))


def show():
    display.fill((44, 78, 30))
    display.blit(small.render("SCORE", True, (215, 235, 190)), (16, 20))
    display.blit(small.render(str(points).zfill(5), True, (255, 240, 110)), (104, 20))
    for r in range(SQUARES):
        for c in range(SQUARES):
            display.fill((170, 215, 81) if (c + r) % 2 else (156, 202, 68), box(c, r))
    for number, part in enumerate(parts):
        colour = (72, 118, 236) if number else (24, 40, 130)
        display.fill(colour, box(*part).inflate(-2, -2))
    if cherry is not None:
        pygame.draw.ellipse(display, (205, 25, 50), box(*cherry).inflate(-6, -6))
    if mode == "hold":
        banner("PAUSED", "SPACE TO CONTINUE")
    elif mode == "lost":
        banner("GAME OVER", "ENTER TO PLAY AGAIN")
    elif mode == "won":
        banner("YOU WIN!", "ENTER TO PLAY AGAIN")
    pygame.display.update()


new_game()
going = True
while going:
    passed = fps.tick(60)
    if mode == "run":
        waited = min(waited + passed, DELAY * 2)
    for ev in pygame.event.get():
        if ev.type == pygame.QUIT or (
            ev.type == pygame.KEYDOWN and ev.key == pygame.K_ESCAPE
        ):
            going = False
        elif ev.type == pygame.KEYDOWN:
            on_key(ev.key)
    while mode == "run" and waited >= DELAY:
        waited -= DELAY
        move()
    show()
pygame.quit()
