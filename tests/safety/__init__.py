"""The sweep under faults and races, end to end against the fake."""
