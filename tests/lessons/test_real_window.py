"""Each stage in a real window, steered with real keys and closed with its button."""

import pytest

from snake_course.content.steps import find_step
from snake_course.runner.demos.steering import HEAD
from tests.desktop import wait_for


def head_box(desktop):
    green = desktop.picture().getchannel("G").crop((0, 60, 540, 600))
    return green.point(lambda value: 255 * (value == HEAD[1])).getbbox()


def wall_reached(desktop):
    """The wall that the head has come to, if any."""
    green = desktop.picture().getchannel("G")
    places = {"top": (0, 75, 540, 76), "right": (515, 345, 516, 346)}
    for place, box in places.items():
        if green.crop(box).getextrema()[1] > 70:  # even under the veil
            return place
    return None


def test_lesson_1_shows_its_block_and_closes(desktop):
    desktop.start(find_step("1").path)
    assert wait_for(lambda: head_box(desktop), "the block") == (270, 270, 300, 300)
    desktop.click_close_button()
    assert desktop.ended_cleanly()


@pytest.mark.parametrize(
    "lesson, key", [("2", "w"), ("3", "Up"), ("4", "Up"), ("5", "w")]
)
def test_a_stage_is_steered_and_closes(desktop, lesson, key):
    for _ in range(5):  # On a busy machine the block can reach the wall before the key.
        desktop.start(find_step(lesson).path)
        desktop.press(key)
        wall = wait_for(lambda: wall_reached(desktop), "a wall")
        if lesson == "3":
            desktop.press("Escape")
        else:
            desktop.click_close_button()
        assert desktop.ended_cleanly()
        if wall == "top":
            return
    pytest.fail("The key never turned the snake.")
