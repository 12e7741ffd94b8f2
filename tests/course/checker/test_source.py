"""What is found without running a file."""

import pytest

from snake_course.checks.choosing import heading
from snake_course.judging.source import find_problems


@pytest.fixture
def problems(tmp_path):
    def problems(content, name="game.py"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return [(p.line, p.column, p.message) for p in find_problems(path)]

    return problems


@pytest.mark.parametrize(("start", "end"), [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")])
def test_strays_are_named_but_not_in_strings_or_comments(problems, start, end):
    lines = [
        "名字（1）  # 注释，“a”",
        'text = "你好，世界" + """（',
        '）"""',
        "print(“好，”)",
        "x\u00a0= 1 – 2\u200b",
    ]
    assert problems(start + end.join(lines)) == [
        (1, 3, "Replace the fullwidth left parenthesis (U+FF08) with ("),
        (1, 5, "Replace the fullwidth right parenthesis (U+FF09) with )"),
        (4, 7, 'Replace the left double quotation mark (U+201C) with "'),
        (4, 10, 'Replace the right double quotation mark (U+201D) with "'),
        (5, 2, "Replace the no-break space (U+00A0) with an ordinary space."),
        (5, 7, "Replace the en dash (U+2013) with -"),
        (5, 10, "Delete the zero width space (U+200B)."),
    ]


def test_a_full_width_digit_is_a_stray_unless_it_is_part_of_a_name(problems):
    assert problems("x１ = ２\n") == [
        (1, 6, "Replace the fullwidth digit two (U+FF12) with 2")
    ]


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbfx = 1\r\n",
        "# coding: gbk\nx = '你好'\n".encode("gbk"),
        "if True:\n\tx = '（'\n",
        "import random, time\nx = '\\d'\n",
    ],
)
def test_a_file_that_python_can_read_has_no_problems(problems, content):
    assert problems(content) == []


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("x = 1\ny = '你好'\n".encode("gbk"), 2, "old encoding"),
        ("# café\n".encode("cp1252"), 1, "old encoding"),
        ("x = 1\n".encode("utf-16"), 1, "UTF-16"),
        (b"PK\x03\x04word/document.xml", 1, "word processor"),
        (b"\xef\xbb\xbf\r\n", 1, "empty"),
        (b"#" * 1_000_001, 1, "larger than 1 MB"),
        ("x = " + "-" * 100_000 + "1", 1, "Python"),
        ("# coding: rot13\nx = 1\n", 1, "Python cannot read"),
        ("if True:\nx = 1\n", 2, "same column"),
        ("x = 1\nif x = 1:\n    pass\n", 2, "compares needs two"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_file_that_cannot_be_read_gets_one_message(problems, content, line, words):
    [(where, _, message)] = problems(content)
    assert where == line
    assert words in message


@pytest.mark.parametrize("name", ["pygame.py", "random.py", "dataclasses.py"])
def test_a_neighbour_that_hides_a_module_is_named(problems, name):
    problems("x = 1", name)
    [(_, _, message)] = problems("import pygame\nfrom dataclasses import dataclass\n")
    assert f"The file {name} in this folder hides" in message


@pytest.mark.parametrize(
    ("start", "name"),
    [
        ('"""3.10 No bursts', "3.10"),
        ("\ufeff# mine\r\n\r\n'''\r\n3b Wrap", "3b"),
        ('"""2d snake game"""', None),
        ('"""2.0.1 is my version"""', None),
        ('import pygame\n"""3.4"""', None),
    ],
)
def test_the_docstring_names_a_step_or_an_exercise(tmp_path, start, name):
    (tmp_path / "a.py").write_bytes(start.encode())
    assert heading(tmp_path / "a.py") == name
