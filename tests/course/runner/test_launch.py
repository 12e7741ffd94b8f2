"""A forked child and a spawned one look the same, and neither outlives its parent."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from snake_course.runner import Run, launch

linux = pytest.mark.skipif(sys.platform != "linux", reason="forks, and reads /proc")


@pytest.fixture(params=sorted({False, launch.FORKS}), ids=lambda on: f"forks={on}")
def forks(request, monkeypatch):
    monkeypatch.setattr(launch, "FORKS", request.param)
    return request.param


def printed(folder, code, **options):
    (folder / "game.py").write_text(f"import os, sys\n{code}", encoding="utf-8")
    with Run(folder / "game.py", **options) as run:
        run.advance(1)
    assert run.ending.clean, run.ending
    return run.output.split()


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_bytes().rpartition(b") ")[2][:1] != b"Z"
    except OSError:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)


def test_each_run_gets_the_environment_of_its_moment(forks, tmp_path, monkeypatch):
    code = "print(os.environ.get('COLOUR'), sys.flags.optimize)"
    monkeypatch.setenv("COLOUR", "red")
    assert printed(tmp_path, code) == ["red", "0"]
    monkeypatch.delenv("COLOUR")
    assert printed(tmp_path, code) == ["None", "0"]
    assert printed(tmp_path, code, env={"PYTHONOPTIMIZE": "1"}) == ["None", "1"]


def test_a_relative_folder_is_the_callers(forks, tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path)
    assert printed(tmp_path, "print(os.getcwd()[-4:])", cwd="here") == ["here"]
    with pytest.raises(FileNotFoundError):
        printed(tmp_path, "", cwd="nowhere")


def test_runs_share_nothing(forks, tmp_path):
    code = "import pygame, random; print(hasattr(pygame, 'x'), random.random())"
    first, second = (
        printed(tmp_path, f"{code}; pygame.x = 1", seed=None) for _ in "12"
    )
    assert first[0] == second[0] == "False"
    assert first[1] != second[1]


def test_many_runs_start_at_once_from_any_thread(tmp_path):
    script = tmp_path / "game.py"
    script.write_text("import sys; print(sys.argv[1])", encoding="utf-8")
    with ThreadPoolExecutor(4) as pool:
        runs = list(pool.map(lambda n: Run(script, args=[str(n)]), range(12)))
    for run in runs:
        run.advance(1)
    assert [int(run.output) for run in runs] == list(range(12))


@linux
def test_a_run_leads_its_own_group_and_leaves_nothing_open(forks, tmp_path):
    printed(tmp_path, "print(os.getpid(), os.getpgid(0))")
    before = os.listdir("/proc/self/fd")
    with Run(tmp_path / "game.py") as run:
        run.advance(1)
    assert run.output.split() == [str(run.pid)] * 2
    assert not Path(f"/proc/{run.pid}").exists()
    assert set(os.listdir("/proc/self/fd")) <= set(before)


@linux
def test_a_warm_python_is_shared_and_is_replaced_if_it_dies(tmp_path):
    [first], [second] = (printed(tmp_path, "print(os.getppid())") for _ in "12")
    assert first == second != str(os.getpid())
    os.kill(int(first), signal.SIGKILL)
    wait_until(lambda: not alive(first))
    assert printed(tmp_path, "print(os.getppid())") not in ([first], [str(os.getpid())])


@linux
@pytest.mark.parametrize("doing", ["time.sleep(9)", "while True: time.sleep(1e-9)"])
def test_no_child_outlives_a_killed_parent(forks, tmp_path, doing):
    (tmp_path / "game.py").write_text(
        "import os, subprocess, time\n"
        "own = subprocess.Popen(['sleep', '60'])\n"
        "with open('new', 'w') as file: print(os.getpid(), os.getppid(), own.pid, "
        f"file=file)\nos.rename('new', 'pids')\n{doing}",
        encoding="utf-8",
    )
    code = (
        "import sys, time; from snake_course.runner import Run, launch; "
        f"launch.FORKS = {forks}; run = Run(sys.argv[1]); run.advance(5000); "
        "time.sleep(60)"
    )
    with subprocess.Popen([sys.executable, "-c", code, tmp_path / "game.py"]) as parent:
        wait_until((tmp_path / "pids").exists)
        pids = (tmp_path / "pids").read_bytes().decode().split()
        assert all(map(alive, pids))
        parent.kill()
    wait_until(lambda: not any(map(alive, pids)))
