"""The learner's copies of the notebooks, and what a newer course does to them.

They lie in my_work/ as the originals do in notebooks/, so their links still work.
"""

import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from snake_course.content.workspace import hand_out, prepare_my_work
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import my_work, notebook_paths, translated
from snake_course.saving import write_whole
from snake_course.setup import given


def copy_notebooks() -> list[Path]:
    """Give the learner each notebook that is missing or newer, and list the copies."""
    originals = {
        translated(path).relative_to(path.parent).as_posix(): translated(path)
        for path in notebook_paths()
    }
    if not originals:
        raise CourseError(_("The notebooks are missing. Copy notebooks/ again."))
    folder = prepare_my_work()
    record = given.read_record(folder)
    for name, original in originals.items():
        record |= _offer(original, name, record)
    given.write_record(folder, record)
    return [folder / name for name in originals]


def _offer(original: Path, name: str, record: given.Fingerprints) -> given.Fingerprints:
    """Offer each edition of a notebook once. Return what to add to the record.

    An edition includes the outputs, which show the steps' code.
    """
    copy = my_work() / name
    contents, ours = original.read_bytes(), given.fingerprint(original)
    key = f"notebooks/{name}"
    edition = {key: given.digest(contents)}
    if hand_out(copy, contents):
        return edition | {name: ours}
    if _is_damaged(copy):
        message = _(
            "{copy} is damaged, so JupyterLab cannot open it. "
            "For a fresh copy, rename it and run this command again."
        )
        print(message.format(copy=copy))
        return {}
    if record.get(key) == edition[key]:
        return {}
    # Any name counts, since the learner may have renamed the new copy to the old.
    were_given = {*record.values(), given.first_release().get(key)}
    place = next(p for p in _places(copy) if _is_free(p, were_given | {ours}))
    if place != copy and ours in were_given:
        return edition  # Only outputs are new, and running the cells brings those.
    if not place.exists() or place.read_bytes() != contents:
        write_whole(place, contents)
        _tell(copy, place)
    return edition | {place.relative_to(my_work()).as_posix(): ours}


def _places(copy: Path) -> Iterator[Path]:
    yield copy
    yield copy.with_stem(f"{copy.stem}_new")
    yield from (copy.with_stem(f"{copy.stem}_new_{number}") for number in count(2))


def _is_free(path: Path, were_given: set[str | None]) -> bool:
    return not path.exists() or given.fingerprint(path) in were_given


def _tell(copy: Path, place: Path) -> None:
    if place == copy:
        message = _("{name} is now the newer version. You had not changed its cells.")
    else:
        message = _(
            "You have changed {name}, so it is kept. "
            "The newer version is beside it: {newer}"
        )
    print(message.format(name=copy.name, newer=place.name))


def _is_damaged(notebook: Path) -> bool:
    try:
        json.loads(notebook.read_bytes())
    except (OSError, ValueError):
        return True
    return False
