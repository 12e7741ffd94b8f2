"""A report in Chinese keeps its English, its columns and its letters."""

import io
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

from snake_course import messages
from snake_course.checks import check_file
from snake_course.judging import show as showing
from snake_course.judging.report import Problem, Report, Result
from snake_course.messages import _, in_english
from snake_course.runner import lettering
from tests.course.checker.programs import write_program

CHINESE = {
    "FAIL": "未通过",
    "Expected": "应该是",
    "Seen": "实际是",
    "The window has closed.": "窗口已关闭。",
}


@pytest.fixture
def chinese(marked_language, monkeypatch):
    catalogue = messages._catalogue("zh")
    catalogue.gettext = lambda message: CHINESE.get(message, message)
    monkeypatch.setattr(messages, "_catalogue", lambda code: catalogue)


@pytest.fixture(params=["utf-8", "gbk"])
def printed(request, monkeypatch, chinese):
    def printed(result, *problems):
        out = io.TextIOWrapper(io.BytesIO(), request.param, "backslashreplace")
        monkeypatch.setattr(sys, "stdout", out)
        monkeypatch.setenv("COLUMNS", "80")
        showing.show(Report(Path("蛇.py"), "3", [result], list(problems)))
        out.seek(0)
        return out.read().splitlines()

    is_gbk = request.param == "gbk"
    printed.width = (lambda text: len(text.encode("gbk"))) if is_gbk else cell_len
    return printed


@pytest.mark.parametrize(
    ("base", "edits", "target"),
    [
        ("1.1", [["import pygame", "import pygame，sys"]], "1.1"),
        ("1.1", [["import pygame", "import pygam"]], "1.1"),
        ("2.4", [], "2.5"),
    ],
    ids=["source", "crash", "two-sentences"],
)
def test_every_message_keeps_its_english(
    base, edits, target, tmp_path, marked_language
):
    report = check_file(write_program(tmp_path, base, edits), target)
    assert report.first_fault.status == "fail"
    for result in report.checks:
        assert result.message.startswith("⟦") and result.message.endswith("⟧")
        assert "⟦" not in in_english(result.message)


def test_marks_and_boards_keep_their_columns(printed):
    rows = {"expected": ("o o @ . .",), "seen": ("# o o @ .",)}
    lines = printed(Result("walls", "fail", "墙。", "标题", **rows))

    def column(words):
        line = next(line for line in lines if words in line)
        return printed.width(line.partition(words)[0])

    assert column("标题") == column("墙。") == column("应该是")
    assert column("实际是") == column("# o o")


def test_chinese_fills_its_lines_and_none_begins_with_a_comma(printed):
    message = "第 3 行" + "蛇撞到墙，" * 30
    lines = [
        line for line in printed(Result("a", "fail", message, "b")) if "墙" in line
    ]
    assert "".join(map(str.strip, lines)) == message
    assert all(76 <= printed.width(line) <= 80 for line in lines[:-1])
    assert not any(line.strip().startswith("，") for line in lines)


def test_the_caret_is_under_its_character(printed):
    code = "名字 =\u00a0“好”；"
    problem = Problem(1, len(code), "Replace it.", code)
    lines = printed(Result("source", "fail", "", "Source"), problem)
    at = next(index for index, line in enumerate(lines) if "名字" in line)
    assert lines[at + 1].index("^") == printed.width(lines[at].removesuffix("；"))


def test_with_no_chinese_font_a_picture_has_english_and_no_boxes(chinese, monkeypatch):
    monkeypatch.setattr(lettering, "_chinese_font", lambda: None)
    assert (
        lettering.lettered(_("The window has closed."))[0] == "The window has closed."
    )
    assert lettering.lettered("贪吃蛇 2")[0] == "??? 2"


def test_a_chinese_font_is_used_if_there_is_one(chinese):
    if not lettering._chinese_font():
        pytest.skip("This computer has no Chinese font.")
    words, font = lettering.lettered(_("The window has closed."))
    assert words == "窗口已关闭。" and font is not lettering.PLAIN
