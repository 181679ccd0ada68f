"""The only code that knows GitHub's APIs."""
