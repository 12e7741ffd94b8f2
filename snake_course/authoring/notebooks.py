"""Run notebooks afresh and store what they show."""

import os
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from snake_course.authoring.translating.editions import translated_notebook
from snake_course.errors import CourseError
from snake_course.messages import ENGLISH, VARIABLE, language
from snake_course.notebook.output import drop_widgets
from snake_course.paths import edition, notebook_paths
from snake_course.saving import write_whole

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def refresh_notebooks(name: str = "") -> list[Path]:
    """Refresh each notebook whose name starts like this, in the user's language."""
    paths = [path for path in notebook_paths() if path.name.startswith(name)]
    # 05 means lesson 5 alone, and not 05b too.
    paths = [path for path in paths if path.name.startswith(f"{name}_")] or paths
    if not paths:
        raise CourseError(f"No notebook's name starts with {name!r}. Try 03.")
    if language() == ENGLISH:
        return [refresh_notebook(path) for path in paths]
    return [
        _run_and_store(translated_notebook(path), edition(path, language()))
        for path in paths
    ]


def refresh_notebook(path: Path) -> Path:
    """Store a notebook's outputs, with no trace of the time or the machine."""
    return _run_and_store(nbformat.read(path, as_version=4), path)


def _run_and_store(notebook: nbformat.NotebookNode, path: Path) -> Path:
    path.parent.mkdir(exist_ok=True)
    client = NotebookClient(
        notebook,
        timeout=300,
        kernel_name="python3",
        record_timing=False,
        extra_arguments=["--log-level=ERROR"],
        coalesce_streams=True,
        store_widget_state=False,
    )
    try:
        client.execute(cwd=path.parent, env={**os.environ, VARIABLE: language()})
    except CellExecutionError as error:
        raise CourseError(
            f"{path.name} is unchanged, as a cell failed.\n{error}"
        ) from None
    notebook.metadata = METADATA
    for cell in notebook.cells:
        cell.metadata = {
            key: cell.metadata[key] for key in {"tags"} & cell.metadata.keys()
        }
    drop_widgets(notebook)
    text = nbformat.writes(nbformat.from_dict(notebook))
    write_whole(path, text + "\n")
    return path
