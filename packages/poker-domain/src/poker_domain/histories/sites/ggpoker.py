"""GGPoker and its network, which write as PokerStars does and add lines of their own."""

import re
from dataclasses import replace

from poker_domain.betting.moves import BETTING
from poker_domain.histories.sites import pokerstars
from poker_domain.histories.sites.site import Site
from poker_domain.histories.sites.values import AMOUNT, read_units
from poker_domain.histories.transcript import Transcript
from poker_domain.rules.variants import Variant

START = r"(?:GG)?Poker Hand #"
TAX = re.compile(rf"\| Tax ({AMOUNT})")

MOVES = pokerstars.MOVES | {
    # The player has chosen to give up the hand unseen if the bet is called.
    "(?:Bet|Raise) &(?:amp;)? Muck {amount}": "bet",
    "(?:Bet|Raise) &(?:amp;)? Muck(?: {other})? to {amount}": "raise",
    "(?:Bet|Raise) &(?:amp;)? Muck folds": "fold",
    "chooses to EV cashout": "nothing",
    "receives cashout {amount}": "cash_out",
    "pays cashout risk {amount}": "cash_out_cost",
    "pays? [a-z -]*insurance[a-z ]* {amount}": "insurance_cost",
    "(?:get|receive)s? [a-z -]*insurance[a-z ]* {amount}": "insurance",
    "gets? an all-in insurance .*": "nothing",  # An offer. What is paid has a line of its own.
}


def amend(hand: Transcript) -> Transcript:
    return with_early_flop(without_tax_not_taken(hand))


def without_tax_not_taken(hand: Transcript) -> Transcript:
    """A tax is listed among the fees, also where the pot is paid out without it."""
    if hand.rake and (listed := TAX.search(hand.source)):
        rake = hand.rake - read_units(listed[1], hand.places)
        collected = sum([amount for kind, _, amount in hand.actions if kind == "collect"])
        if collected + rake in hand.stated_pots:
            return hand._replace(rake=rake)
    return hand


def with_early_flop(hand: Transcript) -> Transcript:
    """All-in or Fold Omaha turns up the flop before its one round of betting, and has no line
    for it. The turn's line gives those cards, and an all-in's odds must count them as known."""
    board = next((cards for kind, _, cards in hand.actions if kind == "street"), ())
    if len(board) != 4:
        return hand
    rules = Variant.named(hand.variant)
    movers = [seat for kind, seat, _ in hand.actions if kind in BETTING]
    if rules.name != "omaha" or len(set(movers)) < len(movers):
        return hand
    deal, flop, *later = rules.streets
    rules = replace(rules, streets=(replace(flop, down=deal.down), *later))
    return hand._replace(variant=rules, actions=(("street", 0, board[:3]), *hand.actions))


GGPOKER = Site(
    "GGPoker",
    start=START,
    openings=("Poker Hand #", "GGPoker Hand #"),
    header=START + pokerstars.ID_AND_TITLE,
    after_name=": ",
    moves=MOVES,
    lasting_names=False,
    amend=amend,
)
