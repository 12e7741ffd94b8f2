"""The one way out to the page.

A code host strips style sheets and scripts, and JupyterLab does so too until a
notebook is trusted. So all HTML here has inline styles only, and reads well without
them. Colours are translucent or inherited, to suit both light and dark themes.
"""

import base64
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from typing import Any

from IPython.core.error import UsageError
from IPython.display import publish_display_data
from markdown_it import MarkdownIt

from snake_course.errors import CourseError

EDGE = 'style="border:1px solid rgba(128,128,128,0.35)"'  # for dark on dark
WIDGET = "application/vnd.jupyter.widget-view+json"


def publish(bundle: dict[str, object]) -> None:
    """Add an output to the running cell: the same thing in one or more formats."""
    publish_display_data(bundle)


def publish_picture(
    png: bytes,
    alt: str,
    width: int,
    gif: bytes = b"",
    caption: str = "",
    kind: str = "snake-picture",
) -> None:
    """Show a picture. The PNG stands in wherever the GIF cannot be shown."""
    still = base64.b64encode(png).decode("ascii")
    source = f"data:image/png;base64,{still}"
    if gif:
        source = f"data:image/gif;base64,{base64.b64encode(gif).decode('ascii')}"
    picture = f'<img src="{source}" alt="{escape(alt)}" width="{width}" {EDGE}>'
    below = f"<br><i>{escape(caption)}</i>" if caption else ""
    html = f'<div class="{kind}">{picture}{below}</div>'
    publish({"text/html": html, "image/png": still, "text/plain": alt})


def publish_widget(model_id: str, stand_in: str = "", how: str = "") -> None:
    """Show a widget, or where it cannot live, its stand-in and how to get it.

    Both are Markdown. The handouts leave out `how`, which they find by its class.
    """
    view = {"version_major": 2, "version_minor": 0, "model_id": model_id}
    bundle: dict[str, object] = {WIDGET: view}
    if text := f"{stand_in} {how}".strip():
        bundle["text/plain"] = text
        bundle["text/html"] = (
            f'{markdown_html(stand_in)}<div class="live">{markdown_html(how)}</div>'
        )
    publish(bundle)


def drop_widgets(notebook: dict[str, Any]) -> None:
    """Leave only the stand-ins. A widget dies with its kernel, so none is stored."""
    for cell in notebook.get("cells", []):
        for output in list(cell.get("outputs", [])):
            if output.get("data", {}).pop(WIDGET, None) and not output["data"]:
                cell["outputs"].remove(output)


def markdown_html(text: str) -> str:
    """Markdown as HTML. What looks like a tag in it stays text."""
    html: str = MarkdownIt("commonmark", {"html": False}).render(text)
    return html.strip()


@contextmanager
def plain_errors() -> Iterator[None]:
    """Show wrong use as one line in the cell, with no traceback."""
    try:
        yield
    except CourseError as error:
        raise UsageError(str(error)) from None
