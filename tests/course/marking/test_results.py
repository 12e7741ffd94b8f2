"""From the checker's reports to marks, cells and files. No program is run here."""

import csv
import io
from pathlib import Path

import pytest

from snake_course.content.steps import find_step
from snake_course.judging.report import Report, Result
from snake_course.marking import marks as marking
from snake_course.marking.files import ExportReader
from snake_course.marking.grades import as_text, grades_csv
from snake_course.marking.keeping import save_keeping_older
from snake_course.marking.marks import Mark, Marker
from snake_course.marking.page import report_html
from snake_course.marking.submissions import Submission, find_submissions
from snake_course.marking.summary import common_faults, lesson_checks, to_look_at
from tests.course.marking.exports import GAME, write_folder

CHECKS = lesson_checks("4")


def report(**outcomes):
    """Every check passes but these. An outcome that is a check's id is a skip."""
    results = []
    for check in CHECKS:
        status = outcomes.get(check.id, "pass")
        cause = status if status in outcomes else ""
        status = "skipped" if cause else status
        message = f"About {check.id}."
        results.append(
            Result(check.id, status, message, check.title, check.step, cause=cause)
        )
    return Report(Path("snake.py"), "Lesson 4", results)


def mark(notes=(), **outcomes):
    return Mark(Submission("Ann", "", "Ann.py", ()), report(**outcomes), notes=notes)


def row(mark):
    [only] = csv.DictReader(io.StringIO("".join(grades_csv([mark], "4"))))
    return only


def test_an_unknown_and_what_it_hides_do_not_count():
    doubtful = mark(food="unknown", eats="food")
    cells = row(doubtful)
    assert (cells["result"], cells["percent"]) == ("unknown", "100")
    assert cells["checks_passed"] == cells["out_of"] == str(len(CHECKS) - 2)
    assert "About food." in cells["look_at"]
    assert cells["first_fault"] == ""
    assert common_faults([doubtful]) == []
    page = "".join(report_html([doubtful], "4", Path("class")))
    assert "About food. This does not count against you." in page


def test_a_fault_and_what_it_hides_do_count():
    cells = row(mark(food="unknown", eats="food", walls="fail", bite="walls"))
    assert (cells["result"], cells["step"]) == ("failed", "3.11 Walls")
    assert cells["checks_passed"] == str(len(CHECKS) - 4)
    assert cells["out_of"] == str(len(CHECKS) - 2)


def test_the_commonest_fault_comes_first_with_its_step():
    marks = [mark(source="fail"), mark(walls="fail"), mark(), mark(walls="fail")]
    walls, typing = common_faults(marks)
    assert (walls.step.name, walls.learners) == ("3.11", [1, 3])
    assert (typing.step, typing.learners) == (None, [0])


@pytest.mark.parametrize("fault", ["source", "runs"])
def test_a_score_that_one_slip_ruined_is_pointed_out(fault):
    stopped = mark(**{fault: "fail"}, food=fault)
    assert to_look_at([mark(walls="fail", bite="walls"), stopped]) == [1]
    assert "may be far too low" in row(stopped)["look_at"]


def test_notes_for_the_teacher_stay_off_the_learners_slip():
    page = "".join(report_html([mark(notes=("A note.",))], "4", Path("class")))
    for_teacher, slips = page.split('<section id="feedback">')
    assert "A note." in for_teacher
    assert "A note." not in slips


def test_an_unknown_is_listed_before_mere_notes():
    marks = [mark(notes=("A note.",)), mark(), mark(food="unknown")]
    assert to_look_at(marks) == [2, 0]


@pytest.mark.parametrize(
    "text",
    ["=1+1", "+1", "-1+2", "@SUM(A1)", " =1", "＝1", "007", "1" * 18, "7-2", "3E5"],
)
def test_a_cell_that_a_spreadsheet_would_change_is_marked_as_text(text):
    assert as_text(text) == f"'{text}"


@pytest.mark.parametrize(
    "text, cell",
    [
        ("a;=1", "a;'=1"),
        ("\t=1", "' =1"),
        ("a\r\n=1\0", "a =1 "),
        ("Lee-Wu, 张三", "Lee-Wu, 张三"),
        ("20250001", "20250001"),
    ],
)
def test_other_cells(text, cell):
    assert as_text(text) == cell


