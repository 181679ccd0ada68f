"""The claim protocol over git."""
