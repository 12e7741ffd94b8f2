"""The maze on the screen. It owns the same parts as Snake does."""

import pygame

from pysnake.extras.buttons import ENTER_KEYS, Choice
from pysnake.extras.details import Details
from pysnake.extras.effects import Effects
from pysnake.extras.gliding import between
from pysnake.extras.words import Phrase
from pysnake.maze import drawing, words
from pysnake.maze.held import MOVE_SECONDS, HeldKeys
from pysnake.maze.maze import MAX_SIDE, Maze
from pysnake.maze.replay import Replay
from pysnake.maze.view import view_round
from pysnake.maze.walk import Walk
from pysnake.rules.grid import Cell, Direction
from pysnake.ui.controls import DETAILS_KEYS, STEERING_KEYS, key_down, key_of
from pysnake.ui.panels import draw_hud
from pysnake.ui.pause import PauseMenu
from pysnake.ui.window import Window

HINT_KEYS = (pygame.K_h, pygame.K_F1)
CARVE_KEYS = (pygame.K_c, pygame.K_F4)
GROWTH = 10  # tiles added to each side after a win


class MazeScreen:
    """A Walk, with a clock, a keyboard and a picture."""

    caption = words.MAZE

    def __init__(self, window: Window, cols: int, rows: int, seed: int | None) -> None:
        self.window = window
        self.seed = seed
        self.maze = Maze(cols, rows, seed)
        self.menu = PauseMenu(window, self.restart)
        self.details = Details(window.canvas, window.clock)
        self.held = HeldKeys()
        self.age = 0.0
        self.restart()

    def restart(self) -> None:
        """Go back to the start of the same maze."""
        self.walk = Walk(self.maze)
        self.walls = drawing.Walls(self.maze, self.window.canvas.theme)
        self.walls.dig(self.maze.paths)
        self.replay: Replay | None = None
        self.hint: list[Cell] = []
        self.came_from, self.moved_at = self.walk.cell, self.age
        self.effects = Effects(self.window.canvas, self.window.sound)
        self.menu.begin(waiting=False)  # Nothing moves by itself.

    def next_maze(self) -> None:
        """Go on to a larger maze, as far as the limit."""
        cols = min(self.maze.cols + GROWTH, MAX_SIDE)
        rows = min(self.maze.rows + GROWTH, MAX_SIDE)
        if self.seed is not None:
            self.seed += 1
        self.maze = Maze(cols, rows, self.seed)
        self.restart()

    def handle(self, event: pygame.event.Event) -> None:
        """Answer one event. Unlike Snake, the maze cares when a key comes up."""
        key, running = key_down(event), self.menu.running
        if event.type == pygame.KEYUP and key_of(event) in STEERING_KEYS:
            self.held.release(STEERING_KEYS[key_of(event)])
        elif running and key in STEERING_KEYS:
            self.steer(STEERING_KEYS[key])
        elif running and key in HINT_KEYS:
            self.hint = [] if self.hint else self.walk.way()
        elif running and key in CARVE_KEYS:
            self.replay = None if self.replay else Replay(self.window.canvas, self.maze)
        elif key in ENTER_KEYS and self.walk.won and not self.menu.veiled:
            self.next_maze()  # There is no need to wait for its button.
        elif key in DETAILS_KEYS:
            self.details.toggle()
        else:
            self.menu.handle(event)

    def steer(self, direction: Direction) -> None:
        """Move at once, and again while the key is held. Or skip the carving."""
        if self.replay:
            self.replay = None
        else:
            self.held.press(direction)
            self.move(direction)

    def update(self, seconds: float) -> None:
        """Let some time pass. Keys that were held before a stop are forgotten."""
        self.effects.update(seconds)
        self.menu.update(seconds)
        if not self.paused:
            self.age += seconds
        if self.replay or not self.menu.running:
            self.held = HeldKeys()
        if self.menu.running:
            self.advance(seconds)

    def advance(self, seconds: float) -> None:
        """Carve or walk. With two keys held, take the newer as soon as it is open."""
        if self.replay:
            self.replay.advance(seconds)
            if self.replay.finished:
                self.replay = None
            return
        self.walk.tick(seconds)
        for direction in self.held.due(seconds):
            if self.walk.is_open(direction):
                self.move(direction)
                break

    def move(self, direction: Direction) -> None:
        """Try one move, and show what came of it."""
        if self.walk.is_open(direction):
            self.came_from, self.moved_at = self.walk.cell, self.age
        self.walk.move(direction)
        if self.hint:
            self.hint = self.walk.way()
        ending = self.ending()
        if ending:
            canvas, goal = self.window.canvas, self.maze.goal
            place = view_round(canvas, self.maze, goal).whole.centre(goal)
            self.window.sound.play("win")
            self.effects.burst(place, canvas.theme.bonus, reach=200)
            self.menu.end(ending, self.onward())

    def onward(self) -> Choice:
        """The button that leads on from the goal."""
        largest = self.maze.cols == self.maze.rows == MAX_SIDE
        return (words.ANOTHER if largest else words.LARGER, "Enter", self.next_maze)

    def draw(self) -> None:
        """Draw the whole window, from the back to the front."""
        if self.replay:
            self.replay.draw()
        else:
            self.draw_maze()
        self.effects.draw()
        draw_hud(self.window.canvas, self.stats())
        self.menu.draw(self.summary())
        if self.details.showing:
            self.details.draw(self.detail_lines())

    def draw_maze(self) -> None:
        """Draw the part of the maze that is round the player."""
        glide = min((self.age - self.moved_at) / MOVE_SECONDS, 1)
        player = between(self.came_from, self.walk.cell, glide)
        canvas, maze = self.window.canvas, self.maze
        view = view_round(canvas, maze, player)
        size = view.whole.cell
        with drawing.framed(canvas, view, words.KEYS):
            self.walls.draw(canvas, view)
            drawing.draw_way(canvas, view, self.hint)
            drawing.draw_ends(canvas, view.whole, maze, self.age)
            drawing.draw_player(canvas, view.whole, player, self.walk.direction, size)
        if view.scrolls:
            drawing.draw_overview(canvas, view, maze, player, self.hint)

    def ending(self) -> Phrase | None:
        """The title for the veil at the goal, and None until then."""
        return words.FOUND if self.walk.won else None

    def stats(self) -> list[tuple[Phrase, str]]:
        """What the HUD shows."""
        minutes, seconds = divmod(int(self.walk.seconds), 60)
        return [
            (words.MOVES, str(self.walk.moves)),
            (words.SHORTEST, str(self.walk.shortest)),
            (words.TIME, f"{minutes}:{seconds:02}"),
        ]

    def summary(self) -> Phrase:
        """The line below the veil's title."""
        return words.RESULT.format(*(value for _, value in self.stats()))

    def detail_lines(self) -> list[Phrase]:
        """What F3 shows."""
        return [
            words.SIZE.format(self.maze.cols, self.maze.rows),
            words.PLAYER.format(self.walk.cell),
            words.GOAL.format(self.maze.goal),
        ]

    @property
    def paused(self) -> bool:
        """Is the game paused?"""
        return self.menu.paused

    @property
    def moving(self) -> bool:
        """Can the picture change without an event?"""
        return self.menu.moving
