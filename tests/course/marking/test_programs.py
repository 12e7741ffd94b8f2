"""From one submission to the program that is run, or to the reason why none is."""

import ast
import html
import json
import stat
import sys
import zipfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snake_course.content.steps import Step, find_step
from snake_course.marking import files as reading
from snake_course.marking import originals
from snake_course.marking import unpack as unpacking
from snake_course.marking.files import MB, ExportReader, Unusable
from snake_course.marking.programs import find_programs
from snake_course.marking.unpack import unpack
from tests.course.marking.exports import (
    GAME,
    with_password,
    write_folder,
    write_zip,
    zipped,
)
from tests.course.marking.made_up import LESSON_4

LESSON = find_step("4").source()
IN_COURSE = "lessons/04_food_and_growth/main.py"
COURSE = {"course.py": GAME, "final/main.py": GAME, IN_COURSE: LESSON}


def unpacked(tmp_path, submission):
    with ExportReader() as reader:
        scratch = tmp_path / "a" / "b" / "scratch"
        return unpack([reader.folder(submission)], scratch, reader)


def programs(tmp_path, files, write=write_zip):
    return find_programs(
        unpacked(tmp_path, write(tmp_path / "Ann", files)), LESSON_4, None
    )


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": c} for c in cells]})


CHOICES = {
    "doubled": ({"snake.py.py": GAME}, ["snake.py.py"]),
    "from Notepad": ({"snake.py.txt": GAME, "notes.txt": "Hi"}, ["snake.py.txt"]),
    "no extension": ({"snake": GAME, "LICENSE": ""}, ["snake"]),
    "nested zips": (
        {"a.zip": zipped({"b.ZIP": zipped({"x/snake.py": GAME})})},
        ["a.zip/b.ZIP/x/snake.py"],
    ),
    "modules": (
        {
            "run.py": "from ui import go",
            "ui.py": GAME + "import rules",
            "rules.py": "A=1",
        },
        ["run.py"],
    ),
    "other homework": ({"sums.py": "print(4)", "mine.py": GAME}, ["mine.py"]),
    "several games": (
        {"a.py": GAME, "lesson4.py": GAME, "main.py": GAME},
        ["lesson4.py", "main.py", "a.py"],
    ),
    "a .venv": (
        {"snake.py": GAME, ".venv/a.py": GAME, "e/pyvenv.cfg": "", "e/Lib/b.py": GAME},
        ["snake.py"],
    ),
    "Teams": (
        {f"Snake/Version {number}/snake.py": GAME for number in (1, 2, 10)},
        ["Snake/Version 10/snake.py"],
    ),
    "the whole course": (
        COURSE | {"my_work/mine.py": GAME, "my_work/step.py": LESSON},
        ["my_work/mine.py", "my_work/step.py"],
    ),
    "the course, with a lesson changed too": (
        COURSE | {"my_work/mine.py": GAME, IN_COURSE: LESSON + "# mine"},
        ["my_work/mine.py", IN_COURSE],
    ),
    "the course, changed in place": (COURSE | {IN_COURSE: GAME}, [IN_COURSE]),
    "typed from the lesson": ({"main.py": LESSON}, ["main.py"]),
}


@pytest.mark.parametrize("write", [write_folder, write_zip])
@pytest.mark.parametrize("name", CHOICES)
def test_the_game_is_picked_out(tmp_path, name, write):
    files, expected = CHOICES[name]
    chosen = programs(tmp_path, files, write)
    assert [program.shown for program in chosen] == expected
    assert all(p.path.suffixes == [".py"] and p.path.is_file() for p in chosen)


def test_a_module_with_a_doubled_extension_can_be_imported(tmp_path):
    [main] = programs(tmp_path, {"main.py": "import rules", "rules.py.txt": GAME})
    assert main.path.with_name("rules.py").read_text(encoding="utf-8") == GAME


@pytest.mark.parametrize(
    "name, contents",
    [
        ("a.ipynb", notebook("play('4')", ["!pip install pygame\n", LESSON], "1 + 1")),
        ("text.html", f"<p>Hi</p><pre>\n<code>{html.escape(LESSON)}</code></pre>"),
    ],
)
def test_a_game_is_taken_out_of_a_cell_or_a_text_box(tmp_path, name, contents):
    [game] = programs(tmp_path, {name: contents})
    assert game.shown == name
    assert ast.dump(ast.parse(game.path.read_bytes())) == ast.dump(ast.parse(LESSON))


def test_a_step_as_it_was_released_is_the_courses_own_too(tmp_path, monkeypatch):
    monkeypatch.setattr(
        originals, "_originals", cache(originals._originals.__wrapped__)
    )
    monkeypatch.setattr(Step, "source", lambda step: "Every step has changed since.")
    released = Path(__file__).parents[2] / "release/stored/work/step_1_4.py"
    [program] = programs(tmp_path, {"a.py": released.read_bytes()})
    assert (program.model.name, program.is_ours) == ("1.4", True)


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)} if depth > 1 else {"a.py": GAME})


def link():
    member = zipfile.ZipInfo("snake.py")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


