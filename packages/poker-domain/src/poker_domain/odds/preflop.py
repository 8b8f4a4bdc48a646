"""The commonest question, in the fewest steps: known hold'em hands before the flop.

A program that asks now and then finds the processor's caches cold. Each function on the way then
costs more than its work, and the general route takes longer than the count itself. This one gives
the same `Odds`, which a test holds it to, and leaves anything unusual or wrong to that route.
"""

from collections.abc import Sequence

from poker_domain.base.checks import Names
from poker_domain.engine import kernel
from poker_domain.engine.interface import FIRST_SEAT, PER_SEAT, POT, TOTAL, Holding, Spot
from poker_domain.odds.exact import NOTHING_TO_DEAL
from poker_domain.odds.results import Odds, PlayerOdds
from poker_domain.rules.cards import DECK
from poker_domain.rules.variants import BY_NAME

HOLDEM = BY_NAME["holdem"]
EMPTY = Spot.of(HOLDEM, HOLDEM.hand_size, 0, HOLDEM.deck_mask, ())
CARD_NAMES = {card: str(card) for card in DECK}


def preflop_odds(entries: Sequence[object], names: Names) -> Odds | None:
    """Return the exact odds, or None unless each entry is two plain cards of its own."""
    deck, texts, holdings = EMPTY.deck, [], []
    for entry in entries:
        cards = entry if type(entry) is tuple else kernel.plain_cards(entry)
        if not cards or len(cards) != 2 or (mask := kernel.mask_of(cards)) & ~deck:
            return None
        deck ^= mask
        texts.append(f"{CARD_NAMES[cards[0]]} {CARD_NAMES[cards[1]]}")
        holdings.append(Holding(mask, (NOTHING_TO_DEAL,)))
    tally = kernel.count(EMPTY._replace(deck=deck, holdings=tuple(holdings)), 0, 1)

    total, players = tally[TOTAL], []
    for seat, text in enumerate(texts):
        first = FIRST_SEAT + PER_SEAT * seat
        wins, ties, units, _ = tally[first : first + PER_SEAT]
        player_odds = PlayerOdds(
            hand=text,
            wins=int(wins),
            ties=int(ties),
            win_rate=wins / total,
            tie_rate=ties / total,
            equity=units / POT / total,
            std_error=0.0,
        )
        players.append(player_odds)
    return Odds(HOLDEM.name, names, (), (), True, int(total), tuple(players), (), (), ())
