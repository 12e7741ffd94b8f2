"""`handouts DIR`: the course as static pages, exercise sheets and answer keys."""

import argparse
import shutil
from pathlib import Path

from snake_course.content.steps import LESSONS, all_steps
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import command, course_root, notebook_paths
from snake_course.saving import write_whole
from snake_course.setup.layout import course_files


def main(argv: list[str]) -> int:
    """Fill a new folder, and say what to open."""
    parser = argparse.ArgumentParser(
        prog=command("handouts"),
        description=_("Make pages that read with no Jupyter, and sheets to print."),
    )
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help=_("a new or empty folder")
    )
    folder: Path = parser.parse_args(argv).folder
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise CourseError(
            _(
                "{folder} is in use, and nothing is overwritten. Name a new folder."
            ).format(folder=folder)
        )
    if folder.resolve().is_relative_to(course_root() / "final"):
        raise CourseError(
            _("The handouts hold a copy of final/. Name a folder outside it.")
        )
    folder.mkdir(parents=True, exist_ok=True)
    try:
        write_handouts(folder)
    except BaseException:  # Half a set would be refused at the next try, as in use.
        for part in "course", "answers":
            shutil.rmtree(folder / part, ignore_errors=True)
        raise
    print(_("For the class: {page}").format(page=folder / "course" / "index.html"))
    print(_("For you alone: {page}").format(page=folder / "answers" / "index.html"))
    return 0


def write_handouts(folder: Path) -> None:
    """Two folders that do not link to each other: course/ and answers/."""
    from snake_course.authoring.handouts.pages import write_linked_pages, write_page
    from snake_course.authoring.handouts.sheets import write_key, write_sheet

    course, answers = folder / "course", folder / "answers"
    steps = all_steps()
    titles = write_linked_pages(notebook_paths() + [s.path for s in steps], course)
    for file in course_files(course_root() / "final"):
        write_whole(course / file.relative_to(course_root()), file.read_bytes())
    for lesson in LESSONS:
        write_sheet(lesson, course / "exercises")
        write_key(lesson, answers)
    write_page(
        course / "index.html",
        "contents.html",
        title=_("Learn to program a game: Snake"),
        chapters={
            p.as_posix(): t for p, t in titles.items() if p.parts[0] == "notebooks"
        },
        lessons=LESSONS,
        steps={s.path.relative_to(course_root()).as_posix(): s for s in steps},
    )
    write_page(
        answers / "index.html", "keys.html", title=_("Answer keys"), lessons=LESSONS
    )
