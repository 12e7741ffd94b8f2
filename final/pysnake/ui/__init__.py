"""From a key to a picture. Start reading at loop.py."""
