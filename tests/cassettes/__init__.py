"""A sweep's wire traffic, pinned. `python -m tests.cassettes --help` says how to record it again."""
