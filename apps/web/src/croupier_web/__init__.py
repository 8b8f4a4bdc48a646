"""Poker, Cee-lo and the card battle in the browser."""
