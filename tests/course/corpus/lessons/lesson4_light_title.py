"""Model-written sample: lesson 4 in classes, with light colours and a title screen."""

import random
from collections import deque
from enum import Enum, auto
from typing import NamedTuple

import pygame as pg

TILES = 18
TILE = 30
HEADER = 60
INTERVAL = 1 / 8


class Palette:
    PAPER = (250, 246, 235)
    RULING = (236, 230, 214)
    BANNER = (208, 224, 240)
    INK = (40, 44, 60)
    HEAD = (24, 60, 140)
    BODY = (90, 150, 225)
    BERRY = (205, 40, 110)


class Phase(Enum):
    TITLE = auto()
    PLAYING = auto()
    PAUSED = auto()
    LOST = auto()
    WON = auto()


class Point(NamedTuple):
    col: int
    row: int

    def plus(self, other):
        return Point(self.col + other.col, self.row + other.row)

    def on_board(self):
        return self.col in range(TILES) and self.row in range(TILES)

    def rect(self):
        return pg.Rect(self.col * TILE, HEADER + self.row * TILE, TILE, TILE)


NORTH, SOUTH, WEST, EAST = Point(0, -1), Point(0, 1), Point(-1, 0), Point(1, 0)
COMPASS = {
    pg.K_UP: NORTH,
    pg.K_w: NORTH,
    pg.K_DOWN: SOUTH,
    pg.K_s: SOUTH,
    pg.K_LEFT: WEST,
    pg.K_a: WEST,
    pg.K_RIGHT: EAST,
    pg.K_d: EAST,
}


class Serpent:
    def __init__(self):
        self.parts = deque(Point(TILES // 2 - n, TILES // 2) for n in range(3))
        self.facing = EAST
        self.orders = deque()

    def order(self, way):
        latest = self.orders[-1] if self.orders else self.facing
        if len(self.orders) < 2 and way != latest and way.plus(latest) != (0, 0):
            self.orders.append(way)

    def aim(self):
        if self.orders:
            self.facing = self.orders.popleft()
        return self.parts[0].plus(self.facing)

    def blocks(self, point):
        return point in self.parts and point != self.parts[-1]

    def enter(self, point, grow):
        self.parts.appendleft(point)
        if not grow:
            self.parts.pop()

    def paint(self, canvas):
        for index, part in enumerate(self.parts):
            shade = Palette.BODY if index else Palette.HEAD
            pg.draw.rect(canvas, shade, part.rect().inflate(-2, -2), border_radius=8)


class Round:
    def __init__(self, phase):
        self.phase = phase
        self.serpent = Serpent()
        self.points = 0
        self.waited = 0.0
        self.berry = self.find_spot()

    def find_spot(self):
        everywhere = (Point(c, r) for r in range(TILES) for c in range(TILES))
        vacant = [p for p in everywhere if p not in self.serpent.parts]
        return random.choice(vacant) if vacant else None

    def elapse(self, seconds):
        if self.phase is Phase.PLAYING:
            self.waited = min(self.waited + seconds, 2 * INTERVAL)
        while self.phase is Phase.PLAYING and self.waited >= INTERVAL:
            self.waited -= INTERVAL
            self.advance()

    def advance(self):
        target = self.serpent.aim()
        if not target.on_board() or self.serpent.blocks(target):
            self.phase = Phase.LOST
            return
        eating = target == self.berry
        self.serpent.enter(target, eating)
        if eating:
            self.points += 10
            self.berry = self.find_spot()
            if self.berry is None:
                self.phase = Phase.WON


NOTICES = {
    Phase.PAUSED: ("Paused", "P or Space to carry on"),
    Phase.LOST: ("Game over", "R or Enter to play again"),
    Phase.WON: ("You win!", "R or Enter to play again"),
}


class App:
    def __init__(self):
        pg.init()
        pg.display.set_caption("Paper Snake")
        self.canvas = pg.display.set_mode((TILES * TILE, HEADER + TILES * TILE))
        self.large = pg.font.Font(None, 72)
        self.small = pg.font.Font(None, 30)
        self.round = Round(Phase.TITLE)
        self.record = 0
        self.open = True

    def on_key(self, key):
        phase = self.round.phase
        if key == pg.K_ESCAPE:
            self.open = False
        elif phase is Phase.TITLE or key in (pg.K_r, pg.K_RETURN):
            self.round = Round(Phase.PLAYING)
        elif key in (pg.K_p, pg.K_SPACE):
            swap = {Phase.PLAYING: Phase.PAUSED, Phase.PAUSED: Phase.PLAYING}
            self.round.phase = swap.get(phase, phase)
        elif key in COMPASS and phase is Phase.PLAYING:
            self.round.serpent.order(COMPASS[key])

    def write(self, font, text, centre):
        image = font.render(text, True, Palette.INK)
        self.canvas.blit(image, image.get_rect(center=centre))

    def notice(self, title, hint):
        self.write(self.large, title, (270, 240))
        self.write(self.small, hint, (270, 400))

    def paint(self):
        self.canvas.fill(Palette.PAPER)
        if self.round.phase is Phase.TITLE:
            self.notice("Paper Snake", "Press any key to begin")
            return
        self.canvas.fill(Palette.BANNER, (0, 0, TILES * TILE, HEADER))
        self.write(self.small, f"Score: {self.round.points}", (90, 30))
        self.write(self.small, f"Best: {self.record}", (450, 30))
        for n in range(TILES * TILES):
            pg.draw.rect(
                self.canvas, Palette.RULING, Point(*divmod(n, TILES)).rect(), 1
            )
        self.round.serpent.paint(self.canvas)
        if self.round.berry is not None:
            pg.draw.ellipse(
                self.canvas, Palette.BERRY, self.round.berry.rect().inflate(-6, -6)
            )
        if self.round.phase in NOTICES:
            mist = pg.Surface((TILES * TILE, TILES * TILE), pg.SRCALPHA)
            mist.fill((255, 255, 255, 170))
            self.canvas.blit(mist, (0, HEADER))
            self.notice(*NOTICES[self.round.phase])

    def run(self):
        clock = pg.time.Clock()
        while self.open:
            seconds = clock.tick(60) / 1000
            for event in pg.event.get():
                if event.type == pg.QUIT:
                    self.open = False
                elif event.type == pg.KEYDOWN:
                    self.on_key(event.key)
            self.round.elapse(seconds)
            self.record = max(self.record, self.round.points)
            self.paint()
            pg.display.flip()
        pg.quit()


if __name__ == "__main__":
    App().run()
