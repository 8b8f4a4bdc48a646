"""888poker and its skins, once called Pacific Poker and Cassava. It states no rake."""

import re

from poker_domain.histories.sites import moves
from poker_domain.histories.sites.locales import read_local_units, with_english_suits
from poker_domain.histories.sites.site import Site
from poker_domain.histories.sites.values import CARDS
from poker_domain.histories.transcript import Transcript

HISTORY = "(?i:Hand History for Game)"
START = rf"\*{{5}} (?!Betfair|Hand )[\w.-][\w. -]{{0,40}} {HISTORY}"

HEADING = (
    r"^(?P<blinds>[^/]{1,30}/.{1,30}?)(?: Ante .{1,30})? Blinds (?P<limit>\w+ Limit)?"
    r"(?P<game>.*?)(?: - ?\*{3} ?(?P<time>.+)?)?$",
    r"^Tournament #(?P<tournament>\d+)",
    r"(?:^Table |^Tournament .* Table #)(?P<table>.+?)(?: \d+ Max)?(?: \([^()]*\))?$",
    r"(?P<play_money>\((?:Practice Play|Play Money)\))$",
    r"^Seat (?P<button>\d{1,2}) is the button",
    r"^Total number of players",
)
# partypoker's are the same.
STREET = re.compile(
    r"\*\* ?(?i:Dealing) ?(?P<run>)(?P<street>[^*]{0,30}?) ?\*\*(?: ?:)?"
    rf"(?P<cards>(?: ?\[{CARDS}\])?)"
)

MOVES = moves.MOVES | moves.RAISE_BY | {
    r"(?:collected|wins) (?=\[){amount}": "collect",
    r"posts dead(?: big)? blind \[ ?{dead} ?\+ ?{amount} ?\]": "late_blind",
}  # fmt: skip
LINES = {r"\*\* Summary \*\*|#Game No ?:? ?\d*|Seat \d+: \(.*\)": "nothing"}


def rewrite(text: str) -> str:
    """A locale may put a no-break space within an amount, and some versions double spaces."""
    return with_english_suits(re.sub("Â?[\xa0\u202f]|  +", " ", text))


def in_local_dollars(hand: Transcript) -> Transcript:
    """The Ontario site writes Canadian dollars with the same sign."""
    if ".ca-on " not in hand.source.partition("\n")[0]:
        return hand
    note = hand.tournament_note
    if note and note.buy_in and note.buy_in.currency == "USD":
        note = note._replace(buy_in=note.buy_in._replace(currency="CAD"))
    return hand._replace(currency=hand.currency.replace("USD", "CAD"), tournament_note=note)


POKER_888 = Site(
    "888poker",
    start=START,
    openings=("***** 888poker Hand History", "***** Cassava Hand History"),
    header=START + r" #?(?P<id>\d+) ?\*{5}",
    heading=HEADING,
    street=STREET,
    after_name=" ",
    moves=MOVES,
    lines=LINES,
    summary=None,
    read_amount=read_local_units,
    rewrite=rewrite,
    amend=in_local_dollars,
)
