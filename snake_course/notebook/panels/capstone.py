"""The panel of a Snake that follows no lesson: it gets advice, and no verdict."""

import base64
from pathlib import Path
from tempfile import TemporaryDirectory

from snake_course.checks import check_any_snake
from snake_course.content.steps import LESSONS, find_step
from snake_course.content.workspace import hand_out
from snake_course.messages import _
from snake_course.notebook.panels.desk import Desk
from snake_course.notebook.panels.panel import render


class CapstoneDesk(Desk):
    """A desk with no step to catch up to, and no hints."""

    def __init__(self, file: str) -> None:
        super().__init__(find_step(str(LESSONS[-1])), file)

    def start(self) -> None:
        """Make the file, if it is missing, and open it."""
        hand_out(self.path, _("# My own Snake") + "\n")
        self.panel.status = ""
        self._show_buttons()
        self.panel.open_in_editor(self.file)

    def _judge(self) -> None:
        with TemporaryDirectory() as folder:
            report = check_any_snake(self.path, replay=Path(folder, "a.gif"))
            film = report.replay.read_bytes() if report.replay else b""
        replay = base64.b64encode(film).decode("ascii")
        self.panel.status = ""
        self.panel.result = render("tips", report=report, replay=replay)

    def _show_buttons(self, asking: bool = False) -> None:
        self.panel.buttons = render(
            "capstone_buttons", file=self.file, started=self.path.exists()
        )
