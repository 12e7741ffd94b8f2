"""Code on the page: always cut from the real files, never typed a second time."""

import ast
import keyword
import re
from html import escape
from pathlib import Path
from textwrap import dedent

from snake_course.errors import CourseError
from snake_course.notebook.changes import Line, changes, line_numbers
from snake_course.notebook.output import plain_errors, publish
from snake_course.notebook.programs import step_name
from snake_course.paths import course_root
from snake_course.steps import Step, find_step, step_before

# The groups are named after the classes that Jupyter's own style sheet colours.
# Pygments would do this too, but its output differs from one version to the next.
TOKEN = re.compile(
    r'(?P<s>"""(?s:.*?)"""|f?"[^"\n]*")|(?P<c>#.*)|(?P<m>\b\d+(?:\.\d+)?\b)'
    rf"|(?P<k>\b(?:{'|'.join(keyword.kwlist)})\b)|\w+|\W"
)
LONGEST = 56  # lines; a longer listing is folded
GREY = "rgba(128,128,128,0.35)"
ROW = "display:inline-block;min-width:100%;background-color:"
ROW_STYLES = {"+": ROW + "rgba(46,190,100,0.2)", "-": ROW + "rgba(250,80,70,0.2)"}
INDENT = f'<span style="border-left:1px solid {GREY};margin-left:-1px">    </span>'


@plain_errors()
def diff(name: str) -> None:
    """Show how a step, such as "3.4", differs from the step before it."""
    step = find_step(step_name(name))
    before = step_before(step)
    old = before.code() if before else ""
    if step.path.parent.parent.name == "steps":  # a step that is a folder of files
        files = sorted(step.path.parent.glob("*.py"), reverse=True)
        parts = [(path.name, *_moved(old, path, step)) for path in files]
    else:
        new = step.code()
        found = changes(old, new)
        parts = [
            (f"change {number} of {len(found)}: {change.place}", change.lines, new)
            for number, change in enumerate(found, 1)
        ]
    html, text = [], []
    for heading, lines, new in parts:
        title = f"Step {step.name}, {heading}"
        html.append(_listing(title, _rows(lines, old, new)))
        text += [f"@@ {title}", *(f"{line.mark} {line.text}" for line in lines)]
    publish({"text/html": "\n".join(html), "text/plain": "\n".join(text)})


def _moved(old: str, path: Path, step: Step) -> tuple[list[Line], str]:
    """A whole file, with a mark on each line that did not come from `old`."""
    new = step.code() if path == step.path else path.read_text(encoding="utf-8-sig")
    known = set(old.splitlines())
    numbered = enumerate(new.splitlines())
    return [Line(" " if text in known else "+", text, i) for i, text in numbered], new


@plain_errors()
def excerpt(where: str, *names: str) -> None:
    """Show parts of a step ("3.4") or of a file ("final/main.py"), or all of it.

    A name is that of a function, a class, a constant or a method ("Game.step").
    """
    if where.endswith(".py"):
        title, code = where, (course_root() / where).read_text(encoding="utf-8-sig")
    else:
        title, code = f"Step {where}", find_step(where).code()
    if names:
        code = "\n\n".join(_cut(code, name, where) for name in names)
    html = _listing(title, _colour(code))
    publish({"text/html": html, "text/plain": f"# {title}\n{code}"})


def _cut(code: str, name: str, where: str) -> str:
    body = ast.parse(code).body
    for part in name.split("."):
        node = next((node for node in body if _name(node) == part), None)
        if node is None:
            raise CourseError(f"There is no {name} in {where}. Check the spelling.")
        body = getattr(node, "body", [])
    assert node is not None
    lines = code.splitlines()
    return dedent("\n".join(lines[i] for i in line_numbers(node)))


def _name(node: ast.stmt) -> str:
    if isinstance(node, ast.Assign):
        return ast.unparse(node.targets[0])
    if isinstance(node, ast.AnnAssign):
        return ast.unparse(node.target)
    return getattr(node, "name", "")


def _colour(code: str) -> list[str]:
    """Each line as HTML, with a faint rule for each level of indentation."""

    def paint(token: re.Match[str]) -> str:
        text, kind = escape(token[0], quote=False), token.lastgroup
        return (
            re.sub(r"\S.*", rf'<span class="{kind}">\g<0></span>', text)
            if kind
            else text
        )

    def rule(indent: re.Match[str]) -> str:
        return INDENT * (len(indent[0]) // 4)

    return re.sub(r"(?m)^( {4})+", rule, TOKEN.sub(paint, code)).splitlines()


def _rows(lines: list[Line], old: str, new: str) -> list[str]:
    before, after = _colour(old), _colour(new)
    rows = []
    for line in lines:
        # The style sheet of a host cannot be relied on, so the mark is real text.
        row = f'<b style="user-select:none">{line.mark} </b>'
        row += (before if line.mark == "-" else after)[line.number]
        if line.mark in ROW_STYLES:
            row = f'<span style="{ROW_STYLES[line.mark]}">{row}</span>'
        rows.append(row)
    return rows


def _listing(title: str, rows: list[str]) -> str:
    box, heading, code = "div", "div", "\n".join(rows)
    if len(rows) > LONGEST:
        box, heading, title = "details", "summary", f"{title} ({len(rows)} lines)"
    return (
        f'<{box} class="snake-listing" style="border:1px solid {GREY};margin:6px 0">'
        f'<{heading} style="padding:3px 8px;background-color:rgba(128,128,128,0.14)">'
        f"<b>{escape(title)}</b></{heading}>"
        '<div class="highlight" style="background-color:transparent">'
        '<pre style="margin:0;padding:6px 8px;line-height:1.45;white-space:pre;'
        f'overflow:auto;background-color:transparent">{code}</pre></div></{box}>'
    )
