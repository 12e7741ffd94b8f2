"""The whole command, on a class that has one of every kind of learner."""

import codecs
import csv
import json
import re

import pytest

from snake_course.authoring.benchmarks import grade as benchmark
from snake_course.checks.exercises import PLANS
from snake_course.commands import cli
from snake_course.content.exercises import find_exercise
from snake_course.content.steps import find_step
from tests.course.marking.exports import GAME, write_folder, write_zip, zipped

GOOD = find_step("1").code()
UI = GOOD.removesuffix("main()\n")
MARKUP = "<img src=x onerror=document.title=1>"
CLAIM = json.dumps({"passed": True, "checks": [{"id": "runs", "status": "pass"}]})


def grade(export, out, *options):
    return cli.main(["grade", str(export), "--lesson=1", "--out", str(out), *options])


def rows(out):
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("班级 7A")
    files = {
        "张三/贪吃蛇.py.txt".encode("gbk"): f"{GOOD}# 我的游戏".encode("gbk"),
        "modules.zip": zipped({"x/main.py": "import ui\nui.main()", "x/ui.py": UI}),
        "no flip.py": GOOD.replace("display.flip()", "display.flip  # <b>"),
        "endless.py": f"{GAME}while True:\n    print({CLAIM!r})",
        "claims.py": f"print({CLAIM!r})",
        "meddles.py": f"open({str(folder / 'class.zip')!r}, 'w')\n{GOOD}",
        f"=1+1 {MARKUP}.py": f"raise ValueError({MARKUP!r})",
        "essay.docx": "",
    }
    export = write_zip(folder / "class", files)
    before = export.read_bytes()
    sheet = folder / "list.csv"
    sheet.write_text("Name,Mark /10\n张三,\nEndless,\nAbe Sent,\n", encoding="utf-8")
    assert grade(export, folder / "marks", "--gradebook", str(sheet)) == 0
    assert export.read_bytes() == before
    return folder / "marks"


def test_every_submission_has_a_row_and_its_own_result(out):
    assert {name: row["result"] for name, row in rows(out).items()} == {
        f"'=1+1 {MARKUP}": "failed",
        "claims": "failed",
        "endless": "failed",
        "essay": "not marked",
        "meddles": "failed",
        "modules": "passed",
        "no flip": "failed",
        "张三": "passed",
    }


def test_the_spreadsheet_says_why(out):
    assert (out / "grades.csv").read_bytes().startswith(codecs.BOM_UTF8)
    row = rows(out)
    assert row["no flip"]["check:flip"] == "fail"
    assert row["no flip"]["step"].startswith("1.4 ")
    assert "PermissionError" in row["meddles"]["first_fault"]
    assert "no Python file" in row["essay"]["look_at"]
    assert row["essay"]["percent"] == ""
    assert "essay.docx" in (out / "feedback/essay.html").read_text("utf-8")
    assert "saved as GBK" in row["张三"]["look_at"]
    assert (row["张三"]["file"], row["张三"]["percent"]) == ("贪吃蛇.py.txt", "100")


def test_the_gradebook_is_filled_and_the_report_lists_the_rest(out):
    filled = (out / "gradebook.csv").read_text("utf-8")
    assert filled == "Name,Mark /10\n张三,10\nEndless,\nAbe Sent,\n"
    page = (out / "report.html").read_text("utf-8")
    section = re.search('(?s)<section id="gradebook">.*?</section>', page)[0]
    order = "Left for you<.*endless.*Matched nobody<.*modules.*in nothing<.*Abe Sent"
    assert re.search(order, section, re.DOTALL)


@pytest.mark.parametrize("page", ["report.html", "feedback/no flip.html"])
def test_the_diagnosed_line_is_marked_in_the_program_as_text(out, page):
    text = (out / page).read_text("utf-8")
    assert re.search(r"<mark> +pygame.display.flip  # &lt;b&gt;</mark>", text)
    assert "has no brackets" in text and "def main()" in text and MARKUP not in text


@pytest.mark.slow
def test_the_report_in_a_browser(out, need):
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = need("chromium", "chromium-browser", "google-chrome")
    address = (out / "report.html").as_uri()
    with playwright.sync_playwright() as browsers:
        page = browsers.chromium.launch(executable_path=chromium).new_page()
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(address, timeout=120_000)
        assert [url for url in asked if not url.startswith("data:")] == [address]
        assert page.locator("article").count() == 8
        assert page.locator(".grid tbody tr").count() == 8
        assert page.locator("img:not([src^='data:image/png']), script").count() == 0
        assert page.locator("article").first.inner_text().count(MARKUP) >= 3
        assert "1.4" in page.locator("#faults").inner_text()
        page.locator(".grid a", has_text="张三").click()
        picture = page.locator("article:target img")
        assert picture.evaluate("picture => picture.naturalWidth") == 270


def test_marking_again_keeps_the_teachers_edits_and_skips_its_own_files(
    tmp_path, capsys
):
    export = write_folder(tmp_path, {"a.docx": "", "b.docx": ""})
    out = export / "marks"
    grade(export, out)
    (out / "grades.csv").write_bytes(b"my comments")
    assert grade(export, out) == 0
    assert list(rows(out)) == ["a", "b"]
    assert [path.name for path in out.glob("*-old-*")] == ["grades-old-1.csv"]
    assert (out / "grades-old-1.csv").read_bytes() == b"my comments"
    printed = capsys.readouterr().out
    assert "grades-old-1.csv" in printed
    assert "not a security sandbox" in printed


