"""Model-written sample: a framed, offset board that restarts at once on death."""

import random

import pygame
from pygame import Rect

UNIT = 24
ARENA = Rect(45, 85, 22 * UNIT, 17 * UNIT)
SCREEN_SIZE = (ARENA.right + 45, ARENA.bottom + 45)
BEAT = 100

CASE = (52, 24, 72)
GLASS = (16, 8, 32)
TRIM = (200, 190, 220)
NOSE = (255, 255, 255)
SKIN = (0, 215, 215)
SNACK = (255, 70, 160)


class Arcade:
    def __init__(self):
        self.high = 0
        self.new_life()

    def new_life(self):
        self.links = [self.slot(5, 12 + n) for n in range(3)]
        self.motion = pygame.Vector2(0, -UNIT)
        self.buffer = []
        self.eaten = 0
        self.serve()

    @staticmethod
    def slot(across, down):
        return Rect(ARENA.x + across * UNIT, ARENA.y + down * UNIT, UNIT, UNIT)

    def serve(self):
        slots = [
            self.slot(across, down)
            for across in range(ARENA.w // UNIT)
            for down in range(ARENA.h // UNIT)
        ]
        self.snack = random.choice([s for s in slots if s.collidelist(self.links) < 0])

    def joystick(self, key):
        push = pygame.Vector2(
            (key in (pygame.K_RIGHT, pygame.K_d))
            - (key in (pygame.K_LEFT, pygame.K_a)),
            (key in (pygame.K_DOWN, pygame.K_s)) - (key in (pygame.K_UP, pygame.K_w)),
        )
        current = self.buffer[-1] if self.buffer else self.motion
        if push.cross(current) != 0 and len(self.buffer) < 2:
            self.buffer.append(push * UNIT)

    def beat(self):
        if self.buffer:
            self.motion = self.buffer.pop(0)
        nose = self.links[0].move(self.motion)
        if not ARENA.contains(nose) or nose.collidelist(self.links[:-1]) >= 0:
            self.new_life()
            return
        self.links.insert(0, nose)
        if nose != self.snack:
            self.links.pop()
            return
        self.eaten += 1
        self.high = max(self.high, self.eaten)
        if len(self.links) * UNIT**2 == ARENA.w * ARENA.h:
            self.new_life()
        else:
            self.serve()

    def show(self, screen, font):
        screen.fill(CASE)
        screen.fill(TRIM, ARENA.inflate(10, 10))
        screen.fill(GLASS, ARENA)
        screen.fill(SNACK, self.snack.inflate(-6, -6))
        for link in self.links:
            screen.fill(NOSE if link is self.links[0] else SKIN, link.inflate(-2, -2))
        text = font.render(f"SCORE {self.eaten:03}    HI {self.high:03}", True, TRIM)
        screen.blit(text, (ARENA.left, 30))


def run():
    pygame.init()
    screen = pygame.display.set_mode(SCREEN_SIZE)
    pygame.display.set_caption("NEON SNAKE")
    font = pygame.font.Font(None, 40)
    clock = pygame.time.Clock()
    arcade = Arcade()
    credit = 0
    powered = True
    while powered:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                powered = False
            elif event.type == pygame.KEYDOWN:
                arcade.joystick(event.key)
        due, credit = divmod(credit + clock.tick(50), BEAT)
        if due:
            arcade.beat()
        arcade.show(screen, font)
        pygame.display.flip()
    pygame.quit()


if __name__ == "__main__":
    run()
