"""The rules of money in a hand: the stakes, what a seat may do, and how a move is written."""
