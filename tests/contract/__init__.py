"""Checks the product's queries, and the fake, against what GitHub publishes: `python -m tests.contract`."""
