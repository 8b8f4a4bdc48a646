"""The Cee-lo table and its JSON routes."""
