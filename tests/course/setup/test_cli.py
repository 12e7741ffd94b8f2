"""The list of commands, and the way from an error to a message."""

import pkgutil
import re
import sys

import pytest

from snake_course import commands
from snake_course.commands import cli
from snake_course.paths import checkout
from snake_course.setup.requirements import declared, name_of, requirements
from tests.course.setup.copies import course, run

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib


def names_for(*argv):
    return {name_of(line) for line in requirements(cli.needs(list(argv)))}


def test_help_lists_every_command_on_one_screen(capsys):
    assert cli.main(["--help"]) == 0
    lines = capsys.readouterr().out.splitlines()
    listed = {line.split()[0] for line in lines if line.startswith("  ")}
    modules = {module.name for module in pkgutil.iter_modules(commands.__path__)}
    assert listed == modules - {
        "cli",
        "language",
        "launch",
        "closing",
        "exercise_texts",
        "searching",
        "seat",
    }
    assert len(lines) < 24
    assert max(len(line) for line in lines) < 80


def test_a_misspelt_command_gets_a_guess(capsys):
    assert cli.main(["chek"]) == 2
    assert "Did you mean check?" in capsys.readouterr().err


def test_the_list_is_read_as_a_toml_parser_reads_it():
    text = (checkout() / "pyproject.toml").read_text(encoding="utf-8")
    project = tomllib.loads(text)["project"]
    extras = project["optional-dependencies"]
    assert declared() == {"dependencies": project["dependencies"], **extras}


def test_each_command_asks_only_for_what_it_needs():
    pygames = {"pygame", "pygame-ce"}
    assert names_for("play") == names_for("lesson", "3") == pygames
    assert names_for("lesson", "3", "--record=a.gif") == pygames | {"pillow"}
    assert "jupyterlab" in names_for("notebooks") - names_for("check")
    assert names_for() == names_for("doctor") == names_for("--help") == set()


def test_every_need_is_in_the_list():
    for need in {need for name in cli.COMMANDS for need in cli.needs([name])}:
        assert requirements([need]), need


def test_a_missing_package_gets_its_pip_command(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    assert cli.main(["bundle"]) == 2
    message = capsys.readouterr().err
    assert sys.executable in message
    assert "pyinstaller>=6" in message
    assert "pygame>=" not in message, "one pygame would go over the other"


@pytest.mark.parametrize(
    "module, allowed",
    [
        ("commands.doctor", ""),
        ("commands.hub", ""),
        ("commands.offline", ""),
        ("commands.lesson", "pygame"),
        ("runner.demos", "pygame PIL"),  # for lesson --record
    ],
)
def test_a_command_imports_no_more_than_is_installed_for_it(module, allowed):
    others = {"pygame", "PIL", "rich", "jinja2", "watchfiles"} - set(allowed.split())
    hide = f"import sys; sys.modules.update(dict.fromkeys({others}))"
    run(sys.executable, "-c", f"{hide}; import snake_course.{module}", cwd=checkout())


def test_bench_names_the_benchmarks_there_are(capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["bench", "nothing"])
    assert "players" in capsys.readouterr().err


def test_bench_passes_its_arguments_on(capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(["bench", "players", "--help"])
    assert "--games" in capsys.readouterr().out


def test_a_folder_that_cannot_be_made_gets_one_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert cli.main(["new", str(tmp_path / "file" / "course")]) == 2
    assert capsys.readouterr().err.startswith("Cannot use ")


def test_help_needs_no_install_and_ignores_a_learners_files(fresh):
    for name in ("json", "difflib"):
        (fresh / f"{name}.py").write_text("raise SystemExit(9)", encoding="utf-8")
    assert "For teachers" in course(fresh, "--help", cwd=fresh).stdout
    assert not (fresh / ".venv").exists()


def test_an_old_python_is_told_so(fresh):
    pretend = (
        "import sys, runpy; sys.version_info = (3, 9); runpy.run_path('course.py')"
    )
    assert (
        "3.10 or later" in run(sys.executable, "-c", pretend, cwd=fresh, status=2).said
    )


def test_course_py_alone_asks_for_the_rest(fresh, tmp_path):
    alone = (fresh / "course.py").rename(tmp_path / "course.py")
    assert "extract all" in run(sys.executable, alone, status=2).stderr


TWO_TESTS = """
import pytest
def test_quick(worker_id): assert worker_id.startswith("gw")
@pytest.mark.slow
def test_slow(): pass
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    "folder, arguments, expected",
    [
        (".", "", "a.quick b.quick"),
        ("docs", "", "a.quick b.quick"),
        ("docs", "--all", "a.quick a.slow b.quick b.slow"),
        (".", "-m slow", "a.slow b.slow"),
        ("docs", "../tests/test_a.py", "a.quick a.slow"),
        (".", "tests/test_b.py::test_slow", "b.slow"),
        (".", "--ignore tests/test_a.py", "b.quick"),
    ],
)
def test_test_runs_the_quick_ones_or_all_or_those_named(
    fresh, folder, arguments, expected
):
    (fresh / "tests").mkdir()
    for name in "ab":
        (fresh / "tests" / f"test_{name}.py").write_text(TWO_TESTS, encoding="utf-8")
    done = run(
        *(sys.executable, "-m", "snake_course", "test", "--maxprocesses=1", "-rp"),
        *arguments.split(),
        cwd=fresh / folder,
        PYTHONPATH=str(fresh),
        PYTEST_DISABLE_PLUGIN_AUTOLOAD="1",  # The others take seconds to load.
        PYTEST_PLUGINS="xdist.plugin",
    )
    passed = re.findall(r"PASSED \S*test_(\w)\.py::test_(\w+)", done.stdout)
    assert sorted(map(".".join, passed)) == expected.split()
