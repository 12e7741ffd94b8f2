"""The commands on a Windows Python. `.ci/windows` runs these under Wine."""

import os
import subprocess
import sys

import openpyxl
import pytest

from snake_course.content.steps import find_step
from snake_course.content.workspace import prepare_my_work
from snake_course.paths import checkout
from snake_course.runner import Run
from snake_course.setup import long_paths
from tests.course.setup.copies import (
    AWKWARD,
    EDITOR,
    PYTHON,
    WINDOWLESS,
    environment,
    run,
    tools_only,
)

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name != "nt", reason=".ci/windows runs these"),
]
COURSE = checkout() / "course.py"
RIGHT = find_step("1.4").code()
SLIP = RIGHT.replace("pygame.display.flip()", "pygame.display.flip")
STUB = "def main(argv): print('Examined.')"

# Starts a command in its own console, and copies the screen when some words are there.
READER = """
import ctypes, msvcrt, subprocess, sys, time
result, words, *command = sys.argv[1:]
program, screen = subprocess.Popen(command), ctypes.create_unicode_buffer(4000)
console = ctypes.c_void_p(msvcrt.get_osfhandle(1))
has_ended, give_up = False, time.monotonic() + 300
while words not in screen.value and not has_ended and time.monotonic() < give_up:
    time.sleep(0.5)
    has_ended = program.poll() is not None
    count = ctypes.byref(ctypes.c_ulong())
    ctypes.windll.kernel32.ReadConsoleOutputCharacterW(console, screen, 3999, 0, count)
time.sleep(1)
with open(result, "w", encoding="utf-8") as file:
    print(screen.value, "status:", program.poll(), file=file)
program.kill()
"""
PRESSES_CTRL_C = """
import ctypes, os, signal, sys, time
from snake_course.runner import Run
heard = []
ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
signal.signal(signal.SIGINT, lambda *_: heard.append(True))
with Run(sys.argv[1]) as run:
    run.advance(50)
    os.kill(0, signal.CTRL_C_EVENT)
    while not heard:
        time.sleep(0.1)
    time.sleep(1)
    run.advance(50)
    print(run.ending)
"""


@pytest.fixture
def work(tmp_path):
    (tmp_path / AWKWARD).mkdir()
    return tmp_path / AWKWARD


def on_screen(folder, words, *command):
    """What a new console shows, as after a double click."""
    arguments = [PYTHON, "-c", READER, folder / "screen.txt", words, *command]
    hidden = subprocess.CREATE_NO_WINDOW
    subprocess.run(arguments, env=environment(), creationflags=hidden, check=True)
    return " ".join((folder / "screen.txt").read_text("utf-8").split())


def test_doctor_finds_no_problem():
    said = run(PYTHON, COURSE, "doctor", SDL_VIDEODRIVER=None).stdout
    assert "ok       pygame" in said and "No problem found" in said
    assert str(checkout() / ".venv") in said


def test_the_run_button_of_idle_shows_the_line_of_a_slip(work, monkeypatch):
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(work / "my_work"))
    folder = prepare_my_work()
    (work / "course.py").write_text(
        f"import runpy; runpy.run_path({str(COURSE)!r}, run_name='__main__')", "utf-8"
    )
    (folder / "游戏 1.py").write_text(SLIP, "utf-8")
    said = run(WINDOWLESS, "-c", EDITOR, folder / "check_my_work.py", status=1).stdout
    line = [text.strip() for text in SLIP.splitlines()].index("pygame.display.flip") + 1
    words = " ".join(said.replace("pane:", "").split())
    assert f"line {line}" in words.lower() and "has no brackets" in words, said


def test_a_class_is_marked(work):
    (work / "class").mkdir()
    programs = {"张三": RIGHT, "Bo Li": f"{RIGHT}print('你好')", "Cy": "print(1"}
    for name, code in programs.items():
        (work / "class" / f"{name}.py").write_text(code, "utf-8")
    run(PYTHON, COURSE, *"grade class --lesson 1.4 --out marks".split(), cwd=work)
    titles, *rows = openpyxl.load_workbook(work / "marks/grades.xlsx").active.values
    rows = [dict(zip(titles, row)) for row in rows]
    results = {row["name"]: row["result"] for row in rows}
    assert results == {"张三": "passed", "Bo Li": "passed", "Cy": "failed"}
    assert {row["lesson"] for row in rows} == {"1.4"}
    assert "张三" in (work / "marks/report.html").read_text("utf-8")


def test_the_game_is_played_to_its_end():
    with Run(checkout() / "final" / "main.py", args=["--lang", "en"]) as game:
        for key in "return", "up":
            game.advance(300)
            game.press(key)
        game.advance(4000)
        assert game.ending is None
        assert "game over" in " ".join(game.texts).lower()


def test_a_double_click_keeps_its_failure_on_the_screen(work):
    if not long_paths.obstacle(folder := work / ("a" * 60)):
        pytest.skip("This computer allows long paths, so nothing would fail.")
    script = tools_only(folder) / "course.py"
    shown = on_screen(work, "Press Enter", PYTHON, script)
    assert "Windows has no room for Jupyter" in shown
    assert shown.endswith("Press Enter to close this window. status: None")
    assert not (folder / ".venv").exists()


def test_a_double_click_inside_a_zip_keeps_its_cure_on_the_screen(work):
    (work / "course.py").write_bytes(COURSE.read_bytes())
    shown = on_screen(work, "Press Enter", PYTHON, work / "course.py")
    assert shown.startswith("course.py needs") and shown.endswith("status: None")


def test_a_terminal_is_no_double_click(work):
    script = tools_only(work / "c") / "course.py"
    (work / "c/snake_course/commands/doctor.py").write_text(STUB)
    shown = on_screen(work, "Opening", "cmd", "/c", "call", PYTHON, script)
    assert shown.startswith("Examined.")


def test_an_exception_that_windows_handles_is_no_crash(work):
    (work / "game.py").write_text(
        "import ctypes\n"
        "try: ctypes.windll.kernel32.RaiseException(0x8001010D, 0, 0, None)\n"
        "except OSError: print('handled')\n"
    )
    with Run(work / "game.py") as game:
        game.advance(1)
    assert (game.output, game.ending.clean) == ("handled\n", True)


def test_ctrl_c_does_not_reach_a_learners_program(work):
    (work / "game.py").write_text("import time\nwhile True: time.sleep(0.01)")
    done = subprocess.run(
        [sys.executable, "-c", PRESSES_CTRL_C, work / "game.py"],
        creationflags=subprocess.CREATE_NO_WINDOW,
        capture_output=True,
        timeout=300,
    )
    assert done.stdout.strip() == b"None", done


def test_closing_a_run_ends_what_its_script_started(work):
    import psutil

    (work / "game.py").write_text(
        "import os, subprocess, sys, time\n"
        "own = subprocess.Popen([sys._base_executable, '-c', 'import time; "
        "time.sleep(600)'])\nprint(os.getpid(), own.pid); time.sleep(9)"
    )
    with Run(work / "game.py") as game:
        game.advance(1)
        processes = [psutil.Process(int(pid)) for pid in game.output.split()]
    assert [process.is_running() for process in processes] == [False, False]
