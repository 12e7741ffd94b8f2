"""Marks what the tools say, so that it can be translated.

A message is one or more whole sentences, with a name for each field:

    _("There is no step {name}.").format(name=name)

Never build a sentence from pieces, and never let code depend on a message's words.
"""

import gettext

_catalogue = gettext.NullTranslations()


def _(message: str) -> str:
    """The message in the user's language."""
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form of a message that suits a count."""
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message in a constant. Pass it through `_` when it is used."""
    return message
