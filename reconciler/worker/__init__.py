"""The worker's side of the claim protocol. Only `board` and `pulls` talk to the API."""
