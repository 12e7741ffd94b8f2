"""Model-written sample: lesson 4 in pixels, with get_ticks, SysFont and Spanish."""

import random

import pygame

ANCHO, ALTO = 540, 600
MARCADOR = 60
LADO = 30
PASO_MS = 125
CAMPO = pygame.Rect(0, MARCADOR, ANCHO, ALTO - MARCADOR)

TIERRA = (46, 30, 22)
MADERA = (92, 58, 36)
CREMA = (255, 240, 210)
CABEZA = (255, 200, 40)
CUERPO = (215, 115, 25)
LIMA = (130, 230, 70)

RUMBOS = {
    (pygame.K_UP, pygame.K_w): (0, -LADO),
    (pygame.K_DOWN, pygame.K_s): (0, LADO),
    (pygame.K_LEFT, pygame.K_a): (-LADO, 0),
    (pygame.K_RIGHT, pygame.K_d): (LADO, 0),
}


def poner_comida(culebra):
    libres = [
        (x, y)
        for y in range(MARCADOR, ALTO, LADO)
        for x in range(0, ANCHO, LADO)
        if (x, y) not in culebra
    ]
    return random.choice(libres) if libres else None


def nueva_partida(mejor):
    culebra = [(210, 330), (240, 330), (270, 330)]  # la cabeza va al final
    return {
        "culebra": culebra,
        "rumbo": (LADO, 0),
        "giros": [],
        "comida": poner_comida(culebra),
        "puntos": 0,
        "mejor": mejor,
        "final": "",
        "pausa": False,
        "reloj": pygame.time.get_ticks(),
    }


def girar(p, tecla):
    for teclas, (x, y) in RUMBOS.items():
        ux, uy = (p["giros"] or [p["rumbo"]])[-1]
        if tecla in teclas and x * ux + y * uy == 0 and len(p["giros"]) < 2:
            p["giros"].append((x, y))


def avanzar(p):
    if p["giros"]:
        p["rumbo"] = p["giros"].pop(0)
    x, y = p["culebra"][-1]
    destino = (x + p["rumbo"][0], y + p["rumbo"][1])
    if not CAMPO.collidepoint(destino) or destino in p["culebra"][1:]:
        p["final"] = "Fin del juego"
        return
    p["culebra"].append(destino)
    if destino != p["comida"]:
        del p["culebra"][0]
        return
    p["puntos"] += 10
    p["mejor"] = max(p["mejor"], p["puntos"])
    p["comida"] = poner_comida(p["culebra"])
    if p["comida"] is None:
        p["final"] = "¡Has ganado!"


def dibujar(pantalla, letra, letrero, p):
    pantalla.fill(MADERA)
    pantalla.fill(TIERRA, CAMPO)
    pantalla.blit(letra.render(f"Puntos: {p['puntos']}", True, CREMA), (15, 16))
    pantalla.blit(letra.render(f"Récord: {p['mejor']}", True, CREMA), (370, 16))
    for x, y in p["culebra"][:-1]:
        pygame.draw.rect(pantalla, CUERPO, (x, y, LADO, LADO))
    pygame.draw.rect(pantalla, CABEZA, (p["culebra"][-1], (LADO, LADO)))
    if p["comida"]:
        x, y = p["comida"]
        pygame.draw.circle(pantalla, LIMA, (x + LADO // 2, y + LADO // 2), 12)
    if p["final"] or p["pausa"]:
        velo = pygame.Surface(CAMPO.size)
        velo.set_alpha(140)
        pantalla.blit(velo, CAMPO)
        titulo = letrero.render(p["final"] or "Pausa", True, CREMA)
        ayuda = "R o Intro: otra partida" if p["final"] else "P o Espacio: seguir"
        pie = letra.render(ayuda, True, CREMA)
        pantalla.blit(titulo, titulo.get_rect(center=(ANCHO // 2, 260)))
        pantalla.blit(pie, pie.get_rect(center=(ANCHO // 2, 390)))
    pygame.display.flip()


def jugar():
    pantalla = pygame.display.set_mode((ANCHO, ALTO))
    pygame.display.set_caption("La culebrita")
    letra = pygame.font.SysFont("arial", 24)
    letrero = pygame.font.SysFont("arial", 54, bold=True)
    cuadros = pygame.time.Clock()
    p = nueva_partida(0)
    while True:
        for evento in pygame.event.get():
            if evento.type == pygame.QUIT:
                return
            if evento.type != pygame.KEYDOWN:
                continue
            if evento.key == pygame.K_ESCAPE:
                return
            if evento.key in (pygame.K_r, pygame.K_RETURN):
                p = nueva_partida(p["mejor"])
            elif evento.key in (pygame.K_p, pygame.K_SPACE):
                p["pausa"] = not p["pausa"]
            elif not p["pausa"]:
                girar(p, evento.key)

        ahora = pygame.time.get_ticks()
        # En pausa no corre el tiempo; tras un atasco se recuperan dos pasos como mucho.
        p["reloj"] = ahora if p["pausa"] else max(p["reloj"], ahora - 2 * PASO_MS)
        while not p["final"] and ahora - p["reloj"] >= PASO_MS:
            p["reloj"] += PASO_MS
            avanzar(p)
        dibujar(pantalla, letra, letrero, p)
        cuadros.tick(60)


pygame.init()
jugar()
pygame.quit()
