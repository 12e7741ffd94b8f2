"""Model-written sample: scene classes, title screen, timer events, blue and pink."""

import math
import random

import pygame
from pygame import Color, Rect, Surface, Vector2

COLUMNS = LINES = 18
BLOCK = 30
PANEL = 60
ADVANCE = pygame.USEREVENT + 1

NAVY, MESH, DUSK = Color(12, 18, 52), Color(20, 29, 70), Color(32, 40, 96)
ICE, SKY, DEEP = Color(190, 236, 255), Color(66, 150, 255), Color(44, 84, 190)
PINK, LILAC, SNOW = Color(255, 84, 164), Color(214, 170, 255), Color(244, 244, 255)

CONFIRM = (pygame.K_RETURN, pygame.K_r)
SUSPEND = (pygame.K_SPACE, pygame.K_p)
WAYS = [(0, -1), (-1, 0), (0, 1), (1, 0)]
CONTROLS = dict(
    zip((pygame.K_w, pygame.K_a, pygame.K_s, pygame.K_d), WAYS, strict=True)
)
CONTROLS.update(
    zip((pygame.K_UP, pygame.K_LEFT, pygame.K_DOWN, pygame.K_RIGHT), WAYS, strict=True)
)


def bounds(place):
    return Rect(place[0] * BLOCK, place[1] * BLOCK + PANEL, BLOCK, BLOCK)


class Scene:
    def __init__(self, app):
        self.app = app

    def enter(self):
        pygame.time.set_timer(ADVANCE, 0)

    def key(self, code):
        """React to a key press."""

    def alarm(self):
        """React to the timer."""


class TitleScene(Scene):
    def key(self, code):
        if code in CONFIRM or code in SUSPEND:
            self.app.switch(PlayScene(self.app))

    def draw(self, target):
        target.fill(NAVY)
        self.app.write("Bubblegum Snake", 68, PINK, center=(270, 220))
        self.app.write("Press Enter or Space to start", 30, SNOW, center=(270, 320))
        self.app.write("Arrows or WASD steer, P pauses", 22, ICE, center=(270, 370))


