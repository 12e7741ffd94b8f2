"""Model-written sample: time.time and time.sleep, round segments, head last."""

import time

import pygame as pg

N = 18
TILE = 30
TOP = 60
MOVE_EVERY = 1 / 8
FRAME = 1 / 60

COMPASS = {"N": (0, -1), "S": (0, 1), "W": (-1, 0), "E": (1, 0)}
BACK = {"N": "S", "S": "N", "W": "E", "E": "W"}
BINDINGS = {
    "N": (pg.K_UP, pg.K_w),
    "S": (pg.K_DOWN, pg.K_s),
    "W": (pg.K_LEFT, pg.K_a),
    "E": (pg.K_RIGHT, pg.K_d),
}


class Worm:
    def __init__(self):
        self.beads = [(x, N // 2) for x in range(N // 2 - 4, N // 2 + 1)]  # tail first
        self.facing = "E"
        self.plans = []
        self.alive = True

    def plan(self, way):
        before = self.plans[-1] if self.plans else self.facing
        if len(self.plans) < 2 and way not in (before, BACK[before]):
            self.plans.append(way)

    def crawl(self):
        if self.plans:
            self.facing = self.plans.pop(0)
        dx, dy = COMPASS[self.facing]
        x, y = self.beads[-1]
        ahead = (x + dx, y + dy)
        staying = self.beads[1:]
        if min(ahead) < 0 or max(ahead) >= N or ahead in staying:
            self.alive = False
        else:
            self.beads = [*staying, ahead]


def paint(canvas, worm):
    canvas.fill((238, 226, 198))
    for i in range(N):
        at = i * TILE
        pg.draw.line(canvas, (222, 208, 178), (at, TOP), (at, TOP + N * TILE))
        pg.draw.line(canvas, (222, 208, 178), (0, TOP + at), (N * TILE, TOP + at))
    canvas.fill((84, 60, 42), (0, 0, N * TILE, TOP))
    for x, y in worm.beads:
        shade = (120, 40, 20) if (x, y) == worm.beads[-1] else (226, 128, 48)
        middle = (x * TILE + TILE // 2, TOP + y * TILE + TILE // 2)
        pg.draw.circle(canvas, shade, middle, TILE // 2 - 1)
    pg.display.flip()


def play(canvas):
    worm = Worm()
    owed = 0.0
    previous = time.time()
    while True:
        began = time.time()
        owed = min(owed + max(0.0, began - previous), 2 * MOVE_EVERY)
        previous = began

        for event in pg.event.get():
            if event.type == pg.QUIT:
                return
            if event.type == pg.KEYDOWN:
                if event.key == pg.K_ESCAPE:
                    return
                for way, keys in BINDINGS.items():
                    if event.key in keys:
                        worm.plan(way)

        while worm.alive and owed >= MOVE_EVERY:
            owed -= MOVE_EVERY
            worm.crawl()

        paint(canvas, worm)
        time.sleep(max(0.0, min(FRAME, began + FRAME - time.time())))


if __name__ == "__main__":
    pg.init()
    pg.display.set_caption("Bead worm")
    play(pg.display.set_mode((N * TILE, TOP + N * TILE)))
    pg.quit()
