"""Model-written sample: an asyncio loop."""

import asyncio
import enum
from random import choice

import pygame as pg

Phase = enum.Enum("Phase", "RUNNING PAUSED DEFEAT VICTORY")
ARENA = [complex(c, r) for r in range(18) for c in range(18)]
PAD = {
    pg.K_UP: -1j,
    pg.K_w: -1j,
    pg.K_DOWN: 1j,
    pg.K_s: 1j,
    pg.K_LEFT: -1,
    pg.K_a: -1,
    pg.K_RIGHT: 1,
    pg.K_d: 1,
}


class Round:
    def __init__(self):
        self.links, self.route = [7 + 9j, 8 + 9j, 9 + 9j], [1]
        self.phase, self.tally, self.owed = Phase.RUNNING, 0, 0.0
        self.serve()

    def serve(self):
        empty = [z for z in ARENA if z not in self.links]
        self.snack = choice(empty) if empty else None
        if not empty:
            self.phase = Phase.VICTORY

    def press(self, key):
        if key in (pg.K_p, pg.K_SPACE) and self.phase in (Phase.RUNNING, Phase.PAUSED):
            self.phase = Phase.PAUSED if self.phase is Phase.RUNNING else Phase.RUNNING
        elif key in PAD and self.phase is Phase.RUNNING and len(self.route) < 3:
            if PAD[key] not in (self.route[-1], -self.route[-1]):
                self.route.append(PAD[key])

    def update(self, dt):
        if self.phase is Phase.RUNNING:
            self.owed = min(2, self.owed + dt * 8)
        while self.owed >= 1 and self.phase is Phase.RUNNING:
            self.owed -= 1
            self.route = self.route[1:] or self.route
            z = self.links[-1] + self.route[0]
            if z not in ARENA or z in self.links[1:]:
                self.phase = Phase.DEFEAT
            elif z == self.snack:
                self.links.append(z)
                self.tally += 10
                self.serve()
            else:
                self.links = self.links[1:] + [z]


def tile(z):
    return pg.Rect(z.real * 30, z.imag * 30 + 60, 30, 30)


async def main():
    pg.init()
    out = pg.display.set_mode((540, 600))
    pg.key.stop_text_input()
    small, big, clock, now = (
        pg.font.Font(None, 30),
        pg.font.Font(None, 72),
        pg.time.Clock(),
        Round(),
    )
    veil = pg.Surface((540, 540))
    veil.set_alpha(150)
    while True:
        for e in pg.event.get():
            if e.type == pg.QUIT or e.type == pg.KEYDOWN and e.key == pg.K_ESCAPE:
                return pg.quit()
            if e.type == pg.KEYDOWN and e.key in (pg.K_r, pg.K_RETURN):
                now = Round()
            elif e.type == pg.KEYDOWN:
                now.press(e.key)
        now.update(clock.tick(60) / 1000)
        out.fill("#282828")
        out.fill("#504945", (0, 0, 540, 60))
        out.blit(
            small.render(
                f"SCORE: {now.tally:04d}    Enter: new   Space: pause", True, "#fbf1c7"
            ),
            (12, 20),
        )
        for z in now.links:
            pg.draw.rect(
                out,
                "#fabd2f" if z == now.links[-1] else "#d65d0e",
                tile(z).inflate(-4, -4),
                border_radius=8,
            )
        if now.snack is not None:
            pg.draw.ellipse(out, "#8ec07c", tile(now.snack).inflate(-6, -6))
        if now.phase is not Phase.RUNNING:
            out.blit(veil, (0, 60))
            word = big.render(now.phase.name, True, "white")
            out.blit(word, word.get_rect(center=(270, 270)))
        pg.display.flip()
        await asyncio.sleep(0)


asyncio.run(main())
