"""Reports and comments as text. Nothing here decides anything."""
