import random

import pygame

pygame.init()
screen = pygame.display.set_mode((540, 600))
pygame.display.set_caption("SNAKE")
clock = pygame.time.Clock()
font = pygame.font.Font(None, 28)
title_font = pygame.font.Font(None, 64)

DIRS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
BACK = {"U": "D", "D": "U", "L": "R", "R": "L"}
BUTTONS = {
    pygame.K_UP: "U",
    pygame.K_DOWN: "D",
    pygame.K_LEFT: "L",
    pygame.K_RIGHT: "R",
    pygame.K_w: "U",
    pygame.K_s: "D",
    pygame.K_a: "L",
    pygame.K_d: "R",
}


def pick_spot(s):
    options = []
    for r in range(18):
        for c in range(18):
            spot = [c, r]
            if spot not in s["worm"] and spot != s["food"] and spot != s["gold"]:
                options.append(spot)
    if options == []:
        return None
    return random.choice(options)


def fresh(high):
    s = {
        "worm": [[9, 9], [8, 9], [7, 9]],
        "dir": "R",
        "next": [],
        "food": None,
        "gold": None,
        "gold_left": 0,
        "score": 0,
        "high": high,
        "mode": "play",
        "due": 0,
    }
    s["food"] = pick_spot(s)
    return s


def get_level(s):
    lvl = s["score"] // 100 + 1
    if lvl > 10:
        lvl = 10
    return lvl


def get_speed(s):
    return 8 + 2 * (get_level(s) - 1)


def add_turn(s, d):
    last = s["dir"]
    if s["next"]:
        last = s["next"][-1]
    if d != last and d != BACK[last] and len(s["next"]) < 2:
        s["next"].append(d)


def crawl(s):
    if s["next"]:
        s["dir"] = s["next"].pop(0)
    head = s["worm"][0].copy()
    head[0] += DIRS[s["dir"]][0]
    head[1] += DIRS[s["dir"]][1]
    if head[0] not in range(18) or head[1] not in range(18) or head in s["worm"][:-1]:
        s["mode"] = "over"
        return
    s["worm"].insert(0, head)

    if s["gold"] and head != s["gold"]:
        s["gold_left"] -= 1
        if s["gold_left"] <= 0:
            s["gold"] = None

    if head == s["food"]:
        s["score"] += 10 * get_level(s)
        s["food"] = pick_spot(s)
        if s["food"] is None:
            s["food"], s["gold"] = s["gold"], None
        if s["food"] is None:
            s["mode"] = "over"
        if s["gold"] is None and random.random() < 0.35:
            s["gold"] = pick_spot(s)
            s["gold_left"] = 8 * get_speed(s)
    elif head == s["gold"]:
        s["score"] += 50 * get_level(s)
        s["gold"] = None
    else:
        s["worm"].pop()

    if s["score"] > s["high"]:
        s["high"] = s["score"]


def centre(spot):
    return (spot[0] * 30 + 15, spot[1] * 30 + 75)


def say(words, f, x, y):
    screen.blit(f.render(words, True, (230, 230, 230)), (x, y))


def render(s):
    screen.fill((10, 15, 13))
    pygame.draw.rect(screen, (18, 28, 22), (0, 0, 540, 60))
    say("Score " + str(s["score"]), font, 20, 20)
    say("Best " + str(s["high"]), font, 220, 20)
    say("Level " + str(get_level(s)), font, 430, 20)
    for i, (c, r) in enumerate(s["worm"]):
        shade = (93, 202, 165) if i == 0 else (20, max(80, 180 - 5 * i), 60)
        pygame.draw.rect(screen, shade, (c * 30 + 2, r * 30 + 62, 26, 26))
    hx, hy = centre(s["worm"][0])
    fx, fy = DIRS[s["dir"]]
    pygame.draw.circle(
        screen, (10, 15, 13), (hx + 6 * fx + 6 * fy, hy + 6 * fy + 6 * fx), 3
    )
    pygame.draw.circle(
        screen, (10, 15, 13), (hx + 6 * fx - 6 * fy, hy + 6 * fy - 6 * fx), 3
    )
    if s["food"]:
        pygame.draw.circle(screen, (226, 75, 74), centre(s["food"]), 12)
    if s["gold"]:
        coin = pygame.Surface((30, 30), pygame.SRCALPHA)
        pygame.draw.circle(coin, (250, 199, 117), (15, 15), 14)
        tips = []
        for k in range(10):
            far = 11 if k % 2 == 0 else 5
            tips.append(pygame.Vector2(15, 15) + pygame.Vector2(0, -far).rotate(36 * k))
        pygame.draw.polygon(coin, (133, 79, 11), tips)
        coin.set_alpha(180 + abs(pygame.time.get_ticks() % 600 - 300) // 5)
        screen.blit(coin, coin.get_rect(center=centre(s["gold"])))
        pygame.draw.rect(
            screen, (250, 199, 117), (0, 55, 540 * s["gold_left"] / get_speed(s) / 8, 5)
        )
    if s["mode"] == "over":
        say("Game over", title_font, 150, 220)
    if s["mode"] == "pause":
        say("Paused", title_font, 190, 220)
    pygame.display.flip()


state = fresh(0)
on = True
while on:
    t = clock.tick(60) / 1000
    for e in pygame.event.get():
        if e.type == pygame.QUIT:
            on = False
        elif e.type == pygame.KEYDOWN:
            if e.key == pygame.K_ESCAPE:
                on = False
            elif e.key in [pygame.K_r, pygame.K_RETURN]:
                state = fresh(state["high"])
            elif e.key in [pygame.K_p, pygame.K_SPACE]:
                if state["mode"] == "play":
                    state["mode"] = "pause"
                elif state["mode"] == "pause":
                    state["mode"] = "play"
            elif e.key in BUTTONS and state["mode"] == "play":
                add_turn(state, BUTTONS[e.key])

    if state["mode"] == "play":
        state["due"] = min(state["due"] + t * get_speed(state), 2)
    while state["due"] >= 1 and state["mode"] == "play":
        state["due"] -= 1
        crawl(state)
    render(state)

pygame.quit()
