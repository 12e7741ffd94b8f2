"""Who handed in what, in the exports of several school systems."""

import os
import struct
import sys
import zipfile

import pytest

from snake_course.errors import CourseError
from snake_course.marking import submissions
from snake_course.marking.files import ExportReader
from tests.course.marking.exports import GAME, write_folder, write_zip, zipped


def found(export, legacy=None):
    with ExportReader(legacy) as reader:
        return [
            (each.learner, each.id, [entry.name for entry in each.entries])
            for each in submissions.find_submissions(export, reader)
        ]


def learners(export, legacy=None):
    return [learner for learner, _, _ in found(export, legacy)]


def games(*names):
    return dict.fromkeys(names, GAME)


EXPORTS = {
    "a file each": (
        games("pupil10.py", "pupil2.py.py", "A. Lee.py.txt", "王玥.PY"),
        ["A. Lee", "pupil2", "pupil10", "王玥"],
    ),
    "a folder each, one empty": (
        games("Ann/snake.py", "J. R. Bo/snake.py") | {"Cy/": ""},
        ["Ann", "Cy", "J. R. Bo"],
    ),
    "stray files": (
        games("a.py", "b.py", "._a.py", "__MACOSX/._b.py", ".DS_Store", "Thumbs.db")
        | games("desktop.ini", "~$marks.xlsx", "__pycache__/a.pyc", ".git/config"),
        ["a", "b"],
    ),
    "a folder of nothing but stray files": (
        games("Ann/.DS_Store", "Bo/snake.py"),
        ["Ann", "Bo"],
    ),
    "wrapped twice": (games("7A/Snake/a.py", "7A/Snake/b.py"), ["a", "b"]),
    "the download, not unzipped": (
        {"download.zip": zipped(games("7A/a.py", "7A/b.py"))},
        ["a", "b"],
    ),
    "a class of one": (games("Ann/snake.py"), ["Ann"]),
    "a class of one, damaged": ({"Ann.zip": b"PK"}, ["Ann"]),
    "Moodle, a class of one": (
        games(
            "Ann_1_assignsubmission_file/main.py", "Ann_1_assignsubmission_file/a.py"
        ),
        ["Ann"],
    ),
    "Moodle, two of one name": (
        games(
            "李伟_7_assignsubmission_file_/a.py", "李伟_8_assignsubmission_file_/a.py"
        )
        | {"李伟_8_assignsubmission_onlinetext_/onlinetext.html": "Hello"},
        ["李伟 [1]", "李伟 [2]"],
    ),
    "Blackboard": (
        games("Snake_4_alee_attempt_2025-03-01-09-30-00_my_snake.py")
        | games("Snake_4_alee_attempt_2025-03-01-09-30-00.txt")
        | games("Snake_4_bo_attempt_2025-03-01-09-31-00_snake.py"),
        ["alee", "bo"],
    ),
    "not Canvas": (
        games("cs_101_2501_a.py", "cs_101_2502_b.py"),
        ["cs_101_2501_a", "cs_101_2502_b"],
    ),
    "Classroom, learner first": (
        games("Ann Lee - snake.py", "Bo - snake.py", "Cy - snake.py")
        | {"Bo - apple.png": b"", "Ann Lee - snake.docx": b""},
        ["Ann Lee", "Bo", "Cy"],
    ),
    "Classroom, learner last": (
        games("snake - Ann Lee.py", "snake - Bo.py", "snake - Bo(1).py"),
        ["Ann Lee", "Bo"],
    ),
    "Classroom, both ways and neither": (
        games("Ann - snake.py", "Ann - snake(1).py", "snake v2 - Bo.py", "Cy - Wurm.py")
        | games("Di - Wurm.py", "Eve - Orm.py", "snake(1).py", "Copy of lesson 3d.py")
        | {"main.py": GAME + "import settings", "settings.py": "A = 1"},
        ["Ann", "Bo", "Cy", "Di", *(f"owner unknown [{n}]" for n in (1, 2, 3, 4))],
    ),
    "a class of one, in several files": (
        games("Ann/main.py") | {"Ann/settings.py": "A = 1", "Ann/pear.png": b""},
        ["Ann"],
    ),
    "a class of one, in a folder that names the work": (games("Snake/Ann.py"), ["Ann"]),
    "one program among documents": (
        games("7A/Ann.py") | {"7A/Bo.docx": b""},
        ["Ann", "Bo"],
    ),
    "helpers that lie beside the programs": (
        {"Ann.py": GAME + "import hues", "hues.py": "load('pear.png')", "pear.png": b""}
        | games("Bo.py"),
        ["Ann", "Bo"],
    ),
    "earlier results": (
        games("a.py", "b/snake.py", "b/grades.csv", "b/report.html")
        | games("marks/grades.csv", "marks/feedback/a.html", "old/week 1/grades.csv"),
        ["a", "b"],
    ),
    "Teams": (
        games("Student Work/Submitted files/Ann/Snake/Version 1/snake.py")
        | games("Student Work/Submitted files/Bo/Snake/Version 1/snake.py")
        | games("Student Work/Working files/Cy/Snake/snake.py"),
        ["Ann", "Bo"],
    ),
}


@pytest.mark.parametrize("write", [write_folder, write_zip])
@pytest.mark.parametrize("name", EXPORTS)
def test_every_learner_is_found_once(tmp_path, name, write):
    files, expected = EXPORTS[name]
    assert learners(write(tmp_path / "class", files)) == expected


