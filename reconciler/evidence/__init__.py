"""A snapshot as the rules see it. Asking for an unread fact raises `Missing`."""
