"""Words, and other people's text made safe."""
