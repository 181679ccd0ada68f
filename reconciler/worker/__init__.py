"""The worker's side of the claim protocol. Only `work_board` and `pulls` talk to the API."""
