"""Remake all that is made from the code and the catalogues."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from snake_course.authoring.game_pictures import refresh_game_pictures
from snake_course.authoring.learning import refresh_table
from snake_course.authoring.lesson_pages import refresh_lesson_pages
from snake_course.authoring.notebooks import refresh_notebooks
from snake_course.authoring.tour import refresh_tour
from snake_course.authoring.translating import catalogues
from snake_course.authoring.translating.editions import refresh_pages
from snake_course.authoring.translating.fidelity import departures
from snake_course.errors import CourseError
from snake_course.messages import ENGLISH, ask_for, speaking
from snake_course.paths import checkout, command, course_root


def main(argv: list[str]) -> int:
    """Exit with 1 if a translation changes what it must keep."""
    parser = argparse.ArgumentParser(prog=command("refresh"), description=__doc__)
    part = parser.add_mutually_exclusive_group()
    part.add_argument("notebook", nargs="?", help="only this notebook, such as 03")
    part.add_argument(
        "--words", action="store_true", help="only the catalogues and translated pages"
    )
    part.add_argument(
        "--untranslated", action="store_true", help="only list what still shows English"
    )
    part.add_argument(
        "--tour", action="store_true", help="only the README's tour, in Chromium"
    )
    options = parser.parse_args(argv)
    if checkout() != course_root():
        raise CourseError("refresh changes the course itself. Run it in a git clone.")
    ask_for(ENGLISH)  # The source is made first, whatever this computer speaks.
    if options.tour:
        print("Refreshed", refresh_tour().relative_to(course_root()))
        return 0
    if not options.untranslated:
        for path in _refresh(options.notebook or "", options.words):
            print("Refreshed", path.relative_to(course_root()), flush=True)
    return _report_on_translations()


def _refresh(notebook: str, only_words: bool) -> Iterator[Path]:
    if not notebook and not only_words:
        yield from refresh_lesson_pages() + refresh_table() + refresh_game_pictures()
    if not only_words:  # The notebooks come after what they show.
        yield from refresh_notebooks(notebook)
    english = catalogues.templates()
    for folder in catalogues.language_folders():
        yield from catalogues.refresh_catalogues(folder, english)
        with speaking(folder.name):
            yield from refresh_pages()
            if not only_words:
                yield from refresh_notebooks(notebook)


def _report_on_translations() -> int:
    english = catalogues.templates()
    faults = []
    for folder in catalogues.language_folders():
        missing = list(catalogues.untranslated(folder, english))
        print(*missing, f"Untranslated in {folder.name}: {len(missing)}", sep="\n")
        faults += list(departures(catalogues.read_language(folder)))
    for fault in faults:
        print("To mend:", fault)
    return 1 if faults else 0
