"""`play`: the final game, with any of its own options."""

from pysnake import app


def main(argv: list[str]) -> int:
    """Play until the window is closed."""
    return app.main(argv)
