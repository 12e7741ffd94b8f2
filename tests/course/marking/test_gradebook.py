"""A teacher's own sheet comes back with marks in it, and nothing else changed.

In a sheet below, <15> is a cell that is empty before, and holds 15 afterwards.
"""

import io
import re

import openpyxl
import pytest
from openpyxl.styles import Font

from snake_course.errors import CourseError
from snake_course.marking.gradebook.filling import Gradebook, SheetOptions
from tests.course.marking.made_up import LESSON_4, mark, stopped_at

THREE_QUARTERS = {"pause": "fail", "score": "fail", "wins": "fail"}
MOODLE = "_assignsubmission_file/"
CLASS = [mark("Ann Lee", "007"), mark("Zoë Müller", "12", **THREE_QUARTERS)]


@pytest.fixture
def fill(tmp_path):
    def fill(contents, marks=CLASS, column=None, points=None):
        path = tmp_path / "sheet"
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        submissions = [each.submission for each in marks]
        return Gradebook(
            SheetOptions(path, column, points), LESSON_4, submissions
        ).fill(marks)

    return fill


def before(sheet):
    return re.sub("<.*?>", "", sheet)


def after(sheet):
    return re.sub("[<>]", "", sheet)


CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Snake lesson 3 (8),Lesson 4 (9),Final Score
,,,,,Manual Posting,Manual Posting,
    Points Possible,,,,,10.00,20.00,(read only)
"Absent, Abe",3,12,abe,7A,,,
"Lee, Annabel",007,0031,alee,7A,,<20>,90.00
"Müller, Zoë",12,0032,zm,7A,9.00,<15>,90.00
"""
SHEETS = {
    "Canvas": CANVAS,
    "Canvas, translated": CANVAS.replace("Points Possible", "Punkte"),
    "Moodle": (
        '\ufeffIdentifier,"Full name",Status,Grade,"Maximum Grade",Comments\n'
        '"Participant 007","Ann Lee","Submitted - ""late""",<50>,50.00,"a,\r\nb"\n'
        '"Participant 12","Zoë Müller",Submitted,<37.5>,50.00,\n'
    ),
    "Moodle, translated": (
        'ID,"Vollständiger Name",Bewertung,Bestwertung,"Feedback als Kommentar"\n'
        'Teilnehmer/in007,"Ann Lee",<10>,"10,00",\n'
        'Teilnehmer/in12,"Zoë Müller",<"7,5">,"10,00",\n'
    ),
    "a title, semicolons and blank rows": (
        "Class 7A;Term 1\r\n\r\nNAME;MARK (OUT OF 10)\r\n;\r\n"
        "LEE, ANN;<10>\r\n\r\n muller zoe ;<7,5>"
    ),
    "all in quotes": '"Name","Mark %"\r"Ann Lee","<100>"\r"Zoë Müller","<75>"\r',
    "first and last names, and short rows": (
        "No\tSurname\tGiven\tSnake /4\tComments\n"
        "12\tLee\tAnn<\t4>\n7\tMüller\tZoë\t<3>\tGood\n8\tLee\tBo\n"
    ),
    "ids alone, one without its zeros": "ID,Mark /4\n7,<4>\n12,<3>\n",
    "007 beside 7": "ID,Mark /4\n7,\n007,<4>\n12,<3>\n",
    "a column of partners": (
        "Name,Partner,Mark /4\nAnn Lee,Zoë Müller,<4>\nZoë Müller,Ann Lee,<3>\n"
    ),
    "short titles": "Name,L3 /4,L4 /4,L5 /4\nAnn Lee,,<4>,\n",
    "two weeks": "Name,Snake 3 /4,Snake 4 /4\nAnn Lee,,<4>\n",
    "Moodle, in another order": "Maximum grade,Grade,Full name\n4.00,<4>,Ann Lee\n",
    "a row of points": "Name,Essay,Snake\nOut of,5,8\nAnn Lee,,<8>\nZoë Müller,4,<6>\n",
}


