"""A second game on the same loop: find the way out of a maze."""
