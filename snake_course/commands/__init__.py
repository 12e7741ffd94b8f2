"""One module for each command. Each has `main(argv) -> int`."""
