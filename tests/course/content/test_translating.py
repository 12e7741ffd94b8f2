"""The lessons' texts and comments in another language."""

import ast
import gettext
import re

import pytest

from snake_course import messages
from snake_course.checks.choosing import check_file
from snake_course.commands import solution, start
from snake_course.commands.exercise_texts import show_prose
from snake_course.content.comments import comments_of, translate_comments
from snake_course.content.exercises import find_exercise, lesson_exercises
from snake_course.content.likeness import heading, likeness
from snake_course.content.passages import in_lines
from snake_course.content.prose import translate_prose
from snake_course.content.recipes import all_recipes
from snake_course.content.steps import LESSONS, all_steps, find_step
from snake_course.content.texts import lesson_texts
from snake_course.content.turns import lesson_turns
from snake_course.content.workspace import catch_up
from snake_course.diagnosis.finding import find_cause
from snake_course.diagnosis.unwritten import is_unwritten
from snake_course.marking.originals import _originals, original_of
from snake_course.messages import in_english, speaking
from snake_course.notebook.listings import recipe_listings

ENGLISH_WORD = re.compile(r"[A-Za-z]{2}")


class MockChinese(gettext.NullTranslations):
    """Knows only the lessons' texts, and has wide characters for each word."""

    def __init__(self):
        self.known = {text for _path, text in lesson_texts()}

    def gettext(self, message):
        if message not in self.known:
            return message
        return re.sub(r"[A-Za-z]+ ?", "贪吃", message).replace(", ", "，")


@pytest.fixture(scope="module")
def catalogues():
    return {"en": gettext.NullTranslations(), "zh": MockChinese()}


@pytest.fixture(autouse=True)
def chinese(catalogues, monkeypatch, tmp_path):
    monkeypatch.setattr(messages, "_catalogue", catalogues.get)
    monkeypatch.setattr(messages, "languages", lambda: list(catalogues))
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path))
    _originals.cache_clear()
    with speaking("zh"):
        yield
    _originals.cache_clear()


def skeleton(code):
    """Every node with its line, but for the words of docstrings."""
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.dump(tree), [getattr(node, "lineno", 0) for node in ast.walk(tree)]


def test_every_program_keeps_its_code_and_lines_and_has_no_english_comment():
    exercises = [e for lesson in LESSONS for e in lesson_exercises(lesson)]
    programs = [
        *(step.source() for step in all_steps()[::3]),
        *(exercise.solution() for exercise in exercises),
        *(recipe.code() for recipe in all_recipes().values()),
    ]
    for program in programs:
        translated = translate_comments(program)
        assert translated != program
        assert list(comments_of(translated)) == []
        assert skeleton(translated) == skeleton(program)


def test_every_text_that_is_shown_is_listed():
    texts = [text for step in all_steps() for text in (step.title, step.aim)]
    for lesson in LESSONS:
        for turn in lesson_turns(lesson):
            texts += [turn.goal, *turn.names.values(), *turn.hints, turn.why]
            texts += comments_of(turn.outline)
        for one in lesson_exercises(lesson):
            texts += [one.title, one.task, one.own, *one.hints, one.explanation]
    for recipe in all_recipes().values():
        texts += [recipe.title, recipe.shows, *recipe.places]
        for listing in recipe_listings(recipe):
            texts += comments_of(listing.new)
    prose = [re.sub(r"(?s)```.*?```|`.*?`", "", text) for text in texts]
    assert list(filter(ENGLISH_WORD.search, prose)) == []


def test_a_title_keeps_its_english():
    assert in_english(find_step("3.4").title) == "A body"
    assert in_english(find_exercise("3b").title) == "Two quick keys"


def test_a_paragraph_of_a_teachers_stays_as_written():
    text = (
        "A\nbody\n\nMy own\nwords.\n\n- A body\n\n```\nx = 1  # pixels\n\nA body\n```"
    )
    assert translate_prose(text) == (
        "贪吃贪吃\n\nMy own\nwords.\n\n- 贪吃贪吃\n\n```\nx = 1  # 贪吃\n\nA body\n```"
    )


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ('    print("# pixels"  # pixels\r\n', '    print("# pixels"  # 贪吃\r\n'),
        ("if it's  # pixels", "if it's  # 贪吃"),
        ('text = (\n"""pixels"""\n)', 'text = (\n"""pixels"""\n)'),
        ('"""3.4 A body\n\nMy own aim.\n"""', '"""3.4 贪吃贪吃\n\nMy own aim.\n"""'),
        ("# my own\n# comment\n", "# my own\n# comment\n"),
    ],
)
def test_only_our_comments_are_translated_even_in_a_fragment(code, expected):
    assert translate_comments(code) == expected


def test_a_run_of_comments_is_one_message_and_keeps_its_indentation():
    code = "# If so:\n#     Eat.\nx = 1  # type: ignore\n"
    assert list(comments_of(code)) == ["If so:\nEat."]
    assert translate_comments(code, lambda message: "如果是这样，就吃掉它。") == (
        "# 如果是这样，\n#     就吃掉它。\nx = 1  # type: ignore\n"
    )


def test_a_translation_may_end_in_a_quote():
    code = translate_comments('"""Say go."""', lambda message: '说 "go"')
    assert ast.get_docstring(ast.parse(code)).strip() == '说 "go"'


def test_lines_are_not_broken_inside_code_or_before_punctuation():
    assert in_lines("把 `a + b` 算出。", 3) == ["把", "`a + b`", "算出。"]
    assert in_lines("好。", 2) == ["好。", ""]


def test_a_solution_is_shown_with_its_comments_translated(capsys):
    solution.main(["3a"])
    assert "+SPEED = 4  # 贪吃贪吃贪吃\n" in capsys.readouterr().out


def test_chinese_prose_fills_the_lines_of_a_terminal(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    show_prose("把 `x` 加一，蛇就向右走一格。再试试别的方向。")
    lines = capsys.readouterr().out.strip().splitlines()
    assert [line.rstrip() for line in lines] == [
        "把 `x` 加一，蛇就向",
        "右走一格。再试试别的",
        "方向。",
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_translated_copy_is_known_as_ours(language, tmp_path):
    step, exercise = find_step("3.4"), find_exercise("1a")
    start.main(["3.4"])
    start.main(["1a"])
    copy, starter = tmp_path / "step_3_4.py", tmp_path / "exercise_1a.py"
    catch_up(step, tmp_path / "snake.py")
    for path in copy, starter, tmp_path / "snake.py":
        assert "# 贪吃" in path.read_text("utf-8")

    with speaking(language):
        assert (heading(copy), heading(starter)) == ("3.4", "1a")
        assert likeness(copy, step) == 1
        assert catch_up(step, tmp_path / "snake.py") == []
        for path in copy, starter:
            text = path.read_text("utf-8")
            assert original_of(text, exercise).is_all_of(text)
        assert is_unwritten(check_file(starter))


@pytest.mark.slow
def test_a_translated_copy_passes_and_its_slip_is_found(tmp_path):
    start.main(["1.7"])
    copy = tmp_path / "step_1_7.py"
    code = copy.read_text("utf-8")
    assert check_file(copy).exit_status == 0
    copy.write_text(code.replace("flip()", "flip"), "utf-8")
    line = code.splitlines().index("        pygame.display.flip()") + 1
    for language in "en", "zh":
        with speaking(language):
            assert find_cause(check_file(copy)).line == line
