"""Model-written sample: 40 px cells, Vector2, images made in code; freezes on death."""

import random
import sys

import pygame
from pygame.math import Vector2

cell_size = 40
cell_number = 16
move_time = 150


def make_head():
    image = pygame.Surface((cell_size, cell_size), pygame.SRCALPHA)
    pygame.draw.rect(image, (88, 36, 140), (0, 1, 39, 38), border_radius=13)
    for y in (11, 29):
        pygame.draw.circle(image, (255, 255, 255), (27, y), 5)
        pygame.draw.circle(image, (0, 0, 0), (29, y), 2)
    return image


def make_body():
    image = pygame.Surface((cell_size, cell_size), pygame.SRCALPHA)
    pygame.draw.rect(image, (150, 104, 220), (1, 1, 38, 38), border_radius=8)
    pygame.draw.polygon(
        image, (176, 138, 235), [(20, 10), (30, 20), (20, 30), (10, 20)]
    )
    return image


def make_apple():
    image = pygame.Surface((cell_size, cell_size), pygame.SRCALPHA)
    pygame.draw.circle(image, (222, 36, 36), (20, 23), 15)
    pygame.draw.line(image, (96, 56, 20), (20, 10), (20, 2), 3)
    pygame.draw.ellipse(image, (30, 130, 44), (22, 2, 11, 6))
    return image


class Snake:
    def __init__(self):
        self.body = [Vector2(4, 7), Vector2(3, 7), Vector2(2, 7)]
        self.direction = Vector2(1, 0)
        self.buffer = []
        self.head_image = make_head()
        self.body_image = make_body()

    def turn(self, direction):
        last = self.buffer[-1] if self.buffer else self.direction
        if direction.dot(last) == 0 and len(self.buffer) < 2:
            self.buffer.append(direction)

    def draw_snake(self, screen):
        for block in self.body[1:]:
            screen.blit(self.body_image, block * cell_size)
        angle = round(self.direction.angle_to(Vector2(1, 0)))
        screen.blit(
            pygame.transform.rotate(self.head_image, angle), self.body[0] * cell_size
        )


class Fruit:
    def __init__(self, occupied):
        self.image = make_apple()
        self.randomize(occupied)

    def randomize(self, occupied):
        every = (Vector2(x, y) for x in range(cell_number) for y in range(cell_number))
        empty = [pos for pos in every if pos not in occupied]
        self.pos = random.choice(empty) if empty else None

    def draw_fruit(self, screen):
        if self.pos is not None:
            screen.blit(self.image, self.pos * cell_size)


class Main:
    def __init__(self):
        self.snake = Snake()
        self.fruit = Fruit(self.snake.body)
        self.frozen = False
        self.timer = 0

    def update(self, dt):
        self.timer = min(self.timer + dt, move_time * 2)
        while self.timer >= move_time and not self.frozen:
            self.timer -= move_time
            self.move_snake()

    def move_snake(self):
        snake = self.snake
        direction = snake.buffer.pop(0) if snake.buffer else snake.direction
        new_head = snake.body[0] + direction
        inside = 0 <= new_head.x < cell_number and 0 <= new_head.y < cell_number
        if not inside or new_head in snake.body[:-1]:
            self.frozen = True
            return
        snake.direction = direction
        snake.body.insert(0, new_head)
        if new_head == self.fruit.pos:
            self.fruit.randomize(snake.body)
            self.frozen = self.fruit.pos is None
        else:
            snake.body.pop()

    def draw_elements(self, screen, font):
        screen.fill((186, 222, 140))
        self.fruit.draw_fruit(screen)
        self.snake.draw_snake(screen)
        score = font.render(str(len(self.snake.body) - 3), True, (50, 70, 16))
        screen.blit(score, score.get_rect(center=(screen.get_width() - 45, 35)))


pygame.init()
screen = pygame.display.set_mode((cell_number * cell_size, cell_number * cell_size))
pygame.display.set_caption("Snake (Space starts again)")
clock = pygame.time.Clock()
game_font = pygame.font.Font(None, 44)
main_game = Main()

while True:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            pygame.quit()
            sys.exit()
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_UP:
                main_game.snake.turn(Vector2(0, -1))
            elif event.key == pygame.K_DOWN:
                main_game.snake.turn(Vector2(0, 1))
            elif event.key == pygame.K_LEFT:
                main_game.snake.turn(Vector2(-1, 0))
            elif event.key == pygame.K_RIGHT:
                main_game.snake.turn(Vector2(1, 0))
            elif event.key == pygame.K_SPACE and main_game.frozen:
                main_game = Main()
    main_game.update(clock.tick(60))
    main_game.draw_elements(screen, game_font)
    pygame.display.update()
