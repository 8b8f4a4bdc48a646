"""The poker page and its JSON routes."""
