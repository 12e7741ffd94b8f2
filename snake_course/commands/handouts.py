"""`handouts DIR`: the course as static pages, slides, sheets and answer keys."""

import argparse
import shutil
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import command, course_root

DRAFT = ".unfinished-handouts"  # Half a set must not pass for a folder that is in use.


def main(argv: list[str]) -> int:
    """Fill a new folder, and say what to open."""
    parser = argparse.ArgumentParser(
        prog=command("handouts"),
        description=_("Make pages that read with no Jupyter, slides, and sheets."),
    )
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help=_("a new or empty folder")
    )
    folder: Path = parser.parse_args(argv).folder
    is_used = any(not path.name.startswith(".") for path in folder.glob("*"))
    if is_used or folder.is_file():
        raise CourseError(
            _(
                "{folder} is in use, and nothing is overwritten. Name a new folder."
            ).format(folder=folder)
        )
    if folder.resolve().is_relative_to(course_root() / "final"):
        raise CourseError(
            _("The handouts hold a copy of final/. Name a folder outside it.")
        )
    # This takes seconds to import, which a refusal should not wait for.
    from snake_course.authoring.handout_set import write_handouts

    draft = folder / DRAFT
    shutil.rmtree(draft, ignore_errors=True)  # of a run that had no time to tidy up
    draft.mkdir(parents=True)
    try:
        write_handouts(draft)
        for part in list(draft.iterdir()):
            part.rename(folder / part.name)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    print(_("For the class: {page}").format(page=folder / "course" / "index.html"))
    print(_("For you alone: {page}").format(page=folder / "answers" / "index.html"))
    return 0
