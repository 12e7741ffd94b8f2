"""Model-written sample: wrap-around checkerboard, one cell that waits for a key."""

import itertools
import random
from dataclasses import dataclass, field

import pygame

GRID_W, GRID_H, SQUARE = 20, 15, 32
DELAY = 140
LAWN = ("#aad751", "#a2d149")
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_RIGHT: (1, 0),
    pygame.K_DOWN: (0, 1),
}
SQUARES = frozenset(itertools.product(range(GRID_W), range(GRID_H)))


@dataclass
class State:
    trail: list = field(default_factory=lambda: [(GRID_W // 2, GRID_H // 2)])
    # The velocity in use comes first, then up to two planned ones; empty until a key.
    plan: list = field(default_factory=list)
    fruit: tuple | None = None
    verdict: str = ""
    lag: int = 0


def drop_fruit(state):
    options = sorted(SQUARES.difference(state.trail))
    state.fruit = random.choice(options) if options else None
    if not options:
        state.verdict = "Perfect!"


def fresh():
    state = State()
    drop_fruit(state)
    return state


def plan_turn(state, velocity):
    if not state.plan:
        state.plan = [velocity, velocity]  # the first key gets a step of its own
    elif len(state.plan) < 3 and bool(velocity[0]) != bool(state.plan[-1][0]):
        state.plan.append(velocity)


def slither(state):
    if len(state.plan) > 1:
        del state.plan[0]
    (x, y), (vx, vy) = state.trail[0], state.plan[0]
    front = ((x + vx) % GRID_W, (y + vy) % GRID_H)
    if front in state.trail[:-1]:
        state.verdict = "Game over."
    elif front == state.fruit:
        state.trail = [front, *state.trail]
        drop_fruit(state)
    else:
        state.trail = [front, *state.trail[:-1]]


def box(square):
    return pygame.Rect(square[0] * SQUARE, square[1] * SQUARE, SQUARE, SQUARE)


def render(surface, typeface, state):
    for square in SQUARES:
        surface.fill(LAWN[sum(square) % 2], box(square))
    if state.fruit:
        pygame.draw.circle(surface, "#e7471d", box(state.fruit).center, 13)
    for n, square in enumerate(state.trail):
        pygame.draw.rect(
            surface, "#4e7cf6" if n else "#1c3a94", box(square), border_radius=9
        )
    line = f"Apples {len(state.trail) - 1}"
    if state.verdict:
        line += f"   {state.verdict} Space for a new game"
    surface.blit(typeface.render(line, True, "#203010"), (8, 6))


def play():
    surface = pygame.display.set_mode((GRID_W * SQUARE, GRID_H * SQUARE))
    pygame.display.set_caption("Endless lawn: press an arrow key")
    typeface = pygame.font.Font(None, 28)
    timer = pygame.time.Clock()
    state = fresh()
    while True:
        passed = timer.tick(60)
        for event in pygame.event.get():
            match event.type:
                case pygame.QUIT:
                    return
                case pygame.KEYDOWN if event.key in ARROWS:
                    plan_turn(state, ARROWS[event.key])
                case pygame.KEYDOWN if event.key == pygame.K_SPACE and state.verdict:
                    state = fresh()
        if state.plan and not state.verdict:
            state.lag += min(passed, DELAY)
            if state.lag >= DELAY:
                state.lag -= DELAY
                slither(state)
        render(surface, typeface, state)
        pygame.display.flip()


if __name__ == "__main__":
    pygame.init()
    play()
    pygame.quit()
