"""Winamax: cash games, Go Fast, Expresso and tournaments."""

from poker_domain.histories.sites import moves
from poker_domain.histories.sites.site import Site

# A word processor or an e-mail lengthens a hyphen between spaces.
DASH = "[-\N{EN DASH}\N{EM DASH}]"
START = rf"Winamax Poker {DASH} (?=.{{0,300}}HandId: #)"

MOVES = moves.MOVES | {
    "posts small blind {amount}(?: and is all-in)? out of position": "dead_blind",
    "posts big blind {amount}(?: and is all-in)? out of position": "late_blind",
    r"\((?:small blind|big blind|button)\) shows {cards}(?: \(.*\))?": "show",
}

WINAMAX = Site(
    "Winamax",
    start=START,
    openings=("Winamax Poker - ",),
    header=rf"{START}.*?HandId: #(?P<id>[\d-]*\d) {DASH} (?P<title>.*)",
    after_name=" ",
    moves=MOVES,
    states_whole_pot=False,
)
