"""A fair deal, which a seed repeats for ever."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random, SystemRandom

from poker_domain.base.checks import read_seed, whole_number
from poker_domain.base.errors import ImpossibleDealError, Location
from poker_domain.base.record import Record
from poker_domain.base.sentences import player, say
from poker_domain.rules.cards import DECK, Cards, cards_in, write_cards
from poker_domain.rules.variants import Variant, with_wild_cards
from poker_domain.rules.wilds import WildLike

# `random()` gives a multiple of 2**-53, and is the one method that Python promises not to change.
DRAWS = 2**53


@dataclass(frozen=True)
class Deal(Record):
    """The result of `deal`. Its fields are arguments of `judge`."""

    hands: tuple[Cards, ...]
    board: Cards
    variant: str
    wild: Cards = ()

    def explain(self, lang: str = "en") -> str:
        """Write the deal as one line of a showdown file."""
        parts = [
            f"{player(lang, seat)}: {write_cards(hand)}" for seat, hand in enumerate(self.hands)
        ]
        if self.board:
            parts.append(f"{say(lang, 'board')}: {write_cards(self.board)}")
        return "  ".join(parts)


def deal(
    players: int = 2,
    variant: str | Variant = "holdem",
    seed: int | None = None,
    hand_size: int | None = None,
    *,
    wild: WildLike | None = None,
) -> Deal:
    """Deal a card at a time round the table, then the board. `hand_size` is for Omaha's 5 or 6.

    With "Jk" among the `wild` cards, the deck has two jokers.
    """
    rules = with_wild_cards(Variant.named(variant), wild, ())
    size = rules.hand_size
    if hand_size is not None:
        sizes = rules.hand_sizes
        size = whole_number(hand_size, Location("hand_size"), min(sizes), max(sizes))
    players = whole_number(players, Location("players"), 1, len(DECK))
    deck = list(cards_in(rules.deck_mask))
    if (needed := players * size + rules.board_size) > len(deck):
        raise ImpossibleDealError(
            "too_few_cards", argument="players", players=players, needed=needed, left=len(deck)
        )

    unsigned_seed = read_seed(seed)
    rng = SystemRandom() if unsigned_seed is None else Random(unsigned_seed)
    drawn = [deck.pop(random_below(len(deck), rng)) for _ in range(needed)]
    hole_cards, board = drawn[: players * size], drawn[players * size :]
    hands = tuple(tuple(hole_cards[seat::players]) for seat in range(players))
    return Deal(hands, tuple(board), rules.name, rules.wild)


def random_below(limit: int, rng: Random) -> int:
    while (draw := int(rng.random() * DRAWS)) >= DRAWS - DRAWS % limit:
        pass
    return draw % limit
