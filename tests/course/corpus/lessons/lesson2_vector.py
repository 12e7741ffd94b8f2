"""Model-written sample: lesson 2, a gliding block with Vector2."""

import pygame as pg

pg.init()
window = pg.display.set_mode((540, 600))
pg.key.stop_text_input()
label, timer = pg.font.Font(None, 28), pg.time.Clock()
where, going = pg.Vector2(270, 330), pg.Vector2(1, 0)
playing = True
while playing:
    seconds = min(timer.tick(60) / 1000, 0.1)
    for ev in pg.event.get():
        if ev.type == pg.QUIT:
            playing = False
        elif ev.type == pg.KEYDOWN:
            match ev.key:
                case pg.K_ESCAPE:
                    playing = False
                case pg.K_UP | pg.K_w:
                    going.update(0, -1)
                case pg.K_DOWN | pg.K_s:
                    going.update(0, 1)
                case pg.K_LEFT | pg.K_a:
                    going.update(-1, 0)
                case pg.K_RIGHT | pg.K_d:
                    going.update(1, 0)
    where += going * 240 * seconds
    where.update(max(0, min(510, where.x)), max(60, min(570, where.y)))
    window.fill("midnightblue")
    window.fill("slategray4", (0, 0, 540, 60))
    window.blit(
        label.render(
            f"at {where.x:.0f}, {where.y:.0f}   |   {timer.get_fps():.0f} frames/s",
            True,
            "white",
        ),
        (14, 20),
    )
    pg.draw.rect(window, "orange", (round(where.x), round(where.y), 30, 30))
    pg.display.update()
pg.quit()
