"""What a learner does in a notebook: checks, exercises and progress.

Running one of these cells only shows its buttons. Where there is no kernel, words
stand in for them.
"""

from html import escape

from snake_course.content.exercises import find_exercise, is_exercise, lesson_exercises
from snake_course.content.steps import find_step
from snake_course.content.workspace import OWN_GAME, exercise_path
from snake_course.errors import CourseError
from snake_course.messages import _, joined
from snake_course.notebook.output import (
    markdown_html,
    plain_errors,
    publish,
    publish_widget,
)
from snake_course.notebook.programs import step_name
from snake_course.paths import my_work

APART = 'style="margin-top:24px"'  # from the buttons of the exercise above


@plain_errors()
def check(name: str, file: str | None = None) -> None:
    """Show buttons that check your file on a step ("3.4"), a lesson or an exercise."""
    from snake_course.notebook.panels.desk import Desk

    name = step_name(name)
    if is_exercise(name):
        exercise = find_exercise(name)
        desk = Desk(exercise, _own(file or exercise_path(exercise).name))
    else:
        desk = Desk(find_step(name), _own(file or OWN_GAME))
    how = _("In JupyterLab, run this cell for buttons that check and play `{file}`.")
    publish_widget(desk.widget.model_id, _goal(name), how.format(file=desk.file))


@plain_errors()
def exercises(lesson: int, after: str | None = None) -> None:
    """Show the tasks of a lesson, each with buttons to start it and to check it.

    With `after`, such as "2.4", show only those that fit right after that step.
    """
    from snake_course.notebook.panels.desk import Desk

    step = after and step_name(after)
    listed = [e for e in lesson_exercises(lesson) if step in (None, e.step)]
    if not listed:
        text = _("Lesson {lesson} has no exercise right after step {step}.")
        raise CourseError(text.format(lesson=lesson, step=step))
    for exercise in listed:
        title = f"{exercise.name} {exercise.title}"
        # Translators: such as "(Hunt a bug, after step 3.12)".
        kind = _("({kind}, {place})").format(
            kind=exercise.kind_title, place=exercise.place
        )
        heading = f"<p {APART}><b>{escape(title)}</b> <i>{escape(kind)}</i></p>"
        html = f"{heading}\n{markdown_html(exercise.task)}"
        if exercise.in_own_game:
            summary, how = _("In your own game"), markdown_html(exercise.in_own_game)
            html += f"<details><summary>{escape(summary)}</summary>{how}</details>"
        publish({"text/html": html, "text/plain": f"{title}\n\n{exercise.task}"})
        desk = Desk(exercise, exercise_path(exercise).name)
        publish_widget(desk.widget.model_id)


@plain_errors()
def advise(file: str) -> None:
    """Show buttons that start a Snake of your own design, play it and advise on it."""
    from snake_course.notebook.panels.capstone import CapstoneDesk

    desk = CapstoneDesk(_own(file))
    how = _("In JupyterLab, run this cell for buttons that give advice on `{file}`.")
    publish_widget(desk.widget.model_id, "", how.format(file=desk.file))


def progress() -> None:
    """Show a button that says which exercises are done, and how far your game is."""
    from snake_course.notebook.panels.progress import progress_panel

    how = _("In JupyterLab, run this cell for a button that shows how far you are.")
    publish_widget(progress_panel().model_id, "", how)


def catch_bugs() -> None:
    """Show buttons that try your tests on rules with bugs planted in them."""
    from snake_course.checks.exercises.planted import BUGS
    from snake_course.notebook.panels.planted import planted_panel

    rules = "\n".join(f"{n}. {_(bug.rule)}" for n, bug in enumerate(BUGS, 1))
    publish({"text/html": markdown_html(rules), "text/plain": rules})
    how = _("In JupyterLab, run this cell for buttons that open and run your tests.")
    publish_widget(planted_panel().model_id, "", how)


def _own(file: str) -> str:
    """The name of a file within my_work/, however the reader wrote it."""
    path = my_work() / str(file).removeprefix("my_work/")
    if path.suffix != ".py" or ".." in path.parts or my_work() not in path.parents:
        raise CourseError(_('Name a Python file in my_work, such as "snake.py".'))
    return path.relative_to(my_work()).as_posix()


def _goal(name: str) -> str:
    """What the check looks for, so that a reader with no buttons can look too."""
    from snake_course.checks.lessons import new_checks

    if is_exercise(name):
        return ""
    if "." not in name:
        goal = _("**Check.** Your program should do all that lesson {lesson} taught.")
        return goal.format(lesson=name)
    # Translators: the title of a check, made into a sentence.
    titles = [_("{title}.").format(title=one.heading) for one in new_checks(name)]
    if not titles:
        return _("**Check.** The game should play as it did before this step.")
    return _("**Check.** {goals}").format(goals=joined(titles))
