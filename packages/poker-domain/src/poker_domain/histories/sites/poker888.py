"""888poker and its skins, once called Pacific Poker and Cassava. It states no rake."""

import re

from poker_domain.histories.sites.lines import NAME
from poker_domain.histories.sites.locales import read_local_units, with_english_suits
from poker_domain.histories.sites.site import Site
from poker_domain.histories.sites.values import AMOUNT, CARDS

START = r"\*{5} (?!Betfair|Hand )[\w.-][\w. -]{0,40} Hand History [Ff]or Game"
CHIPS = r" ?\[ ?{amount} ?\]"

HEADING = (
    r"^(?P<blinds>[^/]{1,30}/.{1,30}?)(?: Ante .{1,30})? Blinds (?P<limit>\w+ Limit)?"
    r"(?P<game>.*?) - \*{3}(?: (?P<time>.+))?",
    r"^Tournament #(?P<tournament>\d+)",
    r"(?:^Table |^Tournament .* Table #)(?P<table>.+?)(?: \d+ Max)?(?: \([^()]*\))?$",
    r"(?P<play_money>\((?:Practice Play|Play Money)\))$",
    r"^Seat (?P<button>\d{1,2}) is the button",
    r"^Total number of players",
)
# partypoker's are much the same.
SEAT = re.compile(
    rf"(?i:Seat) ?(?P<number>\d{{1,2}}): (?P<name>{NAME}) "
    rf"\( ?(?P<stack>{AMOUNT})(?: [A-Z]{{3}})? ?\)"
)
STREET = re.compile(
    r"\*\* ?Dealing ?(?P<run>)(?P<street>[^*]{0,30}?) ?\*\*(?: ?:)?"
    rf"(?P<cards>(?: ?\[{CARDS}\])?)"
)

MOVES = {
    " folds": "fold",
    " checks": "check",
    " calls" + CHIPS: "call",
    " (?:bets|raises|completes)" + CHIPS: "bet",  # A raise gives the chips added.
    " (?:collected|wins)" + CHIPS: "collect",
    " posts small blind" + CHIPS: "small_blind",
    " posts big blind" + CHIPS: "big_blind",
    " posts (?:the )?ante" + CHIPS: "ante",
    " (?:posts straddle|straddles)" + CHIPS: "straddle",
    r" posts dead blind \[ ?{dead} ?\+ ?{amount} ?\]": "late_blind",
    " posts dead blind" + CHIPS: "missed_blinds",
    " (?:posts )?brings?[- ]in" + CHIPS: "bring_in",
    " shows {cards}": "show",
    " mucks {cards}": "seen",
    " mucks": "muck",
    " did not show (?:his|her|their) hand": "nothing",
}
LINES = {r"\*\* Summary \*\*|#Game No ?:? ?\d*": "nothing"}


def rewrite(text: str) -> str:
    """A locale may put a no-break space within an amount."""
    return with_english_suits(re.sub("Â?[\xa0\u202f]", " ", text))


POKER_888 = Site(
    "888poker",
    start=START,
    openings=("***** 888poker Hand History", "***** Cassava Hand History"),
    header=START + r" (?P<id>\d+) \*{5}",
    heading=HEADING,
    seat=SEAT,
    street=STREET,
    after_name=" ",
    moves=MOVES,
    lines=LINES,
    summary=None,
    read_amount=read_local_units,
    rewrite=rewrite,
)
