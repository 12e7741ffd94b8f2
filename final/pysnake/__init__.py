"""Snake, the course's reference game. final/README.md gives the reading order."""

__version__ = "1.0.0"
