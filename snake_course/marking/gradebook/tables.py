"""A CSV file or a workbook as rows of text, and the same file with cells filled in."""

import codecs
import csv
import io
import re
import warnings
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from openpyxl import Workbook, load_workbook
from openpyxl.cell import MergedCell

from snake_course.errors import CourseError
from snake_course.marking.decoding import encoding_of_text
from snake_course.marking.files import MB
from snake_course.messages import N_, _

LARGEST = 10 * MB
MOST_ROWS = 10_000
MOST_COLUMNS = 500  # that are looked at in a workbook
SEPARATORS = ",;\t|"
OLD_WORKBOOK, ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"  # how such files begin
OTHER_KIND = N_(
    "{path} is not a CSV file or an .xlsx workbook, or it has a password. "
    "Open it, and save it as one of those."
)

Rows = list[list[str]]
Numbers = dict[tuple[int, int], float]  # by row and column, which count from 0
Titles = dict[tuple[int, int], str]


class CsvTable:
    """A text file, as one separator divides it. Each row's own text is kept."""

    suffix, worksheet = ".csv", ""

    def __init__(self, text: str, encoding: str, separator: str) -> None:
        self._encoding, self._separator = encoding, separator
        self._start = "\ufeff" if text.startswith("\ufeff") else ""
        lines = io.StringIO(text.removeprefix(self._start), newline="").readlines()
        reader = csv.reader(lines, delimiter=separator)
        rows, self._records, read = [], [], 0
        for row in islice(reader, MOST_ROWS + 1):
            rows.append(row)
            self._records.append("".join(lines[read : reader.line_num]))
            read = reader.line_num
        self.rows = _even(rows)

    def is_taken(self, row: int, column: int) -> bool:
        """Whether a cell holds something already."""
        return any(self.rows[row][column : column + 1])

    def filled(self, numbers: Numbers, titles: Titles) -> bytes:
        """The file's own bytes, but for these cells."""
        point = self._decimal_point()
        texts = {at: f"{n:g}".replace(".", point) for at, n in numbers.items()}
        records = self._records.copy()
        for (row, column), text in (texts | titles).items():
            records[row] = self._with_cell(records[row], column, text)
        return "".join([self._start, *records]).encode(self._encoding, "replace")

    def _decimal_point(self) -> str:
        """As the sheet's own numbers have it, or else as goes with its separator."""
        cells = (cell for row in self.rows for cell in row)
        points = [m[1] for c in cells if (m := re.fullmatch(r"\d+([.,])\d\d?", c))]
        usual = "," if self._separator == ";" else "."
        return max(usual, ".", ",", key=points.count)

    def _with_cell(self, record: str, column: int, text: str) -> str:
        """The csv module would write every other cell anew, with its own quoting."""
        line, separator = record.rstrip("\r\n"), self._separator
        cell = rf'((?:"(?:[^"]|"")*")?[^{separator}]*)[{separator}]'
        cells = re.findall(cell, line + separator)
        cells += [""] * (column + 1 - len(cells))
        if cells[column].startswith('"') or re.search(f'["\r\n{separator}]', text):
            text = '"' + text.replace('"', '""') + '"'
        cells[column] = text
        return separator.join(cells) + record[len(line) :]


class XlsxTable:
    """One worksheet. Its rows hold what the formulas last showed."""

    suffix = ".xlsx"

    def __init__(self, book: Workbook, worksheet: str, rows: Rows) -> None:
        self._book, self.worksheet, self.rows = book, worksheet, _even(rows)

    def is_taken(self, row: int, column: int) -> bool:
        """Whether a cell holds something already, even a formula that shows nothing."""
        cell = self._book[self.worksheet].cell(row + 1, column + 1)
        return isinstance(cell, MergedCell) or bool(_text(cell.value))

    def filled(self, numbers: Numbers, titles: Titles) -> bytes:
        """The workbook with these cells set."""
        sheet, file = self._book[self.worksheet], io.BytesIO()
        for (row, column), number in numbers.items():
            sheet.cell(row + 1, column + 1, number)
        for (row, column), title in titles.items():
            sheet.cell(row + 1, column + 1, title).data_type = "s"
        self._book.save(file)
        return file.getvalue()


Table = CsvTable | XlsxTable


def read_tables(path: Path, given_encoding: str | None) -> list[Table]:
    """Every table that the file may be: one for each worksheet, or each separator."""
    if path.stat().st_size > LARGEST:
        raise CourseError(
            _("{path} is over {megabytes} MB. Keep one class in it.").format(
                path=path, megabytes=LARGEST // MB
            )
        )
    raw = path.read_bytes()
    tables: list[Table] = []
    if raw.startswith((ZIP, OLD_WORKBOOK)):
        tables += _worksheets(path, raw)
    else:
        tables += _csv_tables(path, raw, given_encoding)
    if any(len(table.rows) > MOST_ROWS for table in tables):
        raise CourseError(
            _("{path} has more than {most:,} rows. Keep one class in it.").format(
                path=path, most=MOST_ROWS
            )
        )
    return tables


def _csv_tables(path: Path, raw: bytes, given_encoding: str | None) -> list[CsvTable]:
    encoding = encoding_of_text(raw, given_encoding)
    if encoding == "utf_16":  # which would write back in this computer's byte order
        encoding += "_be" if raw.startswith(codecs.BOM_UTF16_BE) else "_le"
    try:
        text = raw.decode(encoding)
        return [CsvTable(text, encoding, separator) for separator in SEPARATORS]
    except (UnicodeError, csv.Error) as error:
        raise CourseError(_(OTHER_KIND).format(path=path)) from error


def _worksheets(path: Path, raw: bytes) -> Iterator[XlsxTable]:
    """The worksheet that was open when the file was saved comes first."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            book = load_workbook(io.BytesIO(raw), rich_text=True)
            shown = load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
    except Exception as error:  # openpyxl raises whatever its parsers do
        raise CourseError(_(OTHER_KIND).format(path=path)) from error
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet is not book.active):
        values = shown[sheet.title].iter_rows(
            max_row=min(sheet.max_row, MOST_ROWS),
            max_col=min(sheet.max_column, MOST_COLUMNS),
            values_only=True,
        )
        yield XlsxTable(book, sheet.title, [list(map(_text, row)) for row in values])


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


def _even(rows: Rows) -> Rows:
    """Rows of one length, with no spaces around their cells."""
    width = max(map(len, rows), default=0)
    return [[cell.strip() for cell in row] + [""] * (width - len(row)) for row in rows]
