"""Setting up a board (`init`) and checking the set-up (`doctor`)."""
