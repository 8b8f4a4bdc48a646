"""Drills: hands dealt at a solved spot, a push-or-fold chart or a past mistake, graded at once."""
