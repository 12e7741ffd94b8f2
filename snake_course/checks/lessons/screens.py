"""Lesson 4: the score, game over, restart and pause."""

import re

from snake_course.checks.lessons.snake import first_snake
from snake_course.checks.lessons.window import must_end
from snake_course.checks.playing.driver import HOLD_UP, Driver
from snake_course.checks.playing.dying import die, face_wall
from snake_course.checks.playing.games import new_game
from snake_course.checks.playing.meals import numbers
from snake_course.checks.playing.restarting import restart
from snake_course.checks.playing.tasting import new_meals
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.judging.words import key_name, texts_shown, way_name
from snake_course.messages import N_, _
from snake_course.sight.grid import OPPOSITE, Box, Cell, sideways
from snake_course.sight.pixels import difference
from snake_course.sight.routes import after

BRACES = re.compile(r"\{[\w.()\[\]]+\}")  # a field of an f-string that has lost its f
PAUSED = re.compile(r"\W*paused\W*", re.I)
VICTORY = re.compile(r"\W*(you( have|'ve)? w[io]n|winner|victory|你赢了|胜利)\W*", re.I)


def _band(game: Driver) -> Box:
    return 0, 0, (game.run.size or (1, 1))[0], max(1, int(game.grid.top))


@check("text", "4.6", N_("Text shows in the window"))
def text(examiner: Examiner) -> None:
    game = new_game(examiner)
    picture = game.run.image()
    for _words, left, top, width, height in game.run.placed_texts:
        if not picture.crop((left, top, left + width, top + height)).getcolors(1):
            return
    if not picture.crop(_band(game)).getcolors(20):
        raise Unknown(_("There may be text in the band, but no pygame font drew it."))
    raise Fault(_("No text shows in the window."))


@check("score", "4.7", N_("Each meal adds {food_points} to the score"), needs="text")
def score(examiner: Examiner) -> None:
    meals = new_meals(examiner)
    game = meals.game
    band = game.run.image().crop(_band(game))
    for meal in range(4):
        if meal:
            meals.eat()
            game.wander(2)
        if meals.shows(meals.score):
            continue
        changed = difference(band, game.run.image().crop(_band(game))).getbbox()
        if changed and not numbers(game.run):
            raise Unknown(
                _("The band changes after a meal, but has no number to read.")
            )
        raise Fault(
            _(
                "The score should be {score}, but the window shows {texts}. It should "
                "start at 0, and each meal should add {points}."
            ).format(
                score=meals.score,
                texts=texts_shown(game.run),
                points=examiner.constants.food_points,
            )
        )


def _label(text: str) -> str:
    return re.sub(r"[\W\d_]+", "", text).lower()


@check(
    "game-over", "4.8", N_("The window says when the game is over"), needs="text walls"
)
def game_over(examiner: Examiner) -> None:
    meals = new_meals(examiner)
    game, run = meals.game, meals.game.run
    meals.eat()
    meals.eat()
    meals.shows(meals.score)
    die(game)
    game.unhurry()
    end = run.now + HOLD_UP
    while not {*map(_label, run.texts)} - {*map(_label, game.words)} and run.now < end:
        run.advance(250)
    new = [text for text in run.texts if text not in game.words]
    if not any(map(_label, new)):
        raise Fault(
            _(
                "The snake has died, but no new words appear. The window should say "
                "that the game is over."
            )
        )
    for words in new:
        _must_be_true(words, game, meals.score)
    game.hurry()
    run.hold("escape")
    must_end(run, _("Once the game is over, Esc no longer ends the program."))


def _must_be_true(words: str, game: Driver, score: int) -> None:
    if VICTORY.fullmatch(words):
        raise Fault(
            _(
                "The snake has died on a wall, but the window says {words!r}. The game "
                "is won only when the snake fills the board."
            ).format(words=words)
        )
    scores = [old for old in game.words if re.findall(r"\d+", old) == [str(score)]]
    is_score = _label(words) in {_label(old) for old in scores} - {""}
    digits = re.findall(r"\d+", words)
    is_wrong = is_score and digits and score not in map(int, digits)
    if BRACES.search(words) or (is_wrong and _stays(words, game)):
        raise Fault(
            _(
                "The game is over with a score of {score}, but the window says "
                "{words!r}. It should give the score as it is."
            ).format(score=score, words=words[:60])
        )


