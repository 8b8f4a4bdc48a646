"""Saying what a text is, when it holds no hand that can be read."""

import re
from collections.abc import Sequence

from poker_domain.base.errors import HistoryError

OTHER_SITES = {
    "Full Tilt": r"Full ?Tilt ?Poker.{0,20} #\d",
    "iPoker (.txt)": r"GAME #\d+",
    "Merge": r"<description type=|<game id=",
    "Absolute Poker": r"Stage #\w+:",
    "Ongame": r"\*+ History for hand",
    "Betfair": r"\*+ Betfair Poker Hand History",
    "Microgaming": r"<Game hhversion=",
    "Open Hand History": r'\{?\s*"ohh"\s*:',
}
OTHER_SITE = re.compile("|".join(f"({pattern})" for pattern in OTHER_SITES.values()))
# These are read only from the start of a file.
NOT_LINES = {"iPoker": r"<session sessioncode|<game gamecode", "Poker Now": r'"?entry\W+at\W+order'}
NOT_LINE = re.compile("|".join(f"({pattern})" for pattern in NOT_LINES.values()))
ANY_SITE = re.compile(r"(?!PokerStars|Game )([A-Z][\w.]{2,20}(?: Poker)?) (?:Hand|Game) #\w*\d")
BRAND = re.compile(r"(?!GGPoker|CoinPoker)\w(?:[\w&+'-]|[. ](?=\w)){0,30}Poker Hand #")
OTHER_SUMMARY = re.compile(r"\*{5} .{0,40}Tournament Summary")
# A first line in another language still has the site's name, a long number and a date.
TRANSLATED = re.compile(r"(?=.{0,40}PokerStars)(?=.{0,60}\d{6}).{0,300}\d[/.-]\d\d?[/.-]\d")
TRANSLATED_SEAT = re.compile(
    r"(?:Siège|Place|Platz|Sitz|Asiento|Posto|Lugar|Assento|Plaats|Stoel|Miejsce|Место) \d+ ?: "
)
PART_OF_A_HAND = re.compile(
    r"\*\*\* [A-Z3-7][A-Za-z /-]+ \*\*\*|Total pot |Seat \d+: .* in chips"
    r"|.{1,100} (?:collected|calls|bets|raises) \D?\d|Seat \d+: .* (?:folded|showed|mucked|won)"
    r"|\*\* ?(?:Dealing|Summary)|-+ Summary -|.{1,100} (?:collected|calls|bets|wins) [\[(]? ?\D?\d"
    r"|Player .* Collects: |.{1,30} : Hand [Rr]esult|Seat\+\d+: "
    r"|\[\d*\]?$|(?:hand|players|winnings|finishing_stacks) = "  # Of PHH.
)
# Enough of a line to tell, and little enough that no pattern can take long.
START = 400


def identify(lines: Sequence[str]) -> tuple[int, HistoryError] | None:
    """Find the first line of a record that cannot be read. Return its index, and what it is."""
    for at, line in enumerate([line[:START].strip(" \t>|") for line in lines]):
        if match := OTHER_SITE.match(line):
            site = list(OTHER_SITES)[(match.lastindex or 1) - 1]
            return at, HistoryError("history.other_site", site=site)
        if match := NOT_LINE.search(line):
            site = list(NOT_LINES)[(match.lastindex or 1) - 1]
            return at, HistoryError("history.joined", site=site)
        if OTHER_SUMMARY.match(line):
            return at, HistoryError("summary.other_site")
        if match := ANY_SITE.match(line):
            return at, HistoryError("history.other_site", site=match[1])
        if TRANSLATED.match(line):
            return at, HistoryError("history.translated")
    return None


def find_unread(lines: Sequence[str]) -> tuple[int, HistoryError] | None:
    """Find a record that cannot be read, or the lines of a hand that has lost its first one."""
    if other := identify(lines):
        return other
    at = next((at for at, line in enumerate(lines) if PART_OF_A_HAND.match(line[:START])), None)
    return None if at is None else (at, HistoryError("history.no_first_line"))
