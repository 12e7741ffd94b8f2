"""Looking inside a run: its moments, and the viewer that a cell and a page share."""
