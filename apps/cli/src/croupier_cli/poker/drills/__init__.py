"""`croupier poker drill`: its options, what they start, and the questions at the prompt."""
