import random

import pygame

N = 18
SQ = 30
HEADER = 60
WHITE = (240, 240, 240)

ARROWS = {
    pygame.K_UP: (0, -1),
    pygame.K_w: (0, -1),
    pygame.K_DOWN: (0, 1),
    pygame.K_s: (0, 1),
    pygame.K_LEFT: (-1, 0),
    pygame.K_a: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_d: (1, 0),
}


def to_rect(pos):
    return pygame.Rect(pos[0] * SQ, pos[1] * SQ + HEADER, SQ, SQ)


class Snake:
    def __init__(self):
        self.body = [(7, 9), (8, 9), (9, 9)]
        self.dir = (1, 0)
        self.queue = []

    def change_dir(self, d):
        last = self.queue[-1] if self.queue else self.dir
        if d == last or d == (-last[0], -last[1]):
            return
        if len(self.queue) < 2:
            self.queue.append(d)

    def next_head(self):
        if self.queue:
            self.dir = self.queue.pop(0)
        hx, hy = self.body[-1]
        return (hx + self.dir[0], hy + self.dir[1])

    def hits(self, pos):
        inside = 0 <= pos[0] < N and 0 <= pos[1] < N
        return not inside or pos in self.body[1:]

    def advance(self, pos, grow):
        self.body.append(pos)
        if not grow:
            self.body.pop(0)

    def draw(self, surf):
        for pos in self.body[:-1]:
            pygame.draw.rect(surf, (40, 150, 60), to_rect(pos).inflate(-4, -4))
        pygame.draw.rect(surf, (130, 240, 130), to_rect(self.body[-1]).inflate(-4, -4))


class Fruit:
    def __init__(self, snake):
        self.pos = None
        self.respawn(snake)

    def respawn(self, snake):
        empty = [(c, r) for r in range(N) for c in range(N) if (c, r) not in snake.body]
        self.pos = random.choice(empty) if empty else None

    def draw(self, surf):
        if self.pos is not None:
            pygame.draw.ellipse(surf, (220, 50, 50), to_rect(self.pos).inflate(-6, -6))


class App:
    def __init__(self):
        pygame.init()
        self.surf = pygame.display.set_mode((N * SQ, N * SQ + HEADER))
        pygame.display.set_caption("Snake")
        self.clock = pygame.time.Clock()
        self.font = pygame.font.Font(None, 32)
        self.open = True
        self.start()

    def start(self):
        self.snake = Snake()
        self.fruit = Fruit(self.snake)
        self.score = 0
        self.lost = False
        self.pause = False
        self.progress = 0

    def events(self):
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self.open = False
            if event.type == pygame.KEYDOWN:
                if event.key == pygame.K_ESCAPE:
                    self.open = False
                if event.key in (pygame.K_r, pygame.K_RETURN):
                    self.start()
                if event.key in (pygame.K_p, pygame.K_SPACE):
                    self.pause = not self.pause
                if event.key in ARROWS and not self.pause:
                    self.snake.change_dir(ARROWS[event.key])

    def tick(self):
        pos = self.snake.next_head()
        if self.snake.hits(pos):
            self.lost = True
            return
        ate = pos == self.fruit.pos
        self.snake.advance(pos, ate)
        if ate:
            self.score += 10
            self.fruit.respawn(self.snake)
            if self.fruit.pos is None:
                self.lost = True

    def write(self, words, x, y):
        img = self.font.render(words, True, WHITE)
        self.surf.blit(img, img.get_rect(center=(x, y)))

    def paint(self):
        self.surf.fill((12, 12, 20))
        pygame.draw.rect(self.surf, (30, 30, 50), (0, 0, N * SQ, HEADER))
        self.fruit.draw(self.surf)
        self.snake.draw(self.surf)
        self.write(f"Score {self.score}", 90, 30)
        if self.lost:
            self.write("Game over - press R", 270, 250)
        elif self.pause:
            self.write("Paused", 270, 250)
        pygame.display.flip()

    def run(self):
        while self.open:
            seconds = self.clock.tick(60) / 1000
            self.events()
            if not self.pause:
                self.progress = min(self.progress + seconds * 8, 2)
                while self.progress >= 1 and not self.lost:
                    self.progress -= 1
                    self.tick()
            self.paint()
        pygame.quit()


app = App()
app.run()
