"""Snake on the screen: keys become turns, and time becomes steps."""

from pysnake.rules import DOWN, UP, Game, Settings
from pysnake.ui import words
from pysnake.ui.controls import DIRECTIONS
from pysnake.ui.drawing import draw_food, draw_snake, motion_from
from pysnake.ui.field import field_for
from pysnake.ui.game_screen import GameScreen
from pysnake.ui.window import Window
from pysnake.ui.words import Phrase

MAX_STEPS_DUE = 2  # After a stall, the snake does not rush to catch up.


class SnakeScreen(GameScreen):
    """The rules' Game, with a clock, a keyboard and a picture."""

    def __init__(self, window: Window, settings: Settings, seed: int | None) -> None:
        self.settings = settings
        self.seed = seed
        super().__init__(window)

    def new_game(self) -> None:
        """Set up a fresh game."""
        self.game = Game(self.settings, self.seed)
        self.motion = motion_from(self.game.snake)
        self.best = self.window.scores.best(self.settings)
        self.steps_due = 1.0  # The first key moves the snake at once.
        self.time = 0.0

    def press(self, key: int) -> None:
        """Answer one key."""
        if key in DIRECTIONS and not self.paused and not self.game.over:
            self.waiting = False
            self.game.turn(DIRECTIONS[key])
        else:
            super().press(key)

    def advance(self, seconds: float) -> None:
        """Take the steps that are due. What is left over waits for the next frame."""
        self.time += seconds
        self.steps_due = min(self.steps_due + seconds * self.game.speed, MAX_STEPS_DUE)
        while self.steps_due >= 1 and not self.game.over:
            self.steps_due -= 1
            self.step()

    def step(self) -> None:
        """Take one step, and show what came of it."""
        game = self.game
        score, level = game.score, game.level
        bonus_cell = game.food.bonus
        self.motion = motion_from(game.snake)
        game.step()
        if game.score > score:
            self.record_score()
            self.show_meal(game.score - score, game.snake.head == bonus_cell)
        if game.level > level:
            self.window.sound.play("level")
            self.effects.banner(words.NEW_LEVEL.format(game.level))
        if game.over:
            self.show_ending()

    def record_score(self) -> None:
        """Save the score if it is the best so far."""
        if self.game.score > self.best:
            self.best = self.game.score
            self.window.scores.record(self.settings, self.best)

    def show_meal(self, points: int, bonus: bool) -> None:
        """Scatter crumbs, and float the points up from the head."""
        theme, layout = self.window.theme, self.window.layout(self.game.grid)
        col, row = head = self.game.snake.head
        self.window.sound.play("bonus" if bonus else "eat")
        self.effects.burst(layout.centre(head), theme.bonus if bonus else theme.food)
        aside = 0.0
        if self.game.snake.direction in (UP, DOWN):  # Rise beside the snake, not on it.
            aside = 1.3 if col < self.game.grid.cols / 2 else -1.3
        self.effects.float_up(layout.centre((col + aside, row)), f"+{points}")

    def show_ending(self) -> None:
        """Celebrate a win, or make a crash felt."""
        theme = self.window.theme
        place = self.window.layout(self.game.grid).centre(self.game.snake.head)
        if self.game.won:
            self.window.sound.play("win")
            self.effects.burst(self.window.middle(0, 0), theme.bonus, reach=300)
        else:
            self.window.sound.play("die")
            self.effects.burst(place, theme.head, reach=80)
            self.effects.shake()

    def ending(self) -> Phrase | None:
        """The title for the veil if the game is over, and None until then."""
        if not self.game.over:
            return None
        return words.YOU_WIN if self.game.won else words.GAME_OVER

    def draw_board(self) -> None:
        """Draw the snake part of the way through its latest step.

        To add a moving picture of your own, draw it with field.stamp(), or set
        self.repaint_all to True here. Otherwise it leaves a trail.
        """
        window, game = self.window, self.game
        self.motion.progress = 1.0 if game.over else self.steps_due
        field = field_for(window.theme, window.layout(game.grid))
        draw_snake(window.surface, field, game.snake, self.motion, self.repaint_all)
        draw_food(window.surface, field, game, self.time)

    def stats(self) -> list[tuple[Phrase, str]]:
        """What the HUD shows."""
        return [
            (words.SCORE, str(self.game.score)),
            (words.BEST, str(self.best)),
            (words.LEVEL, str(self.game.level)),
        ]

    def summary(self) -> Phrase:
        """The line below the veil's title."""
        return words.SCORE_AND_BEST.format(self.game.score, self.best)

    def details(self) -> list[Phrase]:
        """What F3 shows."""
        snake = self.game.snake
        return [
            words.HEAD.format(snake.head),
            words.HEADING.format(snake.direction),
            words.QUEUE.format(snake.turns),
            words.SPEED.format(self.game.speed),
        ]
