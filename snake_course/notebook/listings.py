"""Code on the page: always cut from the real files, never typed a second time."""

import keyword
import re
from functools import lru_cache
from html import escape
from pathlib import Path
from typing import NamedTuple

from snake_course.content.comments import translate_comments
from snake_course.content.excerpts import cut
from snake_course.content.exercises import Exercise
from snake_course.content.recipes import LESSON, Recipe, find_recipe
from snake_course.content.steps import Step, find_step, step_before
from snake_course.content.turns import GAP
from snake_course.messages import _, ngettext
from snake_course.notebook.changes import Line, changes
from snake_course.notebook.output import plain_errors, publish
from snake_course.notebook.programs import find_program, step_name

# The groups are named after the classes that Jupyter's own style sheet colours.
# Pygments would do this too, but its output differs from one version to the next.
TOKEN = re.compile(
    r'(?P<s>"""(?s:.*?)"""|f?"[^"\n]*")|(?P<c>#.*)|(?P<m>\b\d+(?:\.\d+)?\b)'
    rf"|(?P<k>\b(?:{'|'.join(keyword.kwlist)})\b)|\w+|\W"
)
LONGEST = 70  # lines; a longer listing is folded
GREY = "rgba(128,128,128,0.35)"
ROW = "display:inline-block;min-width:100%;background-color:"
ROW_STYLES = {"+": ROW + "rgba(46,190,100,0.2)", "-": ROW + "rgba(250,80,70,0.2)"}
INDENT = f'<span style="border-left:1px solid {GREY};margin-left:-1px">    </span>'


class Listing(NamedTuple):
    """Marked lines under a title, and the two programs that they come from."""

    title: str
    lines: list[Line]
    old: str
    new: str

    def text(self) -> str:
        """For where there is no HTML."""
        rows = (f"{line.mark} {line.text}" for line in self.lines)
        return "\n".join([f"@@ {self.title}", *rows])

    def html(self) -> str:
        """A box of coloured rows. Each mark is real text, as colours may be lost."""
        old, new = _colour(self.old), _colour(self.new)
        rows = []
        for mark, _text, number in self.lines:
            code = (old if mark == "-" else new)[number]
            row = f'<b style="user-select:none">{mark} </b>{code}'
            style = ROW_STYLES.get(mark)
            rows.append(f'<span style="{style}">{row}</span>' if style else row)
        return _box(self.title, rows)


@plain_errors()
def diff(name: str) -> None:
    """Show how a step, such as "3.4", differs from the step before it; or a recipe."""
    if (recipe := find_recipe(step_name(name))) and recipe.places:
        listings = recipe_listings(recipe)
    else:
        listings = step_listings(find_step(step_name(name)))
    html, text = (
        "\n".join(map(form, listings)) for form in (Listing.html, Listing.text)
    )
    publish({"text/html": html, "text/plain": text})


def recipe_listings(recipe: Recipe) -> list[Listing]:
    """Each edit of a recipe, under the words that say where it goes."""
    lesson = find_step(str(LESSON)).code()
    listings = []
    for number, place in enumerate(recipe.places, 1):
        old = translate_comments(recipe.apply(lesson, number - 1))
        new = translate_comments(recipe.apply(lesson, number))
        title = _("Change {number} of {count}: {place}").format(
            number=number, count=len(recipe.places), place=place
        )
        listings += [Listing(title, c.lines, old, new) for c in changes(old, new)]
    return listings


def step_listings(step: Step) -> list[Listing]:
    """The changes that a step makes."""
    before = step_before(step)
    old = before.code() if before else ""
    if len(step.files) > 1:
        return [_moved(old, path, step) for path in reversed(step.files)]
    return change_listings(_("Step {name}").format(name=step.name), old, step.code())


def secret(summary: str, html: str) -> str:
    """Fold away what gives an answer. The handouts do not print it."""
    return (
        f'<details class="secret"><summary>{escape(summary)}</summary>{html}</details>'
    )


