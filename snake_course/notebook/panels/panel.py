"""The kernel's half of every panel. panel.js is the page's half."""

import threading
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path

import anywidget
import traitlets
from markupsafe import Markup

from snake_course.content.templates import page_templates
from snake_course.errors import CourseError, error_message
from snake_course.judging.words import listed
from snake_course.messages import N_, _
from snake_course.notebook.output import markdown_html
from snake_course.notebook.widget import KERNEL_WORDS

HERE = Path(__file__).parent
WORDS = KERNEL_WORDS | {  # all that the page says by itself
    "unsaved": N_("Your file could not be saved. Save it, and try again."),
    "noEditor": N_("Save your file before you press a button."),
}
TEMPLATES = page_templates("snake_course.notebook.panels")
TEMPLATES.filters["listed"] = listed
TEMPLATES.filters["markdown"] = lambda text: Markup(markdown_html(text))


def render(template: str, **values: object) -> str:
    """A piece of a panel, as HTML. The values stay text."""
    return TEMPLATES.get_template(f"{template}.html").render(values).strip()


class Panel(anywidget.AnyWidget):
    """Pieces of HTML, top to bottom. A button's `data-action` names what it does.

    Each piece is sent only when it changes, so a replay plays on while hints arrive.
    """

    _esm = (HERE / "panel.js").read_text(encoding="utf-8")
    _css = (HERE / "panel.css").read_text(encoding="utf-8")
    buttons = traitlets.Unicode().tag(sync=True)
    status = traitlets.Unicode().tag(sync=True)
    result = traitlets.Unicode().tag(sync=True)
    advice = traitlets.Unicode().tag(sync=True)
    inside = traitlets.Unicode().tag(sync=True)
    words = traitlets.Dict().tag(sync=True)

    def __init__(self, actions: Mapping[str, Callable[[], None]]) -> None:
        super().__init__(words={name: _(text) for name, text in WORDS.items()})
        self._actions = actions
        self.on_msg(self._receive)

    def say(self, text: str, done: int | None = None, most: int = 0) -> None:
        """Show one line. With `done` it has a bar, which has no end if `most` is 0."""
        self.status = render("status", text=text, done=done, most=most)

    def open_in_editor(self, name: str) -> None:
        """Bring a file of my_work/ to the front, as it now is on the disk."""
        self.send({"open": name})

    def _receive(self, _widget: object, message: dict[str, str], _data: object) -> None:
        self.send({})  # The page learns that the kernel is there.
        if action := self._actions.get(message["action"]):
            # A check takes seconds, in which cells must run and games must play.
            threading.Thread(target=self._act, args=[action], daemon=True).start()

    def _act(self, action: Callable[[], None]) -> None:
        try:
            action()
        except (CourseError, OSError) as error:
            self.say(error_message(error))
        except Exception as error:  # A traceback would bury the verdict.
            place = traceback.extract_tb(error.__traceback__)[-1]
            details = f"{error!r}, {Path(place.filename).name}:{place.lineno}"
            text = _("The course's tools failed: {error}. Show your teacher.")
            self.say(text.format(error=details))
