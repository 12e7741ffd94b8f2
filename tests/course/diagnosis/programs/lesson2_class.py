import pygame as pg

SCREEN_W, SCREEN_H = 540, 600
TOP = 60
SIZE = 30

CONTROLS = {
    pg.K_UP: (0, -1),
    pg.K_DOWN: (0, 1),
    pg.K_LEFT: (-1, 0),
    pg.K_RIGHT: (1, 0),
    pg.K_w: (0, -1),
    pg.K_s: (0, 1),
    pg.K_a: (-1, 0),
    pg.K_d: (1, 0),
}


def limit(n, smallest, biggest):
    n = min(n, biggest)
    n = max(n, smallest)
    return n


class Player:
    def __init__(self):
        self.x = 270
        self.y = 330
        self.vx = 1
        self.vy = 0
        self.speed = 240

    def steer(self, key):
        if key in CONTROLS:
            self.vx, self.vy = CONTROLS[key]

    def move(self, secs):
        self.x += self.vx * self.speed * secs
        self.y += self.vy * self.speed * secs
        self.x = limit(self.x, 0, SCREEN_W - SIZE)
        self.y = limit(self.y, TOP, SCREEN_H - SIZE)

    def show(self, surface):
        pg.draw.rect(surface, "yellow", (self.x, self.y, SIZE, SIZE))


def play():
    pg.init()
    display = pg.display.set_mode((SCREEN_W, SCREEN_H))
    pg.display.set_caption("Snake")
    ticker = pg.time.Clock()
    me = Player()
    playing = True
    while playing:
        ms = ticker.tick(60)
        for ev in pg.event.get():
            if ev.type == pg.QUIT:
                playing = False
            elif ev.type == pg.KEYDOWN:
                if ev.key == pg.K_ESCAPE:
                    playing = False
                else:
                    me.steer(ev.key)
        me.move(ms / 1000)
        pg.display.set_caption(
            f"Snake x={round(me.x)} y={round(me.y)} fps={round(ticker.get_fps())}"
        )
        display.fill("black")
        pg.draw.rect(display, (40, 40, 70), (0, 0, SCREEN_W, TOP))
        me.show(display)
        pg.display.flip()
    pg.quit()


if __name__ == "__main__":
    play()
