"""`croupier poker review`, `replay` and `convert`."""
