"""`croupier poker play` and `croupier poker match`."""