def solution_html(exercise: Exercise) -> str:
    """The changes that solve an exercise."""
    listings = change_listings(exercise.name, exercise.starter(), exercise.solution())
    return "\n".join(listing.html() for listing in listings)


def change_listings(title: str, old: str, new: str) -> list[Listing]:
    """The changes from one of our programs to another, numbered."""
    old, new = translate_comments(old), translate_comments(new)
    found = changes(old, new)
    return [
        Listing(
            _("{title}, change {number} of {count}: {place}").format(
                title=title, number=i, count=len(found), place=c.place
            ),
            c.lines,
            old,
            new,
        )
        for i, c in enumerate(found, 1)
    ]


def _moved(old: str, path: Path, step: Step) -> Listing:
    """A whole file, with a mark on each line that did not come from `old`."""
    new = step.code() if path == step.path else path.read_text(encoding="utf-8-sig")
    old, new = translate_comments(old), translate_comments(new)
    known = set(old.splitlines())
    numbered = enumerate(new.splitlines())
    lines = [Line(" " if text in known else "+", text, i) for i, text in numbered]
    return Listing(
        _("Step {name}, {file}").format(name=step.name, file=path.name), lines, old, new
    )


@plain_errors()
def excerpt(where: str, *names: str) -> None:
    """Show parts of a step ("3.4") or of a file ("final/main.py"), or all of it.

    A name is that of a function, a class, a constant or a method ("Game.step").
    """
    if where.endswith(".py"):
        title, code = where, find_program(where).read_text(encoding="utf-8-sig")
    elif recipe := find_recipe(where):
        title, code = recipe.title, recipe.code()
    else:
        title, code = _("Step {name}").format(name=where), find_step(where).code()
    if names:
        code = "\n\n".join(cut(code, name, where) for name in names)
    code = translate_comments(code)
    # A whole step holds the answer of each "Your turn" up to it.
    html = _box(title, _colour(code), is_secret=not (names or where.endswith(".py")))
    publish({"text/html": html, "text/plain": f"# {title}\n{code}"})


@lru_cache(maxsize=8)
def _colour(code: str) -> list[str]:
    """Each line as HTML, with a faint rule for each level of indentation."""

    def paint(token: re.Match[str]) -> str:
        text, kind = escape(token[0], quote=False), token.lastgroup
        if GAP.fullmatch(text):
            return f'<b style="background-color:rgba(255,200,0,0.55)">{text}</b>'
        if kind == "c":  # Jupyter's colour for a comment is too faint in the dark.
            return f"<i>{text}</i>"
        return (
            re.sub(r"\S.*", rf'<span class="{kind}">\g<0></span>', text)
            if kind
            else text
        )

    def rule(indent: re.Match[str]) -> str:
        return INDENT * (len(indent[0]) // 4)

    return re.sub(r"(?m)^( {4})+", rule, TOKEN.sub(paint, code)).splitlines()


def _box(title: str, rows: list[str], is_secret: bool = False) -> str:
    kind = "snake-listing secret" if is_secret else "snake-listing"
    box, heading, code = "div", "div", "\n".join(rows)
    if is_secret or len(rows) > LONGEST:
        box, heading = "details", "summary"
        title = ngettext(
            "{title} ({count} line)", "{title} ({count} lines)", len(rows)
        ).format(title=title, count=len(rows))
    return (
        f'<{box} class="{kind}" style="border:1px solid {GREY};margin:6px 0">'
        f'<{heading} style="padding:3px 8px;background-color:rgba(128,128,128,0.14)">'
        f"<b>{escape(title)}</b></{heading}>"
        '<div class="highlight" style="background-color:transparent">'
        '<pre style="margin:0;padding:6px 8px;line-height:1.45;white-space:pre-wrap;'
        "word-break:normal;overflow-wrap:anywhere;"
        "font-family:Menlo,Consolas,monospace;font-size:13px;"
        f'background-color:transparent">{code}</pre></div></{box}>'
    )
