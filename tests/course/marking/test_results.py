"""From the checker's reports to marks, cells and files. No program is run here."""

import csv
import io
import re
import zipfile
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

from snake_course.content.exercises import find_exercise
from snake_course.content.steps import find_step, order
from snake_course.judging.report import Diagnosis
from snake_course.marking import marker
from snake_course.marking.assignment import Assignment
from snake_course.marking.files import ExportReader
from snake_course.marking.grades import as_text, grades_csv, grades_xlsx
from snake_course.marking.keeping import save_keeping_older
from snake_course.marking.marker import Marker
from snake_course.marking.pages import report_html, write_feedback
from snake_course.marking.submissions import find_submissions
from snake_course.marking.summary import (
    common_faults,
    headline,
    noting_identical,
    to_look_at,
)
from tests.course.marking.exports import GAME, write_folder
from tests.course.marking.made_up import LESSON_4, mark, report, stopped_at

CHECKS = LESSON_4.checks


def row(mark):
    [only] = csv.DictReader(io.StringIO(grades_csv([mark]).decode("utf-8-sig")))
    return only


def feedback(tmp_path, *marks):
    folder = tmp_path / "feedback"
    folder.mkdir()
    write_feedback(marks, folder, tmp_path / "feedback.zip")
    return contents(folder)


@pytest.mark.parametrize(
    "name, outcomes, percent, is_sure",
    [
        ("4", {}, "100", True),
        ("4", stopped_at("food"), "0", True),  # lesson 3, and no more
        ("4", {"pause": "fail", "score": "fail", "wins": "fail"}, "75", True),
        ("4", {"stall": "fail"}, "100", True),  # a fault of lesson 3
        ("4", {"wins": "unknown"}, "100", False),
        ("4", stopped_at("food", "unknown"), "", False),
        ("4", stopped_at("source"), "", False),
        ("4", {"runs": "fail", "pause": "runs"}, "91", False),
        ("4", stopped_at("clock"), "0", False),  # All of lesson 4 may be there.
        ("4.3", stopped_at("grows"), "80", True),
        ("3.4", stopped_at("body"), "50", True),
        ("1", stopped_at("window"), "0", True),
    ],
)
def test_the_mark_is_of_what_the_lesson_added(name, outcomes, percent, is_sure):
    made = mark(assignment=Assignment(name), **outcomes)
    assert (row(made)["lesson_percent"], not made.doubts) == (percent, is_sure)


@pytest.mark.parametrize("fault", ["food", "eats"])
def test_a_low_mark_that_one_line_would_mend_is_in_doubt(fault):
    low = mark(**stopped_at(fault))
    low.report.diagnosis = Diagnosis("snake.py", 9, "", "", True, "", mend="a diff")
    assert "One fault may hide" in low.doubts[0]


def test_an_exercises_own_check_is_taught_by_no_step(monkeypatch):
    monkeypatch.setattr(Assignment, "added", frozenset({"head-turns"}))
    made = mark(assignment=Assignment("3f"), **{"head-turns": "fail"})
    assert row(made)["step"].startswith("Exercise 3f ")
    page = "".join(report_html([made], Path("7A")))
    assert "<td>Exercise 3f " in page and "teaches this" not in page


def test_faithful_typing_needs_no_look_and_no_program_is_no_doubtful_mark():
    marks = [replace(mark(), likeness="As step 4.10."), replace(mark(), report=None)]
    assert to_look_at(marks) == [] and "In doubt" not in headline(marks)
    assert row(marks[0])["look_at"] == "As step 4.10."


@pytest.mark.parametrize(
    "name, code, is_sure",
    [("3d", "", True), ("3d", "TRIED = 1", False), ("3c", "TRIED = 1", True)],
)
def test_a_zero_for_a_changed_starter_is_in_doubt_unless_it_is_a_hunt(
    tmp_path, monkeypatch, name, code, is_sure
):
    monkeypatch.setattr(Assignment, "added", frozenset({"walls"}))
    files = {"Ann.py": find_exercise(name).starter() + code, "Bo/": ""}
    failed = report(walls="fail")
    ann = marked(tmp_path, monkeypatch, files, lambda _: failed, Assignment(name))[0]
    assert (ann.lesson_score.percent, not ann.doubts) == (0, is_sure)


def test_the_grid_is_in_the_order_of_teaching_and_shows_every_doubt():
    page = "".join(report_html([mark(), mark(**stopped_at("source"))], Path("7A")))
    steps = re.findall(r'<th scope="col".*?<span>(\S+)', page)
    assert len(steps) == len(CHECKS) and steps == sorted(steps, key=order)
    assert "<td> ?</td>" in page and "In doubt, and left out: 1." in page


