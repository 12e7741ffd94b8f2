"""Reading names, programs and lists that were not saved as UTF-8."""

import io
import math
import re
import tokenize
from collections.abc import Iterable
from contextlib import suppress

from charset_normalizer import from_bytes
from charset_normalizer.utils import identify_sig_or_bom

# A few words are too little to tell GBK from Big5, Korean or Japanese. Offered those
# too, charset-normalizer misreads most short Chinese names, so they need --encoding.
NAME_ENCODINGS = ["gb18030", "cp850", "latin_1"]
TEXT_ENCODINGS = ["gb18030", "cp1252", "latin_1"]
USUAL_NAMES = {"gb18030": "GBK", "utf_16": "UTF-16", "utf_32": "UTF-32"}
WORD = re.compile(rb"[@-\xff]+")  # the second byte of a GBK character may be @ or above


def encoding_of_names(names: Iterable[bytes], given: str | None) -> str:
    """The encoding of names from one zip or folder. Together they tell more."""
    return _encoding(b"\n".join(names), given, NAME_ENCODINGS)


def encoding_of_text(raw: bytes, given: str | None) -> str:
    """The encoding of a program or a class list."""
    return identify_sig_or_bom(raw)[0] or _encoding(raw, given, TEXT_ENCODINGS)


def decode_program(raw: bytes, given: str | None) -> tuple[str, str | None]:
    """A program's text, and its encoding if Python itself could not have read it."""
    with suppress(SyntaxError, UnicodeError, LookupError):
        declared = tokenize.detect_encoding(io.BytesIO(raw).readline)[0]
        return raw.decode(declared), None
    encoding = encoding_of_text(raw, given)
    text = raw.decode(encoding, "replace").removeprefix("\ufeff")
    return text, USUAL_NAMES.get(encoding, encoding)


def _encoding(raw: bytes, given: str | None, candidates: list[str]) -> str:
    """UTF-8 or the given encoding if it fits, and else the likeliest candidate."""
    for encoding in filter(None, ("UTF-8", given)):
        with suppress(UnicodeError):
            raw.decode(encoding)
            return encoding
    # Among many English words, a few Chinese ones would pass for accents.
    words = b" ".join(word for word in WORD.findall(raw) if not word.isascii())
    best = from_bytes(words, cp_isolation=candidates, threshold=math.inf).best()
    return best.encoding if best else candidates[-1]
