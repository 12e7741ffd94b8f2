"""Model-written sample: immutable state, pure functions, own Random, Chinese HUD."""

import math
import random
from typing import NamedTuple

import pygame

GRID, PX, HUD = 18, 30, 60
SIDE = GRID * PX
CELLS = tuple((x, y) for y in range(GRID) for x in range(GRID))
ARROWS = {
    key: vector
    for keys, vector in (
        ((pygame.K_UP, pygame.K_w), (0, -1)),
        ((pygame.K_DOWN, pygame.K_s), (0, 1)),
        ((pygame.K_LEFT, pygame.K_a), (-1, 0)),
        ((pygame.K_RIGHT, pygame.K_d), (1, 0)),
    )
    for key in keys
}
FONTS = (
    "notosanscjksc,microsoftyahei,pingfangsc,simhei,wenquanyimicrohei,wenquanyizenhei"
)
NOTICES = {
    "paused": ("暂停", "按空格键继续"),
    "dead": ("游戏结束", "按 Enter 重新开始"),
    "won": ("你赢了", "按 Enter 重新开始"),
}
INK = (236, 230, 216)


class Star(NamedTuple):
    cell: tuple
    left: int
    life: int


class World(NamedTuple):
    dice: tuple  # the generator's state, so that drawing lots is pure too
    snake: tuple = ((9, 9), (8, 9), (7, 9))
    heading: tuple = (1, 0)
    turns: tuple = ()
    food: tuple | None = None
    star: Star | None = None
    score: int = 0
    best: int = 0
    phase: str = "playing"
    lag: float = 0.0