def test_moodle_and_canvas_files_get_back_the_names_that_imports_need(tmp_path):
    files = games(
        "Ann Lee_47_assignsubmission_file_main.py",
        "Ann Lee_47_assignsubmission_file_my_rules.py",
        "wubo_LATE_12_98001_main-1.py",
        "wubo_LATE_12_98002_rules-2.py",
        "yangcy_13_98003_snake.py",
        "yudi_14_text.html",
        "zueve_LATE_15_link.html",
    )
    assert found(write_zip(tmp_path / "class", files)) == [
        ("Ann Lee", "47", ["main.py", "my_rules.py"]),
        ("wubo", "12", ["main.py", "rules.py"]),
        ("yangcy", "13", ["snake.py"]),
        ("yudi", "14", ["text.html"]),
        ("zueve", "15", ["link.html"]),
    ]


def test_a_student_number_is_the_id_unless_several_share_it(tmp_path):
    files = games("0109-王伟.zip", "0110-王伟.zip", "2025-Ann.py", "2025-Bo.py")
    assert [each[:2] for each in found(write_zip(tmp_path / "class", files))] == [
        ("2025-Ann", ""),
        ("2025-Bo", ""),
        ("王伟 [1]", "0109"),
        ("王伟 [2]", "0110"),
    ]


def test_a_chinese_name_may_stand_on_either_side_of_its_number(tmp_path):
    names = (
        "0101张三.py",
        "0101张三（1）.py",
        "李四0102.py",
        "王五_0103.zip",
        "0104+赵六.py",
    )
    files = games(*(name.encode("gbk") for name in (*names, "我的贪吃蛇.py")))
    assert [each[:2] for each in found(write_zip(tmp_path / "class", files))] == [
        ("张三", "0101"),
        ("李四", "0102"),
        ("王五", "0103"),
        ("赵六", "0104"),
        ("owner unknown", ""),
    ]


@pytest.mark.parametrize(
    "name, encoding",
    [
        ("张三", "gbk"),
        ("王玥喆", "gbk"),  # two of these are not in GB2312
        ("Müller", "cp437"),  # valid GBK too
        ("José Nuñez", "cp437"),
        ("João Sørensen", "cp850"),
        ("café", "cp850"),
        ("café", "cp1252"),
        ("张三", "utf-8"),
    ],
)
def test_a_legacy_name_in_a_zip_is_read(tmp_path, name, encoding):
    export = write_zip(tmp_path / "class", games(f"{name}.py".encode(encoding)))
    assert learners(export) == [name]


WESTERN = ["Inès", "João", "Léa", "Müller", "Sánchez", "Søren"]


@pytest.mark.parametrize(
    "names, encoding",
    [
        (WESTERN, "cp850"),  # each of the first three alone passes for GBK
        (WESTERN, "cp1252"),
        (["张三", "郑十"], "gbk"),  # the second alone is valid UTF-8
        ([*(f"Student number {n}" for n in range(20)), "张三", "李四"], "gbk"),
    ],
)
def test_the_names_of_one_zip_are_judged_together(tmp_path, names, encoding):
    files = games(*(f"{name}/snake.py".encode(encoding) for name in names))
    assert learners(write_zip(tmp_path / "class", files)) == names


@pytest.mark.parametrize(
    "name, encoding", [("陳大文", "big5"), ("김민수", "cp949"), ("Иванов", "cp866")]
)
def test_the_given_encoding_wins_over_a_guess(tmp_path, name, encoding):
    export = write_zip(tmp_path / "class", games(f"{name}.py".encode(encoding)))
    assert learners(export, encoding) == [name]


def test_an_encoding_that_cannot_be_guessed_can_be_given(tmp_path):
    files = games("表太郎/a.py".encode("cp932"), "b.py")  # 表 ends in a backslash byte
    assert learners(write_zip(tmp_path / "class", files), "cp932") == ["b", "表太郎"]


def test_the_utf8_name_that_a_zip_adds_is_preferred(tmp_path):
    member = zipfile.ZipInfo("____.py")
    name = "Иван.py".encode()
    checksum = zipfile.crc32(b"____.py")
    member.extra = struct.pack("<HHBL", 0x7075, 5 + len(name), 1, checksum) + name
    assert learners(write_zip(tmp_path / "class", {member: GAME})) == ["Иван"]


def test_accents_from_a_mac_are_joined_to_their_letters(tmp_path):
    assert learners(write_zip(tmp_path / "class", games("Zoe\u0308.py"))) == ["Zo\xeb"]


def test_backslashes_in_a_zip_divide_folders(tmp_path):
    files = games("Ann\\main.py", "Ann\\rules.py", "Bo\\main.py")
    assert learners(write_zip(tmp_path / "class", files)) == ["Ann", "Bo"]


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_two_files_of_one_name_are_two_submissions(tmp_path):
    export = write_zip(tmp_path / "class", [("Ann.py", GAME), ("Ann.py", GAME)])
    assert learners(export) == ["Ann [1]", "Ann [2]"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs names that are bytes")
def test_a_legacy_name_on_disk_is_read(tmp_path):
    write_folder(tmp_path, games(os.fsdecode("张三.py".encode("gbk")), "Zoë.py"))
    assert learners(tmp_path) == ["Zoë", "张三"]


@pytest.mark.parametrize(
    "files, given, message",
    [
        ({}, "missing", "There is no folder or zip"),
        ({"a.py": GAME}, "a.py", "not a folder or a zip"),
        ({"a.zip": zipped(games("a.py"))[:-30]}, "a.zip", "damaged"),
        ({"a/.DS_Store": ""}, "a", "is empty"),
        (games("a/1.py", "a/2.py", "a/3.py"), "a", "more than 2 submissions"),
    ],
)
def test_an_export_that_cannot_be_used_is_refused(
    tmp_path, monkeypatch, files, given, message
):
    monkeypatch.setattr(submissions, "MOST_SUBMISSIONS", 2)
    with pytest.raises(CourseError, match=message):
        found(write_folder(tmp_path, files) / given)
