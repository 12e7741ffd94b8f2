"""The exercises of lesson 5: another bonus, a picture, music and a saved file."""

from snake_course.checks.exercises.pictures import open_picture
from snake_course.checks.lessons.examiner import LessonExaminer, game_start
from snake_course.checks.lessons.meals import Meals, numbers
from snake_course.checks.lessons.window import must_end
from snake_course.judging.check import check
from snake_course.judging.verdicts import Fault
from snake_course.runner.trial import Ended
from snake_course.sight.board import GRID, HUD_HEIGHT, WINDOW, difference

UNLUCKY = (0.45, 0.9999, 0.9999, 0.6, 0.6)  # loaded dice that lose any fair roll
BONUS_SECONDS = 4
LEAST_SHOWING = 0.8  # of the background; the rest is grid lines, snake and food
BEST = "best.txt"


def _meal_with_bonus(examiner: LessonExaminer) -> Meals:
    meals = Meals(examiner.new_game(), levels=True)
    meals.eat(UNLUCKY)
    if not meals.bonus:
        raise Fault("A meal brought no bonus. Every meal should, however chance falls.")
    return meals


@check("always-bonus", "5.4", "Every meal brings a bonus", vital=True)
def always_bonus(examiner: LessonExaminer) -> None:
    _meal_with_bonus(examiner)


@check("short-bonus", "5.6", "A bonus lasts for four seconds")
def short_bonus(examiner: LessonExaminer) -> None:
    meals = _meal_with_bonus(examiner)
    run, start = meals.game.run, meals.game.run.now
    while meals.bonus and run.now - start < 1500 * BONUS_SECONDS:
        meals.game.wander()
    seconds = (run.now - start) / 1000
    if abs(seconds - BONUS_SECONDS) > 0.5:
        did = "is still there" if meals.bonus else "is gone"
        raise Fault(f"The bonus {did} after {seconds:.1f} seconds. It should last 4.")


@check("background", "", "The picture lies on the field, behind the game")
def background(examiner: LessonExaminer) -> None:
    side = GRID.size * GRID.cell
    picture = open_picture(examiner.script.with_name("background.png"), (side, side))
    field = examiner.game().run.image().crop((0, HUD_HEIGHT, *WINDOW))
    same = difference(field, picture.convert("RGB"), least=4).histogram()[0]
    if same < LEAST_SHOWING * side**2:
        raise Fault(
            "background.png does not show on the field. Blit it at (0, HUD_HEIGHT) in "
            "every frame, after the fill and before the snake."
        )


@check("music", "", "The music starts once, and repeats for ever")
def music(examiner: LessonExaminer) -> None:
    game = examiner.game()
    starts = game.run.calls.get("music", 0)
    game.wander(4)
    if game.run.music is None:
        raise Fault(
            "No music is playing. After pygame.init(), call pygame.mixer.music.load "
            "and then pygame.mixer.music.play."
        )
    if game.run.calls["music"] > starts:
        raise Fault(
            "The music is started again and again, so only its first moment is heard. "
            "Start it once, before the loop."
        )
    if game.run.music >= 0:
        raise Fault("The music will come to an end. To repeat it for ever: play(-1).")


def _begin_with(examiner: LessonExaminer, saved: bytes | None) -> Meals:
    """A new game beside a best.txt that holds this, in the checker's own copy."""
    examiner.once(game_start)  # which may need runs of its own
    file = examiner.new_run().script.with_name(BEST)
    file.unlink(missing_ok=True)
    if saved is not None:
        file.write_bytes(saved)
    return Meals(examiner.new_game(same_folder=True))


@check("best-lasts", "5.1", "The best score is still there the next time", vital=True)
def best_lasts(examiner: LessonExaminer) -> None:
    meals = _begin_with(examiner, None)
    for count, way_out, best in (2, "Esc", 20), (1, "Esc", 20), (3, "closing", 30):
        for _ in range(count):
            meals.eat()
        meals.game.wander()
        run = meals.game.run
        run.hold("escape") if way_out == "Esc" else run.close_window()
        must_end(run, way_out, "Esc and the close button should both end it.")
        meals = Meals(examiner.new_game(same_folder=True))
        if not meals.shows(best):
            raise Fault(
                f"The checker scored {10 * count}, left by {way_out}, and started the "
                f"program again. The best score should be {best}, but the window shows "
                f"{meals.texts()}. Save game.best however the player leaves, and load "
                "it for the first game."
            )
    if not run.script.with_name(BEST).exists():
        raise Fault(f"The score is saved, but not in {BEST} beside the program.")


@check("bad-file", "", "A best.txt with no number in it counts as 0")
def bad_file(examiner: LessonExaminer) -> None:
    for saved in b"", b"lots":
        try:
            meals = _begin_with(examiner, saved)
        except Ended as ended:
            raise Fault(
                f"When {BEST} holds {saved.decode()!r}, the program fails. {ended} "
                "Test the text before you turn it into a number."
            ) from ended
        if numbers(meals.game.run).count(0) < 2:
            raise Fault(
                f"When {BEST} holds {saved.decode()!r}, score and best should both "
                f"begin at 0. The window shows {meals.texts()}."
            )
