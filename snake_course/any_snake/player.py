"""What the checks share: how the program starts and is steered, and a game in play."""

import re
from itertools import product

from snake_course.any_snake.game import ARROWS, WASD, Controls, Game
from snake_course.any_snake.motion import Watcher
from snake_course.any_snake.opening import Opening, Stage, openings
from snake_course.any_snake.sliding import TO_TURN, on_its_grid
from snake_course.any_snake.steering import turns_inwards
from snake_course.checker.board import Cell
from snake_course.checker.checks import Unknown

FRAMES = 6  # in a step are enough to play by
PROMPT = re.compile("press|click|start|play", re.I)
NO_GRID = (
    "This snake moves a few pixels at a time and keeps to no grid. The checker can "
    "try this only on a grid of cells."
)


class Player:
    """Learns the program's ways once, then starts games on request."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.opening: Opening | None = None
        self.controls: Controls | None = None
        self.deaf = False  # it was seen to go straight on, whatever the key
        self.not_food: set[Cell] = set()
        self.playing: Game | None = None  # None once its snake may be dead

    def learn(self) -> None:
        """Find a snake that obeys. One that does not may be part of a title screen."""
        for opening in openings(self.stage):
            self.opening = self.opening or opening
            if controls := self._find_controls(opening):
                if opening.motion.creeps:
                    opening = on_its_grid(self.stage, opening, controls) or opening
                else:
                    opening = self._hurried(opening)
                self.opening, self.controls = opening, controls
                return

    def new_game(self) -> Game:
        """A snake that has taken one step."""
        assert self.opening and self.controls
        if self.opening.motion.creeps:
            raise Unknown(NO_GRID)
        run = self.stage.reopen(self.opening)
        self.playing = Game(run, self.opening.motion, self.controls)
        return self.playing

    def game(self) -> Game:
        """The game in play, or else a new one."""
        return self.playing or self.new_game()

    def _hurried(self, opening: Opening) -> Opening:
        """The opening on a slower machine, if the snake keeps its speed there."""
        motion = opening.motion
        if motion.frames < 2 * FRAMES or motion.bursts:
            return opening
        run, frame_time = self.stage.reopen(opening), motion.period / FRAMES
        run.set_frame_time(frame_time)
        slower = Watcher(run).watch(5 * motion.period)
        if not slower or abs(slower.period - motion.period) > 1.1 * frame_time:
            return opening
        hurried = motion._replace(period=slower.period, frames=slower.frames)
        return Opening(opening.actions, hurried, frame_time)

    def _find_controls(self, opening: Opening) -> Controls | None:
        """The keys that make the snake do what it would not have done by itself."""
        motion = opening.motion
        run = self.stage.reopen(opening)
        sides = turns_inwards(motion, run.size or (1, 1))
        if motion.creeps:
            return self._creeping_controls(opening, sides[0])
        unsteered, ignored = Game(run, motion, Controls(ARROWS, 0)).follow(3), 0
        waiting = any(PROMPT.search(text) for text in run.texts)
        for side, keys in product(sides, (ARROWS, WASD)):
            game = Game(self.stage.reopen(opening), motion, Controls(keys, 0))
            game.hold(side)
            ways = game.follow(3)
            turned = [way != motion.way for way in ways[:2]]
            if any(turned) and len(ways) == 3 and ways != unsteered:
                return Controls(keys, turned.index(True))
            ignored += ways == [motion.way] * 3
        self.deaf = self.deaf or (ignored == 4 and not waiting)
        return None

    def _creeping_controls(self, opening: Opening, side: str) -> Controls | None:
        unsteered = Watcher(self.stage.reopen(opening)).watch(TO_TURN, way=side)
        for keys in ARROWS, WASD:
            run = self.stage.reopen(opening)
            run.hold(keys[side])
            if Watcher(run).watch(TO_TURN, way=side) not in (None, unsteered):
                return Controls(keys, 0)
        return None
