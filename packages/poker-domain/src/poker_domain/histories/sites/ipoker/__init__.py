"""The iPoker network, whose record is XML: a session's heading, and then a game for each hand."""

NAME = "iPoker"
