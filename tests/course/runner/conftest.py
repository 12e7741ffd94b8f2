import textwrap

import pytest

from snake_course.runner import Run
from tests.course.runner.scripts import START


@pytest.fixture
def start(tmp_path):
    """Starts a run of some lines that follow START."""
    runs = []

    def start(code, **options):
        path = tmp_path / "my 游戏.py"
        path.write_text(START + textwrap.dedent(code).lstrip("\n"), encoding="utf-8")
        runs.append(Run(path, **options))
        return runs[-1]

    yield start
    for run in runs:
        run.close()
