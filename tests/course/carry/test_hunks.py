"""Where a change lands in another version of a program, and where it must not."""

from pathlib import Path

import pytest

from snake_course.authoring.carry.hunks import hunks

DOUBT = "no place"
THERE = "there already"


def carried(before, after, target):
    """Each text has `|` between its lines."""
    [hunk] = hunks(before.split("|"), after.split("|"))
    lines = target.split("|")
    program = {Path("main.py"): lines}
    hunk = hunk.with_comment_of(program)
    place = hunk.place_in(program)
    if place is None:
        return THERE if hunk.is_in(program) else DOUBT
    lines[place.start : place.end] = hunk.lines_for(place)
    return "|".join(lines)


CASES = {
    "both neighbours differ": ("a|b|c", "a|B|c", "x|b|y", "x|B|y"),
    "context picks a twin": ("a|b|c", "a|B|c", "x|b|a|b|y", "x|b|a|B|y"),
    "twins with no context": ("a|b|c", "a|B|c", "x|b|y|b", DOUBT),
    "contexts disagree": ("a|b|c", "a|B|c", "a|b|x|b|c", DOUBT),
    "the edited twin is gone": ("a|b|c|b", "a|B|c|b", "x|c|b", DOUBT),
    "indented": ("a|b", "a|if B:|  b2", "x:|  a|  b", "x:|  a|  if B:|    b2"),
    "rewritten": ("a|b|c", "a|B|c", "a|x|c", DOUBT),
    "changed already": ("a|b|c", "a|B|c", "a|B|c|d", THERE),
    "the new line is elsewhere too": ("a|b|c", "a|B|c", "a|b|c|B", DOUBT),
    "another comment": ("a|b  # x", "a|B  # x", "a|b  # y", "a|B  # y"),
    "both change the comment": ("a|b  # x", "a|b  # z", "a|b  # y", DOUBT),
    "no comment, but a string": ("a|b(' # x')", "a|B(' # x')", "a|b(' # y')", DOUBT),
    "added": ("a|c", "a|b|c", "x|a|c", "x|a|b|c"),
    "both add": ("a|c", "a|b|c", "a|x|c", "a|b|x|c"),
    "both add, at other depths": ("a:|  c|d", "a:|  c|b|d", "a:|  c|  x|d", DOUBT),
    "added already": ("a|c", "a|b|c", "a|b|c|d", THERE),
    "removed": ("a|b|c", "a|c", "a|x|b|c", "a|x|c"),
    "removed already": ("a|b|c", "a|c", "a|c|d", THERE),
    "only indented": ("a:|  b|c", "a:|  b|  c", "x|a:|  b|c", "x|a:|  b|  c"),
    "indented already": ("a:|  b|c", "a:|  b|  c", "x|a:|  b|  c", THERE),
}


@pytest.mark.parametrize("name", CASES)
def test_a_change(name):
    *texts, expected = CASES[name]
    assert carried(*texts) == expected
