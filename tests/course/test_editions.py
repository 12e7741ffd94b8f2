"""Each translation is whole, true to the English, and what the commands speak."""

import json
import os
import re
import subprocess
import sys

import nbformat
import pytest
from babel.messages.mofile import read_mo

from snake_course import messages
from snake_course.authoring.translating import catalogues, editions
from snake_course.authoring.translating.fidelity import departures
from snake_course.authoring.translating.sources import translated_pages
from snake_course.commands import cli
from snake_course.content.steps import find_step
from snake_course.messages import speaking
from snake_course.paths import course_root, edition

CHINESE = re.compile("[\u4e00-\u9fff]")
STALE = "To refresh it: python course.py refresh"
each_language = pytest.mark.parametrize(
    "folder", catalogues.language_folders(), ids=lambda folder: folder.name
)


def pairs(catalogue):
    """A singular with its first form, as a .po file and a .mo file both have them."""
    for message in list(catalogue)[1:]:
        both = message.id, message.string
        yield tuple(forms if isinstance(forms, str) else forms[0] for forms in both)


def compiled(code):
    with (messages.CATALOGUES / f"{code}.mo").open("rb") as file:
        return dict(pairs(read_mo(file)))


@each_language
def test_placeholders_code_numbers_and_links_are_kept(folder):
    assert list(departures(catalogues.read_language(folder))) == []


@each_language
def test_the_compiled_catalogue_is_fresh(folder):
    assert compiled(folder.name) == dict(pairs(catalogues.read_language(folder))), STALE


@each_language
def test_the_pages_and_the_notebooks_cells_are_fresh(folder):
    with speaking(folder.name):
        for page in translated_pages():
            stored = edition(page, folder.name)
            if page.suffix == ".md":
                assert stored.read_text("utf-8") == editions.page_text(page), STALE
            else:
                both = nbformat.read(stored, 4), editions.translated_notebook(page)
                old, new = ([cell.source for cell in one.cells] for one in both)
                assert old == new, STALE


@each_language
def test_a_message_is_quoted_as_the_tools_say_it(folder):
    """Troubleshooting is indexed by what you see."""
    known = catalogues.read_language(folder)
    theirs = dict(pairs(known))
    said = {
        english: theirs[english]
        for message in list(known)[1:]
        if message.locations[0][0].startswith("snake_course/")
        for english in [message.id if isinstance(message.id, str) else message.id[0]]
    }
    page = (course_root() / "docs" / "troubleshooting.md").read_text("utf-8")
    rows = re.findall(r'(?m)^\| ([^|]*"([^"|]+)"[^|]*?) \|', page)
    ours = [(cell, [t for e, t in said.items() if words in e]) for cell, words in rows]
    assert sum(bool(sayings) for _, sayings in ours) >= 5
    for cell, sayings in ours:
        if sayings and cell in theirs:
            quoted = re.findall('["“«]([^"”»]+)', theirs[cell])[-1]
            assert any(quoted in saying for saying in sayings), cell


def test_a_gbk_console_can_show_every_message():
    for message in list(catalogues.read_language(course_root() / "translations/zh"))[
        1:
    ]:
        if message.locations[0][0].startswith(("snake_course/", "lessons/")):
            new = set("".join(message.string)) - set("".join(message.id))
            assert "".join(new).encode("gbk", "ignore").decode("gbk") == "".join(new)


def course(*arguments, encoding="utf-8", **variables):
    unset = dict.fromkeys([messages.VARIABLE, "LC_ALL", "LC_MESSAGES", "LANG"], "")
    done = subprocess.run(
        [sys.executable, "-m", "snake_course", *map(str, arguments)],
        cwd=course_root(),
        env=os.environ | unset | {"PYTHONIOENCODING": encoding} | variables,
        capture_output=True,
        encoding=encoding,
    )
    return done.stdout + done.stderr


@pytest.mark.parametrize(
    "flags, variables, is_chinese",
    [
        ([], {}, False),
        ([], {"LANG": "zh_CN.GBK"}, True),
        ([], {"LANG": "de_DE.UTF-8"}, False),
        ([], {"LANG": "zh_CN.UTF-8", messages.VARIABLE: "en"}, False),
        ([], {messages.VARIABLE: "ZH-cn"}, True),
        (["--lang=en"], {messages.VARIABLE: "zh"}, False),
        (["--lang", "zh"], {messages.VARIABLE: "en"}, True),
    ],
)
def test_the_flag_then_the_variable_then_the_system(flags, variables, is_chinese):
    assert bool(CHINESE.search(course("--help", *flags, **variables))) == is_chinese


@pytest.mark.parametrize("flags", [["--lang", "fr"], ["--lang"]])
def test_a_language_that_we_lack_is_refused(flags, capsys):
    assert cli.main(["lesson", *flags]) == 2
    assert "--lang en|zh" in capsys.readouterr().err


def test_a_failed_check_in_a_gbk_console_and_as_json(tmp_path):
    program = tmp_path / "蛇.py"
    program.write_text(find_step("1.3").code().replace("pygame.QUIT", "pygame.QUT"))
    check = ["check", program, "--lesson", "1.3"]
    system = {"LANG": "zh_CN.UTF-8", "SNAKE_COURSE_WORK": str(tmp_path)}
    said = course(*check, encoding="gbk", **system)
    assert "未通过" in said and "QUT" in said and "\\u" not in said

    unasked = json.loads(course(*check, "--json", **system))
    asked = json.loads(course(*check, "--json", "--lang", "zh", **system))
    assert not CHINESE.search(unasked["diagnosis"]["message"])
    assert CHINESE.search(asked["diagnosis"]["message"])
    assert [(c["id"], c["status"]) for c in asked["checks"]] == [
        (c["id"], c["status"]) for c in unasked["checks"]
    ]


def in_chinese(work, *arguments):
    variables = {"SNAKE_COURSE_WORK": str(work), messages.VARIABLE: "zh"}
    return course(*arguments, encoding="gbk", **variables)


def test_a_file_saved_as_gbk_is_told_its_cure_and_nothing_else(tmp_path):
    (tmp_path / "snake.py").write_text("import pygame  # 游戏\n", "gbk")
    for name in "check", "hint":
        said = in_chinese(tmp_path, name)
        assert "UTF-8" in said and "判断不出" not in said


def test_a_copy_with_chinese_comments_is_listed_in_line_with_the_rest(tmp_path):
    in_chinese(tmp_path, "start", "1a")
    assert CHINESE.search((tmp_path / "exercise_1a.py").read_text("utf-8"))
    rows = re.findall(r"(?m)^(.*)  \d[a-z] ", in_chinese(tmp_path, "progress"))
    assert {row.strip() for row in rows} == {"已开始", "-"}
    assert len({messages.columns(row) for row in rows}) == 1


def test_a_list_in_a_gbk_console_has_no_escapes(tmp_path):
    (tmp_path / "snake.py").write_text(find_step("1.6").code())
    said = in_chinese(tmp_path, "hint", "1.7")
    assert " - `" in said and "\\u" not in said
