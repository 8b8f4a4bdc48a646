"""One player's results over many hands."""
