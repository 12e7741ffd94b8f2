"""What can be found without running a file: its encoding, stray characters, syntax."""

import ast
import io
import re
import sys
import threading
import tokenize
import unicodedata
import warnings
from collections.abc import Iterator
from pathlib import Path

from snake_course.judging.report import Problem
from snake_course.messages import N_, _

LARGEST_FILE = 1_000_000  # bytes
MOST_PROBLEMS = 50
REPLACEMENTS = {
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("‘’´′", "'"),
    **dict.fromkeys("–—−‐‑", "-"),
    **dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u00ad", ""),
    **dict(zip("。、【】《》×÷", ".,[]<>*/")),
    **{"≤": "<=", "≥": ">=", "≠": "!="},
}
# What an input method for Chinese types. Other characters have Unicode's English names.
NAMES = {
    "，": N_("fullwidth comma"),
    "：": N_("fullwidth colon"),
    "（": N_("fullwidth left parenthesis"),
    "）": N_("fullwidth right parenthesis"),
    "【": N_("left black lenticular bracket"),
    "】": N_("right black lenticular bracket"),
    "“": N_("left double quotation mark"),
    "”": N_("right double quotation mark"),
    "‘": N_("left single quotation mark"),
    "’": N_("right single quotation mark"),
    "。": N_("ideographic full stop"),
    "\u3000": N_("ideographic space"),
}
PIECES = re.compile(
    r"""(?P<kept> \#[^\n]*
        | '''(?:\\.|[^\\])*?''' | \"\"\"(?:\\.|[^\\])*?\"\"\"
        | '(?:\\.|[^\\'\n])*' | "(?:\\.|[^\\"\n])*" )
      | (?P<curly> [“”]{3}[^“”]*[“”]{3}
        | ["“”][^"“”\n]{0,500}["“”] | ['‘’][^'‘’\n]{0,500}['‘’] )
      | (?P<tab> ^[ ]*\t )
      | [^\x00-\x7f]""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)

_parsing = threading.Lock()  # catch_warnings is not safe between threads


def find_problems(path: Path) -> list[Problem]:
    """Everything that stops Python from starting this file."""
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if message := _not_a_program(data):
        return [Problem(1, 1, message)]
    try:
        text = re.sub(r"\r\n?", "\n", data.decode(_encoding(data)))
    except UnicodeDecodeError as error:
        return [_legacy_encoding(error)]
    except (LookupError, UnicodeError):
        message = _(
            "Python cannot read this file's encoding. "
            "In your editor choose Save As, with the encoding UTF-8."
        )
        return [Problem(1, 1, message)]
    try:
        tree = parse(data)
    except SyntaxError as error:
        return _strays(text, error) or [_syntax(text, error)]
    except (RecursionError, MemoryError, ValueError):
        return [Problem(1, 1, _("This file is nested too deeply for Python to read."))]
    return list(_shadows(path, tree))


def parse(code: str | bytes) -> ast.Module:
    """A program's tree, without the warnings that Python would print for it."""
    with _parsing, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(code)


def compiles(code: str) -> bool:
    """Whether Python would start a program. Its warnings are not printed."""
    with _parsing, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            compile(code, "", "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError):
            return False
    return True


def _not_a_program(data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        return _(
            "This file is larger than 1 MB, a hundred Snakes. Is it the right one?"
        )
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return _(
            "This file is saved as UTF-16, which Python cannot read. "
            "In your editor choose Save As, with the encoding UTF-8."
        )
    if data.startswith((b"PK\x03\x04", b"{\\rtf", b"%PDF")) or b"\0" in data:
        return _(
            "This is a document or other data, not plain text. Type the program in a "
            "code editor, not in a word processor, and save it as a .py file."
        )
    if not data.removeprefix(b"\xef\xbb\xbf").strip():
        return _("This file is empty. Did you save it?")
    return ""


def _encoding(data: bytes) -> str:
    try:
        return tokenize.detect_encoding(io.BytesIO(data).readline)[0]
    except SyntaxError:
        return "utf-8-sig"


def _legacy_encoding(error: UnicodeDecodeError) -> Problem:
    lines = error.object[: error.start].decode("utf-8", "replace").split("\n")
    message = _(
        "This file is saved in an old encoding, which Python cannot read. "
        "In your editor choose Save As, with the encoding UTF-8."
    )
    return Problem(len(lines), len(lines[-1]) + 1, message)


def _strays(text: str, error: SyntaxError) -> list[Problem]:
    """The characters outside strings and comments that only look right."""
    lines, problems = text.split("\n"), []
    tabs = isinstance(error, IndentationError) and re.search(r"^ ", text, re.MULTILINE)
    for index in _suspects(text):
        character = text[index]
        if character == "\t" and not tabs:
            continue
        line = text.count("\n", 0, index) + 1
        column = index - text.rfind("\n", 0, index)
        problems.append(Problem(line, column, _advice(character), lines[line - 1]))
        if len(problems) == MOST_PROBLEMS:
            break
    return problems


def _suspects(text: str) -> Iterator[int]:
    for piece in PIECES.finditer(text):
        start, end = piece.span()
        if piece["tab"]:
            yield end - 1
        elif piece["curly"]:
            quotes = re.finditer("[“”]" if text[start] in '"“”' else "[‘’]", piece[0])
            yield from (start + quote.start() for quote in quotes)
        elif not piece["kept"]:
            in_name = start > 0 and f"a{text[start - 1]}".isidentifier()
            if (
                piece[0] in REPLACEMENTS
                or not ("a" * in_name + piece[0]).isidentifier()
            ):
                yield start


def _advice(character: str) -> str:
    if character == "\t":
        return _("Replace the tab with four spaces: the other lines use spaces.")
    plain = REPLACEMENTS.get(character, unicodedata.normalize("NFKC", character))
    if not plain or not plain.isascii():
        advice = _("Delete the {name} ({code}).")
    elif plain == " ":
        advice = _("Replace the {name} ({code}) with an ordinary space.")
    else:
        # Translators: this has no full stop, which could be taken for part of {plain}.
        advice = _("Replace the {name} ({code}) with {plain}")
    code = f"U+{ord(character):04X}"
    return advice.format(name=_name(character), code=code, plain=plain)


def _name(character: str) -> str:
    if character in NAMES:
        return _(NAMES[character])
    return unicodedata.name(character, "").lower() or _("unknown character")


def _syntax(text: str, error: SyntaxError) -> Problem:
    line, lines = max(error.lineno or 1, 1), text.split("\n")
    code = lines[line - 1] if line <= len(lines) else ""
    if code.startswith(("+", "-")):
        message = _(
            "The + and - in front of a notebook's lines are not part of the program. "
            "Type a + line without its +, and delete a - line."
        )
        return Problem(line, 1, message, code)
    reason = error.msg if error.msg.endswith((".", "?")) else f"{error.msg}."
    message = _("Python cannot read this line: {reason} {advice}").format(
        reason=reason, advice=_syntax_advice(error)
    )
    return Problem(line, max(error.offset or 1, 1), message, code)


def _syntax_advice(error: SyntaxError) -> str:
    if isinstance(error, IndentationError):
        return _("The lines of one block must start in the same column.")
    if "'=='" in error.msg:
        return _("One = gives a value to a name. A test that compares needs two.")
    return _("Check the brackets, quotes, commas and colons here and a line earlier.")


def _shadows(path: Path, tree: ast.Module) -> Iterator[Problem]:
    """Neighbouring files that Python would import in place of a real module."""
    imports = {"random": 1}  # pygame may import it, even if the script does not
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imports |= {a.name.partition(".")[0]: node.lineno for a in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            imports[node.module.partition(".")[0]] = node.lineno
    real = sys.stdlib_module_names - set(sys.builtin_module_names) | {"pygame"}
    for name, line in imports.items():
        for shadow in f"{name}.py", f"{name}/__init__.py":
            if name in real and (path.parent / shadow).is_file():
                message = _(
                    "The file {shadow} in this folder hides the real {name}: "
                    "Python imports it instead. Give that file another name."
                )
                yield Problem(line, 1, message.format(shadow=shadow, name=name))
