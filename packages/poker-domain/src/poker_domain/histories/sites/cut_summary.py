"""Telling a summary that was cut from one that is merely brief, as a converter's may be."""

import re

from poker_domain.histories.sites.summary import Summary
from poker_domain.histories.transcript import Action

# The words that may end a line of a summary, and those that always have more after them.
LAST_WORDS = {"folded", "mucked", "lost", "rake", "Flop", "Turn", "River", "Draw", "Street"}
OTHER_WORDS = {
    "Seat", "Board:", "Main", "Side", "pot", "No", "Rake", "Jackpot", "|", "$", "€", "£",
    "showed", "collected", "won", "and", "with", "before", "after", "on", "the", "did", "not",
}  # fmt: skip
CUT_WORDS = {
    word[:end] for word in LAST_WORDS | OTHER_WORDS for end in range(1, len(word) + 1)
} - LAST_WORDS
NOTHING_SAID = re.compile(r"Seat \d+:?|[ .]*")
BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def is_cut(summary: Summary, last_line: str, actions: list[Action]) -> bool:
    return stops_within_line(summary, last_line) or lacks_last_seats(summary, actions)


def stops_within_line(summary: Summary, line: str) -> bool:
    seat, said = summary.split(line)
    if seat is None:
        said = line
    elif summary.seating.names[seat].startswith(line.partition(": ")[2]):
        return True
    said = BRACKETS.sub("...", said)
    if "(" in said or "[" in said or NOTHING_SAID.fullmatch(said):
        return True
    # What follows "with" names a hand, in any words.
    return not CUT_WORDS.isdisjoint(said.partition(" with ")[0].split()[-1:])


def lacks_last_seats(summary: Summary, actions: list[Action]) -> bool:
    """A summary that lists those who folded lists everyone, in the order of their numbers."""
    seating = summary.seating
    if not 0 < len(summary.seat_lines) < seating.listed:
        return False
    players = {seat for kind, seat, _ in actions if kind != "street"}
    in_order = [seating.by_name[name] for _, name in sorted(seating.by_number.items())]
    playing = [seat for seat in in_order if seat in players]
    lines = [
        (seat, said) for seat, said in map(summary.split, summary.seat_lines) if seat in players
    ]
    is_start = len(lines) < len(playing) and [seat for seat, _ in lines] == playing[: len(lines)]
    return is_start and any(" folded" in said for _, said in lines)
