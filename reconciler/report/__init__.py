"""Findings, rows, the next action and explanations, as values."""
