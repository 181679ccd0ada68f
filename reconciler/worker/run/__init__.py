"""One run, from its claim to the record of its end, with its worktree and its brief."""
