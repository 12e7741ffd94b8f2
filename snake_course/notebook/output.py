"""The one way out to the page.

A code host strips style sheets and scripts, and JupyterLab does so too until a
notebook is trusted. So all HTML here has inline styles only, and reads well without
them. Colours are translucent or inherited, to suit both light and dark themes.
"""

import base64
from html import escape

from IPython.display import publish_display_data


def publish(bundle: dict[str, object]) -> None:
    """Add an output to the running cell: the same thing in one or more formats."""
    publish_display_data(bundle)  # type: ignore[no-untyped-call]


def publish_picture(
    png: bytes, alt: str, width: int, gif: bytes = b"", below: str = "", kind: str = ""
) -> None:
    """Show a picture, with some HTML below it. The PNG stands in for the GIF."""
    still = base64.b64encode(png).decode("ascii")
    source = f"data:image/png;base64,{still}"
    if gif:
        source = f"data:image/gif;base64,{base64.b64encode(gif).decode('ascii')}"
    picture = f'<img src="{source}" alt="{escape(alt)}" width="{width}">'
    html = f'<div class="{kind or "snake-picture"}">{picture}{below}</div>'
    publish({"text/html": html, "image/png": still, "text/plain": alt})
