"""The parts of the page, each a function from a report to blocks."""
