"""All the English that a learner or a teacher reads, sorted into catalogues."""

import ast
from collections.abc import Iterator
from pathlib import Path

import nbformat
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from snake_course.authoring.lesson_pages import without_generated_parts
from snake_course.authoring.translating.markdown import has_words, passages_of
from snake_course.content.comments import comments_of
from snake_course.content.texts import lesson_texts
from snake_course.paths import PACKAGE, course_root, notebook_paths

FOR_MAINTAINERS = ("architecture", "authoring", "figures", "runner", "translating")
CODE = [("**.py", "python"), ("**/templates/*.html", "jinja2")]
JINJA = {"**/templates/*.html": {"trimmed": "true", "silent": "false"}}
# These translate their captions.
CAPTIONED = ("board", "figure", "plot", "record", "see_bug", "show", "timeline")

Words = str | tuple[str, ...]  # one message, or its singular and plural
Found = tuple[Path, Words, list[str]]  # with its file, and notes for the translator


def translated_pages() -> list[Path]:
    """The English pages and notebooks that each language has too."""
    root = course_root()
    manual = [p for p in root.glob("docs/*.md") if p.stem not in FOR_MAINTAINERS]
    readmes = [*root.glob("lessons/*/README.md"), root / "final" / "README.md"]
    return [*notebook_paths(), root / "README.md", *sorted(readmes), *sorted(manual)]


def tool_messages() -> Iterator[Found]:
    """What is marked in the tools' code and templates."""
    in_code = extract_from_dir(PACKAGE, CODE, JINJA, DEFAULT_KEYWORDS, ["Translators:"])
    for name, _line, words, notes, _context in in_code:
        yield PACKAGE / name, words, notes


def all_english() -> Iterator[Found]:
    """Every message, in reading order. Some come more than once."""
    yield from tool_messages()
    for path, text in lesson_texts():
        yield path, text, []
    for page in translated_pages():
        yield from ((page, passage, []) for passage in _messages_of(page))


def catalogue_name(source: Path) -> str:
    """The catalogue that holds a file's messages, such as "tools/checks"."""
    parts = source.relative_to(course_root()).parts
    if parts[0] == PACKAGE.name:
        return f"tools/{parts[1] if len(parts) > 2 else 'commands'}"
    if parts[0] == "final":
        return "lessons/final"
    return "/".join(parts[:2]).removesuffix(source.suffix)


def _messages_of(page: Path) -> Iterator[str]:
    if page.suffix == ".md":
        yield from passages_of(without_generated_parts(page.read_text("utf-8")))
        return
    for cell in nbformat.read(page, as_version=4).cells:
        if cell.cell_type == "markdown":
            yield from passages_of(cell.source)
        else:
            yield from comments_of(cell.source)
            yield from _captions(cell.source)


def _captions(code: str) -> Iterator[str]:
    for call in ast.walk(ast.parse(code)):
        if isinstance(call, ast.Call) and ast.unparse(call.func) in CAPTIONED:
            for given in (*call.args, *(keyword.value for keyword in call.keywords)):
                is_dict = isinstance(given, ast.Dict)
                for part in ast.iter_child_nodes(given) if is_dict else [given]:
                    text = part.value if isinstance(part, ast.Constant) else None
                    if isinstance(text, str) and has_words(text):
                        yield text
