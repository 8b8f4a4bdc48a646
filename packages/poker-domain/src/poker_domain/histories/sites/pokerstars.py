"""PokerStars, from 2005 on: cash games, Zoom, tournaments and Home Games."""

from poker_domain.histories.sites import moves
from poker_domain.histories.sites.site import Site

START = r"P(?i:okerStars (?:(?!\w*Poker)[a-z]+ ){0,3}(?:Hand|Game)) #"
KINDS = ("Hand", "Game", "Zoom Hand", "Home Game", "Home Game Hand")

ID, AFTER_ID = r"[A-Za-z_-]{0,20}\d(?:[\w-]{0,60}\w)?", "(?: ?:| -) *"
ID_AND_TITLE = f" ?(?P<id>{ID}){AFTER_ID}(?P<title>.*)"
MOVES = moves.MOVES | {
    "collected {amount}": "collect",
    r"cashed out the hand for {amount}(?: \| Cash Out Fee {other})?": "cash_out",
}

POKERSTARS = Site(
    "PokerStars",
    start=START,
    openings=tuple([f"PokerStars {kind} #" for kind in KINDS]),
    header=START + ID_AND_TITLE,
    after_name=": ",
    moves=MOVES,
)
