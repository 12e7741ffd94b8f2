"""A crash suggests the nearest name that exists, and gives none of the runner's."""

import re

import pytest

from snake_course.messages import in_english
from snake_course.runner import Run


@pytest.mark.parametrize(
    "code, end",
    [
        ("HEIGHT = 1\nprint(HEIGTH)", "(did you mean HEIGHT?)"),
        ("import pygame\npygame.display.filp", "(did you mean flip?)"),
        ("import pygame\npygame.display.set_mod", "(did you mean set_mode?)"),
        ("import pygame\npygame.k_w", "(did you mean K_w?)"),
        ("import pygame\npygame.K_up", "(did you mean K_UP?)"),
        ("import pygame\npygame.K_ENTER", "(did you mean K_RETURN?)"),
        ("import pygame\npygame.Quit", "(did you mean QUIT or quit?)"),
        ("import pygame\npygame.time.Clock().rawtime", "(did you mean get_rawtime?)"),
        ("print(banana)", "is not defined"),
    ],
)
def test_only_a_close_name_is_suggested(code, end, tmp_path):
    (tmp_path / "game.py").write_text(code, encoding="utf-8")
    with Run(tmp_path / "game.py") as run:
        run.advance(100)
        assert run.ending.error_text.endswith(end)


@pytest.mark.parametrize(
    "code, ours",
    [
        ("print(scren)", "(did you mean screen?)"),
        ("open('../best.txt', 'w')", "may write only in its folder"),
        ("os.system('dir')", "may not start other programs"),
    ],
)
def test_our_words_in_a_crash_are_in_the_parents_language(
    start, code, ours, marked_language
):
    run = start(code, confined=True)
    run.advance(100)
    said = str(run.ending)
    assert said.startswith("⟦") and f"{ours}⟧" in said and said.count("⟦") > 1
    assert in_english(said) == re.sub("[⟦⟧]", "", said)


WRONG_CALLS = """
    import random
    font = pygame.font.Font(None, 20)
    for code in [
        "pygame.time.Clock(60)",
        "pygame.draw.rect(screen=screen)",
        "pygame.display.get_surface(1)",
        "pygame.event.wait(1, 2)",
        "pygame.key.get_pressed(pygame.K_w)",
        "pygame.key.get_pressed()['w']",
        "pygame.key.get_pressed().K_w",
        "pygame.mixer.get_busy(1)",
        "pygame.transform.rotate()",
        "pygame.quit(1)",
        "pygame.font.Font.render('Score', True, 'red')",
        "font.render()",
        "font.render('Score', True, 'red').rect",
        "screen.flip()",
        "random.random(3)",
    ]:
        try:
            exec(code)
        except (TypeError, AttributeError) as error:
            print(error)
"""


def test_an_error_names_no_stand_in(start):
    run = start(WRONG_CALLS)
    run.advance(100)
    assert len(run.output.splitlines()) == 15
    ours = r"<locals>|<lambda>|Screen|Lettering|Pressed|super|__index__"
    assert re.findall(ours, run.output) == []


def test_an_earlier_error_shows_only_the_scripts_lines(start):
    run = start("try:\n    screen.fill('no colour')\nexcept ValueError:\n    1 / 0")
    run.advance(100)
    assert "no colour" in run.ending.traceback
    assert "surfaces.py" not in run.ending.traceback
