"""What the stored notebooks hold, read without running them."""

import re
import sys
from itertools import pairwise

import nbformat
import pytest
from bs4 import BeautifulSoup

from snake_course.authoring.notebooks import METADATA
from snake_course.content.steps import (
    LESSONS,
    REFACTOR,
    all_steps,
    find_step,
    order,
    step_before,
)
from snake_course.content.turns import find_turn, lesson_turns
from snake_course.messages import columns
from snake_course.notebook.cells import only_shows
from snake_course.paths import course_root, notebook_paths

PATHS = notebook_paths()
NUMBERED = [path for path in PATHS if path.name[2] == "_"]  # 05b is not the sixth
TAUGHT = [step for step in all_steps() if step.lesson != REFACTOR]
each_notebook = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
each_edition = pytest.mark.parametrize(
    "path",
    [*PATHS, *sorted(course_root().glob("notebooks/[a-z]*/*.ipynb"))],
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)


def cells(path, kind=None):
    found = nbformat.read(path, 4).cells
    return [cell for cell in found if kind in (None, cell.cell_type)]


def prose(path):
    return "\n\n".join(cell.source for cell in cells(path, "markdown"))


def outputs(path):
    return [output for cell in cells(path, "code") for output in cell.outputs]


def section(step):
    """The cells from a step's heading to the next heading."""
    found = []
    for cell in cells(NUMBERED[step.lesson]):
        if found and cell.cell_type == "markdown" and cell.source.startswith("## "):
            break
        if found or cell.source.startswith(f"## {step.name} {step.title}\n"):
            found.append(cell)
    if step.lesson == REFACTOR:  # Its diff stands in the notebook's optional end.
        call = f'diff("{step.name}")'
        found += [cell for cell in cells(NUMBERED[REFACTOR]) if cell.source == call]
    return found


