"""The ways to ask for work: `work N`, `work --next` and the loop."""
