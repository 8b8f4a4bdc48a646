"""Who wins a showdown, and with which cards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from poker_domain.base.checks import Names, flag, read_list, read_names
from poker_domain.base.errors import Location
from poker_domain.base.record import NamedPlayers, Record
from poker_domain.limits import MAX_HANDS
from poker_domain.rules.card_checks import BOARD, check_final_board, check_hand, checked_mask
from poker_domain.rules.cards import Cards, CardsLike, read_cards
from poker_domain.rules.categories import AnyCategory
from poker_domain.rules.variants import BY_NAME, Variant, variant_for, with_wild_cards
from poker_domain.rules.wilds import WildLike
from poker_domain.showdown.explanation import Contender, split_field, verdict
from poker_domain.showdown.hand import (
    Hand,
    best_hand,
    counted_cards,
    first_difference,
    forming_cards,
)


class Showdown(Record, NamedPlayers):
    """The result of `judge`. Players count from 0. Places count from 1, and ties share one."""

    variant: str
    names: Names
    dealt: tuple[Cards, ...]  # Each player's own cards, as given.
    board: Cards
    hands: tuple[Hand, ...]
    winners: tuple[int, ...]
    places: tuple[int, ...]
    category: AnyCategory
    winning_cards: Cards  # Those that form the category.
    deciding_cards: Cards  # Those that beat the runner-up; none on a tie, or for a lone hand.
    low_hands: tuple[Hand | None, ...]  # In hi-lo only; None where no low qualifies.
    low_winners: tuple[int, ...]
    low_places: tuple[int | None, ...]
    wild: Cards = ()
    _rules: Variant | None = None

    @property
    def cards_to_come(self) -> int:
        """How many more cards the board, or in stud each hand, would get in a full deal."""
        return cards_to_come(self._variant(), self.dealt[0], self.board)

    def _variant(self) -> Variant:
        return self._rules or BY_NAME[self.variant]

    def explain(self, lang: str = "en") -> str:
        """Say who won and why, as a player would."""
        lows = self.low_hands or (None,) * len(self.hands)
        field = list(map(Contender, range(len(lows)), self.names, self.dealt, self.hands, lows))
        return verdict(field, self._variant(), lang)


def judge(
    hands: Iterable[CardsLike],
    board: CardsLike = "",
    variant: str | Variant | None = None,
    names: Iterable[str | None] | None = None,
    allow_shared: bool = False,
    *,
    wild: WildLike | None = None,
) -> Showdown:
    """Judge a showdown between any number of hands. One alone is just ranked.

    Without a `variant`, the counts choose among five-card, hold'em, Omaha and stud. With
    `allow_shared`, different hands may hold the same card. `wild` names ranks or single
    cards, as in "2 J" or "Js Jh". Raises `PokerError`.
    """
    entries = read_list(hands, "hands", 1, MAX_HANDS)
    dealt = {seat: read_cards(hand, Location("hands", seat)) for seat, hand in enumerate(entries)}
    known_names = read_names(names, len(entries))
    board = read_cards(board, BOARD)
    hole_cards = tuple(dealt.values())
    sizes = list(map(len, hole_cards))
    rules = variant_for(sizes, board) if variant is None else Variant.named(variant)
    rules = with_wild_cards(rules, wild, (board, *hole_cards))
    field = contenders(
        rules, dealt, board, known_names, "hands", flag(allow_shared, "allow_shared")
    )

    winners, runner_up = split_field(field)
    best = winners[0].hand
    lows = tuple([player.low for player in field]) if rules.low else ()
    low_places = rank_places(lows) if lows else ()
    return Showdown(
        variant=rules.name,
        names=known_names,
        dealt=hole_cards,
        board=board,
        hands=(best_hands := tuple([player.hand for player in field])),
        winners=tuple([player.seat for player in winners]),
        places=tuple(filter(None, rank_places(best_hands))),
        category=best.category,
        winning_cards=forming_cards(best),
        deciding_cards=deciding(best, runner_up.hand) if runner_up and len(winners) == 1 else (),
        low_hands=lows,
        low_winners=tuple([seat for seat, place in enumerate(low_places) if place == 1]),
        low_places=low_places,
        wild=rules.wild,
        _rules=None if rules.is_listed else rules,
    )


def cards_to_come(rules: Variant, hand: Cards, board: Cards) -> int:
    if rules.board_size:
        return rules.board_size - len(board)
    return rules.hand_size - len(hand) - len(board)


def contenders(
    rules: Variant,
    dealt: dict[int, Cards],
    board: Cards,
    names: Names,
    argument: str,
    allow_shared: bool = False,
    board_location: Location = BOARD,
) -> list[Contender]:
    """Check the cards against the variant, and find each seat's best hands."""
    first_size = len(next(iter(dealt.values())))
    taken = board_mask = checked_mask(rules, board, board_location)
    masks = []
    for seat, hole in dealt.items():
        location = Location(argument, seat)
        check_hand(rules, len(hole), first_size, hole, location)
        masks.append(checked_mask(rules, hole, location, taken))
        if not allow_shared:
            taken |= masks[-1]
    check_final_board(rules, board, first_size, board_location)

    field = []
    for (seat, hole), mask in zip(dealt.items(), masks, strict=True):
        high = best_hand(rules, rules.ranking, mask, board_mask)
        low = best_hand(rules, rules.low, mask, board_mask) if rules.low else None
        qualified = low if low and low.strength else None
        field.append(Contender(seat, names[seat], hole, high, qualified))
    return field


def rank_places(hands: Sequence[Hand | None]) -> tuple[int | None, ...]:
    places: dict[int, int] = {}
    for place, strength in enumerate(sorted([h.strength for h in hands if h], reverse=True), 1):
        places.setdefault(strength, place)
    return tuple([places[hand.strength] if hand else None for hand in hands])


def deciding(winner: Hand, runner_up: Hand) -> Cards:
    if winner.category is not runner_up.category:
        return forming_cards(winner)
    counted = counted_cards(winner)
    rank = counted[first_difference(winner, runner_up)].rank
    return tuple([card for at, card in enumerate(winner.cards) if counted[at].rank == rank])
