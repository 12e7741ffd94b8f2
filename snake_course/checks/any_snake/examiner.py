"""What the checks share: how the program starts and is steered, and a game in play."""

import re
from itertools import product

from snake_course.checks.any_snake.opening import WayIn, openings, reopen
from snake_course.checks.any_snake.sliding import TO_TURN, on_its_grid
from snake_course.checks.any_snake.steering import turns_inwards
from snake_course.judging.examiner import Dossier, Examiner
from snake_course.judging.verdicts import Unknown
from snake_course.sight.board import Cell
from snake_course.sight.follower import ARROWS, WASD, Controls, Follower
from snake_course.sight.motion import Watcher

FRAMES = 6  # in a step are enough to play by
PROMPT = re.compile("press|click|start|play", re.I)
NO_GRID = (
    "This snake moves a few pixels at a time and keeps to no grid. The checker can "
    "try this only on a grid of cells."
)


class AnySnakeExaminer(Examiner):
    """Learns the program's ways once, then starts games on request."""

    def __init__(self, dossier: Dossier) -> None:
        super().__init__(dossier)
        self.opening: WayIn | None = None
        self.controls: Controls | None = None
        self.deaf = False  # it was seen to go straight on, whatever the key
        self.not_food: set[Cell] = set()
        self.following: Follower | None = None  # None once its snake may be dead

    def learn(self) -> None:
        """Take over what the first look at the program found."""
        first = self.once(AnySnakeExaminer._explore)
        self.opening, self.controls = first.opening, first.controls
        self.deaf = first.deaf

    def _explore(self) -> "AnySnakeExaminer":
        """Find a snake that obeys. One that does not may be part of a title screen."""
        for opening in openings(self):
            self.opening = self.opening or opening
            if controls := self._find_controls(opening):
                if opening.motion.creeps:
                    opening = on_its_grid(self, opening, controls) or opening
                else:
                    opening = self._hurried(opening)
                self.opening, self.controls = opening, controls
                break
        return self

    def new_game(self) -> Follower:
        """A snake that has taken one step."""
        assert self.opening and self.controls
        if self.opening.motion.creeps:
            raise Unknown(NO_GRID)
        run = reopen(self, self.opening)
        self.following = Follower(run, self.opening.motion, self.controls)
        return self.following

    def game(self) -> Follower:
        """The game in play, or else a new one."""
        return self.following or self.new_game()

    def _hurried(self, opening: WayIn) -> WayIn:
        """The opening on a slower machine, if the snake keeps its speed there."""
        motion = opening.motion
        if motion.frames < 2 * FRAMES or motion.bursts:
            return opening
        run, frame_time = reopen(self, opening), motion.period / FRAMES
        run.set_frame_time(frame_time)
        slower = Watcher(run).watch(5 * motion.period)
        if not slower or abs(slower.period - motion.period) > 1.1 * frame_time:
            return opening
        hurried = motion._replace(period=slower.period, frames=slower.frames)
        return WayIn(opening.actions, hurried, frame_time)

    def _find_controls(self, opening: WayIn) -> Controls | None:
        """The keys that make the snake do what it would not have done by itself."""
        motion = opening.motion
        run = reopen(self, opening)
        sides = turns_inwards(motion, run.size or (1, 1))
        if motion.creeps:
            return self._creeping_controls(opening, sides[0])
        unsteered, ignored = Follower(run, motion, Controls(ARROWS, 0)).follow(3), 0
        waiting = any(PROMPT.search(text) for text in run.texts)
        for side, keys in product(sides, (ARROWS, WASD)):
            game = Follower(reopen(self, opening), motion, Controls(keys, 0))
            game.hold(side)
            ways = game.follow(3)
            turned = [way != motion.way for way in ways[:2]]
            if any(turned) and len(ways) == 3 and ways != unsteered:
                return Controls(keys, turned.index(True))
            ignored += ways == [motion.way] * 3
        self.deaf = self.deaf or (ignored == 4 and not waiting)
        return None

    def _creeping_controls(self, opening: WayIn, side: str) -> Controls | None:
        unsteered = Watcher(reopen(self, opening)).watch(TO_TURN, way=side)
        for keys in ARROWS, WASD:
            run = reopen(self, opening)
            run.hold(keys[side])
            if Watcher(run).watch(TO_TURN, way=side) not in (None, unsteered):
                return Controls(keys, 0)
        return None
