"""The kernel's half of a game in a cell. widget.js is the page's half."""

from collections.abc import Sequence
from pathlib import Path

import anywidget
import traitlets

from snake_course.inside.page import LIMITS, viewer_script, viewer_style
from snake_course.inside.words import viewer_words
from snake_course.messages import N_, _
from snake_course.notebook.live import LiveGame, Message

HERE = Path(__file__).parent
KERNEL_WORDS = {
    "silent": N_(
        "Python does not answer. If a cell is running, wait for it. "
        "If not, run the notebook's first cell, and then this one again."
    ),
    "dead": N_(
        "Python has been restarted or stopped. "
        "Run the notebook's first cell, and then this one again."
    ),
}
WORDS = KERNEL_WORDS | {
    "close": N_("Close the window"),
    "canvas": N_("{label}. Press Enter to play."),
    "start": N_("Click to play"),
    "resume": N_("Click to go on"),
    "again": N_("Click to run it again"),
    "playing": N_("Pause to look inside, and to go back in time."),
    "resting": N_("Nothing is moving, so the game waits. Press a key to go on."),
    "rewind": N_("To look inside, use the arrows or the slider."),
    "waiting": N_("Waiting for the next frame: {keys}"),
    "past": N_("The past cannot be changed. Move the slider to its end first."),
}


class GameWidget(anywidget.AnyWidget):
    """Starts its script when the page first asks. One game runs at a time."""

    _esm = viewer_script(HERE / "widget.js")
    _css = viewer_style() + (HERE / "widget.css").read_text(encoding="utf-8")
    still = traitlets.Bytes().tag(sync=True)
    label = traitlets.Unicode().tag(sync=True)
    words = traitlets.Dict().tag(sync=True)
    limits = traitlets.Dict(LIMITS).tag(sync=True)

    latest: "GameWidget | None" = None

    def __init__(
        self,
        script: Path,
        args: Sequence[str],
        still: bytes,
        label: str,
        seed: int | None = None,
    ):
        """`seed` is that of the still. Only the first game has it."""
        words = viewer_words() | {name: _(text) for name, text in WORDS.items()}
        super().__init__(still=still, label=label, words=words)
        self._script, self._args, self._seed = script, args, seed
        self._game: LiveGame | None = None
        self._run_id: object = None
        self.on_msg(self._receive)

    @staticmethod
    def stop_latest() -> None:
        """End the game that is running or holding, if there is one."""
        if GameWidget.latest and GameWidget.latest._game:
            GameWidget.latest._game.stop()

    def _receive(self, _widget: object, message: Message, _buffers: object) -> None:
        """Messages name their run, since a cell's output can be shown twice."""
        run_id = message["run"]
        if message["kind"] == "start":
            self.stop_latest()
            GameWidget.latest, self._run_id = self, run_id
            self.send({"run": run_id, "moments": []})  # a sign of life
            self._game = LiveGame(
                self._script,
                self._args,
                lambda news: self.send({**news, "run": run_id}),
                seed=None if self._game else self._seed,
            )
        elif self._game and run_id == self._run_id:
            self._game.tell(message)
