import pygame

pygame.init()

size = (540, 600)
win = pygame.display.set_mode(size)
pygame.display.set_caption("my snake")
timer = pygame.time.Clock()

dark = (10, 15, 13)
band = (30, 40, 60)
green = (90, 220, 120)

done = False
while not done:
    for e in pygame.event.get():
        if e.type == pygame.QUIT:
            done = True

    win.fill(dark)
    pygame.draw.rect(win, band, (0, 0, 540, 60))
    pygame.draw.rect(win, green, (270, 330, 30, 30))
    pygame.display.update()
    timer.tick(60)

pygame.quit()
