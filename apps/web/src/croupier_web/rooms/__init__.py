"""Rooms: a table that the server keeps, at which each player sits on their own device."""
