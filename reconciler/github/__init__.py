"""Every request to GitHub's APIs, and the parsing of the replies."""