def level(world):
    return min(world.score // 100 + 1, 10)


def speed(world):
    return 6 + 2 * level(world)


def generator(state):
    rng = random.Random(0)
    rng.setstate(state)
    return rng


def free(world):
    used = {*world.snake, world.food, world.star and world.star.cell}
    return [cell for cell in CELLS if cell not in used]


def with_food(world):
    cells = free(world)
    if cells:
        rng = generator(world.dice)
        food = rng.choice(cells)
        return world._replace(food=food, dice=rng.getstate())
    if world.star:
        return world._replace(food=world.star.cell, star=None)
    return world._replace(food=None, phase="won")


def with_star_roll(world):
    cells = free(world)
    if world.star or not cells:
        return world
    rng = generator(world.dice)
    life = 8 * speed(world)
    star = Star(rng.choice(cells), life, life) if rng.random() < 0.35 else None
    return world._replace(star=star, dice=rng.getstate())


def rewarded(world, worth):
    score = world.score + worth * level(world)
    return world._replace(score=score, best=max(score, world.best))


def aged(star):
    return star._replace(left=star.left - 1) if star and star.left > 1 else None


def stepped(world):
    heading = world.turns[0] if world.turns else world.heading
    head = (world.snake[0][0] + heading[0], world.snake[0][1] + heading[1])
    if head not in CELLS or head in world.snake[:-1]:
        return world._replace(phase="dead")
    grown = world._replace(
        snake=(head, *world.snake),
        heading=heading,
        turns=world.turns[1:],
        star=aged(world.star),
    )
    if head == world.food:
        return with_star_roll(with_food(rewarded(grown, 10)))
    if world.star and head == world.star.cell:
        return rewarded(grown, 50)._replace(star=None)
    return grown._replace(snake=grown.snake[:-1])


def pressed(world, key):
    if key in (pygame.K_r, pygame.K_RETURN):
        return with_food(World(world.dice, best=world.best))
    if key in (pygame.K_p, pygame.K_SPACE):
        swap = {"playing": "paused", "paused": "playing"}
        return world._replace(phase=swap.get(world.phase, world.phase))
    if key in ARROWS and world.phase == "playing" and len(world.turns) < 2:
        x, y = (world.heading, *world.turns)[-1]
        if ARROWS[key] not in ((x, y), (-x, -y)):
            return world._replace(turns=(*world.turns, ARROWS[key]))
    return world


def elapsed(world, seconds):
    if world.phase != "playing":
        return world
    lag = min(world.lag + seconds * speed(world), 2.0)
    for _ in range(int(lag)):
        if world.phase == "playing":
            world = stepped(world)
    return world._replace(lag=lag % 1)


def centre(cell):
    return cell[0] * PX + PX // 2, HUD + cell[1] * PX + PX // 2


def star_picture(star, ms):
    image = pygame.Surface((PX, PX), pygame.SRCALPHA)
    pygame.draw.circle(image, (255, 204, 64), (15, 15), 13)
    spokes = [(4 if i % 2 else 10, i * math.pi / 5) for i in range(10)]
    points = [(15 + r * math.sin(a), 15 - r * math.cos(a)) for r, a in spokes]
    pygame.draw.polygon(image, (255, 250, 230), points)
    image.fill(INK, (0, PX - 2, math.ceil(PX * star.left / star.life), 2))
    image.set_alpha(180 + abs(ms % 600 - 300) // 5)
    return image


def view(world, text, title, ms):
    image = pygame.Surface((SIDE, SIDE + HUD))
    image.fill((24, 22, 26))
    image.fill((52, 34, 34), (0, 0, SIDE, HUD))
    image.fill((190, 150, 70), (0, HUD - 2, SIDE, 2))
    line = f"得分: {world.score}   最高分: {world.best}   等级: {level(world)}   R 重来"
    label = text.render(line, True, INK)
    image.blit(label, label.get_rect(midleft=(12, HUD // 2)))
    for k in range(0, SIDE, PX):
        pygame.draw.line(image, (34, 31, 37), (k, HUD), (k, HUD + SIDE))
        pygame.draw.line(image, (34, 31, 37), (0, HUD + k), (SIDE, HUD + k))

    for i, cell in enumerate(world.snake):
        x, y = centre(cell)
        fade = 80 * i // len(world.snake)
        colour = (30, 180 - fade, 170 - fade) if i else (205, 245, 225)
        pygame.draw.rect(image, colour, (x - 13, y - 13, 26, 26), border_radius=4)
    (x, y), (dx, dy) = centre(world.snake[0]), world.heading
    for side in (-6, 6):
        eye = (x + 6 * dx + side * dy, y + 6 * dy + side * dx)
        pygame.draw.circle(image, (0, 0, 0), eye, 3)

    if world.food:
        x, y = centre(world.food)
        pygame.draw.circle(image, (232, 62, 40), (x, y), 12)
        pygame.draw.circle(image, (255, 196, 180), (x - 5, y - 5), 3)
    if world.star:
        x, y = centre(world.star.cell)
        image.blit(star_picture(world.star, ms), (x - 15, y - 15))

    if world.phase in NOTICES:
        veil = pygame.Surface(image.get_size(), pygame.SRCALPHA)
        veil.fill((0, 0, 0, 160))
        image.blit(veil, (0, 0))
        headline, hint = NOTICES[world.phase]
        tally = f"得分: {world.score}   最高分: {world.best}"
        for font, words, y in (
            (title, headline, 260),
            (text, tally, 330),
            (text, hint, 370),
        ):
            label = font.render(words, True, INK)
            image.blit(label, label.get_rect(center=(SIDE // 2, y)))
    return image


def main():
    pygame.init()
    window = pygame.display.set_mode((SIDE, SIDE + HUD))
    pygame.display.set_caption("贪吃蛇")
    text, title = pygame.font.SysFont(FONTS, 22), pygame.font.SysFont(FONTS, 56)
    world = with_food(World(random.Random().getstate()))
    clock = pygame.time.Clock()
    while True:
        events = pygame.event.get()
        keys = [event.key for event in events if event.type == pygame.KEYDOWN]
        if pygame.K_ESCAPE in keys or any(
            event.type == pygame.QUIT for event in events
        ):
            break
        for key in keys:
            world = pressed(world, key)
        world = elapsed(world, clock.tick(60) / 1000)
        window.blit(view(world, text, title, pygame.time.get_ticks()), (0, 0))
        pygame.display.flip()
    pygame.quit()


if __name__ == "__main__":
    main()
