"""One pass over the board: read, decide, apply, replay."""
