"""All that the tools say is marked for translation, as sentences with named fields."""

import ast
import re
import string

import pytest

from snake_course.authoring.translating.sources import tool_messages
from snake_course.commands import cli
from snake_course.paths import PACKAGE

FOR_MAINTAINERS = (
    "authoring/benchmarks/",
    "authoring/carry/",
    "authoring/lab.py",
    "authoring/notebooks.py",
    "authoring/tour.py",
    "authoring/translating/",
    "commands/bench.py",
    "commands/carry.py",
    "commands/refresh.py",
    "commands/test.py",
)
MARKERS = {"_", "N_", "ngettext"}
# What these are given, somebody reads.
SPEAKERS = {
    *("CourseError", "Fault", "Stopped", "Unknown", "Unusable", "ArgumentTypeError"),
    *("print", "say", "Problem", "publish_picture", "show_prose"),
}
SPOKEN_KEYWORDS = {"help", "description", "epilog"}
WORDS = re.compile(r"[A-Za-z]{2,}[,.:]? +[A-Za-z{]|\} +[A-Za-z]{2,}|[a-z]{2,}[.?]$")

FILES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_bytes())
    for path in sorted(PACKAGE.rglob("*.py"))
}


def called(node):
    """The last name of the function, if the node is a call."""
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", None) or getattr(node.func, "attr", None)


def message_arguments(call):
    return call.args[: 2 if called(call) == "ngettext" else 1]


def literals(call):
    return [a.value for a in message_arguments(call) if isinstance(a, ast.Constant)]


def fields(message):
    parts = string.Formatter().parse(message)
    return {field for _, field, _, _ in parts if field is not None}


def built_messages(tree):
    """A message that is put together as the program runs is in no catalogue."""
    lookups = ast.Constant | ast.Name | ast.Attribute | ast.Subscript
    for node in ast.walk(tree):
        if called(node) in MARKERS:
            allowed = ast.Constant if called(node) == "N_" else lookups
            if not all(isinstance(a, allowed) for a in message_arguments(node)):
                yield node


def wrong_fields(tree):
    """A message that is filled in later must find its fields in the same file."""
    given = {
        node.func.value: {keyword.arg for keyword in node.keywords}
        for node in ast.walk(tree)
        if is_method(node, "format")
    }
    anywhere = set().union(*given.values())
    for node in ast.walk(tree):
        if called(node) not in MARKERS or not literals(node):
            continue
        wanted = set().union(*map(fields, literals(node)))
        if not all(field.isidentifier() for field in wanted):
            yield node
        elif node in given:
            if given[node] != wanted and None not in given[node]:  # None is **fields
                yield node
        elif called(node) != "N_" and not wanted <= anywhere and None not in anywhere:
            yield node


def is_method(node, name):
    return called(node) == name and isinstance(node.func, ast.Attribute)


def unmarked_words(tree):
    for scope in ast.walk(tree):
        if not isinstance(scope, ast.FunctionDef):
            continue
        for node in ast.walk(scope):
            if isinstance(node, ast.keyword) and node.arg in SPOKEN_KEYWORDS:
                yield from bare_words(node.value, scope)
            elif called(node) in SPEAKERS:
                for argument in node.args:
                    yield from bare_words(argument, scope)


def bare_words(node, scope):
    """The literals with words that an expression may give, also by way of a local."""
    if isinstance(node, ast.Constant | ast.JoinedStr):
        parts = getattr(node, "values", [node])
        text = "".join(
            str(part.value) if isinstance(part, ast.Constant) else "{}"
            for part in parts
        )
        if WORDS.search(text):
            yield node
    elif isinstance(node, ast.Name) and scope:
        for other in ast.walk(scope):
            if isinstance(other, ast.Assign):
                if ast.unparse(other.targets[0]) == node.id:
                    yield from bare_words(other.value, None)
    elif isinstance(node, ast.IfExp):
        yield from bare_words(node.body, scope)
        yield from bare_words(node.orelse, scope)
    elif isinstance(node, ast.BinOp | ast.BoolOp):
        for part in ast.iter_child_nodes(node):
            yield from bare_words(part, scope)
    elif is_method(node, "format"):
        yield from bare_words(node.func.value, scope)


def early_translations(tree):
    """The language is chosen after import, so a constant must use N_."""
    for node in ast.iter_child_nodes(tree):
        if called(node) in ("_", "ngettext"):
            yield node
        elif not isinstance(node, ast.FunctionDef | ast.Lambda):
            yield from early_translations(node)


def hidden_marker(tree):
    """`for _ in ...` hides the function `_` from the code around it."""
    for scope in ast.walk(tree):
        if isinstance(scope, ast.FunctionDef | ast.Lambda):
            nodes = list(ast.walk(scope))
            if any(called(node) == "_" for node in nodes):
                for node in nodes:
                    is_stored = isinstance(getattr(node, "ctx", None), ast.Store)
                    name = getattr(node, "id", None) if is_stored else None
                    if "_" in (name, getattr(node, "arg", None)):
                        yield node


MISTAKES = {
    built_messages: ['_(f"No step {name}.")', '_("No step " + name)', "N_(name)"],
    wrong_fields: [
        '_("No step {}.").format(name)',
        '_("No step {step.name}.").format(step=step)',
        '_("No step {name}.").format(step=name)',
        '_("No step {name}.")',
        'ngettext("A step.", "{count} steps.", n).format(n=n)',
    ],
    unmarked_words: [
        'def f(): raise CourseError("No such step.")',
        'def f(): print(f"Made {path}")',
        'def f(): raise Fault(_("It died.") + " Look at the walls.")',
        'def f(): why = "It is dark." if dark else ""; raise Unknown(why)',
        'def f(): parser.add_argument("--json", help="print only JSON")',
    ],
    early_translations: ['TITLES = {1: _("A window")}'],
    hidden_marker: ['def f(): name, _ = pair; return _("Hello.")'],
}


@pytest.mark.parametrize("find", MISTAKES)
def test_each_kind_of_mistake_is_found(find):
    assert [code for code in MISTAKES[find] if not list(find(ast.parse(code)))] == []


@pytest.mark.parametrize("find", MISTAKES)
def test_the_tools_make_no_such_mistake(find):
    exempt = FOR_MAINTAINERS if find is unmarked_words else ()
    found = [
        f"{name}:{node.lineno}: {ast.unparse(node)}"
        for name, tree in FILES.items()
        if not name.startswith(exempt)
        for node in find(tree)
    ]
    assert found == []


@pytest.fixture(scope="module")
def catalogue():
    return {w if isinstance(w, str) else w[0] for _file, w, _notes in tool_messages()}


def test_babel_finds_every_message_of_the_code_and_the_templates(catalogue):
    calls = [n for tree in FILES.values() for n in ast.walk(tree) if called(n)]
    marked = [literals(call) for call in calls if called(call) in MARKERS]
    assert [forms for forms in marked if forms and forms[0] not in catalogue] == []
    assert "What to reteach" in catalogue and "Lesson %(lesson)s" in catalogue


def test_a_language_chosen_after_import_reaches_the_list_of_commands(
    catalogue, marked_language
):
    for line in cli.help_text().splitlines()[1:]:
        assert re.fullmatch(r".*⟦(.+)⟧", line)[1] in catalogue
