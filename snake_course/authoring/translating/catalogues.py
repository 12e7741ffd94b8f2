"""Keeps the .po files of translations/ in step with the English, and compiles them."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from snake_course import messages
from snake_course.authoring.translating.sources import all_english, catalogue_name
from snake_course.errors import CourseError
from snake_course.paths import course_root
from snake_course.saving import write_whole


def language_folders() -> list[Path]:
    """One for each language, with its code as its name."""
    return sorted(filter(Path.is_dir, course_root().glob("translations/*")))


def templates() -> dict[str, Catalog]:
    """Today's English, by catalogue. A message belongs to the first that needs it."""
    catalogues: dict[str, Catalog] = {}
    homes: dict[object, str] = {}
    for source, words, notes in all_english():
        singular = words if isinstance(words, str) else words[0]
        name = homes.setdefault(singular, catalogue_name(source))
        place = source.relative_to(course_root()).as_posix()
        catalogue = catalogues.setdefault(name, Catalog())
        catalogue.add(words, locations=[(place, 0)], auto_comments=notes)
    return catalogues


def read_language(folder: Path) -> Catalog:
    """All the catalogues of a language as one, with the header of the first."""
    catalogues = [_read(path) for path in sorted(folder.rglob("*.po"))]
    if not catalogues or not catalogues[0].locale:
        raise CourseError(
            f"{folder} needs a .po file whose header names its language. "
            "See docs/translating.md."
        )
    whole = _empty_like(catalogues[0])
    for catalogue in catalogues:
        for message in filter(is_translated, catalogue):
            whole[message.id] = message
    return whole


def is_translated(message: Message) -> bool:
    """A fuzzy translation is that of an older English, and is not shown."""
    forms = [message.string] if isinstance(message.string, str) else message.string
    return bool(message.id and forms and all(forms)) and not message.fuzzy


def untranslated(folder: Path, english: dict[str, Catalog]) -> Iterator[str]:
    """A line for each passage that this language shows in English."""
    known = read_language(folder)
    for name, template in english.items():
        for message in template:
            if message.id and message.id not in known:
                yield f"{folder.name}/{name}.po: {message.id!r}"


def refresh_catalogues(folder: Path, english: dict[str, Catalog]) -> list[Path]:
    """Bring the English of a language's .po files up to date, and compile them."""
    known = read_language(folder)
    paths = {folder / f"{name}.po": template for name, template in english.items()}
    for path, template in paths.items():
        catalogue = _empty_like(known)
        # The older messages lend their translations to changed ones, as fuzzy.
        earlier = list(_read(path))[1:] if path.exists() else []
        moved = [known[message.id] for message in template if message.id in known]
        for message in (*moved, *earlier):
            if message.id not in catalogue and message.string:
                catalogue[message.id] = message
        catalogue.update(template, update_creation_date=False)
        file = io.BytesIO()
        write_po(file, catalogue, 0, ignore_obsolete=True, include_lineno=False)
        write_whole(path, file.getvalue())
    for path in set(folder.rglob("*.po")) - set(paths):
        path.unlink()
    compiled = messages.CATALOGUES / f"{folder.name}.mo"
    file = io.BytesIO()
    write_mo(file, read_language(folder))
    write_whole(compiled, file.getvalue())
    messages.reread_catalogues()
    return [folder, compiled]


def _read(path: Path) -> Catalog:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return read_po(file, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise CourseError(f"{path} is no .po file in UTF-8: {error}") from None


def _empty_like(model: Catalog) -> Catalog:
    empty = Catalog(header_comment=model.header_comment, fuzzy=False)
    empty.mime_headers = model.mime_headers
    return empty
