"""One module for each `bench NAME`. Each has `main(argv) -> int`."""
