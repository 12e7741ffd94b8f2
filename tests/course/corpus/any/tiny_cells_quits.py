"""Model-written sample: 10 px cells, one colour, tick(15), quits on death."""

import random
import sys
import time

import pygame

white = (255, 255, 255)
black = (0, 0, 0)
red = (213, 50, 80)
blue = (50, 153, 213)
yellow = (255, 255, 102)

dis_width = 600
dis_height = 400
block = 10

pygame.init()
dis = pygame.display.set_mode((dis_width, dis_height))
pygame.display.set_caption("Snake Game")
clock = pygame.time.Clock()
font_style = pygame.font.SysFont(None, 30)

opposite = {"UP": "DOWN", "DOWN": "UP", "LEFT": "RIGHT", "RIGHT": "LEFT"}
key_names = {
    pygame.K_UP: "UP",
    pygame.K_DOWN: "DOWN",
    pygame.K_LEFT: "LEFT",
    pygame.K_RIGHT: "RIGHT",
}


def end_game(msg):
    mesg = font_style.render(msg, True, white, red)
    dis.blit(mesg, mesg.get_rect(center=(dis_width // 2, dis_height // 3)))
    pygame.display.update()
    time.sleep(2)
    pygame.quit()
    sys.exit()


def spawn_food(snake_list):
    spots = []
    for x in range(0, dis_width, block):
        for y in range(0, dis_height, block):
            if [x, y] not in snake_list:
                spots.append([x, y])
    if not spots:
        end_game("You Won!")
    return random.choice(spots)


def game_loop():
    snake_list = [[100, 50], [90, 50], [80, 50], [70, 50]]
    food_pos = spawn_food(snake_list)
    direction = "RIGHT"
    change_to = []
    score = 0

    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.KEYDOWN and event.key in key_names:
                name = key_names[event.key]
                last = change_to[-1] if change_to else direction
                if name != last and name != opposite[last] and len(change_to) < 2:
                    change_to.append(name)

        if change_to:
            direction = change_to.pop(0)
        x1, y1 = snake_list[0]
        if direction == "UP":
            y1 -= block
        elif direction == "DOWN":
            y1 += block
        elif direction == "LEFT":
            x1 -= block
        else:
            x1 += block

        outside = x1 < 0 or x1 >= dis_width or y1 < 0 or y1 >= dis_height
        if outside or [x1, y1] in snake_list[:-1]:
            end_game(f"You Lost! Your score is {score}")

        snake_list.insert(0, [x1, y1])
        if [x1, y1] == food_pos:
            score += 1
            food_pos = spawn_food(snake_list)
        else:
            snake_list.pop()

        dis.fill(blue)
        dis.blit(font_style.render(f"Your Score: {score}", True, white), [4, 4])
        for pos in snake_list:
            pygame.draw.rect(dis, black, [pos[0], pos[1], block, block])
        pygame.draw.rect(dis, yellow, [food_pos[0], food_pos[1], block, block])
        pygame.display.update()
        clock.tick(15)


game_loop()
pygame.quit()
