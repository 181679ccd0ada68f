"""flow-board: keeps a GitHub Projects board true while a fleet of agents works from it."""
