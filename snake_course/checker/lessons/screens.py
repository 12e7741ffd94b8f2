"""Lesson 4: the score, game over, restart and pause."""

from snake_course.checker.board import HUD_HEIGHT, WINDOW, difference
from snake_course.checker.checks import Fault, Unknown, check
from snake_course.checker.game import Game
from snake_course.checker.lessons.death import run_to_wall
from snake_course.checker.meals import Meals, numbers
from snake_course.checker.routes import after
from snake_course.checker.survey import FOOD_ASIDE, STILL
from snake_course.checker.tester import Tester

BAND = (0, 0, WINDOW[0], HUD_HEIGHT)


def restart(tester: Tester, game: Game, key: str = "r") -> None:
    """Start again after a death, by way of the title screen if there is one."""
    game.hurry(speed=3)
    game.run.advance(1500)  # some games ignore keys for a moment
    game.unhurry()
    game.run.advance(200)
    game.run.load_dice(*FOOD_ASIDE)
    game.run.press(key)
    wake = [key for _, key in tester.survey.wake]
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
def text(tester: Tester) -> None:
    run = tester.game().run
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
def score(tester: Tester) -> None:
    meals = Meals(game := tester.new_game())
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
def game_over(tester: Tester) -> None:
    game = tester.game()
    run_to_wall(game, "right")
    during = set(game.run.texts)
    if not any(set(game.run.texts) - during for _ in game.watch(2500)):
        raise Fault(
            "The snake has died, but no new words appear. While the game is over, "
            "draw a message last of all, on top of everything else."
        )
    game.stopped = True


@check("restart", "4.9", "R and Enter start a new game", needs="walls")
def restarts(tester: Tester) -> None:
    meals = Meals(game := tester.new_game())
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
        restart(tester, game, key)
        _must_be_new(game)
        depths.append(game.run.depth)
    if depths[0] < depths[1] < depths[2]:
        raise Fault(
            "Each restart calls the game's function from inside itself, so the old "
            "games never end, and Python fails after about a thousand. Stay in the "
            "same loop, and replace the state: game = new_game()."
        )
    if tester.taught("4.7") and numbers(game.run):
        meals = Meals(game)
        meals.eat()
        if not meals.shows(10) and 30 in numbers(game.run):
            raise Fault("The new game goes on with the old score. Start it at 0.")


def _must_be_new(game: Game) -> None:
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
def pause(tester: Tester) -> None:
    for key in "p", "space":
        game, name = tester.game(), key.title()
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
