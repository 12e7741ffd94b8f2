"""Where a sheet has its titles and its learners, and which column takes the marks."""

import re
import unicodedata
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from snake_course.errors import CourseError
from snake_course.marking.gradebook.matching import (
    ID_TITLE,
    PARTICIPANT,
    Matches,
    has_letters,
)
from snake_course.marking.gradebook.tables import Table
from snake_course.marking.wording import listed
from snake_course.messages import _, joined

NUMBER = r"\d+(?:[.,]\d+)?"
NAME_TITLE = (
    r"(student|learner|pupil|(student|full|first|last) ?name|name)s?"
    r"|(学生)?姓名|学生|名字"
)
MARK_TITLE = r"mark|grade|score|point|result|%|成绩|分数|得分|评分"
OTHER_TITLE = (
    r"comment|notes|remark|feedback|mail|phone|section|group|sis "
    r"|备注|评语|反馈|邮箱|电话|班级|小组|签名"
)
CANVAS_TITLE = r"(.+) \(\d+\)"  # an assignment, with its id
WORK_TITLE = (
    r"(?:snake |贪吃蛇 ?|\bl|"
    r"(?:lesson|step|exercise|步骤|练习|第(?=[ \d.]+[课节步]))\W*)"
    r"0?(\d+(?:\.\d+|[a-z](?![a-z\d]))?)"
)
POINTS_TITLE = (
    rf"(?:/|out of|(?:max\w*|满分)\W*)\s*({NUMBER})\W*$"
    rf"|({NUMBER}) ?(?:points|pts|marks|分)"
)
POINTS_ROW = r"points( possible)?|max(imum)?\.?( points| marks?| score)?|out of|满分"
SUM_ROW = r"(class )?(total|sum|average|mean|median)\W*|[合总]计|总分|平均(分|成绩)?"
CHINESE_DIGITS = str.maketrans("一二三四五", "12345")  # 第四课 is lesson 4.
MOST_LISTED = 12


class Moodle(NamedTuple):
    """Two columns of a grading worksheet."""

    grade: int
    maximum: int


