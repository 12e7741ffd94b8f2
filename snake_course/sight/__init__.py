"""From what a program shows to a board with a snake on it."""
