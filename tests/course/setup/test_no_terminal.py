"""An editor's Run button, which has no terminal. On Windows it is pythonw.exe."""

import socket
import subprocess
from contextlib import suppress

import pytest

from tests.course.setup.copies import EDITOR, WINDOWLESS, environment, run, tools_only

# In place of JupyterLab, it starts a child that runs one line.
WORKBENCH = """
import subprocess, sys
def main(argv):
    return subprocess.call([sys.executable, "-c", {child!r}])
"""
FAILS = "import sys; print('游戏', flush=True); sys.exit('No room.')"


@pytest.fixture
def course_with(tmp_path):
    """Makes a course that installs nothing, and whose workbench is a line of code."""

    def make(child):
        folder = tools_only(tmp_path / "我的 课程")
        commands = folder / "snake_course" / "commands"
        (commands / "notebooks.py").write_text(WORKBENCH.format(child=child), "utf-8")
        with (commands / "cli.py").open("a", encoding="utf-8") as cli:
            cli.write("needs = lambda argv: []\n")
        (commands / "doctor.py").write_text("main = lambda argv: 7", "utf-8")
        return folder / "course.py"

    return make


def test_the_run_button_opens_the_workbench_and_shows_its_failure(course_with):
    script = course_with(FAILS)
    (script.parent / "pages").mkdir()
    (script.parent / "pages" / "index.html").touch()
    lines = run(WINDOWLESS, "-c", EDITOR, script, status=1).said.splitlines()
    assert lines[0].startswith("pane: Opening the course")
    assert lines[1:3] == ["pane: 游戏", "pane: No room."]
    assert lines[3].endswith("index.html")


def test_a_command_that_is_given_in_an_editor_prints_there(course_with):
    said = run(WINDOWLESS, "-c", EDITOR, course_with(FAILS), "chek", status=2).said
    assert said.startswith("pane: There is no command 'chek'")


def test_a_pipe_still_gets_doctor_and_its_two_streams(course_with):
    script = course_with(FAILS)
    run(WINDOWLESS, script, status=7)
    done = run(WINDOWLESS, script, "notebooks", status=1)
    assert (done.stdout, done.stderr) == ("游戏\n", "No room.\n")


def test_the_workbench_ends_when_the_editor_kills_its_program(course_with):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(120)
        address = server.getsockname()
        child = f"import socket; socket.create_connection({address}).recv(1)"
        arguments = [WINDOWLESS, "-c", EDITOR, course_with(child)]
        with subprocess.Popen(
            arguments, env=environment(), stdout=subprocess.PIPE
        ) as editor:
            connection = server.accept()[0]
            editor.kill()
    with connection, suppress(ConnectionResetError):
        connection.settimeout(60)
        assert connection.recv(1) == b""
