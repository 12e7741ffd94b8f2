"""The templates of the tools' web pages."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from snake_course.messages import _, language_tag, ngettext


def page_templates(package: str) -> Environment:
    """A package's templates/. Values stay text, and `{% trans %}` marks a message."""
    environment = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
    )
    environment.globals["language_tag"] = language_tag
    environment.policies["ext.i18n.trimmed"] = True
    environment.install_gettext_callables(_, ngettext, newstyle=True)  # type: ignore[attr-defined]
    return environment
