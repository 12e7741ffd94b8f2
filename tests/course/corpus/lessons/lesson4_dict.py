"""Model-written sample: lesson 4 with functions over one dictionary."""

import random

import pygame

WAYS = {
    pygame.K_UP: (0, -1),
    pygame.K_w: (0, -1),
    pygame.K_DOWN: (0, 1),
    pygame.K_s: (0, 1),
    pygame.K_LEFT: (-1, 0),
    pygame.K_a: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_d: (1, 0),
}
BANNERS = {
    "rest": "Resting - Space",
    "lost": "Game over - Enter",
    "won": "You win! - Enter",
}


def berry(trail):
    room = [(x, y) for y in range(18) for x in range(18) if (x, y) not in trail]
    return random.choice(room) if room else None


def fresh():
    trail = [(9, 9), (8, 9), (7, 9)]
    return {
        "trail": trail,
        "way": (1, 0),
        "todo": [],
        "berry": berry(trail),
        "points": 0,
        "mode": "go",
        "bank": 0,
    }


def advance(g):
    if g["todo"]:
        g["way"] = g["todo"].pop(0)
    x, y = g["trail"][0][0] + g["way"][0], g["trail"][0][1] + g["way"][1]
    if not (0 <= x < 18 and 0 <= y < 18) or (x, y) in g["trail"][:-1]:
        g["mode"] = "lost"
        return
    g["trail"].insert(0, (x, y))
    if (x, y) == g["berry"]:
        g["points"] += 10
        g["berry"] = berry(g["trail"])
        if g["berry"] is None:
            g["mode"] = "won"
    else:
        g["trail"].pop()


def paint(g):
    screen.fill((225, 238, 245))
    screen.fill((25, 70, 110), (0, 0, 540, 60))
    screen.blit(font.render(f"Points {g['points']}", True, "white"), (15, 17))
    for i, (x, y) in enumerate(g["trail"]):
        screen.fill(
            (50, 120, 200) if i else (15, 55, 130), (x * 30 + 1, y * 30 + 61, 28, 28)
        )
    if g["berry"]:
        pygame.draw.circle(
            screen,
            (190, 30, 120),
            (g["berry"][0] * 30 + 15, g["berry"][1] * 30 + 75),
            11,
        )
    if g["mode"] in BANNERS:
        text = font.render(BANNERS[g["mode"]], True, "white", (25, 70, 110))
        screen.blit(text, text.get_rect(center=(270, 220)))
    pygame.display.flip()


pygame.init()
screen = pygame.display.set_mode((540, 600))
pygame.key.stop_text_input()
font, clock, g, on = pygame.font.Font(None, 40), pygame.time.Clock(), fresh(), True
while on:
    for e in pygame.event.get():
        key = e.key if e.type == pygame.KEYDOWN else None
        if e.type == pygame.QUIT or key == pygame.K_ESCAPE:
            on = False
        elif key in (pygame.K_r, pygame.K_RETURN):
            g = fresh()
        elif key in (pygame.K_p, pygame.K_SPACE):
            g["mode"] = {"go": "rest", "rest": "go"}.get(g["mode"], g["mode"])
        elif key in WAYS and g["mode"] == "go" and len(g["todo"]) < 2:
            if abs(([g["way"]] + g["todo"])[-1][0]) != abs(WAYS[key][0]):
                g["todo"].append(WAYS[key])
    while g["mode"] == "go" and g["bank"] >= 125:
        g["bank"] -= 125
        advance(g)
    paint(g)
    ms = clock.tick(60)
    if g["mode"] == "go":
        g["bank"] = min(g["bank"] + ms, 250)
pygame.quit()
