"""The parts of JupyterLab's server that `notebooks` replaces."""

from pathlib import Path
from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from jupyter_server_terminals.terminalmanager import TerminalManager
from tornado.web import HTTPError

from snake_course.messages import _
from snake_course.notebook.output import drop_widgets
from snake_course.paths import MATERIAL, course_root, my_work, shows_course
from snake_course.setup.layout import STEP_FOLDERS


class Files(AsyncLargeFileManager):
    """Shows the steps as read-only, and saves a notebook without its live widgets."""

    def is_writable(self, path: str) -> bool:
        return not self._is_original(path) and super().is_writable(path)

    async def get(self, path: str, *args: Any, **options: Any) -> Any:
        model = await super().get(path, *args, **options)
        if model["type"] == "notebook" and model["content"]:
            drop_widgets(model["content"])  # Another JupyterLab may have saved some.
        return model

    async def save(self, model: dict[str, Any], path: str = "") -> Any:
        self._refuse_original(path)
        if model.get("type") == "notebook" and "content" in model:
            drop_widgets(model["content"])
        return await super().save(model, path)

    async def delete_file(self, path: str) -> None:
        self._refuse_original(path)
        await super().delete_file(path)

    async def rename_file(self, old_path: str, new_path: str) -> None:
        self._refuse_original(old_path)
        self._refuse_original(new_path)
        await super().rename_file(old_path, new_path)

    def _is_original(self, path: str) -> bool:
        file = Path(self.root_dir, path.strip("/"))
        return any(file.is_relative_to(course_root() / f) for f in STEP_FOLDERS)

    def _refuse_original(self, path: str) -> None:
        if self._is_original(path):
            message = _("The course needs this as it is. Work on a copy in my_work.")
            raise HTTPError(403, message)


class Terminals(TerminalManager):
    """Opens every terminal beside course.py, whichever folder is being shown."""

    def create(self, **options: Any) -> dict[str, Any]:
        if shows_course(my_work().parent):
            options["cwd"] = str(my_work().parent)
        elif course_root() != MATERIAL:
            options["cwd"] = str(course_root())
        return super().create(**options)