class PlayScene(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.links = [(COLUMNS // 2 - n, LINES // 2) for n in range(3)]
        self.bearing = (1, 0)
        self.orders = []
        self.earned = 0
        self.candy = self.prize = None
        self.prize_steps = self.prize_span = 0
        self.candy = random.choice(self.openings())
        self.due = 0.0
        self.remaining = 1000 / self.pace

    @property
    def stage(self):
        return min(10, 1 + self.earned // 100)

    @property
    def pace(self):
        return 8 + 2 * (self.stage - 1)

    def openings(self):
        busy = {self.candy, self.prize, *self.links}
        return [
            (c, r) for r in range(LINES) for c in range(COLUMNS) if (c, r) not in busy
        ]

    def enter(self):
        self.due = pygame.time.get_ticks() + self.remaining
        self.wind_up()

    def wind_up(self):
        # Timers count whole milliseconds; aiming at an exact deadline avoids drift.
        wait = math.ceil(self.due - pygame.time.get_ticks())
        pygame.time.set_timer(ADVANCE, max(1, wait))

    def alarm(self):
        now = pygame.time.get_ticks()
        for _ in range(2):
            if now < self.due:
                break
            if verdict := self.advance():
                self.app.switch(CurtainScene(self, verdict, "Enter or R: new game"))
                return
            self.due += 1000 / self.pace
        if now >= self.due:  # a stall: forget the rest
            self.due = now + 1000 / self.pace
        self.wind_up()

    def key(self, code):
        if code in CONFIRM:
            self.app.switch(PlayScene(self.app))
        elif code in SUSPEND:
            self.remaining = max(0, self.due - pygame.time.get_ticks())
            self.app.switch(PauseScene(self, "Paused", "Space or P: resume"))
        elif code in CONTROLS and len(self.orders) < 2:
            latest = self.orders[-1] if self.orders else self.bearing
            if abs(CONTROLS[code][0]) != abs(latest[0]):
                self.orders.append(CONTROLS[code])

    def award(self, base):
        self.earned += base * self.stage
        self.app.record = max(self.app.record, self.earned)

    def advance(self):
        """Move one cell; return a headline if that ends the game."""
        way = self.orders.pop(0) if self.orders else self.bearing
        front = (self.links[0][0] + way[0], self.links[0][1] + way[1])
        if (
            not Rect(0, 0, COLUMNS, LINES).collidepoint(front)
            or front in self.links[:-1]
        ):
            return "Game Over"
        self.bearing = way
        self.links.insert(0, front)
        if front == self.prize:
            self.award(50)
            self.prize = None
        elif front != self.candy:
            self.links.pop()
        if self.prize:
            self.prize_steps -= 1
            if self.prize_steps == 0:
                self.prize = None
        if front == self.candy:
            self.award(10)
            self.restock()
        return None if self.candy else "You Win!"

    def restock(self):
        spaces = self.openings()
        if not spaces:
            self.candy, self.prize = self.prize, None
            return
        self.candy = random.choice(spaces)
        spaces.remove(self.candy)
        if self.prize is None and spaces and random.random() < 0.35:
            self.prize = random.choice(spaces)
            self.prize_steps = self.prize_span = 8 * self.pace

    def draw(self, target):
        target.fill(NAVY)
        target.fill(DUSK, (0, 0, 540, PANEL))
        target.fill(PINK, (0, PANEL - 3, 540, 3))
        self.app.write(f"Score {self.earned}", 28, SNOW, midleft=(12, 29))
        self.app.write(f"Best {self.app.record}", 28, SNOW, midleft=(165, 29))
        self.app.write(f"Level {self.stage}", 28, SNOW, midleft=(305, 29))
        self.app.write("R: restart", 22, LILAC, midright=(528, 29))
        for n in range(COLUMNS):
            target.fill(MESH, (n * BLOCK, PANEL, 1, 540))
            target.fill(MESH, (0, PANEL + n * BLOCK, 540, 1))
        for n, link in enumerate(self.links):
            tint = SKY.lerp(DEEP, n / len(self.links)) if n else ICE
            pygame.draw.rect(
                target, tint, bounds(link).inflate(-4, -4), border_radius=4
            )
        for angle in (-45, 45):
            eye = (
                bounds(self.links[0]).center + Vector2(self.bearing).rotate(angle) * 8.5
            )
            pygame.draw.circle(target, NAVY, (round(eye.x), round(eye.y)), 3)
        if self.candy:
            spot = Vector2(bounds(self.candy).center)
            pygame.draw.circle(target, PINK, spot, 11)
            pygame.draw.circle(target, SNOW, spot - (4, 4), 2)
        if self.prize:
            badge = Surface((BLOCK, BLOCK), pygame.SRCALPHA)
            pygame.draw.circle(badge, LILAC, (15, 15), 12)
            tips = [
                Vector2(0, -4 if n % 2 else -10).rotate(36 * n) + (15, 15)
                for n in range(10)
            ]
            pygame.draw.polygon(badge, SNOW, tips)
            sweep = math.tau * self.prize_steps / self.prize_span
            pygame.draw.arc(badge, SNOW, badge.get_rect(), 0, sweep, 2)
            beat = pygame.time.get_ticks() % 600
            badge.set_alpha(180 + min(beat, 600 - beat) // 5)
            target.blit(badge, bounds(self.prize))


class CurtainScene(Scene):
    def __init__(self, behind, headline, advice):
        super().__init__(behind.app)
        self.behind, self.headline, self.advice = behind, headline, advice

    def key(self, code):
        if code in CONFIRM:
            self.app.switch(PlayScene(self.app))

    def draw(self, target):
        self.behind.draw(target)
        curtain = Surface(target.get_size(), pygame.SRCALPHA)
        curtain.fill((6, 6, 30, 170))
        target.blit(curtain, (0, 0))
        self.app.write(self.headline, 68, PINK, center=(270, 250))
        summary = f"Score {self.behind.earned}  /  Best {self.app.record}"
        self.app.write(summary, 30, SNOW, center=(270, 320))
        self.app.write(self.advice, 28, ICE, center=(270, 365))


class PauseScene(CurtainScene):
    def key(self, code):
        if code in SUSPEND:
            self.app.switch(self.behind)
        else:
            super().key(code)


class App:
    def __init__(self):
        self.window = pygame.display.set_mode((COLUMNS * BLOCK, LINES * BLOCK + PANEL))
        pygame.display.set_caption("Bubblegum Snake")
        self.fonts = {size: pygame.font.Font(None, size) for size in (22, 28, 30, 68)}
        self.record = 0
        self.scene = TitleScene(self)

    def switch(self, scene):
        self.scene = scene
        scene.enter()

    def write(self, words, size, tint, **anchor):
        image = self.fonts[size].render(words, True, tint)
        self.window.blit(image, image.get_rect(**anchor))

    def run(self):
        ticker = pygame.time.Clock()
        while True:
            for event in pygame.event.get():
                if event.type == pygame.QUIT:
                    return
                if event.type == ADVANCE:
                    self.scene.alarm()
                elif event.type == pygame.KEYDOWN:
                    if event.key == pygame.K_ESCAPE:
                        return
                    self.scene.key(event.key)
            self.scene.draw(self.window)
            pygame.display.flip()
            ticker.tick(60)


if __name__ == "__main__":
    pygame.init()
    App().run()
    pygame.quit()
