"""Every command that a page or a notebook shows is accepted by the real parser."""

import ast
import json
import os
import re
import shlex
import subprocess
import sys
from argparse import ArgumentParser

import pytest

from pysnake import app
from snake_course.commands import cli
from tests.test_docs import PAGES, ROOT

PROGRAM = (
    r"python3? course\.py|python3? -m snake_course|(?:(?<=\n)|(?<=[` ]))snake-course"
)
GAME = r"python3? final/main\.py"
ARGUMENTS = r" ((?:(?!  | #)[^`\n<])*)"  # up to the end of the code, or a remark
EXAMPLES = {
    "N": "1",
    "COMMAND": "play",
    "...": "play",
}  # for words that stand for others


class Accepted(BaseException):
    """Stops a command as soon as it has read its arguments."""


def texts():
    for page in PAGES:
        yield page, page.read_text(encoding="utf-8")
    for path in sorted(ROOT.glob("notebooks/*.ipynb")):
        cells = json.loads(path.read_bytes())["cells"]
        yield path, "\n".join("".join(cell["source"]) for cell in cells)


def shown(pattern):
    """A test's cases: each different match, named after a page that has it."""
    found = {}
    for path, text in texts():
        for match in re.findall(pattern, text):
            found.setdefault(match.strip(), path.relative_to(ROOT).as_posix())
    assert found, pattern
    return [pytest.param(match, id=f"{page}: {match}") for match, page in found.items()]


def words(line):
    """The arguments as a user would type them, with those that are optional."""
    line = re.sub(r"[\[\]]", "", line).replace("bench NAME", "bench maze")
    return [EXAMPLES.get(word, word) for word in shlex.split(line)]


def accepts(main, argv):
    """Does a program's parser accept these arguments? Nothing else is done."""

    def then_stop(parse):
        def parse_and_stop(parser, args=None, namespace=None):
            with pytest.MonkeyPatch.context() as inner:
                inner.setattr(ArgumentParser, "parse_known_args", parse_known_args)
                result = parse(parser, args, namespace)
            if parser.prog.endswith(" bench"):  # A benchmark has a parser of its own.
                return result
            raise Accepted

        return parse_and_stop

    parse_known_args = ArgumentParser.parse_known_args
    with pytest.MonkeyPatch.context() as patch:
        for name in ("parse_args", "parse_known_args"):
            patch.setattr(
                ArgumentParser, name, then_stop(getattr(ArgumentParser, name))
            )
        patch.setattr(sys, "path", list(sys.path))
        try:
            return main(argv) == 0
        except SystemExit as stop:
            return not stop.code
        except Accepted:
            return True


def course_accepts(argv):
    if argv[0] != "test":
        return accepts(cli.main, argv)
    # The parser is pytest's. With --markers it reads its arguments and runs nothing.
    command = [sys.executable, "-m", "snake_course", *argv, "--markers"]
    paths = [ROOT / word for word in argv if word.startswith("tests/")]
    # The other plug-ins, and the Hypothesis of conftest.py, take seconds to load.
    only_xdist = {
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTEST_ADDOPTS": "-p xdist.plugin --noconftest",
    }
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | only_xdist, capture_output=True
    )
    return done.returncode == 0 and all(path.exists() for path in paths)


@pytest.mark.parametrize("line", shown(f"(?:{PROGRAM}){ARGUMENTS}"))
def test_a_command_of_the_course(line):
    assert course_accepts(words(line))


@pytest.mark.parametrize("line", shown(GAME + ARGUMENTS))
def test_a_command_of_the_game(line):
    assert accepts(app.main, words(line))


@pytest.mark.parametrize(
    "line", shown(rf"`((?:{'|'.join(cli.COMMANDS)}) [^`]*--[^`]*)`")
)
def test_the_flags_of_a_command_that_is_named_in_passing(line, capsys):
    command = words(line)[: 2 if line.startswith(("bench ", "play maze")) else 1]
    assert accepts(cli.main, [*command, "--help"])
    flag = r"--[a-z-]+"
    assert set(re.findall(flag, line)) <= set(re.findall(flag, capsys.readouterr().out))


@pytest.mark.parametrize("code", shown(r'(?<![.\w])(?:play|record)\("final"[^()]*\)'))
def test_the_game_in_a_cell(code):
    call = ast.parse(code, mode="eval").body
    flags = call.args[1 if call.func.id == "play" else 2 :]
    assert accepts(app.main, [flag.value for flag in flags])


@pytest.mark.parametrize("name", shown(r'(?<![.\w])play\("([\d.]+)"\)'))
def test_a_step_in_a_cell(name, capsys):
    cli.main(["lesson"])
    assert re.search(
        rf"(?m)^(Lesson | +){re.escape(name)}[: ]", capsys.readouterr().out
    )


@pytest.mark.parametrize(
    "line",
    [
        "chek",
        "check --lessons 3",
        "grade FOLDER --lesson 3",
        "bench players --players best",
        "play --theme mud",
        "play maze --board 9x9",
        "test --no-such-flag",
        "test tests/nowhere",
    ],
)
def test_a_wrong_command_would_be_noticed(line):
    assert not course_accepts(words(line))
