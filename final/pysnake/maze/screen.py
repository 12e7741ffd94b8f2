"""The maze on the screen. Pause, restart, the HUD and the veil come from GameScreen."""

import pygame

from pysnake.maze import drawing, words
from pysnake.maze.held import MOVE_SECONDS, HeldKeys
from pysnake.maze.maze import MAX_SIDE, Maze
from pysnake.maze.replay import Replay
from pysnake.maze.view import view_round
from pysnake.maze.walk import Walk
from pysnake.rules.grid import Cell, Direction
from pysnake.ui.buttons import Choice
from pysnake.ui.controls import DIRECTIONS, ENTER_KEYS, key_of
from pysnake.ui.drawing import between
from pysnake.ui.game_screen import GameScreen
from pysnake.ui.window import Window
from pysnake.ui.words import Phrase

HINT_KEYS = (pygame.K_h, pygame.K_F1)
CARVE_KEYS = (pygame.K_c, pygame.K_F4)
GROWTH = 10  # tiles added to each side after a win


class MazeScreen(GameScreen):
    """A Walk, with a clock, a keyboard and a picture."""

    caption = words.MAZE

    def __init__(self, window: Window, cols: int, rows: int, seed: int | None) -> None:
        self.seed = seed
        self.maze = Maze(cols, rows, seed)
        self.held = HeldKeys()
        self.age = 0.0
        super().__init__(window)

    def new_game(self) -> None:
        """Go back to the start of the same maze."""
        self.walk = Walk(self.maze)
        self.walls = drawing.Walls(self.maze, self.window.theme)
        self.walls.dig(self.maze.paths)
        self.replay: Replay | None = None
        self.hint: list[Cell] = []
        self.came_from, self.moved_at = self.walk.cell, self.age
        self.waiting = False  # Nothing moves by itself, so there is no need to wait.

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
        if event.type == pygame.KEYUP and key_of(event) in DIRECTIONS:
            self.held.release(DIRECTIONS[key_of(event)])
        super().handle(event)

    def press(self, key: int) -> None:
        """Answer one key."""
        if self.running and key in DIRECTIONS:
            self.steer(DIRECTIONS[key])
        elif self.running and key in HINT_KEYS:
            self.hint = [] if self.hint else self.walk.way()
        elif self.running and key in CARVE_KEYS:
            self.replay = None if self.replay else Replay(self.window, self.maze)
        elif self.walk.won and key in ENTER_KEYS:
            self.next_maze()
        else:
            super().press(key)

    def steer(self, direction: Direction) -> None:
        """Move at once, and again while the key is held. Or skip the carving."""
        if self.replay:
            self.replay = None
        else:
            self.held.press(direction)
            self.move(direction)

    def update(self, seconds: float) -> None:
        """Let some time pass. Keys that were held before a stop are forgotten."""
        if not self.paused:
            self.age += seconds
        if self.replay or not self.running:
            self.held = HeldKeys()
        super().update(seconds)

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
        if self.walk.won:
            self.window.sound.play("win")
            layout = view_round(self.window, self.maze, self.walk.cell).whole
            place = layout.centre(self.walk.cell)
            self.effects.burst(place, self.window.theme.bonus, reach=200)
            self.menu.focus = self.next_maze

    def draw_board(self) -> None:
        """Draw everything below the HUD."""
        if self.replay:
            self.replay.draw()
            return
        glide = min((self.age - self.moved_at) / MOVE_SECONDS, 1)
        player = between(self.came_from, self.walk.cell, glide)
        window, maze = self.window, self.maze
        view = view_round(window, maze, player)
        size = view.whole.cell
        with drawing.framed(window, view, words.KEYS):
            self.walls.draw(window, view)
            drawing.draw_way(window, view, self.hint)
            drawing.draw_ends(window, view.whole, maze, self.age)
            drawing.draw_player(window, view.whole, player, self.walk.direction, size)
        if view.scrolls:
            drawing.draw_overview(window, view, maze, player, self.hint)

    def choices(self) -> list[Choice]:
        """What the veil offers: the usual, and after a win the next maze."""
        if not self.walk.won:
            return super().choices()
        largest = self.maze.cols == self.maze.rows == MAX_SIDE
        label = words.ANOTHER if largest else words.LARGER
        return [(label, "Enter", self.next_maze), *super().choices()]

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

    def details(self) -> list[Phrase]:
        """What F3 shows."""
        return [
            words.SIZE.format(self.maze.cols, self.maze.rows),
            words.PLAYER.format(self.walk.cell),
            words.GOAL.format(self.maze.goal),
        ]
