"""Every stored output is what its cell shows today."""

import base64
import io
import os
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from PIL import Image

from snake_course.authoring.notebooks import (
    METADATA,
    refresh_notebook,
    refresh_notebooks,
)
from snake_course.content.steps import LESSONS
from snake_course.errors import CourseError
from snake_course.paths import course_root, edition, notebook_paths

FONT = list(Path("/usr/share/fonts").rglob("NotoSansCJK*"))


def nbval(path):
    """In a pytest of its own: xdist would deal the cells out to many kernels."""
    command = [sys.executable, "-m", "pytest", "-q", "--color=no", str(path)]
    command += ["-p", "no:cacheprovider"]
    command += ["--nbval", "--nbval-current-env", "--nbval-cell-timeout=120"]
    command += ["-p", "tests.course.notebook.strict", "-p", "nbval.plugin"]
    return subprocess.run(
        command,
        cwd=course_root(),
        env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )


def write(path, *cells):
    notebook = nbformat.v4.new_notebook(metadata=METADATA)
    notebook.cells = [nbformat.v4.new_code_cell(cell) for cell in cells]
    nbformat.write(notebook, path)
    return path


def case(path):
    """The lessons' notebooks are among the quick tests."""
    is_lesson = path.name[:3] in [f"{lesson:02}_" for lesson in LESSONS]
    marks = [] if is_lesson else [pytest.mark.slow]
    return pytest.param(path, id=path.stem, marks=marks)


@pytest.mark.parametrize("path", [case(path) for path in notebook_paths()])
def test_a_notebook_is_fresh(path):
    result = nbval(path)
    assert result.returncode == 0, (
        f"To refresh it: python course.py refresh\n{result.stdout[-6000:]}"
    )


@pytest.mark.slow
@pytest.mark.parametrize("path", notebook_paths(), ids=lambda path: path.stem)
def test_a_chinese_notebook_is_fresh(path):
    """It speaks Chinese by its folder alone, as in an editor."""
    if not FONT and not os.environ.get("CI"):
        pytest.skip("its pictures need fonts-noto-cjk")
    test_a_notebook_is_fresh(edition(path, "zh"))


@pytest.mark.slow
def test_each_kind_of_staleness_is_noticed(tmp_path):
    path = write(
        tmp_path / "stale.ipynb",
        "from snake_course.notebook import diff, excerpt, see\nmeals = []",
        'diff("1.3")',
        'excerpt("1.4", "draw")',
        'see("1.7")',
        'see("3.11")',
        "meals.append(1)\nprint(meals)",
        'see("1.4")',
    )
    refresh_notebook(path)
    notebook = nbformat.read(path, 4)
    diff, excerpt, still, film = (c.outputs[0].data for c in notebook.cells[1:5])
    diff["text/html"] = diff["text/html"].replace("running", "going")
    excerpt["text/html"] = excerpt["text/html"].replace("fill", "paint")
    picture, file = (
        Image.open(io.BytesIO(base64.b64decode(still["image/png"]))),
        io.BytesIO(),
    )
    picture.paste(picture.crop((0, 300, 30, 330)), (270, 360))  # The block is gone.
    picture.save(file, "png")
    still["image/png"] = base64.b64encode(file.getvalue()).decode()
    start, _, rest = film["text/html"].partition("base64,")
    gif, file = (
        Image.open(io.BytesIO(base64.b64decode(rest.split('"')[0]))),
        io.BytesIO(),
    )
    gif.save(file, "gif", duration=100)  # The snake no longer moves.
    frozen = base64.b64encode(file.getvalue()).decode()
    film["text/html"] = start + "base64," + frozen + rest[rest.index('"') :]
    nbformat.write(notebook, path)

    report = nbval(path).stdout
    assert "5 failed, 2 passed" in report
    assert report.count("Cell outputs differ") >= 3 and "A picture is stale" in report


@pytest.mark.slow
def test_refreshing_twice_gives_the_same_file_with_a_still_for_the_game(tmp_path):
    path = write(
        tmp_path / "a.ipynb", "from snake_course.notebook import play\nplay('5')"
    )
    refresh_notebook(path)
    first = path.read_bytes()
    refresh_notebook(path)
    assert path.read_bytes() == first
    [output] = nbformat.read(path, 4).cells[0].outputs
    assert set(output.data) == {"text/html", "text/plain", "image/png"}


@pytest.mark.slow
def test_a_notebook_whose_cell_fails_is_left_as_it_was(tmp_path):
    path = write(
        tmp_path / "a.ipynb", "from snake_course.notebook import diff\ndiff('9')"
    )
    before = path.read_bytes()
    with pytest.raises(CourseError, match="(?s)a.ipynb is unchanged.*no lesson '9'"):
        refresh_notebook(path)
    assert path.read_bytes() == before


def test_an_unknown_notebook_is_refused():
    with pytest.raises(CourseError, match="No notebook"):
        refresh_notebooks("77")
