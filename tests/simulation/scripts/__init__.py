"""A fleet on the shell scripts, which leaves no run records, under sweeps that fail, lag and race with it."""
