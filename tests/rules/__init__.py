"""The rules, run by the real sweep on worlds held in memory."""
