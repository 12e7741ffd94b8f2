"""A lesson's exercises on the page, from the same source as everywhere else."""

from html import escape

from markdown_it import MarkdownIt

from snake_course.content.exercises import lesson_exercises
from snake_course.messages import _
from snake_course.notebook.output import plain_errors, publish


@plain_errors()
def exercises(lesson: int) -> None:
    """Show the tasks of a lesson."""
    found = lesson_exercises(lesson)
    first = found[0].name
    advice = _(
        "To begin {first}, type `python course.py start {first}` in a terminal. That "
        "puts a program in `my_work` for you to change. `python course.py check` tests "
        "your answer. If you are stuck, `python course.py hint {first}` gives a hint, "
        "and each exercise has three. The same commands serve for the others."
    ).format(first=first)
    html, text = [markdown_html(advice)], [advice]
    for exercise in found:
        title = f"{exercise.name} {exercise.title}"
        kind = exercise.kind_title.lower()
        html.append(f"<p><b>{escape(title)}</b> <i>({escape(kind)})</i></p>")
        html.append(markdown_html(exercise.task))
        text += [title, exercise.task]
    publish({"text/html": "\n".join(html), "text/plain": "\n\n".join(text)})


def markdown_html(text: str) -> str:
    """An exercise's text as HTML. What looks like a tag in it stays text."""
    html: str = MarkdownIt("commonmark", {"html": False}).render(text)
    return html.strip()
