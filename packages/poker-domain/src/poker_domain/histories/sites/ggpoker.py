"""GGPoker and its network, which write as PokerStars does and add lines of their own."""

from poker_domain.histories.sites import pokerstars
from poker_domain.histories.sites.site import Site

START = r"(?:GG)?Poker Hand #"

MOVES = pokerstars.MOVES | {
    ": (?i:chooses to EV cashout)": "nothing",
    r": (?i:receives cashout) \({amount}\)": "cash_out",
    r": (?i:pays cashout risk) \({amount}\)": "cash_out_cost",
    r": (?i:pays? [a-z -]*insurance[a-z ]*) \(?{amount}\)?": "insurance_cost",
    r": (?i:(?:get|receive)s? [a-z -]*insurance[a-z ]*) \(?{amount}\)?": "insurance",
    ": gets? an all-in insurance .*": "nothing",  # An offer. What is paid has a line of its own.
}

GGPOKER = Site(
    "GGPoker",
    start=START,
    openings=("Poker Hand #", "GGPoker Hand #"),
    header=START + r"(?P<id>[A-Za-z]*\d+): *(?P<title>.*)",
    after_name=": ",
    moves=MOVES,
)
