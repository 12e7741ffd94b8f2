"""`carry`, as a teacher runs it in a copy and a maintainer in a clone."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from snake_course.authoring.carry.obstacles import NOTE
from snake_course.content.steps import all_steps, find_step
from snake_course.paths import course_root
from snake_course.setup.layout import CARRIED, lay_out

NAMES = [step.name for step in all_steps()]


class Course:
    def __init__(self, root):
        self.root = root

    def path(self, name):
        return self.root / find_step(name).path.relative_to(course_root())

    def edit(self, name, old, new):
        path = self.path(name)
        assert old.encode() in path.read_bytes()
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))

    def texts(self):
        return {
            step.name: b"".join(
                (self.root / path.relative_to(course_root())).read_bytes()
                for path in step.files
            )
            for step in all_steps()
        }

    def having(self, text):
        return [name for name, code in self.texts().items() if text.encode() in code]

    def carry(self, name, status=0, **variables):
        done = subprocess.run(
            [sys.executable, "-m", "snake_course", "carry", name],
            cwd=self.root,
            env=os.environ | variables,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    def git(self, *arguments):
        who = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
        subprocess.run(["git", *who, *arguments], cwd=self.root, check=True)

    def commit(self):
        self.git("add", "lessons", "final/steps")
        self.git("commit", "-qm", "Steps")

    def delete_notes(self, name):
        text = self.path(name).read_text(encoding="utf-8")
        self.path(name).write_bytes(re.sub(f".*{NOTE}.*\n", "", text).encode())


def since(name):
    return NAMES[NAMES.index(name) :]


@pytest.fixture
def copy(tmp_path):
    lay_out(tmp_path / "course")
    return Course(tmp_path / "course")


@pytest.fixture
def clone(copy, need):
    need("git")
    shutil.rmtree(copy.root / CARRIED)
    copy.git("init", "-q")
    copy.commit()
    return copy


@pytest.fixture(params=["copy", pytest.param("clone", marks=pytest.mark.slow)])
def course(request):
    return request.getfixturevalue(request.param)


def test_no_note_is_left_in_the_course():
    assert Course(course_root()).having(NOTE) == []


def test_one_line_reaches_every_later_step_and_nothing_else_changes(copy):
    expected = copy.texts()
    for name in since("1.3"):
        expected[name] = expected[name].replace(b'caption("Snake")', b'caption("Worm")')
    copy.edit("1.3", '"Snake"', '"Worm"')
    said = copy.carry("1.3")
    assert copy.texts() == expected
    assert "1.4, 1.5" in said and "6.4." in said and "course.py refresh" in said

    assert "no new edit" in copy.carry("1.3")
    assert copy.texts() == expected


def test_a_constant_is_changed_twice_and_back_and_passes_over_the_tiny_board(course):
    original = course.texts()
    for old, new in [("SPEED = 8 ", "SPEED = 6 "), ("SPEED = 6 ", "SPEED = 5 ")]:
        course.edit("4.4", old, new)
        assert "edited lines: 4.5." in course.carry("4.4")
        assert course.having(new) == ["4.4", *since("4.6")]
    assert b"SPEED = 5 " in course.path("6.4").with_name("settings.py").read_bytes()
    course.edit("4.4", "SPEED = 5 ", "SPEED = 8 ")
    course.carry("4.4")
    assert course.texts() == original


def test_a_docstring_is_not_carried(copy):
    copy.edit("5.8", '"""5.8 The pulse', '"""5.8 The beat')
    assert "no new edit" in copy.carry("5.8")
    assert copy.having("The beat") == ["5.8"]


def test_each_file_keeps_its_line_endings_and_its_mark(course):
    for name in ("5.9", "6.1"):
        code = course.path(name).read_bytes()
        course.path(name).write_bytes(b"\xef\xbb\xbf" + code.replace(b"\n", b"\r\n"))
    expected = course.texts()
    for name in since("5.9"):
        expected[name] = expected[name].replace(b'"Snake"', '"蛇"'.encode())
    course.edit("5.9", '"Snake"', '"蛇"')
    course.carry("5.9")
    assert course.texts() == expected


def test_a_conflict_is_noted_and_the_rest_goes_on_once_it_is_mended(course):
    course.edit("5.9", "game = new_game(best=0)", "game = new_game(best=7)")
    course.edit("5.9", '"Snake"', '"Worm"')
    said = course.carry("5.9", status=1)
    line = int(re.search(r"01_methods.py:(\d+): ", said)[1])
    lines = course.path("6.1").read_text(encoding="utf-8").splitlines()
    assert lines[line + 1].endswith("+     game = new_game(best=7)")
    assert lines[line + 2] == "    game = Game(best=0)"
    assert "carry 6.1" in said
    assert course.having("Worm") == ["5.9", "5.10", "6.1"]

    stopped = course.texts()
    assert f"01_methods.py:{line}: " in course.carry("5.9", status=1)
    assert course.texts() == stopped

    course.delete_notes("6.1")
    course.edit("6.1", "Game(best=0)", "Game(best=7)")
    assert "stopped" not in course.carry("6.1", status=1)  # Exercises quote that line.
    assert course.having("Worm") == course.having("best=7") == since("5.9")


def test_an_edit_ends_where_its_line_is_deleted(copy):
    expected = copy.texts()
    copy.edit("4.5", 'print("You win!")', 'print("Bravo!")')
    stop = re.search(r"stopped at step (\S+)\. ", copy.carry("4.5", status=1))[1]
    copy.delete_notes(stop)
    copy.carry(stop)
    assert all(copy.texts()[name] == expected[name] for name in since(stop))


def test_a_step_that_only_gets_a_note_is_not_called_changed(copy):
    copy.edit("5.10", "game = new_game(best=0)", "game = new_game(best=7)")
    said = copy.carry("5.10", status=1)
    assert "stopped at step 6.1" in said and "were changed" not in said


def test_a_later_edit_by_hand_is_kept_and_carried_and_never_doubled(copy):
    for name in ("5.8", "5.9"):
        copy.edit(name, "FPS = 60", "LIVES = 3\nFPS = 60")
    copy.edit("5.10", '"Snake"', '"Worm"')
    assert "of their own to carry: 5.9, 5.10." in copy.carry("5.8")
    assert copy.having("Worm") == since("5.10")
    assert [copy.texts()[name].count(b"LIVES") for name in since("5.8")] == [1] * 7


def test_a_later_use_of_a_renamed_name_stops_it(copy):
    copy.edit("5.9", "FIELD_COLOUR", "GROUND")
    said = copy.carry("5.9", status=1)
    assert re.search(r"main.py:\d+: Nothing defines FIELD_COLOUR", said)
    assert copy.having("GROUND") == ["5.9", "5.10"]


def test_a_name_that_one_of_the_separate_files_must_import_stops_it(copy):
    copy.edit("6.3", "FPS = 60", 'TITLE = "Snake"\nFPS = 60')
    copy.edit("6.3", 'caption("Snake")', "caption(TITLE)")
    assert re.search(r"main.py:\d+: Nothing defines TITLE", copy.carry("6.3", status=1))


def test_a_name_that_is_gone_but_still_imported_stops_it(copy):
    copy.edit("6.3", "FPS = 60", "RATE = 60")
    copy.edit("6.3", "tick(FPS)", "tick(60)")
    assert re.search(r"main.py:\d+: Nothing defines FPS", copy.carry("6.3", status=1))


def test_a_typing_mistake_is_not_carried(copy):
    copy.edit("1.3", '"Snake"', '"Worm')
    assert "03_close_cleanly.py:15: Python cannot" in copy.carry("1.3", status=1)
    assert copy.having("Worm") == ["1.3"]


def test_an_exercise_that_no_longer_fits_is_named(copy):
    copy.edit("3.12", "0 <= row < ROWS", "row in range(ROWS)")
    assert "Exercise 3c no longer fits step 3.12" in copy.carry("3.12", status=1)
    assert "5.10" in copy.having("and row in range(ROWS)")


def test_a_recipe_that_no_longer_fits_is_named(copy):
    copy.edit("5.9", "border_radius=4", "border_radius=9")
    said = copy.carry("5.9", status=1)
    assert "recipes.toml: The table [checkerboard] no longer fits" in said
    assert "gliding" not in said


def test_edits_count_from_git_again_after_a_restore_and_after_a_commit(clone):
    clone.edit("5.9", '"Snake"', '"Worm"')
    clone.carry("5.9")
    clone.git("checkout", "-q", ".")
    for old, new in [('"Snake"', '"Eel"'), ('"Eel"', '"Adder"')]:
        clone.edit("5.9", old, new)
        assert "of their own" not in clone.carry("5.9")
        assert clone.having(new) == since("5.9")
        clone.commit()
    assert len(list((clone.root / CARRIED).iterdir())) == 1


def test_a_new_step_is_an_edit_of_the_one_before(course):
    folder = course.path("6.3").parent
    code = course.path("6.2").read_bytes().replace(b'"Snake"', b'"Worm"')
    (folder / "03_a_name.py").write_bytes(code)
    renumbered = course.path("6.3").rename(folder / "04_a_food_class.py")
    last = course.path("6.4").parent.rename(folder / "05_separate_files")
    course.carry("6.3")
    assert b"Worm" in renumbered.read_bytes()
    assert b"Worm" in (last / "main.py").read_bytes()


def test_a_copy_needs_no_git(copy):
    copy.edit("6.3", '"Snake"', '"Worm"')
    copy.carry("6.3", PATH="")
    assert copy.having("Worm") == ["6.3", "6.4"]


def test_with_no_git_and_no_record_the_cure_is_named(copy):
    shutil.rmtree(copy.root / CARRIED)
    copy.edit("1.3", '"Snake"', '"Worm"')
    [line] = copy.carry("1.3", status=2).splitlines()
    assert "new DIR" in line and copy.having("Worm") == ["1.3"]


def test_a_step_in_another_encoding_is_refused_before_anything_changes(copy):
    copy.edit("1.3", '"Snake"', '"Worm"')
    with open(copy.path("2.1"), "ab") as file:
        file.write("# 蛇\n".encode("gbk"))
    assert "01_velocity.py is not UTF-8" in copy.carry("1.3", status=2)
    assert copy.having("Worm") == ["1.3"]
