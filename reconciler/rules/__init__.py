"""Pure functions of a snapshot and the settings. Nothing here imports a client."""
