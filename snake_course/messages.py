"""What the tools say, in the user's language.

A message is one or more whole sentences, with a name for each field:

    _("There is no step {name}.").format(name=name)

Never build a sentence from pieces, and never let code depend on a message's words.
"""

import gettext
import locale
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unicodedata import east_asian_width

ENGLISH = "en"
VARIABLE = "SNAKE_COURSE_LANG"
CATALOGUES = Path(__file__).with_name("locale")  # `refresh` compiles them
WIDE_STOPS = tuple("。！？：")


class Translation(str):
    """A translated message that keeps its English, for files that programs read."""

    english: str

    def format(self, /, *args: object, **fields: object) -> str:
        """Fill in both languages."""
        english = {
            name: in_english(value) if isinstance(value, str) else value
            for name, value in fields.items()
        }
        text = super().format(*args, **fields)
        return _paired(text, self.english.format(*args, **english))


def _(message: str) -> str:
    """The message in the user's language."""
    if _language == ENGLISH or not message:  # To gettext, "" means the header.
        return message
    return _paired(_catalogue(_language).gettext(message), message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form of a message that suits a count."""
    english = singular if count == 1 else plural
    if _language == ENGLISH:
        return english
    return _paired(_catalogue(_language).ngettext(singular, plural, count), english)


def N_(message: str) -> str:
    """Mark a message in a constant. Pass it through `_` when it is used."""
    return message


def joined(messages: Iterable[str], separator: str = " ") -> str:
    """Like `separator.join`, but the result keeps its English."""
    parts = list(messages)
    english = in_english(separator).join(map(in_english, parts))
    # A full-width stop has its own space.
    spaced = [part if part.endswith(WIDE_STOPS) else part + " " for part in parts[:-1]]
    text = "".join(spaced + parts[-1:]) if separator == " " else separator.join(parts)
    return _paired(text, english)


def in_english(text: str) -> str:
    """A message as it was before it was translated. Other text stays as it is."""
    return text.english if isinstance(text, Translation) else text


def columns(text: str) -> int:
    """How wide a text is in a terminal, for code that runs before rich is installed."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def languages() -> list[str]:
    """English, and each language that has a catalogue."""
    return [ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.mo"))]


def translators() -> list[Callable[[str], str]]:
    """What `_` does in each language. Unlike `speaking`, no other thread notices."""
    return [_catalogue(code).gettext for code in languages()]


def language() -> str:
    """The user's language, such as "zh"."""
    return _language


def locale_name() -> str:
    """The language with its region, as its catalogue gives it: "zh_CN"."""
    return _catalogue(_language).info().get("language", "en_GB")


def language_tag() -> str:
    """The same as web pages and slides write it: "zh-CN"."""
    return locale_name().replace("_", "-")


def data_language() -> str:
    """The language of JSON and CSV, which scripts read: English, unless asked."""
    return _language if _was_asked else ENGLISH


def ask_for(code: str) -> None:
    """Obey --lang, here and in the programs that we start."""
    global _language, _was_asked
    _language, _was_asked = code, True
    os.environ[VARIABLE] = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Speak this language for a while, in every thread."""
    global _language
    before, _language = _language, code
    try:
        yield
    finally:
        _language = before


def language_of(name: str) -> str | None:
    """Our code for a name such as "zh", "ZH-cn" or "zh_CN.GBK", if we speak it."""
    code = re.split(r"[-_.@]", name.strip().lower())[0]
    return code if code in languages() else None


def default_language() -> str:
    """That of SNAKE_COURSE_LANG, or else the system's, or else English."""
    names = [os.getenv(name) for name in (VARIABLE, "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        import ctypes

        menus = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        names.append(locale.windows_locale.get(menus))
    return language_of(next(filter(None, names), "")) or ENGLISH


def reread_catalogues() -> None:
    """For `refresh`, which compiles a catalogue and then speaks from it."""
    _catalogue.cache_clear()


def _paired(text: str, english: str) -> str:
    if text == english:
        return english
    pair = Translation(text)
    pair.english = english
    return pair


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    with (CATALOGUES / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


_language, _was_asked = default_language(), False
