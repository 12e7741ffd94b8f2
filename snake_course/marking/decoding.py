"""Reading names and programs that were not saved as UTF-8."""

import codecs
import io
import tokenize
from contextlib import suppress

BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",  # before UTF-16, whose mark it begins with
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}


def decode_name(raw: bytes, legacy: str | None) -> str:
    """A file's name. Windows zips names in the code page of its console."""
    return _decode(raw, legacy, western="cp850")[0]


def decode_program(raw: bytes, legacy: str | None) -> tuple[str, str | None]:
    """A program's text, and its encoding if Python itself could not have read it."""
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if raw.startswith(mark):
            return raw.decode(encoding, "replace"), encoding
    with suppress(SyntaxError, UnicodeError, LookupError):
        declared, _ = tokenize.detect_encoding(io.BytesIO(raw).readline)
        return raw.decode(declared), None
    return _decode(raw, legacy, western="cp1252")


def _decode(raw: bytes, legacy: str | None, western: str) -> tuple[str, str]:
    for encoding in filter(None, ("UTF-8", legacy)):
        with suppress(UnicodeError):
            return raw.decode(encoding), encoding
    if _is_chinese(raw):
        return raw.decode("gb18030"), "GBK"
    return raw.decode(western, "replace"), western


def _is_chinese(raw: bytes) -> bool:
    """Whether the bytes are GBK, with at least a third of its characters common ones.

    Being valid is not enough: the "ül" of Müller is valid GBK, for a rare character.
    GB2312 is the part of GBK that holds the common ones.
    """
    try:
        wide = "".join(c for c in raw.decode("gb18030") if not c.isascii())
    except UnicodeError:
        return False
    common = len(wide.encode("gb2312", "ignore")) // 2
    return 3 * common >= len(wide)
