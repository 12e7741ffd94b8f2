"""Model-written sample: lesson 5 with sprites, images made in code and cached text."""

import math
import random
from functools import cache

import pygame

N, PX, TOP = 18, 30, 60
SPAN = N * PX
BRIGHT, MUTED = (220, 220, 220), (150, 170, 160)
GOLD = (250, 199, 117)
BINDINGS = {
    pygame.K_RIGHT: (1, 0),
    pygame.K_d: (1, 0),
    pygame.K_LEFT: (-1, 0),
    pygame.K_a: (-1, 0),
    pygame.K_DOWN: (0, 1),
    pygame.K_s: (0, 1),
    pygame.K_UP: (0, -1),
    pygame.K_w: (0, -1),
}


def blank():
    return pygame.Surface((PX, PX), pygame.SRCALPHA)


@cache
def scale_image(colour):
    image = blank()
    pygame.draw.rect(image, colour, (2, 2, PX - 4, PX - 4), border_radius=4)
    return image


@cache
def head_image(course):
    image = scale_image((93, 202, 165)).copy()
    for y in (10, 20):
        pygame.draw.circle(image, (10, 15, 13), (21, y), 3)
    angle = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}[course]
    return pygame.transform.rotate(image, angle)


@cache
def apple_image():
    image = blank()
    pygame.draw.circle(image, (226, 75, 74), (15, 15), 12)
    pygame.draw.circle(image, (255, 175, 170), (10, 10), 3)
    return image


@cache
def star_image():
    image = blank()
    pygame.draw.circle(image, GOLD, (15, 15), 13)
    tips = []
    for k in range(10):
        reach, angle = (4 if k % 2 else 10), k * math.pi / 5
        tips.append((15 + reach * math.sin(angle), 15 - reach * math.cos(angle)))
    pygame.draw.polygon(image, (255, 245, 220), tips)
    return image


def backdrop_image():
    image = pygame.Surface((SPAN, TOP + SPAN))
    image.fill((10, 15, 13))
    image.fill((18, 28, 22), (0, 0, SPAN, TOP))
    image.fill((29, 158, 117), (0, TOP - 2, SPAN, 2))
    for offset in range(0, SPAN, PX):
        image.fill((14, 26, 20), (offset, TOP, 1, SPAN))
        image.fill((14, 26, 20), (0, TOP + offset, SPAN, 1))
    return image


class Piece(pygame.sprite.Sprite):
    def __init__(self, image, cell):
        super().__init__()
        self.image = image
        self.rect = image.get_rect(topleft=(cell[0] * PX, TOP + cell[1] * PX))


class Caption(pygame.sprite.Sprite):
    """A line of text that is rendered again only when its words change."""

    def __init__(self, source, size, colour, **anchor):
        super().__init__()
        self.source, self.colour, self.anchor = source, colour, anchor
        self.font = pygame.font.Font(None, size)
        self.words = None

    def update(self):
        words = self.source()
        if words != self.words:
            self.words = words
            self.image = self.font.render(words, True, self.colour)
            self.rect = self.image.get_rect(**self.anchor)


