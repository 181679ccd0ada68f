"""The settings, the flags and the environment."""
