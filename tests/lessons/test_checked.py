"""Each finished lesson passes its own checks, through the command that learners use."""

import json

import pytest

from snake_course.commands import cli
from snake_course.content.steps import LESSONS, find_step


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_passes_every_check(lesson, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path))
    status = cli.main(["check", str(find_step(str(lesson)).path), "--json"])
    report = json.loads(capsys.readouterr().out)
    checks = report["checks"]
    assert report["notes"] == []
    assert [check for check in checks if check["status"] != "pass"] == []
    assert checks and status == 0
