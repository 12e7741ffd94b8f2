"""The kernel's half of a game in a cell. widget.js is the page's half."""

from collections.abc import Sequence
from pathlib import Path

import anywidget
import traitlets

from snake_course.messages import _
from snake_course.notebook.live import LiveGame, Message

HERE = Path(__file__).parent


def _words(label: str) -> dict[str, str]:
    """All that the page says by itself."""
    return {
        "close": _("Close the window"),
        "canvas": _("{label}. Press Enter to play.").format(label=label),
        "start": _("Click to play"),
        "resume": _("Click to go on"),
        "ended": _("The program has ended. Click to run it again"),
    }


class GameWidget(anywidget.AnyWidget):
    """Starts its script when the page first asks. One game runs at a time."""

    _esm = (HERE / "widget.js").read_text(encoding="utf-8")
    _css = (HERE / "widget.css").read_text(encoding="utf-8")
    still = traitlets.Bytes().tag(sync=True)
    label = traitlets.Unicode().tag(sync=True)
    words = traitlets.Dict().tag(sync=True)

    latest: "GameWidget | None" = None

    def __init__(self, script: Path, args: Sequence[str], still: bytes, label: str):
        super().__init__(still=still, label=label, words=_words(label))
        self._script, self._args = script, args
        self._game: LiveGame | None = None
        self.on_msg(self._receive)

    @staticmethod
    def stop_latest() -> None:
        """End the game that is running or holding, if there is one."""
        if GameWidget.latest and GameWidget.latest._game:
            GameWidget.latest._game.stop()

    def _receive(self, _widget: object, message: Message, _buffers: object) -> None:
        if message["kind"] == "start" and not (self._game and self._game.running):
            self.stop_latest()
            GameWidget.latest = self
            self._game = LiveGame(self._script, self._args, self._show)
        elif self._game:
            self._game.tell(message)

    def _show(self, status: Message, png: bytes) -> None:
        self.send(status, [png] if png else [])