class World:
    def __init__(self):
        self.best = 0
        self.reset()

    def reset(self):
        self.chain = [(N // 2 - k, N // 2) for k in range(3)]
        self.course = (1, 0)
        self.pending = []
        self.score = 0
        self.star = None
        self.star_left = self.star_life = 0
        self.owed = 0.0
        self.banner = None
        self.apple = random.choice(self.spare())

    @property
    def level(self):
        return min(self.score // 100 + 1, 10)

    @property
    def pace(self):
        return 8 + 2 * (self.level - 1)

    def spare(self, *reserved):
        used = {*self.chain, *reserved}
        return [(x, y) for y in range(N) for x in range(N) if (x, y) not in used]

    def press(self, key):
        if key in (pygame.K_r, pygame.K_RETURN):
            self.reset()
        elif key in (pygame.K_p, pygame.K_SPACE) and self.banner in (None, "PAUSED"):
            self.banner = None if self.banner else "PAUSED"
        elif key in BINDINGS and not self.banner and len(self.pending) < 2:
            before = self.pending[-1] if self.pending else self.course
            if abs(BINDINGS[key][0]) != abs(before[0]):
                self.pending.append(BINDINGS[key])

    def spend(self, ms):
        if not self.banner:
            self.owed = min(self.owed + ms * self.pace / 1000, 2)
        while self.owed >= 1 and not self.banner:
            self.owed -= 1
            self.crawl()

    def crawl(self):
        if self.pending:
            self.course = self.pending.pop(0)
        ahead = (self.chain[0][0] + self.course[0], self.chain[0][1] + self.course[1])
        kept = self.chain if ahead in (self.apple, self.star) else self.chain[:-1]
        if min(ahead) < 0 or max(ahead) >= N or ahead in kept:
            self.banner = "GAME OVER"
            return
        self.chain = [ahead, *kept]
        if self.star:
            self.star_left -= 1
            if ahead == self.star:
                self.score += 50 * self.level
            if ahead == self.star or self.star_left == 0:
                self.star = None
        if ahead == self.apple:
            self.score += 10 * self.level
            self.restock()
        self.best = max(self.best, self.score)

    def restock(self):
        room = self.spare(self.star)
        if not room:
            self.apple, self.star = self.star, None
            if self.apple is None:
                self.banner = "YOU WIN"
            return
        self.apple = random.choice(room)
        room.remove(self.apple)
        if self.star is None and room and random.random() < 0.35:
            self.star = random.choice(room)
            self.star_left = self.star_life = 8 * self.pace


def pieces(world):
    group = pygame.sprite.Group(Piece(head_image(world.course), world.chain[0]))
    body = world.chain[1:]
    for k, cell in enumerate(body):
        group.add(Piece(scale_image((20, 180 - 100 * k // (len(body) - 1), 60)), cell))
    if world.apple:
        group.add(Piece(apple_image(), world.apple))
    if world.star:
        image = star_image().copy()
        image.set_alpha(180 + abs(pygame.time.get_ticks() % 600 - 300) // 5)
        group.add(Piece(image, world.star))
    return group


def main():
    pygame.init()
    display = pygame.display.set_mode((SPAN, TOP + SPAN))
    pygame.display.set_caption("Sprite Snake")
    world = World()
    backdrop = backdrop_image()
    veil = pygame.Surface((SPAN, SPAN), pygame.SRCALPHA)
    veil.fill((0, 0, 0, 160))

    def prompt():
        return (
            "P or Space resumes"
            if world.banner == "PAUSED"
            else "R or Enter plays again"
        )

    hud = pygame.sprite.Group(
        Caption(lambda: f"SCORE {world.score}", 28, BRIGHT, topleft=(14, 10)),
        Caption(lambda: f"BEST {world.best}", 28, BRIGHT, midtop=(270, 10)),
        Caption(lambda: f"LEVEL {world.level}", 28, BRIGHT, topright=(526, 10)),
        Caption(lambda: "R restarts", 20, MUTED, topleft=(14, 37)),
    )
    card = pygame.sprite.Group(
        Caption(lambda: world.banner, 76, BRIGHT, center=(270, 260)),
        Caption(
            lambda: f"Score {world.score}   Best {world.best}",
            30,
            BRIGHT,
            center=(270, 320),
        ),
        Caption(prompt, 26, MUTED, center=(270, 365)),
    )

    ticker = pygame.time.Clock()
    alive = True
    while alive:
        ms = ticker.tick(60)
        for event in pygame.event.get():
            key = event.key if event.type == pygame.KEYDOWN else None
            if event.type == pygame.QUIT or key == pygame.K_ESCAPE:
                alive = False
            elif key is not None:
                world.press(key)
        world.spend(ms)

        display.blit(backdrop, (0, 0))
        hud.update()
        hud.draw(display)
        pieces(world).draw(display)
        if world.star:
            width = math.ceil(120 * world.star_left / world.star_life)
            display.fill(GOLD, (406, 40, width, 6))
        if world.banner:
            display.blit(veil, (0, TOP))
            card.update()
            card.draw(display)
        pygame.display.flip()
    pygame.quit()


if __name__ == "__main__":
    main()