@each_edition
def test_it_is_stored_executed_and_small(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    assert notebook.metadata == METADATA
    counts = [cell.execution_count for cell in cells(path, "code")]
    assert counts and counts == list(range(1, len(counts) + 1))
    assert path.stat().st_size <= 1_500_000


@each_notebook
def test_no_cell_escapes_nbval(path):
    for cell in cells(path, "code"):
        assert not re.search(
            "nbval|raises-exception", f"{cell.metadata}{cell.source}", re.I
        )


@each_edition
def test_no_output_is_a_warning_or_tells_of_this_machine(path):
    for output in outputs(path):
        assert output.output_type != "error" and output.get("name") != "stderr"
        text = output.get("text") or output.data["text/plain"]
        for private in [str(course_root()), sys.prefix, " at 0x"]:
            assert private not in text


@each_edition
def test_it_reads_on_a_host_that_strips_scripts_and_animations(path):
    for data in (output.get("data", {}) for output in outputs(path)):
        assert set(data) <= {"text/plain", "text/html", "image/png"}
        page = BeautifulSoup(data.get("text/html", ""), "html.parser")
        assert not page.select("script, style, iframe")
        assert bool(page.img) == ("image/png" in data)
        assert all(columns(picture["alt"]) >= 10 for picture in page.select("img"))


@each_notebook
def test_it_opens_with_objectives_and_closes_with_key_points_and_a_link(path):
    text = prose(path)
    headings = re.findall(r"(?m)^## (.*)", text)
    assert text.startswith("# ")
    assert headings[0] == "Objectives" and "Key points" in headings[-2:]
    following = dict(pairwise(PATHS)).get(path)
    assert f"]({following.name if following else ''}" in text.split("## Key points")[1]


@each_edition
def test_its_links_work_from_the_original_and_from_the_learners_copy(path):
    for link in re.findall(r"\]\(([^)#]+)", prose(path)):
        assert (path.parent / link).is_file(), link
        assert link.startswith("../") or link.endswith(".ipynb"), link


@each_notebook
def test_no_link_opens_a_step_for_editing(path):
    assert not re.findall(r"\]\(\.\./(?:lessons|final/steps)/.*?\.py", prose(path))


@pytest.mark.parametrize("path", NUMBERED[1:7], ids=lambda path: path.stem)
def test_a_lesson_needs_no_terminal(path):
    said = [output.get("text") or output.data["text/plain"] for output in outputs(path)]
    assert not re.findall(r"terminal|course\.py", " ".join([prose(path), *said]))


@each_notebook
def test_pygame_is_silenced_before_it_is_imported(path):
    """The tests' own environment hides its banner, so the outputs cannot tell."""
    code = "\n".join(cell.source for cell in cells(path, "code"))
    assert "import pygame" not in code.partition("from snake_course.notebook")[0]


@each_notebook
def test_the_prose_never_calls_a_thing_easy(path):
    assert not re.findall(r"(?i)\b(?:simply|just|obviously)\b", prose(path))


@pytest.mark.parametrize("step", all_steps()[len(TAUGHT) :], ids=lambda step: step.name)
def test_a_refactoring_says_in_words_what_to_move(step):
    text = "\n".join(cell.source for cell in section(step))
    parts = ["**Predict.**", "excerpt(", "**In your file.**", "**Why it works.**"]
    parts += [f'see("{step.name}")', f'check("{step.name}")']
    assert re.search(".*".join(map(re.escape, parts)), text, re.DOTALL)


@pytest.mark.parametrize("step", TAUGHT, ids=lambda step: step.name)
def test_a_step_has_its_five_parts_in_order(step):
    text = "\n".join(cell.source for cell in section(step))
    result = ["**You should see**", f'see("{step.name}")', f'check("{step.name}")']
    if find_turn(step.name):
        parts = [f'your_turn("{step.name}")', *result, f'help_with("{step.name}")']
    else:
        parts = [f'diff("{step.name}")', "**Why it works.**", *result]
        if (1, 3) < order(step.name) < (REFACTOR,):  # Their lines may differ by now.
            parts.insert(0, "**Where it goes.**")
    parts = ["**Predict.**", "<details>", *parts]
    assert re.search(".*".join(map(re.escape, parts)), text, re.DOTALL)


@pytest.mark.parametrize("lesson", LESSONS)
def test_no_open_part_of_a_lesson_shows_the_answer_of_a_turn_to_come(lesson):
    page = ""
    for cell in cells(PATHS[0]) + cells(PATHS[lesson]):
        page += cell.source
        for output in cell.get("outputs", []):
            html = BeautifulSoup(
                output.get("data", {}).get("text/html", ""), "html.parser"
            )
            for secret in html.select("details.secret"):
                secret.decompose()
            page += html.get_text()
    for turn in lesson_turns(lesson):
        step, read = find_step(turn.step), page.split(f'help_with("{turn.step}")')[0]
        new = set(step.code().splitlines()) - set(step_before(step).code().splitlines())
        answers = [answer for answer, _gap in turn.gaps if len(answer) > 16]
        if not turn.gaps and not turn.jumbled:
            answers = [line.strip() for line in new if len(line.split()) > 3]
        answers = [
            answer for answer in answers if answer not in step_before(step).code()
        ]
        assert not [answer for answer in answers if answer in read], turn.step


@pytest.mark.parametrize("lesson", [*LESSONS, REFACTOR])
def test_a_lesson_has_real_python_and_its_steps_in_order(lesson):
    sources = [cell.source for cell in cells(NUMBERED[lesson], "code")]
    assert sum(not only_shows(source) for source in sources) >= 5
    assert re.findall(r"(?m)^## (\d\.\d+)", prose(NUMBERED[lesson])) == [
        step.name for step in all_steps() if step.lesson == lesson
    ]
    assert (f"exercises({lesson})" in sources) == (lesson != REFACTOR)


def test_a_reader_who_types_what_the_page_shows_ends_with_each_step():
    """Only the stored HTML is used, with its styles gone, as on a code host."""
    program = ""
    for step in all_steps()[: all_steps().index(find_step("6.4"))]:
        calls = f'diff("{step.name}")', f'help_with("{step.name}")'
        [cell] = [cell for cell in section(step) if cell.source in calls]
        page = BeautifulSoup(cell.outputs[0].data["text/html"], "html.parser")
        for change in page.select("pre"):
            rows = change.get_text().split("\n")
            old = "".join(row[2:] + "\n" for row in rows if row[0] != "+")
            new = "".join(row[2:] + "\n" for row in rows if row[0] != "-")
            assert program.count(old) == 1, f"{step.name} could mean several places"
            program = program.replace(old, new)
        assert program == step.code(), step.name
