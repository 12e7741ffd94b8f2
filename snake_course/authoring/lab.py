"""JupyterLab on loopback, started as a learner starts it, and open in Chromium."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
from playwright.sync_api import Page, sync_playwright

from snake_course.authoring.notebooks import METADATA
from snake_course.errors import CourseError

CHROMIUM = ("chromium", "chromium-browser", "google-chrome")
PATIENCE = 120  # seconds
FOLDERS = (
    "IPYTHONDIR",
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
    "PYSNAKE_HOME",
)


def find_chromium() -> str:
    """The browser's path."""
    if path := next(filter(None, map(shutil.which, CHROMIUM)), None):
        return path
    raise CourseError("This needs Chromium. Install it, and put it on the PATH.")


@contextmanager
def open_lab(folder: Path, chromium: str, cells: Sequence[str]) -> Iterator[Page]:
    """A page that shows a notebook of these cells, with its kernel ready.

    Everything that is written goes into `folder`, and my_work is in there too.
    """
    work = folder / "my_work"
    work.mkdir(exist_ok=True)
    notebook = nbformat.v4.new_notebook(metadata=METADATA)
    notebook.cells = [nbformat.v4.new_code_cell(cell) for cell in cells]
    nbformat.write(notebook, work / "00_start.ipynb")
    with visit_lab(folder, chromium, work, (1280, 1000)) as page:
        yield page


@contextmanager
def visit_lab(
    folder: Path, chromium: str, work: Path, size: tuple[int, int]
) -> Iterator[Page]:
    """The page that `notebooks` opens for this my_work, with its kernel ready."""
    with _server(folder, work) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": size[0], "height": size[1]})
        page.set_default_timeout(1000 * PATIENCE)
        page.goto(f"{server['url']}?token={server['token']}")
        page.locator(".jp-FileEditor .cm-content").wait_for()
        # The indicator says "idle" before there is a kernel too.
        page.locator(".jp-Toolbar-kernelName", has_text="Python").wait_for()
        page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for()
        yield page
        browser.close()


def choose(page: Page, menu: str, item: str) -> None:
    """Choose something from JupyterLab's menu bar."""
    page.locator(".lm-MenuBar").get_by_text(menu, exact=True).click()
    page.locator(".lm-Menu").get_by_text(item, exact=True).click()


@contextmanager
def _server(folder: Path, work: Path) -> Iterator[dict[str, Any]]:
    command = [sys.executable, "-m", "snake_course", "notebooks", "--no-browser"]
    command += ["--ip=127.0.0.1", "--allow-root"]
    env = {name: str(folder / name) for name in FOLDERS}
    env = {**os.environ, **env, "SNAKE_COURSE_WORK": str(work)}
    log = folder / "lab.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
    server = _wait_for_server(folder / "JUPYTER_RUNTIME_DIR", process, log)
    try:
        yield server
    finally:
        _stop(server, process)


def _stop(server: dict[str, Any], process: "subprocess.Popen[bytes]") -> None:
    """Ask until it has gone: while a kernel restarts, it answers 500 and runs on."""
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError, HTTPException):
            _call(server, "shutdown", data=b"")
        with suppress(subprocess.TimeoutExpired):
            process.wait(1)
    process.wait(0)


def _wait_for_server(
    runtime: Path, process: "subprocess.Popen[bytes]", log: Path
) -> dict[str, Any]:
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        for path in runtime.glob("jpserver-*.json"):
            with suppress(OSError, ValueError):
                server: dict[str, Any] = json.loads(path.read_bytes())
                _call(server, "status")
                return server
        time.sleep(0.1)
    process.terminate()
    said = log.read_text(encoding="utf-8", errors="replace")
    raise CourseError(f"JupyterLab did not start. It said:\n{said}")


def _call(server: dict[str, Any], name: str, data: bytes | None = None) -> None:
    url = f"{server['url']}api/{name}?token={server['token']}"
    build_opener(ProxyHandler({})).open(Request(url, data), timeout=PATIENCE).close()
