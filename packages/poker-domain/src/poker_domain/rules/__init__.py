"""The rule book: the cards, what a hand is worth, and the variants."""
