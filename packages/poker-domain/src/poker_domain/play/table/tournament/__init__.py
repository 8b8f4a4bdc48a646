"""What makes a table a tournament: its structure, its levels, its places and its prizes."""
