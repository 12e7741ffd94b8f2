"""One run gives pages in the teacher's language, and grades.csv in English."""

import csv
import io
import re
from pathlib import Path

import openpyxl
import pytest
from bs4 import BeautifulSoup

from snake_course import messages
from snake_course.marking.assignment import Assignment
from snake_course.marking.whole_class import mark_class
from tests.course.marking.exports import GAME, with_password, write_folder, zipped

CRASH = f"{GAME}# 游戏\nraise ValueError".encode("gbk")
CLASS = {
    "Ann/main.py": CRASH,
    "Ann/empty.py": "",
    "Bo.py": CRASH,
    "Cy.zip": with_password(zipped({"a.py": GAME})),
    "Di/a.docx": "",
    "Di/b.docx": "",
    "main.py": "import pygame\npygame.init()",
    "snake.py": "import pygame\npygame.init()",
}


def results(tmp_path: Path, out: str) -> Path:
    export = write_folder(tmp_path / "class", CLASS)
    mark_class(export, Assignment("1.1"), tmp_path / out)
    return tmp_path / out


@pytest.mark.slow
def test_only_the_csv_stays_english(tmp_path, marked_language):
    theirs = results(tmp_path, "theirs")
    with messages.speaking("en"):
        ours = results(tmp_path, "ours")
    english = (ours / "grades.csv").read_text("utf-8")
    assert (theirs / "grades.csv").read_text("utf-8") == english
    assert "identical" in english and "password" in english and "GBK" in english

    titles, ann, *_ = openpyxl.load_workbook(theirs / "grades.xlsx").active.values
    cells = dict(zip(titles, ann))
    assert cells["result"] == "failed" and cells["look_at"].startswith("⟦")

    for page in theirs / "report.html", *theirs.glob("feedback/*"):
        body = BeautifulSoup(page.read_bytes(), "html.parser").body
        for names_or_code in body.select("bdi, pre, .listing"):
            names_or_code.decompose()
        text, count = body.text, 1
        while count:
            text, count = re.subn("⟦[^⟦⟧]*⟧", "", text)
        assert not re.findall("[A-Za-z]+", text), page.name


def test_the_csv_follows_a_language_that_was_asked_for(
    tmp_path, marked_language, monkeypatch
):
    monkeypatch.setattr(messages, "_was_asked", True)
    export = write_folder(tmp_path / "class", {"Ann.docx": ""})
    mark_class(export, Assignment("1"), tmp_path / "marks")
    text = (tmp_path / "marks" / "grades.csv").read_text("utf-8-sig")
    [ann] = csv.DictReader(io.StringIO(text))
    assert (ann["name"], ann["result"]) == ("Ann", "not marked")
    assert ann["look_at"].startswith("⟦There is no Python file")
