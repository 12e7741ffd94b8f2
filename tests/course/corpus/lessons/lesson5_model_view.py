"""Model-written sample: lesson 5, the whole game as a model and a view."""

import math
import random

import pygame as pg

COMPASS = {
    pg.K_UP: (0, -1),
    pg.K_w: (0, -1),
    pg.K_DOWN: (0, 1),
    pg.K_s: (0, 1),
    pg.K_LEFT: (-1, 0),
    pg.K_a: (-1, 0),
    pg.K_RIGHT: (1, 0),
    pg.K_d: (1, 0),
}


class World:
    def __init__(self, record=0):
        self.spine, self.aim, self.pending = [(9, 9), (8, 9), (7, 9)], (1, 0), []
        self.total, self.record, self.credit = 0, record, 0.0
        self.apple = self.star = self.ending = None
        self.star_steps = self.star_span = 0
        self.frozen = False
        self.apple = random.choice(self.vacant())

    @property
    def stage(self):
        return min(self.total // 100 + 1, 10)

    @property
    def pace(self):
        return 6 + 2 * self.stage

    def vacant(self):
        taken = {*self.spine, self.apple, self.star}
        return [(x, y) for y in range(18) for x in range(18) if (x, y) not in taken]

    def steer(self, d):
        x, y = self.pending[-1] if self.pending else self.aim
        if (
            not (self.frozen or self.ending)
            and len(self.pending) < 2
            and d not in ((x, y), (-x, -y))
        ):
            self.pending.append(d)

    def elapse(self, seconds):
        if self.frozen or self.ending:
            return
        self.credit = min(self.credit + seconds * self.pace, 2)
        while self.credit >= 1 and not self.ending:
            self.credit -= 1
            self.slither()

    def slither(self):
        if self.pending:
            self.aim = self.pending.pop(0)
        to = (self.spine[0][0] + self.aim[0], self.spine[0][1] + self.aim[1])
        if min(to) < 0 or max(to) > 17 or to in self.spine[:-1]:
            self.ending = "Game over"
            return
        self.spine.insert(0, to)
        worth = 10 if to == self.apple else 50 if to == self.star else 0
        self.total += worth * self.stage
        self.record = max(self.record, self.total)
        if not worth:
            self.spine.pop()
        if self.star:
            self.star_steps -= 1
            if to == self.star or self.star_steps == 0:
                self.star = None
        if to == self.apple:
            self.restock()

    def restock(self):
        if room := self.vacant():
            self.apple = random.choice(room)
        else:
            self.apple, self.star = self.star, None
        if self.apple is None:
            self.ending = "You win!"
        elif self.star is None and (room := self.vacant()) and random.random() < 0.35:
            self.star = random.choice(room)
            self.star_steps = self.star_span = 8 * self.pace


class View:
    def __init__(self):
        self.out = pg.display.set_mode((540, 600))
        pg.key.stop_text_input()
        self.fonts = {n: pg.font.Font(None, n) for n in (22, 30, 70)}

    def say(self, words, size, at):
        img = self.fonts[size].render(words, True, (236, 232, 245))
        self.out.blit(img, img.get_rect(center=at))

    def show(self, w):
        out = self.out

        def box(c):
            return pg.Rect(c[0] * 30, 60 + c[1] * 30, 30, 30)

        out.fill((20, 16, 32))
        out.fill((42, 32, 66), (0, 0, 540, 60))
        out.fill((140, 110, 230), (0, 58, 540, 2))
        self.say(
            f"Score {w.total}     Best {w.record}     Level {w.stage}", 30, (270, 19)
        )
        self.say("R or Enter starts again", 22, (270, 44))
        for n in range(0, 540, 30):
            pg.draw.line(out, (30, 25, 46), (n, 60), (n, 599))
            pg.draw.line(out, (30, 25, 46), (0, n + 60), (539, n + 60))
        for i, c in enumerate(w.spine):
            tint = (
                (70, 180 - 100 * i // (len(w.spine) - 1), 220) if i else (160, 220, 255)
            )
            pg.draw.rect(out, tint, box(c).inflate(-4, -4), border_radius=4)
        aim = pg.Vector2(w.aim)
        for side in (90, -90):
            pg.draw.circle(
                out,
                (10, 10, 20),
                box(w.spine[0]).center + aim * 5 + aim.rotate(side) * 6,
                3,
            )
        if w.apple:
            x, y = box(w.apple).center
            pg.draw.circle(out, (240, 90, 110), (x, y), 11)
            pg.draw.circle(out, (255, 205, 210), (x - 4, y - 4), 3)
        if w.star:
            coin = pg.Surface((30, 30), pg.SRCALPHA)
            pg.draw.circle(coin, (255, 210, 90), (15, 15), 13)
            pg.draw.polygon(
                coin,
                (130, 80, 10),
                [
                    (
                        15 + r * math.sin(k * math.pi / 5),
                        15 - r * math.cos(k * math.pi / 5),
                    )
                    for k, r in enumerate([10, 4] * 5)
                ],
            )
            coin.set_alpha(180 + abs(pg.time.get_ticks() % 600 - 300) // 5)
            out.blit(coin, box(w.star))
            out.fill((255, 210, 90), (0, 54, 540 * w.star_steps // w.star_span, 4))
        if w.ending or w.frozen:
            veil = pg.Surface((540, 600), pg.SRCALPHA)
            veil.fill((0, 0, 0, 160))
            out.blit(veil, (0, 0))
            self.say(w.ending or "Paused", 70, (270, 250))
            self.say(f"Score {w.total}, best {w.record}", 30, (270, 310))
            self.say(
                "Enter plays again" if w.ending else "Space carries on", 30, (270, 350)
            )
        pg.display.flip()


def main():
    pg.init()
    view, world, clock = View(), World(), pg.time.Clock()
    while True:
        dt = clock.tick(60) / 1000
        for e in pg.event.get():
            key = e.key if e.type == pg.KEYDOWN else None
            if e.type == pg.QUIT or key == pg.K_ESCAPE:
                return pg.quit()
            if key in (pg.K_r, pg.K_RETURN):
                world = World(world.record)
            elif key in (pg.K_p, pg.K_SPACE):
                world.frozen = not world.frozen
            elif key in COMPASS:
                world.steer(COMPASS[key])
        world.elapse(dt)
        view.show(world)


if __name__ == "__main__":
    main()
