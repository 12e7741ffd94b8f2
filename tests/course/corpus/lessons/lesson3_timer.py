"""Model-written sample: lesson 3 with a class and a timer event."""

from collections import deque

import pygame

BEAT = pygame.USEREVENT + 1
STEER = {
    pygame.K_UP: (0, -1),
    pygame.K_w: (0, -1),
    pygame.K_DOWN: (0, 1),
    pygame.K_s: (0, 1),
    pygame.K_LEFT: (-1, 0),
    pygame.K_a: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_d: (1, 0),
}


class Serpent:
    def __init__(self):
        self.cells = deque((9 - i, 9) for i in range(5))
        self.course, self.orders, self.alive = (1, 0), deque(), True

    def order(self, way):
        x, y = self.orders[-1] if self.orders else self.course
        if len(self.orders) < 2 and way not in ((x, y), (-x, -y)):
            self.orders.append(way)

    def crawl(self):
        if self.orders:
            self.course = self.orders.popleft()
        to = tuple(a + b for a, b in zip(self.cells[0], self.course))
        self.alive = (
            min(to) >= 0
            and max(to) < 18
            and (to not in self.cells or to == self.cells[-1])
        )
        if self.alive:
            self.cells.appendleft(to)
            self.cells.pop()


def run():
    view = pygame.display.set_mode((540, 600))
    pygame.key.stop_text_input()
    board = pygame.Surface((540, 540))
    font, clock, pet = pygame.font.Font(None, 32), pygame.time.Clock(), Serpent()
    pygame.time.set_timer(BEAT, 125)
    while True:
        beats = 0
        for e in pygame.event.get():
            if e.type == pygame.QUIT or (
                e.type == pygame.KEYDOWN and e.key == pygame.K_ESCAPE
            ):
                return
            if e.type == pygame.KEYDOWN and e.key in STEER:
                pet.order(STEER[e.key])
            beats += e.type == BEAT
        for _ in range(min(beats, 2)):
            if pet.alive:
                pet.crawl()
        for x in range(18):
            for y in range(18):
                board.fill(
                    (24, 36, 58) if (x + y) % 2 else (30, 43, 66),
                    (x * 30, y * 30, 30, 30),
                )
        for i, (x, y) in enumerate(pet.cells):
            pygame.draw.circle(
                board,
                (230, 170, 40) if i else (255, 230, 120),
                (x * 30 + 15, y * 30 + 15),
                14,
            )
        view.fill((8, 10, 20))
        view.blit(
            font.render("Serpent" if pet.alive else "Crashed", True, (235, 235, 235)),
            (16, 19),
        )
        view.blit(board, (0, 60))
        pygame.display.flip()
        clock.tick(60)


if __name__ == "__main__":
    pygame.init()
    run()
    pygame.quit()
