"""Makes each page and notebook in the user's language, from the English one."""

from pathlib import Path

import nbformat
from nbformat import NotebookNode

from snake_course.authoring.lesson_pages import with_generated_parts
from snake_course.authoring.translating.links import relink
from snake_course.authoring.translating.markdown import translate_markdown
from snake_course.authoring.translating.sources import translated_pages
from snake_course.content.comments import translate_comments
from snake_course.messages import language
from snake_course.paths import edition
from snake_course.saving import write_whole

NOTICE = "\n<!-- `refresh` makes this page. To change it, edit translations/{}/. -->\n"


def page_text(english: Path) -> str:
    """A Markdown page, translated."""
    text = translate_markdown(english.read_text(encoding="utf-8"))
    text = relink(with_generated_parts(text, english), english)
    return text + NOTICE.format(language())


def translated_notebook(english: Path) -> NotebookNode:
    """The same cells and code, translated. The outputs are still the English ones."""
    notebook: NotebookNode = nbformat.read(english, as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = relink(translate_markdown(cell.source), english)
        else:
            cell.source = translate_comments(cell.source)
    return notebook


def refresh_pages() -> list[Path]:
    """Write every Markdown page of the user's language."""
    pages = [page for page in translated_pages() if page.suffix == ".md"]
    for page in pages:
        write_whole(edition(page, language()), page_text(page))
    return [edition(page, language()) for page in pages]
