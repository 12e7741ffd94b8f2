"""--lang, which every command takes, anywhere on its line."""

import argparse

from snake_course import messages
from snake_course.errors import CourseError
from snake_course.messages import N_, _

# What argparse itself says, in --help and about a wrong command line.
ARGPARSE_SAYS = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("unrecognized arguments: %s"),
    N_("the following arguments are required: %s"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("expected one argument"),
    N_("not allowed with argument %s"),
    N_("invalid %(type)s value: %(value)r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
)


def take_language(argv: list[str]) -> list[str]:
    """Obey --lang, and return the rest of the command line."""
    vars(argparse)["_"] = _  # It has no other way to be given a catalogue.
    rest, words = [], iter(argv)
    for word in words:
        flag, equals, name = word.partition("=")
        if flag == "--lang":
            messages.ask_for(_known(name if equals else next(words, "")))
        else:
            rest.append(word)
    return rest


def language_option() -> str:
    """As --help shows it."""
    return "--lang " + "|".join(messages.languages())


def _known(name: str) -> str:
    if code := messages.language_of(name):
        return code
    raise CourseError(
        _("The course has no language {name!r}. Give {option}.").format(
            name=name, option=language_option()
        )
    )
