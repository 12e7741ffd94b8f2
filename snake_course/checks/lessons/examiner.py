"""Gives a check what it needs: a new run, or a game that is under way."""

from PIL.Image import Image

from snake_course.checks.lessons.driver import Driver
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.runner.trial import Trial
from snake_course.sight.board import GRID, Board, middle_picture
from snake_course.sight.first_moves import FOOD_ASIDE, FirstMoves, watch_first_moves
from snake_course.sight.routes import ahead
from snake_course.sight.tracker import Start


class LessonExaminer(Examiner):
    """Starts the games of a program that follows the lessons."""

    playing: Driver | None

    def new_run(self, *, same_folder: bool = False, seed: int = 0) -> Trial:
        """The program before its first line, with its first food out of the way."""
        run = super().new_run(same_folder=same_folder, seed=seed)
        run.load_dice(*FOOD_ASIDE)
        return run

    @property
    def first_moves(self) -> FirstMoves:
        """How the program begins. A Fault if nothing moves."""
        return self.once(_survey)

    def woken_run(self, *, same_folder: bool = False) -> Trial:
        """A new run, past any title screen, in the frame before its first move."""
        first_moves = self.first_moves
        run = self.new_run(same_folder=same_folder)
        first_moves.start(run)
        while run.frame_at < first_moves.first.time or not run.frame_count:
            if not run.next_frame(first_moves.first.time + 1):
                break
        self.began = run.now
        return run

    def new_game(self, *, same_folder: bool = False, hurry: bool = True) -> Driver:
        """A snake that has not moved yet."""
        start = self.once(game_start)
        keeps_time = hurry and self.taught("3.4") and self.once(_keeps_time)
        game = Driver(self.woken_run(same_folder=same_folder), start, keeps_time)
        self.playing = game
        if not game.await_start():
            raise Unknown("The game does not begin in the same way each time.")
        game.hurry()
        return game

    def game(self) -> Driver:
        """A short, straight snake in the open, heading right. It may have eaten."""
        game = self.playing
        if not game or game.stopped or game.run.ending or len(game.body) > 5:
            game = self.new_game()
            game.wander()  # so that a replay has something to lead up with
        game.hurry()
        game.line_up()
        self.began = game.run.now
        return game


def _survey(examiner: LessonExaminer) -> FirstMoves:
    run = examiner.new_run()
    first_moves = watch_first_moves(run)
    if not first_moves:
        raise Fault(
            "Nothing sets off to the right, even after Right, Enter and Space. Start "
            "in the middle, heading right. Change the position inside the loop, keep "
            "it for the next frame, and draw at the new position before the flip."
        )
    examiner.picture = run.image()
    return first_moves


def _keeps_time(examiner: LessonExaminer) -> bool:
    """Whether the snake keeps its speed on a slow machine, and so can be hurried."""
    step_ms = examiner.first_moves.step_ms
    game = examiner.new_game(hurry=False)
    game.step()
    game.run.set_frame_time(32)
    start = game.run.now
    moved = all(game.step() for _ in range(4))
    return moved and game.run.now - start < 1.3 * 4 * step_ms


def game_start(examiner: LessonExaminer) -> Start:
    """The empty field and the first snake. Get it with `examiner.once`."""
    first_moves = examiner.first_moves
    first = first_moves.first
    field = first.plain_field() or _pictured_field(examiner)
    taken, body = first.unlike(field), [first_moves.head]
    while ahead(body[-1], "left") in taken:
        body.append(ahead(body[-1], "left"))
    later = first_moves.last.unlike(field)
    if len(body) > 2 and body[-1] in later and body[-2] not in later:
        body.pop()  # food, just behind the tail
    return Start(GRID, field, body, first.look(first_moves.head))


def _pictured_field(examiner: LessonExaminer) -> Image:
    """What three games have in common, with snake and food in different places."""
    first_moves, others = examiner.first_moves, []
    for key, dice in ("up", 0.85), ("down", 0.3):
        run = examiner.new_run()
        run.load_dice(dice, dice)
        first_moves.start(run)
        run.advance(first_moves.second.time - run.now)
        run.hold(key)
        run.advance(6.5 * first_moves.step_ms)
        others.append(Board(run).pixels)
    return middle_picture(first_moves.first.pixels, *others)
