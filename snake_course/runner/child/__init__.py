"""The half of the runner that lives in the same process as the script."""
