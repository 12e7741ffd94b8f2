"""The pages that a class may see: the lessons, their programs and the sheets."""

import sys
from pathlib import Path

from snake_course.authoring.handouts.pages import write_linked_pages, write_page
from snake_course.authoring.handouts.sheets import write_sheet
from snake_course.content.steps import LESSONS, all_steps
from snake_course.messages import _
from snake_course.paths import course_root, notebook_paths
from snake_course.saving import write_whole
from snake_course.setup.layout import course_files


def write_class_pages(folder: Path) -> None:
    """They begin at index.html, and link to nothing outside the folder."""
    steps = all_steps()
    titles = write_linked_pages(notebook_paths() + [s.path for s in steps], folder)
    for file in course_files(course_root() / "final"):
        write_whole(folder / file.relative_to(course_root()), file.read_bytes())
    for lesson in LESSONS:
        write_sheet(lesson, folder / "exercises")
    write_page(
        folder / "index.html",
        "contents.html",
        title=_("Learn to program a game: Snake"),
        chapters={
            p.as_posix(): t for p, t in titles.items() if p.parts[0] == "notebooks"
        },
        lessons=LESSONS,
        steps={s.path.relative_to(course_root()).as_posix(): s for s in steps},
    )


if __name__ == "__main__":  # as `offline --small` runs it, in the folder that it made
    write_class_pages(Path(sys.argv[1]))