class Layout:
    """A table in which some submissions have been found."""

    def __init__(self, table: Table, matches: Matches, column: str | None) -> None:
        self.table, self.matches, self._wanted = table, matches, column
        self._rows = table.rows
        self._matched = matches.claimed

    @cached_property
    def header(self) -> int | None:
        """The row of titles. A title or a note may stand above it."""

        def merit(number: int) -> tuple[bool, bool, int]:
            row = [_plain(cell) for cell in self._rows[number]]
            words = sum(map(has_letters, row))
            is_named = bool(self._wanted) and _plain(self._wanted or "") in row
            return any(re.fullmatch(NAME_TITLE, c) for c in row), is_named, words

        above = [n for n in range(min(self._matched)) if any(self._rows[n])]
        return max(above, key=merit, default=None)

    @property
    def titles(self) -> list[str]:
        """The title of each column."""
        return [] if self.header is None else self._rows[self.header]

    @cached_property
    def learners(self) -> dict[int, str]:
        """What to call the learner of each row."""
        id = self.matches.id
        words = [i for i, cell in enumerate(self._first) if has_letters(cell)]
        names = self.matches.names or [i for i in words if i != id][:1]
        found = {}
        for number in range((self.header or 0) + 1, len(self._rows)):
            row = self._rows[number]
            name = " ".join(filter(None, (row[column] for column in names)))
            if id is not None and row[id]:
                name = f"{name} ({row[id]})" if name else row[id]
            is_sum = any(re.fullmatch(SUM_ROW, _plain(cell)) for cell in row)
            if name and not is_sum and number != self._points_row:
                found[number] = name
        return found

    def column(self, assignment: str) -> int:
        """The column for the marks. It is a new one in a list that has no other."""
        if self.header is None:
            raise CourseError(
                _("The gradebook has no row of titles. Add one, such as: Name, Mark")
            )
        if self._wanted:
            found = self._named(self._wanted)
            if not found and not self._open_columns() and not self._is_export:
                return len(self.titles)
            problem = _("No one column is called {name!r}.").format(name=self._wanted)
        else:
            found = self._likeliest(assignment)
            problem = _("The gradebook does not tell which column takes the marks.")
        if len(found) == 1:
            return found[0]
        shown = [self.titles[i] for i in found or self._other_columns()]
        cure = _("Give --column one of these: {titles}.").format(
            titles=listed([repr(title) for title in shown], MOST_LISTED)
        )
        if not self._open_columns() and not self._is_export:
            cure = _("It has no empty column. Give --column the title of a new one.")
        raise CourseError(joined([problem, cure]))

    def points(self, column: int, row: int) -> float | None:
        """What full marks are worth in a cell, if the sheet tells."""
        title = _plain(self.titles[column] if self.titles[column:] else self._wanted)
        told = []
        if self._points_row is not None:
            told += self._rows[self._points_row][column : column + 1]
        if self._moodle and column == self._moodle.grade:
            told.append(self._rows[row][self._moodle.maximum])
        if not self._is_canvas:
            told += [max(found) for found in re.findall(POINTS_TITLE, title)]
            told += ["100"] if re.search("%|percent|百分制", title) else []
        return next(filter(None, map(_number, told)), None)

    @property
    def _first(self) -> list[str]:
        return self._rows[min(self._matched)]

    @property
    def _is_canvas(self) -> bool:
        return any(re.search(r"\bSIS\b", title, re.I) for title in self.titles)

    @property
    def _is_export(self) -> bool:
        return self._is_canvas or self._moodle is not None

    @cached_property
    def _moodle(self) -> Moodle | None:
        """In any language, Grade comes before a Maximum Grade such as 100.00."""
        titles = [_plain(title) for title in self.titles]
        if {"grade", "maximum grade"} <= set(titles):
            return Moodle(titles.index("grade"), titles.index("maximum grade"))
        if self.matches.id == 0 and PARTICIPANT.fullmatch(self._first[0]):
            for column in reversed(self._other_columns()[1:]):
                cells = " ".join({self._rows[row][column] for row in self._matched})
                if re.fullmatch(r"\d+[.,]\d\d", cells):
                    return Moodle(column - 1, column)
        return None

    @cached_property
    def _points_row(self) -> int | None:
        """Canvas's Points Possible, which has no id, or a teacher's row like it."""
        for number, row in enumerate(self._rows[: min(self._matched)]):
            id = self.matches.id
            has_no_id = self._is_canvas and id is not None and not row[id]
            is_labelled = any(re.fullmatch(POINTS_ROW, _plain(cell)) for cell in row)
            if (is_labelled or has_no_id) and any(map(_number, row)):
                return number
        return None

    def _named(self, name: str) -> list[int]:
        """The whole title, or else a part of it."""
        name, titles = _plain(name), [_plain(title) for title in self.titles]
        part = re.compile(rf"(?<![\w.]){re.escape(name)}(?!\.?\w)")
        tests: list[Callable[[str], object]] = [
            lambda title: title == name,
            lambda title: re.sub(CANVAS_TITLE, r"\1", title) == name,
            part.search,
        ]
        for test in tests:
            if found := [i for i in self._other_columns() if test(titles[i])]:
                return found
        return []

    def _likeliest(self, assignment: str) -> list[int]:
        if self._moodle:
            return [self._moodle.grade]
        titles = {i: _plain(self.titles[i]) for i in self._other_columns()}
        if self._is_canvas:
            titles = {i: t for i, t in titles.items() if re.fullmatch(CANVAS_TITLE, t)}
        work = {
            i: re.findall(WORK_TITLE, title.translate(CHINESE_DIGITS))
            for i, title in titles.items()
        }
        for name in assignment, assignment.partition(".")[0]:
            if ours := [i for i in titles if name in work[i]]:
                return ours
        found = [i for i in titles if not work[i]]
        if snake := [i for i in found if re.search("snake|贪吃蛇", titles[i])]:
            return snake
        found = [i for i in found if self._is_canvas or i in self._open_columns()]
        marks = [i for i in found if re.search(MARK_TITLE, titles[i])]
        return found if self._is_canvas else marks or found

    def _other_columns(self) -> list[int]:
        """Those with a title, but for the learners' names and ids."""
        known = (*self.matches.names, self.matches.id)
        return [i for i, title in enumerate(self.titles) if title and i not in known]

    def _open_columns(self) -> list[int]:
        """Those that could take marks: with an empty cell, and with no words."""
        found = []
        for column in self._other_columns():
            title = _plain(self.titles[column])
            cells = [self._rows[row][column] for row in self.learners]
            words = [cell for cell in cells if cell and _number(cell) is None]
            is_other = re.search(OTHER_TITLE, title) or ID_TITLE.search(title)
            is_full = all(self.table.is_taken(row, column) for row in self.learners)
            if not is_full and 2 * len(words) < len(cells) and not is_other:
                found.append(column)
        return found


def _plain(title: str | None) -> str:
    """Without case or spare spaces, such as those that spread 姓 名 over its cell."""
    words = unicodedata.normalize("NFKC", title or "").casefold().split()
    return re.sub("(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])", "", " ".join(words))


def _number(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if re.fullmatch(NUMBER, cell) else None
