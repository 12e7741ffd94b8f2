"""`bench game`: the final game's speed, as ratios measured side by side."""

import gc
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from statistics import linear_regression

from pysnake.autopilot import Pilot, load_player
from pysnake.extras.options import Options
from pysnake.rules import Game, Settings
from pysnake.rules.settings import MAX_LEVEL
from pysnake.ui import loop
from pysnake.ui.play import SnakeScreen
from pysnake.ui.window import Window
from snake_course.authoring.benchmarks._figures import parser_for, report
from snake_course.authoring.benchmarks._game_scenes import (
    CircuitScreen,
    floor_redraw,
    plain_redraw,
    put_on_circuit,
)
from snake_course.paths import course_root

# pygame imports numpy if it can, which would make the bare start slow and flatter us.
UNTIL_FIRST_FRAME = """
import os, sys
sys.modules["numpy"] = None
import pygame
pygame.display.flip = lambda: os._exit(0)
"""
BARE = "pygame.init(); pygame.display.set_mode((540, 600)); pygame.display.flip()"
GAME = "from pysnake.app import main; main([])"

Job = Callable[[], object]


def side_by_side(jobs: dict[str, Job], calls: int, rounds: int) -> dict[str, float]:
    """Each job's CPU seconds a call, in its best round. Taking turns shares load."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            began = time.thread_time()
            for _ in range(calls):
                job()
            times[name].append((time.thread_time() - began) / calls)
    return {name: min(each) for name, each in times.items()}


def frame_figures(window: Window) -> dict[str, float]:
    """Whole frames of the real loop, steps included, against the two yardsticks."""
    jobs: dict[str, Job] = {"floor": floor_redraw(window.canvas.surface)}

    def frame(screen: SnakeScreen) -> None:
        window.screens = [screen]
        loop.frame(window, 1 / loop.FPS)

    for length, level in ((3, 1), (300, MAX_LEVEL)):
        jobs[f"plain {length}"] = plain_redraw(window.canvas.surface, length)
        jobs[f"game {length}"] = partial(frame, CircuitScreen(window, length, level))
    took = side_by_side(jobs, calls=60, rounds=40)
    vs_floor = took["game 300"] / took["floor"]
    return {
        "frame_vs_plain": min(took[f"plain {n}"] / took[f"game {n}"] for n in (3, 300)),
        "frame_vs_floor": vs_floor,
        "whole_frame_vs_floor": vs_floor,  # Every frame is whole; scripts read both.
    }


def step_growth() -> float:
    """A step without a meal at length 10,000 over one at length 3, on 200x200."""

    def stepper(length: int) -> Job:
        game = Game(Settings(200, 200), seed=0)
        ways = put_on_circuit(game, length)

        def step() -> None:
            game.turn(ways[game.snake.head])
            game.step()
            assert not game.over

        return step

    jobs = {"short": stepper(3), "long": stepper(10_000)}
    took = side_by_side(jobs, calls=40_000, rounds=7)
    return took["long"] / took["short"]


def speed_error(window: Window, level: int, seconds: float = 2.5) -> float:
    """Run the real loop on the real clock, and fit a line to the times of its steps."""
    moments: list[float] = []

    class Timed(CircuitScreen):
        def step(self) -> None:
            moments.append(time.perf_counter())
            super().step()
            if moments[-1] - moments[0] > seconds:
                window.quit()

    screen = Timed(window, 3, level)
    window.screens = [screen]
    window.clock.tick()
    loop.run(window)
    rate = linear_regression(moments, range(len(moments))).slope
    return abs(rate / screen.game.speed - 1)


def start_vs_bare(rounds: int = 25) -> float:
    """From starting Python to the first flip: the game's best time over the bare."""
    # Both keep their compiled files between starts, as they do for a player.
    compiled = os.path.join(os.environ["PYSNAKE_HOME"], "compiled")
    environment = os.environ | {"PYTHONPYCACHEPREFIX": compiled}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)

    def start(program: str) -> float:
        began = time.perf_counter()
        subprocess.run(
            [sys.executable, "-c", UNTIL_FIRST_FRAME + program],
            env=environment,
            cwd=course_root() / "final",
            check=True,
        )
        return time.perf_counter() - began

    game, bare = zip(*[(start(GAME), start(BARE)) for _ in range(rounds)])
    return float(min(game) / min(bare))


def paused_cpu(window: Window, frames: int = 120) -> float:
    """The share of one core that a paused game uses, once its veil has settled."""
    screen = CircuitScreen(window, 300, MAX_LEVEL)
    window.screens = [screen]
    screen.menu.set_paused(True)
    while screen.moving:
        loop.frame(window, 0.1)
    cpu, began = time.process_time(), time.perf_counter()
    for _ in range(frames):
        loop.frame(window, window.clock.tick(loop.FPS) / 1000)
    return (time.process_time() - cpu) / (time.perf_counter() - began)


def memory_growth(window: Window, fps: int = 15) -> float:
    """Python's memory blocks after a simulated hour, over those after ten minutes."""
    pilot = Pilot(load_player("greedy"))

    class Played(SnakeScreen):
        def step(self) -> None:
            pilot.steer(self.game)
            super().step()

    screen = Played(window, Settings(), seed=None)
    window.screens = [screen]

    def blocks_after(minutes: int) -> int:
        for _ in range(minutes * 60 * fps):
            if not screen.moving:
                screen.restart()
            screen.menu.waiting = False
            loop.frame(window, 1 / fps)
        gc.collect()
        return sys.getallocatedblocks()

    early = blocks_after(10)
    return blocks_after(50) / early


def measure() -> dict[str, float]:
    """Every figure."""
    usual = Settings()
    with closing(Window(usual.grid, usual.cell, Options())) as window:
        levels = range(1, MAX_LEVEL + 1)
        return frame_figures(window) | {
            "step_growth": step_growth(),
            "speed_error": max(speed_error(window, level) for level in levels),
            "start_vs_bare": start_vs_bare(),
            "paused_cpu": paused_cpu(window),
            "memory_growth": memory_growth(window),
        }


def main(argv: list[str]) -> int:
    """Print the figures. docs/figures.md has their targets."""
    as_json = parser_for("game", __doc__).parse_args(argv).json
    print("Measuring, for about a minute...", file=sys.stderr)
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home:  # The player's scores stay their own.
        os.environ.update(PYSNAKE_HOME=home, LC_ALL="C")
        return report(measure(), as_json)
