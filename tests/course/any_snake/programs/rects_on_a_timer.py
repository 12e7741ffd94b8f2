"""Model-written sample: centred Rects, WASD, a silent restart anywhere."""

from random import randrange

import pygame as pg

WINDOW, TILE = 540, 30
SPAN = (TILE // 2, WINDOW - TILE // 2, TILE)
WAYS = {pg.K_w: (0, -TILE), pg.K_s: (0, TILE), pg.K_a: (-TILE, 0), pg.K_d: (TILE, 0)}
screen = pg.display.set_mode([WINDOW] * 2)
clock = pg.time.Clock()


def anywhere():
    return randrange(*SPAN), randrange(*SPAN)


snake, food = pg.Rect(0, 0, TILE - 2, TILE - 2), pg.Rect(0, 0, TILE - 2, TILE - 2)
snake.center, food.center = anywhere(), anywhere()
segments, length, way, moved_at = [snake.copy()], 1, (0, 0), 0
while True:
    for event in pg.event.get():
        if event.type == pg.KEYDOWN and event.key in WAYS:
            if WAYS[event.key] != (-way[0], -way[1]):
                way = WAYS[event.key]
    screen.fill("black")
    if not screen.get_rect().contains(snake) or snake.collidelist(segments[:-1]) != -1:
        snake.center, food.center = anywhere(), anywhere()
        segments, length, way = [snake.copy()], 1, (0, 0)
    if snake.center == food.center:
        food.center = anywhere()
        length += 1
    pg.draw.rect(screen, "red", food)
    for segment in segments:
        pg.draw.rect(screen, "green", segment)
    if pg.time.get_ticks() - moved_at > 110:
        moved_at = pg.time.get_ticks()
        snake.move_ip(way)
        segments = [*segments, snake.copy()][-length:]
    pg.display.flip()
    clock.tick(60)
