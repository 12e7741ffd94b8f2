"""Notebooks and Markdown files as plain pages, in folders that mirror the course."""

import os
import re
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import nbformat
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from markupsafe import Markup
from nbconvert import HTMLExporter
from nbconvert.filters.markdown_mistune import markdown2html_mistune

from snake_course.authoring.handouts.guide import GUIDE
from snake_course.authoring.handouts.veiling import veiled
from snake_course.authoring.translating.markdown import code_host_anchor
from snake_course.content.comments import translate_comments
from snake_course.content.steps import Step, find_step
from snake_course.content.templates import page_templates
from snake_course.messages import languages
from snake_course.notebook.cells import only_shows
from snake_course.notebook.listings import Listing, step_listings
from snake_course.paths import course_root, edition, notebook_paths, translated
from snake_course.saving import write_whole

PAGES = (".ipynb", ".md")
MARKDOWN = MarkdownIt("js-default")  # It reads tables, and takes no HTML.
TEMPLATES = page_templates("snake_course.authoring.handouts")
TEMPLATES.filters["prose"] = lambda text: Markup(MARKDOWN.render(text))


def write_page(path: Path, template: str, **values: object) -> None:
    """Fill in a template. Each page carries its own style, so it can travel alone."""
    write_whole(path, TEMPLATES.get_template(template).render(values))


def write_linked_pages(sources: list[Path], out: Path) -> dict[Path, str]:
    """Write these files and all that their links lead to. Return the pages' titles.

    A page has the same place in every language.
    """
    titles: dict[Path, str] = {}
    waiting = [source.resolve() for source in sources]
    while waiting:
        source = waiting.pop(0)
        place = source.relative_to(course_root())
        if source.suffix == ".py":
            write_whole(out / place, translate_comments(source.read_text("utf-8-sig")))
        elif source.suffix not in PAGES:
            write_whole(out / place, source.read_bytes())
        elif (page := place.with_suffix(".html")) not in titles:
            body = _read(translated(source))
            waiting += _relink(body, source)
            titles[page] = body.h1.get_text() if body.h1 else source.stem
            home = "../" * (len(page.parts) - 1) + "index.html"
            values = {"title": titles[page], "body": Markup(body), "home": home}
            write_page(out / page, "reading.html", **values)
    return titles


def read_notebook(text: str) -> Any:
    """A notebook without the cells that only a reader in JupyterLab can use."""
    notebook = nbformat.reads(text, as_version=4)
    notebook.cells = [
        cell for cell in notebook.cells if "live" not in cell.metadata.get("tags", [])
    ]
    return notebook


def _read(source: Path) -> BeautifulSoup:
    text = source.read_text(encoding="utf-8-sig")
    html = markdown2html_mistune(text) if source.suffix == ".md" else _notebook(text)
    body = BeautifulSoup(html, "html.parser")
    for clutter in body.select(".anchor-link, .prompt, .live, .snake-still i"):
        clutter.decompose()  # "live" is what only a reader in JupyterLab can do.
    for heading in body.select("h1, h2, h3, h4"):
        heading["id"] = code_host_anchor(heading.get_text())
    return body


def _notebook(text: str) -> str:
    notebook = read_notebook(text)
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        if only_shows(cell.source):
            cell.metadata.transient = {"remove_source": True}
        if found := re.fullmatch(r"exercises\((\d).*\)", cell.source):
            link = TEMPLATES.get_template("to_sheet.html").render(lesson=found[1])
            cell.outputs.append(_output(link))  # in place of the Start buttons
        if found := re.fullmatch(r'diff\("([1-5]\.\d+)"\)', cell.source):
            cell.outputs = [_output(_change(find_step(found[1])))]
        for data in (output.get("data", {}) for output in cell.outputs):
            if "data:image/gif" in data.get("text/html", ""):  # Paper gets the still.
                source = f"data:image/png;base64,{data['image/png']}"
                alt = escape(data["text/plain"])
                both = f'<img class="still" alt="{alt}" src="{source}"><img'
                data["text/html"] = data["text/html"].replace("<img", both, 1)
    html: str = HTMLExporter(template_name="basic").from_notebook_node(notebook)[0]
    return html


def _change(step: Step) -> str:
    """A step's change. On paper it must not show the answer of an earlier turn."""
    listings = step_listings(step)
    screen = "".join(map(Listing.html, listings))
    paper = "".join(map(Listing.html, veiled(step, listings)))
    both = f'<div class="on-screen">{screen}</div><div class="on-paper">{paper}</div>'
    return screen if screen == paper else both


def _output(html: str) -> Any:
    return nbformat.v4.new_output("display_data", {"text/html": html})


def _relink(body: BeautifulSoup, source: Path) -> list[Path]:
    """Point each link at its page, and return the files that they lead to."""
    found = []
    for tag in body.select("a[href]:not(.sheet), img[src]"):
        key = "href" if tag.name == "a" else "src"
        url = urlsplit(str(tag[key]))
        if url.scheme or not url.path:
            continue
        target = _english((translated(source).parent / unquote(url.path)).resolve())
        if _is_for_the_class(target):
            found.append(target)
            page = target.with_suffix(".html") if target.suffix in PAGES else target
            link = Path(os.path.relpath(page, source.parent)).as_posix()
            tag[key] = url._replace(path=quote(link)).geturl()
        else:
            tag.unwrap()  # It has no page, so only the words stay.
    return found


def _english(path: Path) -> Path:
    """The page of which this is a translation, or else the file itself."""
    for page in path.parent.parent / path.name, path.parent / "README.md":
        if any(edition(page, code) == path for code in languages()):
            return page
    return path


def _is_for_the_class(path: Path) -> bool:
    """The guide holds the answers of the quizzes, and a deleted lesson stays out."""
    if path.suffix == ".ipynb":
        return path in notebook_paths()
    is_ours = path.is_file() and path.is_relative_to(course_root())
    return is_ours and path != course_root() / GUIDE