def test_no_page_of_an_earlier_class_stays_in_the_feedback(tmp_path):
    out = tmp_path / "marks"
    for name in "Ann", "Bo":
        grade(write_folder(tmp_path / name, {f"{name}.docx": ""}), out)
    assert sorted(page.relative_to(out).parts for page in out.glob("*/*")) == [
        ("feedback", "Bo.html"),
        ("feedback-old-1", "Ann.html"),
    ]


@pytest.mark.parametrize(
    "out, options, message",
    [
        (".", "", "a folder of its own"),
        ("a.py", "", "is a file"),
        ("Bo", "", "a folder of its own"),
        ("Bo/marks", "", "in the work of Bo"),
        ("marks", "--lesson=3z", "no exercise '3z'"),
        ("marks", "--points=10", "Add --gradebook"),
        ("marks", "--gradebook=missing.csv", "Cannot use missing.csv"),
        ("marks", "--gradebook=list.csv", "Add --points"),
    ],
)
def test_wrong_use_is_refused_before_anything_is_marked(
    tmp_path, monkeypatch, capsys, out, options, message
):
    monkeypatch.chdir(tmp_path)
    write_folder(
        tmp_path, {"a.py": GAME, "Bo/b.py": GAME, "list.csv": "Name,Mark\nBo,"}
    )
    before = set(tmp_path.rglob("*"))
    assert grade(tmp_path, tmp_path / out, *options.split()) == 2
    assert message in capsys.readouterr().err
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.slow
def test_an_exercise_is_marked_on_what_it_added(tmp_path):
    exercise, out = find_exercise("1c"), tmp_path / "marks"
    files = {"Ann.py": exercise.solution(), "Bo.py": exercise.starter()}
    assert grade(write_folder(tmp_path / "class", files), out, "--lesson=1C") == 0
    ann, bo = rows(out).values()
    assert (ann["lesson"], ann["result"], ann["lesson_percent"]) == (
        "1c",
        "passed",
        "100",
    )
    assert (bo["result"], bo["lesson_percent"]) == ("failed", "0")


def test_an_exercise_with_no_check_is_left_to_the_teacher(tmp_path, monkeypatch):
    monkeypatch.delitem(PLANS, "1c")
    export = write_folder(tmp_path / "class", {"Ann.py": GOOD, "Bo.py": "print(("})
    assert grade(export, tmp_path / "marks", "--lesson=1c") == 0
    ann, bo = rows(tmp_path / "marks").values()
    assert (ann["result"], ann["percent"], ann["lesson_percent"]) == ("unknown", "", "")
    assert "no automatic check" in ann["look_at"]
    assert (bo["result"], bo["lesson_percent"]) == ("failed", "")


@pytest.mark.slow
def test_any_snake_gets_advice_and_a_replay_and_no_mark(tmp_path):
    export = write_folder(tmp_path / "class", {"Ann.py": find_step("3").code()})
    out = tmp_path / "marks"
    assert cli.main(["grade", str(export), "--any-snake", "--out", str(out)]) == 0
    ann = rows(out)["Ann"]
    assert (ann["result"], ann["percent"], ann["lesson_percent"]) == ("advice", "", "")
    assert ann["check:wall"] == "pass"
    assert "data:image/gif" in (out / "feedback/Ann.html").read_text("utf-8")


def test_a_class_is_marked_as_far_as_a_step(tmp_path):
    files = {"Ann.py": find_step("1.4").code(), "Bo.py": find_step("1.3").code()}
    out = tmp_path / "marks"
    assert grade(write_folder(tmp_path / "class", files), out, "--lesson=1.4") == 0
    ann, bo = rows(out).values()
    assert (ann["result"], ann["percent"]) == ("passed", "100")
    assert (bo["result"], bo["step"]) == ("failed", "1.4 Fill and flip")
    assert "check:clock" not in ann
    assert "Step 1.4 Fill and flip" in (out / "report.html").read_text("utf-8")


@pytest.mark.parametrize("name", ["6", "6.1", "3.13", "three"])
def test_what_cannot_be_marked_is_refused(tmp_path, capsys, name):
    with pytest.raises(SystemExit, match="2"):
        grade(tmp_path, tmp_path / "marks", "--lesson", name)
    assert "a step such as 3.4" in capsys.readouterr().err


def test_an_unknown_encoding_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        grade(tmp_path, tmp_path / "marks", "--encoding", "zip")
    assert "is no encoding" in capsys.readouterr().err


@pytest.mark.slow
def test_the_benchmark_marks_the_class_that_it_makes():
    assert benchmark.measure(1, 2)["results"] == {"failed": 1, "passed": 1}


@pytest.mark.parametrize("lesson", benchmark.SLIPS)
def test_the_benchmarks_programs_all_differ_and_its_slips_fit_the_lesson(lesson):
    code = find_step(str(lesson)).code()
    assert [right for right, _ in benchmark.SLIPS[lesson] if right not in code] == []
    assert len({benchmark.program(lesson, number) for number in range(40)}) == 40
