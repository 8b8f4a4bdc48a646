"""Poker Now, whose record is one CSV log for a whole night, with the newest entry first."""

NAME = "Poker Now"
