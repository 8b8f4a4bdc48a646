"""The link from a showdown to the ranges page."""

from typing import NamedTuple

from croupier_web.http.links import link
from croupier_web.poker.analysis import Analysis
from croupier_web.poker.entry import Entry, Holds, Player
from croupier_web.ranges.entry import VARIANTS
from croupier_web.ranges.form import PATH, SIDES


class RangesLink(NamedTuple):
    address: str = PATH
    hands: int = 0  # How many of the showdown's hands it takes along.


def ranges_link(entry: Entry, analysis: Analysis) -> RangesLink:
    """Take along the first two hands and the board, unless that page could not hold them."""
    players = entry.showing[: len(SIDES)]
    variant = analysis.odds.variant if analysis.odds else entry.variant.name
    if entry.mistakes or entry.form.wild or variant not in VARIANTS:
        return RangesLink()
    if any(None in player.cards and any(player.cards) for player in players):
        return RangesLink()
    options = {
        "board": entry.board_texts[analysis.board],
        "dead": entry.form.dead,
        "variant": "" if variant == VARIANTS[0] else variant,
    }
    query = [("range", as_range(player)) for player in players]
    query += [(key, value) for key, value in options.items() if value]
    return RangesLink(link(PATH, query), len(players))


def as_range(player: Player) -> str:
    """Write known cards as one word. Unknown ones become a blank range, which is any hand."""
    if player.holds is Holds.RANGE:
        return player.text
    return "".join([str(card) for card in player.cards if card])
