"""`--update`, from one small course to a newer one, and from the first release."""

import codecs
import json
import shutil

import pytest

from snake_course.commands import cli, new, offline
from snake_course.saving import write_whole
from snake_course.setup import given, installer, layout, update
from tests.course.setup.copies import AWKWARD, course
from tests.release.released import HERE, STORED

STEP = "lessons/01_window/steps/01_open.py"
OLDER = {
    "course.py": "start\n",
    "docs/same.md": "the\nsame\n",
    "docs/gone.md": "gone\n",
    STEP: "old\nstep\n",
    "snake_course/__init__.py": "",
    "snake_course/gone/tool.py": "tool\n",
}
NEWER = {name: text for name, text in OLDER.items() if "gone" not in name}
NEWER |= {STEP: "new\nstep\n", "docs/added.md": "added\n"}
NEWER |= {"README.zh.md": "蛇", "docs/zh/a.md": "蛇", "snake_course/locale/zh.mo": "蛇"}


def write(folder, files):
    for name, contents in files.items():
        write_whole(folder / name, contents)


def visible(folder):
    files = layout.files_in(folder, ["."])
    return {name: path.read_bytes().decode() for name, path in files.items()}


def everything(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def source(tmp_path, monkeypatch):
    """A small course in place of the one that is running."""
    source = tmp_path / "source"
    for module in layout, update, new:
        monkeypatch.setattr(module, "originals", lambda: source)
    monkeypatch.setattr(layout, "PACKAGE", source / "snake_course")
    return source


@pytest.fixture
def older(source, tmp_path):
    """A folder that `new` made, before the course became newer."""
    write(source, OLDER)
    layout.lay_out(tmp_path / AWKWARD)
    shutil.rmtree(source)
    write(source, NEWER)
    return tmp_path / AWKWARD


@pytest.fixture
def downloads(monkeypatch):
    """Each target of `offline`, and whether it gets Jupyter. Nothing is fetched."""
    asked = []

    def note(target, wanted, wheels):
        asked.append((*target, any("jupyterlab" in line for line in wanted)))

    monkeypatch.setattr(installer, "download_for", note)
    monkeypatch.setattr(offline, "add_pages", lambda folder: asked.append("pages"))
    return asked


def run_update(folder, *options, command="new"):
    assert cli.main([command, str(folder), "--update", *options]) == 0


def test_an_unchanged_folder_becomes_the_newer_course(older, capsys):
    write(older, {"snake_course/gone/__pycache__/tool.pyc": "cache"})
    run_update(older)
    assert visible(older) == NEWER
    assert not (older / "snake_course/gone").exists()
    assert visible(older / ".carried/copy") == {STEP: NEWER[STEP]}
    assert "Updated" in capsys.readouterr().out
    run_update(older)
    assert "up to date already" in capsys.readouterr().out


def test_line_endings_and_a_bom_are_no_change(older):
    for name, text in OLDER.items():
        write(older, {name: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode()})
    run_update(older)
    assert visible(older) == NEWER


def test_what_somebody_changed_or_added_is_set_aside_or_left(older, capsys):
    moved = [STEP, "docs/same.md", "docs/gone.md", "docs/added.md"]
    moved += ["lessons/01_window/steps/02_mine.py", "snake_course/gone/mine.py"]
    left = ["my_work/snake.py", "docs/mine.md", "final/mine.png", "notes.txt"]
    write(older, {name: f"my {name}" for name in [*moved, *left, ".venv/mine"]})
    run_update(older)
    assert visible(older) == (
        NEWER
        | {name: f"my {name}" for name in left}
        | {f"set_aside/1/{name}": f"my {name}" for name in moved}
    )
    assert (older / ".venv/mine").exists()
    said = capsys.readouterr().out
    assert all(str(older / "set_aside/1" / name) in said for name in moved)

    write(older, {STEP: "changed again"})
    run_update(older)
    assert visible(older)[f"set_aside/1/{STEP}"] == f"my {STEP}"
    assert visible(older)[f"set_aside/2/{STEP}"] == "changed again"


@pytest.mark.parametrize("writes", [0, 1])
def test_an_update_that_was_stopped_is_finished_by_the_next(older, writes, monkeypatch):
    write(older, {"docs/same.md": "mine"})
    left = iter(range(writes))

    def write_until_ctrl_c(path, contents):
        if next(left, None) is None:
            raise KeyboardInterrupt
        write_whole(path, contents)

    with monkeypatch.context() as patch:
        patch.setattr(update, "write_whole", write_until_ctrl_c)
        assert cli.main(["new", str(older), "--update"]) == 130
    assert cli.main(["new", str(older)]) == 2
    run_update(older)
    assert visible(older) == NEWER | {"set_aside/1/docs/same.md": "mine"}


@pytest.mark.parametrize("record", ["", "[]", '{"version": 1, "files": 3}'])
def test_with_a_damaged_record_nothing_is_taken_for_ours(older, record):
    write(older, {given.RECORD: record})
    run_update(older)
    assert visible(older).items() >= NEWER.items()
    assert visible(older)[f"set_aside/1/{STEP}"] == OLDER[STEP]


def test_a_record_of_a_later_format_is_refused(older, capsys):
    write(older, {given.RECORD: '{"version": 2}'})
    assert cli.main(["new", str(older), "--update"]) == 2
    assert "newer course" in capsys.readouterr().err
    assert visible(older) == OLDER


@pytest.mark.parametrize("command", ["new", "offline"])
def test_without_the_flag_an_older_folder_is_refused(older, command, downloads, capsys):
    before = everything(older)
    assert cli.main([command, str(older)]) == 2
    said = capsys.readouterr()
    assert not said.out and "--update" in said.err
    assert everything(older) == before and not downloads


@pytest.mark.parametrize("name", [".", "essay.txt", "nowhere"])
def test_only_a_course_is_updated(name, tmp_path, capsys):
    (tmp_path / "essay.txt").touch()
    assert cli.main(["new", str(tmp_path / name), "--update"]) == 2
    assert "There is no course" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [tmp_path / "essay.txt"]


def test_a_course_does_not_update_itself(source, monkeypatch, capsys):
    write(source, NEWER)
    monkeypatch.setattr(layout, "checkout", lambda: source)
    assert cli.main(["new", str(source), "--update"]) == 2
    assert "cannot update itself" in capsys.readouterr().err
    assert cli.main(["new", str(source)]) == 0
    assert not (source / given.RECORD).exists()


def test_an_offline_folder_goes_on_serving_its_computers(older, downloads):
    wheels = [
        "pygame-2.6.1-cp310-cp310-macosx_10_9_x86_64.whl",
        "pygame-2.6.1-cp312-cp312-manylinux_2_17_aarch64.manylinux2014_aarch64.whl",
        "pygame_ce-2.5.6-cp314-cp314-win_amd64.whl",
        "pygments-2.19.0-py3-none-any.whl",
    ]
    served = [("macos-intel", "3.10"), ("linux-arm", "3.12"), ("windows", "3.14")]
    write(older / "wheels", dict.fromkeys(wheels, ""))
    run_update(older, command="offline")
    assert downloads == [*((*target, False) for target in served), "pages"]

    downloads.clear()
    write(older / "wheels", {"jupyterlab-4.0-py3-none-any.whl": ""})
    run_update(older, "--platform", "macos", "--python", "3.13", command="offline")
    assert downloads == [(*target, True) for target in [*served, ("macos", "3.13")]]


def test_a_stick_brings_its_packages_and_pages(older, source, tmp_path, capsys):
    write(tmp_path / "made", {"index.html": "old", "gone.html": "old", "a.py": "old"})
    update.update_pages(older, layout.files_in(tmp_path / "made", ["."]))
    write(older, {"wheels/old.whl": "old", "pages/a.py": "mine"})
    run_update(older)
    assert "may be too old" in capsys.readouterr().out

    brought = {"wheels/new.whl": "new", "pages/index.html": "new", "pages/a.py": "new"}
    write(source, brought)
    run_update(older)
    kept = {"wheels/old.whl": "old", "set_aside/1/pages/a.py": "mine"}
    assert visible(older) == NEWER | brought | kept
    assert "may be too old" not in capsys.readouterr().out


@pytest.mark.slow
def test_a_folder_of_the_first_release_with_work_in_it(tmp_path):
    """The folder is made of those of the release's files that the tests hold."""
    folder = tmp_path / AWKWARD
    shutil.copytree(HERE / "notebooks", folder / "notebooks")
    shutil.copytree(STORED / "work", folder / "my_work")
    changed = {"snake_course/workspace.py": "mine", "notebooks/07_maze.ipynb": "{}"}
    write(folder, changed)
    work = everything(folder / "my_work")

    assert cli.main(["new", str(folder)]) == 2
    run_update(folder)
    assert visible(folder / "set_aside/1") == changed
    assert everything(folder / "my_work") == work
    for name, file in layout.whole_course().items():
        assert (folder / name).read_bytes() == file.read_bytes()
    assert json.loads((folder / given.RECORD).read_bytes())["version"] == 1
    assert "put back: 0." in course(folder, "new", folder).stdout