def test_an_exercise_must_keep_what_its_starter_did(monkeypatch):
    monkeypatch.setattr(Assignment, "added", frozenset({"tail"}))
    hunt = Assignment("4c")
    assert mark(assignment=hunt).lesson_score == (1, 1)
    assert mark(assignment=hunt, bite="fail").lesson_score == (1, 2)


def test_new_columns_move_none_of_the_released_ones():
    assert list(row(mark()))[-4:] == ["check:pause", "format", "lesson_percent", "late"]


def test_the_workbook_keeps_text_as_text_and_numbers_as_numbers():
    made = mark("=1+1\x07", "007", assignment=Assignment("3.10"))
    sheet = openpyxl.load_workbook(io.BytesIO(grades_xlsx([made]))).active
    cells = {title.value: cell for title, cell in zip(*sheet.rows)}
    assert [cell.value for cell in sheet[2][:3]] == ["=1+1 ", "007", 100]
    assert (cells["name"].data_type, cells["lesson"].value) == ("s", "3.10")
    assert set(cells) == set(row(made))


def test_an_unknown_and_what_it_hides_do_not_count(tmp_path):
    doubtful = mark(food="unknown", eats="food")
    cells = row(doubtful)
    assert (cells["result"], cells["percent"]) == ("unknown", "100")
    assert cells["checks_passed"] == cells["out_of"] == str(len(CHECKS) - 2)
    assert "About food." in cells["look_at"]
    assert cells["first_fault"] == ""
    assert common_faults([doubtful]) == []
    page = feedback(tmp_path, doubtful)["Ann.html"]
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


def test_a_learners_page_has_nothing_for_the_teacher_or_of_anybody_else(tmp_path):
    same = [replace(mark(name, walls="fail"), digest="1") for name in ("Ann", "Ben")]
    refused = replace(mark("Cy"), report=None, reason="Ask for the work again.")
    marks = noting_identical([*same, refused])
    assert "to the work of Ben" in marks[0].notes[0]
    pages = feedback(tmp_path, *marks)
    assert "About walls." in pages["Ann.html"]
    assert "Ben" not in pages["Ann.html"] and "identical" not in pages["Ann.html"]
    assert "Ask for" not in pages["Cy.html"] and "you handed in" in pages["Cy.html"]


def test_the_zip_is_named_as_the_export_was(tmp_path):
    names = [
        "Ann Lee_47_assignsubmission_file/a.py",
        "Ann Lee_47_assignsubmission_onlinetext/onlinetext.html",
        "Bo_48_assignsubmission_file_a.py",
        "wucy_LATE_12_98001_a.py",
        "yudi_13_98002_a.py",
        "20250101-王伟.py",
        "20250102-王伟.py",
        "snake.py",
    ]
    export = write_folder(tmp_path / "class", dict.fromkeys(names, GAME))
    found = find_submissions(export, ExportReader())
    pages = feedback(tmp_path, *(replace(mark(), submission=one) for one in found))
    with zipfile.ZipFile(tmp_path / "feedback.zip") as archive:
        assert archive.namelist() == [
            "Ann Lee_47_assignsubmission_file/feedback.html",
            "Bo_48_assignsubmission_file_feedback.html",
            "wucy_LATE_12_98001_feedback.html",
            "yudi_13_98002_feedback.html",
            "王伟 20250101.html",
            "王伟 20250102.html",
        ]
        assert archive.read(archive.namelist()[0]).decode() == pages["Ann Lee 47.html"]


def test_an_unknown_is_listed_before_mere_notes():
    marks = [replace(mark(), notes=("A note.",)), mark(), mark(food="unknown")]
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


def marked(tmp_path, monkeypatch, files, check, assignment=LESSON_4):
    monkeypatch.setattr(
        marker, "run_plan", lambda path, *_, **__: replace(check(path), file=path)
    )
    with ExportReader() as reader:
        submissions = find_submissions(write_folder(tmp_path, files), reader)
        return dict(Marker(assignment, tmp_path).mark_all(submissions))


@pytest.mark.parametrize("outcomes, plays", [({}, 2), ({"walls": "fail"}, 3)])
def test_the_same_work_is_played_once_and_noted_unless_ours(
    tmp_path, monkeypatch, outcomes, plays
):
    monkeypatch.setattr(marker, "MOST_AT_ONCE", 1)
    ours, played = find_step("4").source(), []
    programs = [GAME, GAME, ours, ours, f"# Di\n{ours}", f"# Di\n{ours}"]
    files = {f"{number}/snake.py": code for number, code in enumerate(programs)}
    marks = marked(
        tmp_path, monkeypatch, files, lambda p: played.append(p) or report(**outcomes)
    )
    marks = noting_identical([marks[place] for place in range(6)])
    assert len(played) == plays
    assert marks[4].files[0].read_text("utf-8").startswith("# Di")
    assert [m.submission.name for m in marks if m.notes] == [*"0145"]


