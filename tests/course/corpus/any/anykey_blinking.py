"""Model-written sample: 800x600 grid, any-key screen, blinking food, random start."""

import random

import pygame
from pygame.locals import K_DOWN, K_ESCAPE, K_LEFT, K_RIGHT, K_UP, KEYDOWN, QUIT

WINDOW_W, WINDOW_H = 800, 600
GAP = 20
STEP_MS = 100
BLINK_MS = 250

BG_COLOR = (8, 8, 8)
LINE_COLOR = (42, 42, 42)
HEAD_COLOR = (255, 255, 255)
BODY_COLOR = (0, 190, 200)
FOOD_COLOR = (255, 140, 0)
TEXT_COLOR = (200, 200, 200)

# Positions are the pixels of a cell's top left corner.
OFFSETS = {K_UP: (0, -GAP), K_DOWN: (0, GAP), K_LEFT: (-GAP, 0), K_RIGHT: (GAP, 0)}
VERTICAL = (K_UP, K_DOWN)
ALL_SPOTS = {(x, y) for x in range(0, WINDOW_W, GAP) for y in range(0, WINDOW_H, GAP)}


def fresh_game():
    x = random.randrange(5 * GAP, WINDOW_W - 5 * GAP, GAP)
    y = random.randrange(12 * GAP, WINDOW_H - 5 * GAP, GAP)
    coords = [(x, y + i * GAP) for i in range(4)]
    return {
        "coords": coords,
        "keys": [K_UP],
        "food": pick_spot(coords),
        "eaten": 0,
        "ms": 0,
    }


def pick_spot(coords):
    spots = sorted(ALL_SPOTS.difference(coords))
    return random.choice(spots) if spots else None


def remember_key(game, key):
    keys = game["keys"]  # the present heading, then up to two turns
    if key in OFFSETS and len(keys) < 3 and (key in VERTICAL) != (keys[-1] in VERTICAL):
        keys.append(key)


def slither(game):
    """Take one step and return a message if it was the last."""
    if len(game["keys"]) > 1:
        del game["keys"][0]
    coords = game["coords"]
    dx, dy = OFFSETS[game["keys"][0]]
    nose = (coords[0][0] + dx, coords[0][1] + dy)
    if nose not in ALL_SPOTS or nose in coords[:-1]:
        return "Game Over"
    coords.insert(0, nose)
    if nose == game["food"]:
        game["eaten"] += 1
        game["food"] = pick_spot(coords)
    else:
        del coords[-1]
    return None if game["food"] else "Perfect!"


def draw_game(surf, font, game):
    for x in range(0, WINDOW_W, GAP):
        pygame.draw.line(surf, LINE_COLOR, (x, 0), (x, WINDOW_H))
    for y in range(0, WINDOW_H, GAP):
        pygame.draw.line(surf, LINE_COLOR, (0, y), (WINDOW_W, y))
    surf.blit(font.render(f"Eaten: {game['eaten']}", True, TEXT_COLOR), (10, 8))
    for i, spot in enumerate(game["coords"]):
        pygame.draw.rect(surf, BODY_COLOR if i else HEAD_COLOR, (spot, (GAP, GAP)))
    if game["food"] and pygame.time.get_ticks() // BLINK_MS % 3 != 2:
        pygame.draw.rect(surf, FOOD_COLOR, (game["food"], (GAP, GAP)))


def main():
    pygame.init()
    surf = pygame.display.set_mode((WINDOW_W, WINDOW_H))
    pygame.display.set_caption("Slither")
    font, title_font = pygame.font.Font(None, 26), pygame.font.Font(None, 110)
    fps_clock = pygame.time.Clock()
    game, message = None, "Slither"

    while True:
        ms = fps_clock.tick(50)
        for event in pygame.event.get():
            if event.type == QUIT or (event.type == KEYDOWN and event.key == K_ESCAPE):
                pygame.quit()
                return
            if event.type == KEYDOWN:
                if message:
                    game, message = fresh_game(), None
                else:
                    remember_key(game, event.key)

        if not message:
            game["ms"] += min(ms, STEP_MS)
            if game["ms"] >= STEP_MS:
                game["ms"] -= STEP_MS
                message = slither(game)

        surf.fill(BG_COLOR)
        if game:
            draw_game(surf, font, game)
        if message:
            for face, words, y in (
                (title_font, message, 250),
                (font, "Press any key", 340),
            ):
                text = face.render(words, True, TEXT_COLOR)
                surf.blit(text, text.get_rect(center=(WINDOW_W // 2, y)))
        pygame.display.update()


if __name__ == "__main__":
    main()
