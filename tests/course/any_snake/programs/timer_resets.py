"""Model-written sample: a timer event, a frame, a reset that waits for a key."""

import random

import pygame
from pygame import Vector2

pygame.init()
CELL, COUNT, OFFSET = 24, 18, 60
screen = pygame.display.set_mode((2 * OFFSET + CELL * COUNT,) * 2)
font = pygame.font.Font(None, 44)
clock = pygame.time.Clock()
PALE, DARK = (173, 204, 96), (43, 51, 24)
WAYS = {
    pygame.K_UP: Vector2(0, -1),
    pygame.K_DOWN: Vector2(0, 1),
    pygame.K_LEFT: Vector2(-1, 0),
    pygame.K_RIGHT: Vector2(1, 0),
}


class Game:
    def __init__(self):
        self.body = [Vector2(6, 9), Vector2(5, 9), Vector2(4, 9)]
        self.direction = Vector2(1, 0)
        self.running = self.grow = False
        self.drop()

    def drop(self):
        self.food = self.body[0]
        while self.food in self.body:
            self.food = Vector2(random.randrange(COUNT), random.randrange(COUNT))

    def update(self):
        head = self.body[0] + self.direction
        self.body = [head, *(self.body if self.grow else self.body[:-1])]
        self.grow = head == self.food
        if self.grow:
            self.drop()
        if head.x in (-1, COUNT) or head.y in (-1, COUNT) or head in self.body[1:]:
            self.__init__()


def box(cell):
    return (OFFSET + cell.x * CELL, OFFSET + cell.y * CELL, CELL, CELL)


game = Game()
pygame.time.set_timer(pygame.USEREVENT, 150)
while True:
    for event in pygame.event.get():
        if event.type == pygame.USEREVENT and game.running:
            game.update()
        if event.type == pygame.KEYDOWN:
            game.running = True
            if event.key in WAYS and WAYS[event.key] != -game.direction:
                game.direction = WAYS[event.key]
    screen.fill(PALE)
    side = CELL * COUNT + 10
    pygame.draw.rect(screen, DARK, (OFFSET - 5, OFFSET - 5, side, side), 5)
    pygame.draw.ellipse(screen, DARK, box(game.food))
    for part in game.body:
        pygame.draw.rect(screen, DARK, box(part), 0, 7)
    screen.blit(font.render("Pocket Snake", True, DARK), (OFFSET - 5, 15))
    screen.blit(font.render(str(len(game.body)), True, DARK), (OFFSET, side + 60))
    pygame.display.update()
    clock.tick(30)