@pytest.mark.parametrize("name", SHEETS)
def test_only_the_marks_change(fill, name):
    assert fill(before(SHEETS[name])).contents.decode() == after(SHEETS[name])


@pytest.mark.parametrize(
    "start, encoding, name",
    [
        ("", "cp1252", "Zoë Müller"),
        ("", "gbk", "王伟"),
        ("\ufeff", "utf-16-le", "王伟"),
        ("\ufeff", "utf-16-be", "王伟"),
    ],
)
def test_the_encoding_stays(fill, start, encoding, name):
    sheet = f"{start}Name,Mark\r\n{name},<5>\r\n"
    filled = fill(before(sheet).encode(encoding), [mark(name)], points=5)
    assert filled.contents == after(sheet).encode(encoding)


@pytest.mark.parametrize("encoding", ["gbk", "utf-8-sig"])
@pytest.mark.parametrize(
    "titles, rest",
    [
        ("成绩（满分20）,评语", "<20>,"),
        ("成绩（百分制）,备注", "<100>,"),
        ("作文,得 分(10分)", ",<10>"),
        ("第三课 /5,第四课 /5", ",<5>"),
        ("第4周 /5,贪吃蛇 /5", ",<5>"),
        ("贪吃蛇3 /5,贪吃蛇4 /5", ",<5>"),
    ],
)
def test_a_chinese_class_list(fill, encoding, titles, rest):
    sheet = (
        f"高一（3）班,信息技术,第一学期,任课教师,王老师,2025年\r\n"
        f"序号,学号,姓\u3000名,{titles}\r\n"
        f"1,20250101,张\u3000三,{rest}\r\n2,20250102,欧阳玥,{rest}\r\n"
        f"3,20250103,李四,,\r\n,,平均成绩,,\r\n"
    )
    marks = [mark("张三"), mark("欧阳玥", "20250102")]
    filled = fill(before(sheet).encode(encoding), marks)
    assert filled.contents.decode(encoding) == after(sheet)
    assert filled.absent == ["李四 (20250103)"]


def test_what_is_in_doubt_is_left_and_listed(fill):
    marks = [
        mark("None of it", **stopped_at("food")),
        mark("Typo", **stopped_at("source")),
        mark("Crash", runs="fail", pause="runs"),
        mark("Unknown", wins="unknown"),
        mark("Excused"),
        mark("Stranger"),
        mark(""),
    ]
    sheet = "Name,Mark\nNone of it,<0>\nTypo,\nCrash,\nUnknown,\nExcused,EX\nAbe,\n"
    sheet += "Total,0\n"
    filled = fill(before(sheet), marks, points=10)
    assert filled.contents.decode() == after(sheet)
    assert [left.place for left in filled.left] == [1, 2, 3, 4]
    assert all(left.why for left in filled.left)
    assert [left.place for left in filled.unmatched] == [5, 6]
    assert filled.absent == ["Abe"]


def test_canvas_has_rows_that_are_nobodys(fill):
    assert fill(before(CANVAS)).absent == ["Absent, Abe (3)"]


TWINS = "ID,Name,Mark /4\n1001,王伟,{}\n1002,王伟,{}\n1003,Ann Lee,{}\n1004,Bo,4\n"


@pytest.mark.parametrize(
    "marks, cells",
    [
        (
            [mark("王伟", "1002", **THREE_QUARTERS), mark("王伟", "1001")],
            ["4", "3", ""],
        ),
        ([mark("1002"), mark("leeann")], ["", "4", "4"]),
        ([mark("王伟")], ["", "", ""]),
        ([mark("Ann Lee"), mark("Lee Ann")], ["", "", ""]),
        ([mark("Ann Lee", "1001"), mark("王伟", "1002")], ["", "4", ""]),  # they differ
        ([mark("Ann Lee", "2003")], ["", "", ""]),  # a namesake from another class
        ([mark("Pair 1", "1003", prefix=MOODLE)], ["", "", ""]),
        ([mark("Annabel Lee", "1003", prefix=MOODLE)], ["", "", "4"]),
    ],
)
def test_there_is_no_guess_between_two(fill, marks, cells):
    filled = fill(TWINS.format("", "", ""), [*marks, mark("Bo", "1004")])
    assert filled.contents.decode() == TWINS.format(*cells)


