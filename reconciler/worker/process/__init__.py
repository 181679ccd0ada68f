"""An agent's processes: started under a guard, watched and stopped. Nothing here knows the board or a claim."""
