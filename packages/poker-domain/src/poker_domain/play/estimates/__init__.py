"""What a hand is worth, from one view: what the bots, the hints and the odds by street share."""
