"""How a check starts a game, steers the snake and feeds it, whatever its design."""