def marked(tmp_path, monkeypatch, files, check):
    monkeypatch.setattr(marking, "check_file", lambda path, *_, **__: check(path))
    with ExportReader() as reader:
        submissions = find_submissions(write_folder(tmp_path, files), reader)
        return dict(Marker("4", tmp_path).mark_all(submissions))


def test_the_best_of_several_programs_is_marked(tmp_path, monkeypatch):
    reports = {
        "lesson4": report(walls="fail", food="fail"),
        "main": report(food="fail"),
        "old": report(walls="fail", food="fail", text="fail"),
    }
    files = {f"Ann/{name}.py": GAME for name in reports} | {"Bo/": ""}
    ann = marked(tmp_path, monkeypatch, files, lambda path: reports[path.stem])[0]
    assert ann.file == "main.py"
    assert ann.notes == ("main.py was marked. Also handed in: lesson4.py, old.py.",)


def test_what_the_course_gave_cannot_pass_for_the_learner(tmp_path, monkeypatch):
    files = {
        "Ann/mine.py": GAME,
        "Ann/lesson4.py": find_step("4").source(),
        "Ann/main.py": f'"""4a An exercise"""\n{GAME}',
        "Bo/": "",
    }

    def check(path):
        return report(food="fail") if path.stem == "mine" else report()

    ann = marked(tmp_path, monkeypatch, files, check)[0]
    assert (ann.file, ann.result) == ("mine.py", "failed")
    assert "Also handed in: lesson4.py, main.py" in ann.notes[0]


@pytest.mark.parametrize("first_line", ["", '"""3.6 Plain functions"""\n'])
def test_faithful_typing_is_the_learners_own_work(tmp_path, monkeypatch, first_line):
    files = {
        "Ann/snake.py": GAME,
        "Ann/caught_up.py": first_line + find_step("4").code(),
        "Bo/": "",
    }

    def check(path):
        return report(food="fail") if path.stem == "snake" else report()

    ann = marked(tmp_path, monkeypatch, files, check)[0]
    assert (ann.file, ann.result) == ("caught_up.py", "passed")
    assert "has the same code as step 4.10" in ann.notes[-1]


def test_a_class_within_the_class_is_pointed_out(tmp_path, monkeypatch):
    files = {f"7A/{number}.py": GAME for number in range(30)} | {"7B/": ""}
    tried = []

    def check(path):
        tried.append(path)
        return report(food="fail")

    assert "a whole class" in marked(tmp_path, monkeypatch, files, check)[0].notes[1]
    assert len(tried) == 3


def test_an_error_in_the_checker_costs_one_row(tmp_path, monkeypatch):
    files = {"a.py": GAME, "b.py": GAME}
    marks = marked(tmp_path, monkeypatch, files, lambda p: {"b": report()}[p.stem])
    assert [marks[0].result, marks[1].result] == ["not marked", "passed"]
    assert "KeyError" in marks[0].reason


def contents(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def test_no_earlier_file_is_lost_and_none_is_kept_twice(tmp_path):
    path = tmp_path / "grades.csv"
    said = [save_keeping_older(path, [text], "utf-8") for text in "abbc"]
    assert contents(tmp_path) == {
        "grades-old-1.csv": "a",
        "grades-old-2.csv": "b",
        "grades.csv": "c",
    }
    assert "grades-old-2.csv" in said[-1]


def test_a_file_that_a_spreadsheet_has_locked_is_left_alone(tmp_path, monkeypatch):
    path = tmp_path / "grades.csv"
    save_keeping_older(path, ["a"], "utf-8")
    rename = Path.rename

    def rename_unless_locked(source, target):
        if source == path:
            raise PermissionError
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", rename_unless_locked)
    assert "grades-new-1.csv" in save_keeping_older(path, ["b"], "utf-8")
    assert contents(tmp_path) == {"grades.csv": "a", "grades-new-1.csv": "b"}


def test_an_interrupted_write_leaves_the_earlier_file(tmp_path):
    def interrupted():
        yield "b"
        raise KeyboardInterrupt

    save_keeping_older(tmp_path / "grades.csv", ["a"], "utf-8")
    with pytest.raises(KeyboardInterrupt):
        save_keeping_older(tmp_path / "grades.csv", interrupted(), "utf-8")
    assert contents(tmp_path) == {"grades.csv": "a"}
