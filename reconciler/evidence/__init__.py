"""What is known of a board, an issue and a pull request. Asking for an unread fact raises `Missing`."""
