"""Ignition, Bovada and Bodog, which name players by position and give every hole card."""

import re

from poker_domain.histories.sites import moves
from poker_domain.histories.sites.lines import HERO
from poker_domain.histories.sites.site import Site
from poker_domain.histories.sites.values import AMOUNT

BRANDS = ("Ignition", "Bovada", "Bodog")
START = rf"(?:{'|'.join(BRANDS)})(?:[ .]?[A-Za-z0-9]{{2,6}})? Hand #"
POSITIONS = ("Small Blind", "Big Blind", "UTG", *(f"UTG+{n}" for n in range(1, 8)), "Dealer")
GAME = r"(?P<game>(?:HOLDEM|OMAHA|7CARD)(?: ?Hi[/-]?Lo)?)"

HEADER = (
    rf"(?i){START}(?P<id>\w+):? (?=(?:.*(?:TBL|ID)#(?P<table>\w+))?)"
    r"(?=(?:.*Tournament #(?P<tournament>\d+))?)(?=(?:.*(?P<limit>(?:No|Pot|Fixed) Limit))?)"
    r"(?=(?:.*Level \d+ \((?P<blinds>[^()]*)\))?)"
    rf".*?{GAME}.*- (?P<time>\d{{4}}.*)"
)
# In stud a player is "Seat+1", and the line for that seat starts with the name.
SEAT = re.compile(
    r"(?=Seat[ +](?P<number>\d{1,5}))(?:Seat[ +]\d+: (?=[A-Z]))?(?P<name>[A-Z][\w +]{1,20}?)"
    rf"(?P<hero> ?\[ME\])?:? \(?(?P<stack>{AMOUNT}) in chips\)?(?: \D*)?"
)
HERO_IN_PLAY = re.compile(r"^[\w +]{1,20}\[ME\](?= ?: [A-Z])", re.MULTILINE)

MOVES = {
    "Card dealt to a spot {cards}": "card",
    r"Showdown\b.*": "show",  # It lists the best five cards, and not the hand.
    r"(?:Mucks|Does not show)\b.*": "seen",
    **moves.MOVES,
    "Folds? & shows {cards}.*": "fold",
    "D bets {amount}": "bet",
    "Card dealt to table.*": "nothing",  # The summary gives the board.
    r"(?:Raises?|All-in \(raise[a-z -]*\))(?: {other} to)? {amount}": "raise",
    "All-in {amount}": "all_in",
    "Return uncalled portion of bet {amount}": "uncalled",
    r"Hand result(?:-(?:Side|Main) pot(?: \d)?)? {amount}": "collect",
    "Small blind {amount}": "small_blind",
    "Big blind {amount}": "big_blind",
    "Ante(?: chip)? {amount}": "ante",
    "Ante/Small blind {amount}": "ante_or_small_blind",
    "Big blind/Bring in {amount}": "big_blind_or_bring_in",
    "Bring[_ ]in chip {amount}": "bring_in",
    "Posts chip {amount}": "late_blind",
    "Posts dead chip {amount}": "missed_blinds",
    "(?:Posts )?Straddles? chip {amount}": "straddle",
    "(?:Set dealer|Draw for dealer|Table (?:deposit|enter|leave)|Seat |Ranking|Prize|Bounty"
    "|Re-?buy|Add-?on|Re-?join|Sit|Stand|Enter|Leave).*": "nothing",
}
LINES = {
    r"Total Pot ?\({amount}\)(?: ?\| Rake ?\({rake}\))?(?: ?\| Jackpot[a-z ]*\({fee}\))?": "pot",
    "Board {cards}": "board",
    r"Seat[ +]\d+: (?!.* in chips).*": "end",
    r"(?:Player Info|(?:Table|Seat) [a-z]|Set dealer|Enter|Leave|Card dealt to table).*": "nothing",
}


def rewrite(text: str) -> str:
    text = re.sub("  +", " ", text.replace(" chip info", ""))
    return HERO_IN_PLAY.sub(f"{HERO} ", text).replace("  :", " :")


IGNITION = Site(
    "Ignition",
    start=START,
    openings=tuple([f"{brand} Hand #" for brand in BRANDS]),
    header=HEADER,
    heading=(rf"^Table Info:.*Stakes: (?P<stakes>{AMOUNT}-{AMOUNT})",),
    seat=SEAT,
    after_name=" : ",
    separator=" ?: ",
    moves=MOVES,
    lines=LINES,
    summary=None,
    rewrite=rewrite,
    positions=POSITIONS,
)
