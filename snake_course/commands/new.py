"""`new DIR`: a copy of the course to read, run and change."""

import argparse
from pathlib import Path

from snake_course.messages import _
from snake_course.paths import command, originals
from snake_course.setup.installer import WHEELS
from snake_course.setup.layout import files_in, lay_out
from snake_course.setup.shell import typed
from snake_course.setup.update import PAGES, add_wheels, update_course, update_pages


def main(argv: list[str]) -> int:
    """Lay out the course or bring it up to date, and say how to begin."""
    parser = argparse.ArgumentParser(
        prog=command("new"),
        description=_(
            "Copy the lessons, the notebooks and the final game to a folder. "
            "Run it again to put back a file that you deleted. No work is overwritten."
        ),
    )
    add_folder_arguments(parser)
    options = parser.parse_args(argv)
    folder = options.folder.expanduser().resolve()
    if options.update:
        update_course(folder)
        _update_offline_parts(folder)
    else:
        print(lay_out(folder))
    # A folder with pages to read was made without Jupyter.
    first = command("lesson" if (folder / PAGES).is_dir() else "notebooks")
    print(_("To begin:"), typed("cd", folder), first, sep="\n  ")
    return 0


def add_folder_arguments(parser: argparse.ArgumentParser) -> None:
    """What `new` and `offline` share."""
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument(
        "--update",
        action="store_true",
        help=_(
            "bring an older copy up to date; my_work is not touched, "
            "and files that were changed are set aside"
        ),
    )


def _update_offline_parts(folder: Path) -> None:
    """An offline folder takes its packages and pages from another, such as a stick."""
    if not (folder / WHEELS).is_dir():
        return
    add_wheels(folder)
    if pages := files_in(originals() / PAGES, ["."]):
        update_pages(folder, pages)
    if not (originals() / WHEELS).is_dir() or ((folder / PAGES).is_dir() and not pages):
        print(
            _(
                "This is an offline folder, and its packages or pages may be too old. "
                "To renew them, on a computer with a network: {command}"
            ).format(command=command(typed("offline", folder, "--update")))
        )
