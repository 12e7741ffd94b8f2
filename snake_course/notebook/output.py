"""The one way out to the page.

A code host strips style sheets and scripts, and JupyterLab does so too until a
notebook is trusted. So all HTML here has inline styles only, and reads well without
them. Colours are translucent or inherited, to suit both light and dark themes.
"""

import base64
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

from IPython.core.error import UsageError
from IPython.display import publish_display_data

from snake_course.errors import CourseError

EDGE = 'style="border:1px solid rgba(128,128,128,0.35)"'  # for dark on dark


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


@contextmanager
def plain_errors() -> Iterator[None]:
    """Show wrong use as one line in the cell, with no traceback."""
    try:
        yield
    except CourseError as error:
        raise UsageError(str(error)) from None