@pytest.mark.parametrize(
    "sheet, column",
    [
        ("Name,Week 1,Week 10\nAnn Lee,<2>,\n", "week 1"),
        ("Name,Quiz (1),Game (2)\nAnn Lee,,<2>\n", "GAME"),
        ('ID,Name<,"Snake, 4">\n007,Ann Lee<,2>\n9,Bo\n', "Snake, 4"),
    ],
)
def test_the_column_can_be_named(fill, sheet, column):
    assert fill(before(sheet), CLASS, column, 2).contents.decode() == after(sheet)


@pytest.mark.parametrize(
    "sheet, column, message",
    [
        ("Name,Week 1,Week 2\nAnn Lee,,\n", None, "one of these: 'Week 1', 'Week 2'"),
        ("Name,Week 1,Week 2\nAnn Lee,,\n", "Week 3", "No one column is called"),
        ("Name,Week 1,Week 2\nAnn Lee,,\n", "Week", "No one column is called"),
        ("Name,Lesson 3 /10\nAnn Lee,\n", None, "does not tell which column"),
        ("Name,Email\nAnn Lee,\n", None, "the title of a new one"),
        ("Name,Mark (4)\nAnn Lee,\n", None, "Add --points"),
        ("Ann Lee,\nBo,\n", None, "no row of titles"),
        ("Name,Mark\nBo,\n", None, "No name or id"),
        ("", None, "No name or id"),
        ("a\n" * 10_001, None, "more than 10,000 rows"),
        (b"\xd0\xcf\x11\xe0", None, "save it as one of those"),
        (b"PK\x03\x04", None, "save it as one of those"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_sheet_that_does_not_tell_is_refused(fill, sheet, column, message):
    with pytest.raises(CourseError, match=message):
        fill(sheet, CLASS, column)


def test_a_workbook_keeps_its_formulas_styles_and_other_worksheets(fill):
    book = openpyxl.Workbook()
    book.active.append(["Notes on", "Ann Lee"])
    sheet = book.create_sheet("7A")
    sheet.append(["Class 7A"])
    sheet.merge_cells("A1:D1")
    sheet.append(["Id", "Name", "Snake /20", "Twice"])
    sheet.append(["007", "Ann Lee", None, "=C3*2"])
    sheet.append([12, "Zoë Müller", None, "=C4*2"])
    sheet.append([13, "Bo", '=IF(1,"","")'])
    sheet["C3"].font, sheet["A4"].number_format = Font(bold=True), "000"
    file = io.BytesIO()
    book.save(file)

    def cells(contents):
        return {
            (sheet.title, cell.coordinate): (
                cell.value,
                cell.font.b,
                cell.number_format,
            )
            for sheet in openpyxl.load_workbook(io.BytesIO(contents))
            for row in sheet.rows
            for cell in row
        }

    filled = fill(file.getvalue(), [*CLASS, mark("Bo", "13")])
    assert filled.name == "gradebook.xlsx"
    assert cells(filled.contents) == cells(file.getvalue()) | {
        ("7A", "C3"): (20, True, "General"),
        ("7A", "C4"): (15, False, "General"),
    }


def test_a_column_of_formulas_does_not_wait_for_marks(fill):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Name", "Week 1 /4", "Total"])
    book.active.append(["Ann Lee", None, "=B2"])
    book.save(file)
    assert "'Week 1 /4'" in fill(file.getvalue()).where


def test_the_sheet_spells_out_a_name_that_canvas_squeezed(tmp_path):
    path = tmp_path / "sheet"
    path.write_text(before(CANVAS), encoding="utf-8")
    given = [mark("mullerzoe", "12").submission, mark("pair3", "007").submission]
    named = Gradebook(SheetOptions(path), LESSON_4, given).named(given)
    assert [one.name for one in named] == ["Müller, Zoë", "pair3"]
