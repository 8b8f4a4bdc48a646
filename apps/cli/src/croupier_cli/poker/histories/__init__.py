"""`croupier poker import`, `review`, `replay` and `convert`."""
