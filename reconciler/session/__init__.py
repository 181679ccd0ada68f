"""Connecting to a repository and its board, and sending writes and notifications."""
