"""A grade for each choice of a finished hand, the leaks that many grades show, and drills."""
