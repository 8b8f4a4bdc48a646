"""The rooms in a browser."""
