"""What a translation must keep as the English has it."""

import re
from collections import Counter
from collections.abc import Iterator

from babel.messages import Catalog

from snake_course.authoring.translating.markdown import ADDITION, MARKDOWN

KEPT = {
    "placeholders": re.compile(r"\{\w+(?:![rs])?(?::[^}]*)?\}|%\(\w+\)[sdr]|%s\b"),
    "code": re.compile(r"`+[^`]+`+"),
    "flags": re.compile(r"(?<![A-Za-z-])--[a-z][a-z-]*"),
    "links": re.compile(r'(?<=\]\()[^)\s]+|(?:src|href)="[^"]*"'),
    "numbers": re.compile(r"[0-9]+(?:[.,][0-9]+)*"),
}
TAG = re.compile(r"<(/?[a-z]+)")


def departures(catalogue: Catalog) -> Iterator[str]:
    """A line for each translation that changes what it must keep."""
    for message in list(catalogue)[1:]:
        # Of a singular and a plural, only the plural is sure to show its count.
        english, theirs = (
            forms if isinstance(forms, str) else forms[-1]
            for forms in (message.id, message.string or "")
        )
        if not english.startswith(ADDITION):
            for difference in differences(english, theirs):
                yield f"{message.locations[0][0]}: {difference} in {english!r}"


def differences(english: str, theirs: str) -> Iterator[str]:
    """What one has and the other lacks."""
    for name, pattern in KEPT.items():
        if odd := set(pattern.findall(english)) ^ set(pattern.findall(theirs)):
            yield f"the {name} differ, {sorted(odd)},"
    ours, other = _markup(english), _markup(theirs)
    if odd := set((ours - other) + (other - ours)):
        yield f"the markup differs, {sorted(odd)},"


def _markup(text: str) -> Counter[str]:
    """As it is rendered: `**` is no bold if it stands between a stop and a letter."""
    tags = TAG.findall(MARKDOWN.renderInline(text))
    return Counter(tag for tag in tags if not tag.endswith("code"))
