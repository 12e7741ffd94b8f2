"""The runner says what is in a frame, and which line drew it."""

import textwrap

import pygame
import pytest

from snake_course.runner import Run

START = """\
import random, pygame
pygame.init()
screen = pygame.display.set_mode((400, 300))
font = pygame.font.Font(None, 20)
for frame in range(100):
"""


@pytest.fixture
def drawing(tmp_path):
    """A run of a loop with this body, whose first line is line 6."""
    runs = []

    def start(body, frames=2):
        body = textwrap.dedent(body).strip() + "\npygame.display.flip()"
        body += "\npygame.time.wait(10)"
        path = tmp_path / "game.py"
        path.write_text(START + textwrap.indent(body, "    "), encoding="utf-8")
        runs.append(run := Run(path))
        run.follow_shapes()
        for _ in range(frames):
            run.next_frame()
        assert run.ending is None
        return run

    yield start
    for run in runs:
        run.close()


def small(run):
    return [(shape.line[1], shape.box) for shape in run.shapes if shape.size < 100]


def test_each_draw_has_its_line_and_its_whole_box(drawing):
    run = drawing("""
        pygame.draw.rect(screen, "blue", (1, 1, 9, 9))
        screen.fill("black")
        pygame.draw.rect(screen, "red", (390, 10, 30, 30))
        pygame.draw.circle(screen, "red", (-20, 50), 10)
        screen.blit(pygame.Surface((8, 8)), (5, 6))
        screen.blit(font.render("words", True, "white"), (0, 0))
    """)
    assert small(run) == [
        (8, (390, 10, 420, 40)),
        (9, (-30, 40, -10, 60)),
        (10, (5, 6, 13, 14)),
    ]


def test_a_helper_has_one_pen_for_each_caller(drawing):
    run = drawing("""
        def cell(x): screen.fill("red", (x, 0, 9, 9))
        for x in 0, 20: cell(x)
        cell(50)
    """)
    first, second, third = (shape.pen for shape in run.shapes)
    assert first == second != third


def test_shapes_go_with_a_canvas_that_is_scaled_or_shaken(drawing):
    run = drawing("""
        canvas = pygame.Surface((40, 30))
        canvas.fill("red", (3, 4, 1, 1))
        screen.fill("black")
        screen.blit(pygame.transform.scale(canvas, (400, 300)), (7, -5))
    """)
    assert small(run) == [(7, (30, 40, 40, 50))]


def test_a_shape_stays_until_it_is_painted_over(drawing):
    run = drawing(
        """
        screen.fill("red", (20 * frame, 0, 20, 20))
        pygame.draw.rect(screen, "black", (20 * frame - 40, 0, 20, 20))
        """,
        frames=5,
    )
    red = [(shape.left, shape.stale) for shape in run.shapes if shape.line[1] == 6]
    assert red == [(60, True), (80, False)]


def test_one_throw_can_be_aimed_among_many(drawing):
    run = drawing("""
        sparks = [random.random() for _ in range(frame)]
        print(random.randrange(1000))
    """)
    run.aim_dice({})
    run.next_frame()
    [name] = [throw.name for throw in run.throws if throw.sides == 1000]
    run.aim_dice({name: 123})
    run.next_frame()
    assert run.output.split()[-1] == "123"


@pytest.mark.parametrize(
    "blit",
    [
        "screen.blit(words, ((30, 40), (5, 5)))",
        "screen.blit(words, sprite)",
        "screen.blit(source=words, dest=sprite.rect)",
        "screen.fblits([(words, (30, 40))])",
    ],
)
def test_text_is_followed_through_every_kind_of_blit(drawing, blit):
    if "fblits" in blit and not hasattr(pygame.Surface, "fblits"):
        pytest.skip("only pygame-ce has fblits")
    run = drawing(f"""
        words, sprite = font.render("Score", True, "white"), pygame.sprite.Sprite()
        sprite.rect = pygame.Rect(30, 40, 5, 5)
        {blit}
    """)
    assert [text[:3] for text in run.placed_texts] == [("Score", 30, 40)]
