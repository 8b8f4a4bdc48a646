"""Playing poker: one hand, a table that lasts, and bots."""
