"""Drawing a report, and writing it to a stream."""
