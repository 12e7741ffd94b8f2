"""Leads from the words of an exception, which are Python's and never translated."""

import re
from collections.abc import Iterator

from snake_course.diagnosis.code import Code
from snake_course.diagnosis.crashes import names, order, values
from snake_course.diagnosis.leads import Lead
from snake_course.messages import in_english
from snake_course.runner import Ending

UNKNOWN_NAME = re.compile(
    r"(?:NameError.*?name|UnboundLocal.*?variable|attribute|KeyError:) '(\w+)'"
)


def crash_leads(code: Code, ending: Ending) -> Iterator[Lead]:
    """What the exception suggests."""
    line, message = ending.line or 0, in_english(ending.error_text)
    if (found := UNKNOWN_NAME.search(message)) and "NoneType" not in message:
        yield from names.unknown_name(code, found[1], line, ending)
    if re.search("not initiali[sz]ed|No video mode|mode (has )?not", message):
        yield from order.not_started(code, line)
    if found := re.search(r"non-default argument '(\w+)'", message):
        yield from order.late_field(code, found[1])
    if re.search("argument|must be|sequence", message):
        yield from values.wrong_arguments(code, line, message)
    if re.search("concatenate str|text must be|'int' and 'str'", message):
        yield from values.not_texts(code, line)
    if re.search("not (callable|subscriptable)", message):
        yield from values.wrong_brackets(code, line)
    if re.search("float|non-integer", message):
        yield from values.not_whole(code, line)
