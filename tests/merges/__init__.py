"""Seeded histories of merge on green against the wire-level fake, judged by a record of what people did."""
