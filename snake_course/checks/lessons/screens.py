"""Lesson 4: the score, game over, restart and pause."""

from snake_course.checks.lessons.death import run_to_wall
from snake_course.checks.lessons.driver import Driver
from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.checks.lessons.meals import Meals, numbers
from snake_course.judging.check import check
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.sight.board import HUD_HEIGHT, WINDOW, difference
from snake_course.sight.first_moves import FOOD_ASIDE, STILL
from snake_course.sight.routes import after

BAND = (0, 0, WINDOW[0], HUD_HEIGHT)


def restart(examiner: LessonExaminer, game: Driver, key: str = "r") -> None:
    """Start again after a death, by way of the title screen if there is one."""
    game.hurry(speed=3)
    game.run.advance(1500)  # some games ignore keys for a moment
    game.unhurry()
    game.run.advance(200)
    game.run.load_dice(*FOOD_ASIDE)
    game.run.press(key)
    wake = [key for _, key in examiner.first_moves.wake]
    started = game.await_start()
    while wake and not (started and game.step(STILL)):
        game.run.press(wake.pop(0))
        started = started or game.await_start(STILL)
    if not started:
        name = "Enter" if key == "return" else key.title()
        raise Fault(
            f"After the game is over, {name} should put a new snake in the middle. "
            "Make a whole new game, and keep it: game = new_game().",
            game.start.body,
        )
    game.hurry()


@check("text", "4.6", "Text shows in the window")
def text(examiner: LessonExaminer) -> None:
    run = examiner.game().run
    picture = run.image()
    for _, left, top, width, height in run.placed_texts:
        patch = picture.crop((left, top, left + width, top + height))
        if len(patch.getcolors(width * height) or []) > 1:
            return
    if len(picture.crop(BAND).getcolors(10_000) or range(99)) > 20:
        raise Unknown("There may be text in the band, but no pygame font drew it.")
    raise Fault(
        "No text shows. font.render() only makes a picture of it. Blit that picture "
        "onto the screen, after the fill and the band, in a colour that stands out."
    )


@check("score", "4.7", "Each meal adds 10 to the score", needs="text")
def score(examiner: LessonExaminer) -> None:
    meals = Meals(game := examiner.new_game())
    band = game.run.image().crop(BAND)
    for meal in range(4):
        if meal:
            meals.eat()
        if meals.shows(meals.score):
            continue
        changed = difference(band, game.run.image().crop(BAND)).getbbox()
        if changed and not numbers(game.run):
            raise Unknown("The band changes after a meal, but has no number to read.")
        raise Fault(
            f"After {meal} meal{'s' * (meal != 1)} the score should be {meals.score}, "
            f"but the window shows {meals.texts()}. Start at 0, add 10 for each meal, "
            "and render the text again from the new score."
        )


@check("game-over", "4.8", "The window says when the game is over", needs="text walls")
def game_over(examiner: LessonExaminer) -> None:
    game = examiner.game()
    run_to_wall(game, "right")
    during = set(game.run.texts)
    if not any(set(game.run.texts) - during for _ in game.watch(2500)):
        raise Fault(
            "The snake has died, but no new words appear. While the game is over, "
            "draw a message last of all, on top of everything else."
        )
    game.stopped = True


@check("restart", "4.9", "R and Enter start a new game", needs="walls")
def restarts(examiner: LessonExaminer) -> None:
    meals = Meals(game := examiner.new_game())
    meals.eat()
    meals.eat()
    depths = []
    for key, wall in ("r", "right"), ("return", "down"), ("r", "right"):
        game.line_up()
        run_to_wall(game, wall)
        game.unhurry()
        game.go("up" if wall == "right" else "left")
        game.tap(wall, "down")  # the first is fatal, and the second may wait
        game.hurry()
        game.step()
        restart(examiner, game, key)
        _must_be_new(game)
        depths.append(game.run.depth)
    if depths[0] < depths[1] < depths[2]:
        raise Fault(
            "Each restart calls the game's function from inside itself, so the old "
            "games never end, and Python fails after about a thousand. Stay in the "
            "same loop, and replace the state: game = new_game()."
        )
    if examiner.taught("4.7") and numbers(game.run):
        meals = Meals(game)
        meals.eat()
        if not meals.shows(10) and 30 in numbers(game.run):
            raise Fault("The new game goes on with the old score. Start it at 0.")


def _must_be_new(game: Driver) -> None:
    expected = after(game.body, ["right"] * 2)
    for _ in range(2):
        if not game.step():
            raise Fault(
                "After a restart the snake is back in the middle, but does not move. "
                "Reset everything, including the flag that says the game is over.",
                expected,
            )
    if game.head != expected[0]:
        raise Fault(
            f"After a restart the snake turns {game.heading} by itself. It has kept "
            "the direction or the waiting turns of the old game: reset both.",
            expected,
        )


@check("pause", "4.10", "P and Space pause the game, and let it go on")
def pause(examiner: LessonExaminer) -> None:
    for key in "p", "space":
        game, name = examiner.game(), key.title()
        game.go("right")
        before = game.body
        game.run.press(key)
        if game.step(600):
            raise Fault(
                f"The snake moves on after {name}. While the game is paused, let no "
                "time pass for it.",
                before,
            )
        game.unhurry()
        game.run.press(key)
        if not game.step(4000):
            raise Fault(
                f"A second {name} should let the game go on, but it stays paused. Keep "
                "reading the events, and switch with: paused = not paused."
            )
        game.step(40)
        if game.head[0] - before[0][0] > 2:
            raise Fault(
                f"The snake moves on after {name}, or jumps ahead when the pause ends. "
                "While the game is paused, add no time to the steps that are due.",
                after(before, ["right"]),
            )


CHECKS = [text, score, game_over, restarts, pause]
