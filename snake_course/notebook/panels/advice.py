"""What follows a verdict: the learner's line, and hints, one at a time."""

from pathlib import PurePosixPath
from typing import NamedTuple

from markupsafe import Markup

from snake_course.content.exercises import Exercise
from snake_course.diagnosis import diagnose, hints
from snake_course.diagnosis.search import Progress
from snake_course.judging.report import Diagnosis, Problem, Report
from snake_course.notebook.listings import solution_html
from snake_course.notebook.panels.panel import render


class Place(NamedTuple):
    """A line to look at."""

    file: str  # its name within my_work/
    line: int
    code: str
    messages: list[str]  # what the verdict has not said already


class Advice:
    """Making it takes seconds, for the line is looked for."""

    def __init__(
        self, report: Report, file: str, exercise: Exercise | None, progress: Progress
    ) -> None:
        diagnose(report, progress)
        said = report.diagnosis and report.diagnosis.message  # It is shown unasked.
        self.hints = [hint for hint in hints(report, progress) if hint.text != said]
        self.shown = 0
        self._places = _places(report, PurePosixPath(file))
        was_searched = report.is_diagnosed and report.exit_status == 1
        self._is_lost = was_searched and not (
            self._places or exercise or report.is_unwritten
        )
        self._exercise = exercise

    def html(self) -> str:
        """The lines, the hints that have been asked for, and the buttons."""
        return render(
            "advice",
            places=self._places,
            is_lost=self._is_lost,
            hints=self.hints,
            shown=self.shown,
            exercise=self._exercise,
            solution=self._exercise and Markup(solution_html(self._exercise)),
        )


def _places(report: Report, file: PurePosixPath) -> list[Place]:
    """Where Python stopped, and the line that the search found. They may be one."""
    fault = report.first_fault
    if not fault:
        return []
    problems = report.problems if fault.id in ("source", "runs") else []
    places: dict[tuple[str, int], Place] = {}
    lines: list[Problem | Diagnosis] = [*problems, *filter(None, [report.diagnosis])]
    for found in lines:
        name = file.with_name(found.file or file.name).as_posix()
        new = Place(name, found.line, found.code, [])
        messages = places.setdefault((name, found.line), new).messages
        if found.message not in " ".join([fault.message, *messages]):
            messages.append(found.message)
    return list(places.values())