REFUSALS = {
    "Nothing is in it": {"Thumbs.db": ""},
    "snake.py: It is empty": {"snake.py": "\ufeff\r\n"},
    "snake.py: It is not plain text": {"snake.py": zipped({"word/document.xml": ""})},
    "a.py: It is not plain text": {"a.py": "{\\rtf1 import pygame}"},
    "no Python file, only photo.jpg": {"photo.jpg": b"\xff\xd8"},
    "a.rar cannot be marked. Unpack": {"a.rar": b"Rar!"},
    "No cell of a.ipynb": {"a.ipynb": notebook("print(1)")},
    "No cell of b.ipynb": {"b.ipynb": "[{"},
    "not for a link": {"link.html": "<html></html>"},
    "course's own files only": COURSE,
    "a.zip: It is damaged": {"a.zip": nested(1)[:-30]},
    "a.py: The zip is damaged": {
        "a.zip": zipped({"a.py": GAME}, zipfile.ZIP_STORED).replace(b"540", b"541")
    },
    "has a password": {"a.zip": with_password(nested(1))},
    "unusual compression": {"a.zip": zipped({"a.py": GAME}, zipfile.ZIP_BZIP2)},
    "inside 4 other zips": {"a.zip": nested(5)},
    "more than 20 folders deep": {"a/" * 21 + "a.py": GAME},
    "1 MB long at most": {"a.py": "#" * (MB + 1)},
    "more than 2,000 files": {f"a/{number}.py": "" for number in range(2001)},
    "It is a link": {link(): "elsewhere.py"},
}


@pytest.mark.parametrize("reason", REFUSALS)
def test_a_submission_without_a_program_has_its_reason(tmp_path, reason):
    with pytest.raises(Unusable, match=reason):
        programs(tmp_path, REFUSALS[reason])


@pytest.mark.parametrize(
    "module, limit, reason",
    [
        (unpacking, "MOST_ZIP_BYTES", "zips of a submission may take"),
        (reading, "MOST_ENTRIES", "holds more than 1 files"),
    ],
)
def test_zips_are_limited(tmp_path, monkeypatch, module, limit, reason):
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(Unusable, match=reason):
        programs(tmp_path, {"a.zip": zipped({"a.py": GAME, "b.py": GAME})})


def test_a_video_is_left_out_and_the_program_is_kept(tmp_path):
    files = {"a.mp4": bytes(50 * MB), "snake.py": GAME}
    result = unpacked(tmp_path, write_zip(tmp_path / "Ann", files))
    assert [path.name for path in result.folder.iterdir()] == ["snake.py"]
    assert result.left_out == [("a.mp4", "A submission may hold 50 MB at most.")]


def test_no_name_in_a_zip_leads_out_of_the_scratch_folder(tmp_path):
    names = ["../a.py", "x/../../../b.py", f"{tmp_path}/c.py", "..\\d.py", "C:e.py"]
    names += ["nul.py", "长" * 200 + ".py"]
    export = write_zip(tmp_path / "Ann", dict.fromkeys(names, GAME))
    result = unpacked(tmp_path, export)
    written = set(tmp_path.rglob("*.py"))
    assert len(written) == len(names)
    assert all(path.is_relative_to(result.folder) for path in written)
    assert {"C_e.py", "_nul.py"} < {path.name for path in written}


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_two_files_of_one_name_are_both_kept(tmp_path):
    chosen = programs(tmp_path, [("a.py", GAME), ("a.py", GAME + "#")])
    assert {program.shown for program in chosen} == {"a.py", "a (2).py"}


@pytest.mark.skipif(sys.platform == "win32", reason="links need rights there")
def test_links_on_disk_are_not_followed(tmp_path):
    write_folder(tmp_path, {"Bo/snake.py": GAME, "Ann/": ""})
    (tmp_path / "Ann/snake.py").symlink_to(tmp_path / "Bo/snake.py")
    (tmp_path / "Ann/work").symlink_to(tmp_path / "Bo")
    result = unpacked(tmp_path, tmp_path / "Ann")
    assert result.files == []
    assert len(result.left_out) == 2


@pytest.mark.parametrize(
    "words, header, encoding, legacy, noted",
    [
        ("得分", "", "gbk", None, "GBK"),
        ("得分", "# coding: utf-8\n", "gbk", None, "GBK"),
        ("得分", "# coding: gbk\n", "gbk", None, None),
        ("得分", "# coding: gbk\n", "utf-16", None, "UTF-16"),
        ("得分", "", "utf-8-sig", None, None),
        ("Größe für Zoë", "", "cp1252", None, "cp1252"),
        ("得点表", "", "cp932", "cp932", "cp932"),
    ],
)
def test_python_reads_the_words_that_the_learner_typed(
    tmp_path, words, header, encoding, legacy, noted
):
    source = f'{header}"{words}"\n{GAME}'.replace("\n", "\r\n").encode(encoding)
    result = unpacked(tmp_path, write_zip(tmp_path / "Ann", {"a.py": source}))
    [program] = find_programs(result, LESSON_4, legacy)
    assert ast.get_docstring(ast.parse(program.path.read_bytes())) == words
    assert [noted in note for note in result.converted] == ([True] if noted else [])


@settings(max_examples=150)
@given(st.data())
def test_a_zip_with_any_byte_changed_gives_the_program_or_a_reason(
    tmp_path_factory, data
):
    archive = bytearray(zipped({zipfile.ZipInfo("x/a.py"): GAME}))
    archive[data.draw(st.integers(0, len(archive) - 1))] = data.draw(
        st.integers(0, 255)
    )
    try:
        [program] = programs(tmp_path_factory.mktemp("zip"), {"a.zip": bytes(archive)})
    except Unusable as reason:
        assert str(reason).endswith(".")
    else:
        assert program.path.read_text(encoding="utf-8") == GAME
