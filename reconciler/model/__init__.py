"""Plain data: what a sweep saw, plans and reports."""