def _stays(words: str, game: Driver) -> bool:
    """A score may count up."""
    game.run.advance(1500)
    return words in game.run.texts


@check("restart", "4.9", N_("R and Enter start a new game"), needs="walls")
def restarts(examiner: Examiner) -> None:
    length, meals = len(examiner.once(first_snake)), new_meals(examiner)
    game = meals.game
    meals.eat()
    meals.eat()
    depths = []
    for key, wall in ("r", "right"), ("return", "down"), ("r", "left"):
        face_wall(game, wall, gap=1)
        game.unhurry()
        game.go(wall, sideways(wall)[0])
        game.tap(wall, OPPOSITE[game.heading])  # The first is fatal; the second waits.
        game.step()
        game = restart(game, key)
        _must_be_new(game, length)
        depths.append(game.run.depth)
        if len(depths) == 1 and examiner.taught("4.7") and numbers(game.run):
            meals = new_meals(examiner, game)
            if not meals.shows(meals.score):
                raise Fault(
                    _(
                        "After a restart the score should be 0, but the window shows "
                        "{texts}."
                    ).format(texts=texts_shown(game.run))
                )
    if depths[0] < depths[1] < depths[2]:
        raise Fault(
            _(
                "Each restart calls the game's function from inside itself, so the old "
                "games never end, and Python fails after about a thousand."
            )
        )


def _must_be_new(game: Driver, length: int) -> None:
    if game.heading != game.first_heading:
        raise Fault(
            _(
                "After a restart the snake turns {way} by itself. It should go "
                "straight on, as in the first game, whatever was pressed in the old "
                "one."
            ).format(way=way_name(game.heading)),
            after(game.first_body, [game.first_heading]),
        )
    if len(game.body) > length + game.snake.eaten:
        raise Fault(
            _("After a restart the snake is {seen} cells long, not {length}.").format(
                seen=len(game.body), length=length
            )
        )


@check("pause", "4.10", N_("P and Space pause the game, and let it go on"))
def pause(examiner: Examiner) -> None:
    game = new_game(examiner)
    if any(map(PAUSED.fullmatch, game.run.texts)):
        raise Fault(
            _("The window says that the game is paused, while the snake is moving.")
        )
    for key, way in ("p", "right"), ("space", "up"):
        side = sideways(way)[0]
        game.line_up(way, [way, way], [side])
        before, name = game.body, key_name(key)
        game.run.press(key)
        if game.step(max(600, 3 * game.period)):
            raise Fault(
                _(
                    "The snake moves on after {key}. That key should pause the game."
                ).format(key=name),
                before,
            )
        game.run.press(game.keys[side])
        if game.step():
            continue  # A steering key is one more way to go on.
        _resume(game, key, before)
    game.line_up(game.heading, [game.heading] * 2)
    game.run.press("p")
    game.step()
    game.run.hold("escape")
    must_end(game.run, _("While the game is paused, Esc no longer ends the program."))


def _resume(game: Driver, key: str, before: list[Cell]) -> None:
    way, steps, name = game.heading, game.snake.steps, key_name(key)
    game.unhurry()
    game.run.press(key)
    if not game.step(HOLD_UP + 1000):
        raise Fault(
            _("A second {key} should let the game go on, but it stays paused.").format(
                key=name
            )
        )
    if game.heading != way:
        raise Fault(
            _(
                "A steering key was pressed during the pause, and the snake turned "
                "when the game went on. During a pause, those keys should do nothing."
            ),
            after(before, [way]),
        )
    game.step(0.35 * game.period)
    if game.snake.steps > steps + 1:
        raise Fault(
            _(
                "The snake jumps ahead when the pause ends. It should go on one step "
                "at a time."
            ),
            after(before, [way]),
        )
    game.hurry()


CHECKS = [text, score, game_over, restarts, pause]