def test_a_game_that_never_had_the_bug_cannot_pass_for_a_hunt(tmp_path, monkeypatch):
    monkeypatch.setattr(Assignment, "added", frozenset({"walls"}))
    files = {"Ann/snake.py": GAME, "Ann/exercise_3c.py": GAME, "Bo/": ""}

    def check(path):
        return report() if path.stem == "snake" else report(walls="fail")

    ann = marked(tmp_path, monkeypatch, files, check, Assignment("3c"))[0]
    assert (ann.file, ann.lesson_score.percent) == ("exercise_3c.py", 0)


def test_a_build_is_looked_for_in_its_starter_and_in_ones_own_game(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(Assignment, "added", frozenset({"head-turns"}))
    files = {"Ann/snake.py": GAME, "Ann/mine.py": find_exercise("3f").starter()}
    played = []

    def check(path):
        played.append((path.name, path.with_name("head.png").exists()))
        return report(walls="fail")

    ann = marked(tmp_path, monkeypatch, files | {"Bo/": ""}, check, Assignment("3f"))[0]
    assert played == [("mine.py", True), ("snake.py", True)]
    assert "the starter of exercise 3f" in ann.likeness


@pytest.mark.parametrize("fault, is_sure", [("numbers", False), ("arrows", True)])
def test_an_exercise_that_replaced_part_of_a_lesson_puts_its_mark_in_doubt(
    tmp_path, monkeypatch, fault, is_sure
):
    lesson = Assignment("2")

    def play(path, plan, **options):
        if plan.title.startswith("Exercise 2e"):
            return report(Assignment("2e"))
        return replace(report(lesson, **{fault: "fail"}), file=path)

    monkeypatch.setattr(marker, "run_plan", play)
    export = write_folder(tmp_path / "class", {"Ann.py": GAME})
    [ann] = find_submissions(export, ExportReader())
    made = Marker(lesson, tmp_path).mark(ann)
    assert (made.result, not made.doubts) == ("failed", is_sure)
    assert is_sure or "It holds exercise 2e" in made.doubts[0]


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
    assert "has the same code as step 4.10" in ann.likeness


def test_a_class_within_the_class_is_pointed_out(tmp_path, monkeypatch):
    files = {f"7A/{number}.py": GAME for number in range(30)} | {"7B/": ""}
    tried = []

    def check(path):
        tried.append(path)
        return report(food="fail")

    assert "a whole class" in marked(tmp_path, monkeypatch, files, check)[0].notes[1]
    assert len(set(tried)) == 3


def test_an_error_in_the_checker_costs_one_row(tmp_path, monkeypatch):
    files = {"a.py": GAME, "b.py": f"{GAME}B = 1"}
    marks = marked(tmp_path, monkeypatch, files, lambda p: {"b": report()}[p.stem])
    assert [marks[0].result, marks[1].result] == ["not marked", "passed"]
    assert "KeyError" in marks[0].reason


def contents(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def test_no_earlier_file_is_lost_and_none_is_kept_twice(tmp_path):
    path = tmp_path / "grades.csv"
    said = [save_keeping_older(path, [text.encode()]) for text in "abbc"]
    assert contents(tmp_path) == {
        "grades-old-1.csv": "a",
        "grades-old-2.csv": "b",
        "grades.csv": "c",
    }
    assert "grades-old-2.csv" in said[-1]


def test_a_file_that_a_spreadsheet_has_locked_is_left_alone(tmp_path, monkeypatch):
    path = tmp_path / "grades.csv"
    save_keeping_older(path, [b"a"])
    rename = Path.rename

    def rename_unless_locked(source, target):
        if source == path:
            raise PermissionError
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", rename_unless_locked)
    assert "grades-new-1.csv" in save_keeping_older(path, [b"b"])
    assert contents(tmp_path) == {"grades.csv": "a", "grades-new-1.csv": "b"}


def test_an_interrupted_write_leaves_the_earlier_file(tmp_path):
    def interrupted():
        yield b"b"
        raise KeyboardInterrupt

    save_keeping_older(tmp_path / "grades.csv", [b"a"])
    with pytest.raises(KeyboardInterrupt):
        save_keeping_older(tmp_path / "grades.csv", interrupted())
    assert contents(tmp_path) == {"grades.csv": "a"}
