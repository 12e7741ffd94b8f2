"""A terminal that is closed in the middle of a command leaves nothing behind."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from snake_course.content.steps import find_step
from tests.desktop import wait_for

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows has no hang-up.")


@pytest.mark.slow
@pytest.mark.parametrize(
    "words, name",
    [
        ("check class/Ann.py --lesson 3", "SIGHUP"),
        ("grade class --lesson 3 --out marks", "SIGTERM"),
    ],
)
def test_no_temporary_folder_is_left(words, name, tmp_path):
    temporary, number = tmp_path / "temporary", getattr(signal, name)
    temporary.mkdir()
    (tmp_path / "class").mkdir()
    shutil.copy(find_step("3").path, tmp_path / "class" / "Ann.py")
    settings = {
        "TMPDIR": str(temporary),
        "SNAKE_COURSE_WORK": str(tmp_path / "my_work"),
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    with subprocess.Popen(
        [sys.executable, "-m", "snake_course", *words.split()],
        cwd=tmp_path,
        env=os.environ | settings,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as command:
        wait_for(lambda: list(temporary.glob("snake-run-*")), "a scratch copy")
        command.send_signal(number)
        command.send_signal(number)  # A shell passes on the one that it gets.
        assert b"Traceback" not in command.communicate()[1]
    assert command.returncode == 128 + number
    assert not list(temporary.iterdir())
