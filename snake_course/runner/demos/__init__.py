"""A scripted demonstration of every step."""

from snake_course.content.recipes import Recipe
from snake_course.content.steps import REFACTOR, Step, order
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.runner.demos.scripts import DEMOS, keys
from snake_course.runner.recording import Camera, Film

__all__ = ["describe", "record_recipe", "record_step"]


def record_step(step: Step, demo: str | None = None) -> Film:
    """Film a step. With `demo`, use another step's keys: the bug before its cure."""
    script = DEMOS[demo or _demo_name(step)]
    with Camera(step.path) as camera:
        script.play(camera)
        if camera.ending and not camera.ending.clean:
            raise CourseError(
                _("Step {step} cannot be recorded. {ending}").format(
                    step=step.name, ending=str(camera.ending)
                )
            )
        camera.linger(1200)  # a rest, before the animation starts again
        return camera.film()


def record_recipe(recipe: Recipe, *, title_bar: bool = True) -> Film:
    """Film a recipe or a twist, with its own keys and seed."""
    with Camera(recipe.file(), seed=recipe.seed) as camera:
        camera.rolling = False
        camera.advance(40)  # Let the first frame appear.
        camera.rolling = True
        keys(*recipe.keys)(camera)
        if camera.ending:
            raise CourseError(
                _("The program {name!r} cannot be recorded. {ending}").format(
                    name=recipe.name, ending=str(camera.ending)
                )
            )
        camera.linger(600)
        return camera.film(title_bar=title_bar)


def describe(step: Step) -> str:
    """What the step's demonstration shows, in words: its alt text."""
    return _(DEMOS[_demo_name(step)].shows)


def _demo_name(step: Step) -> str:
    """The refactor changes nothing, so it shares the last lesson's demonstration."""
    return max(DEMOS, key=order) if step.lesson == REFACTOR else step.name
