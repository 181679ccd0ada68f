"""A fleet's night, with real processes against the wire-level fake."""
