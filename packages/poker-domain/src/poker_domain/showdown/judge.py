"""Who wins a showdown, and with which cards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from poker_domain.base.checks import Names, flag, read_list, read_names
from poker_domain.base.errors import Location
from poker_domain.base.record import NamedPlayers, Record
from poker_domain.limits import MAX_HANDS
from poker_domain.rules.cards import Cards, CardsLike, read_cards
from poker_domain.rules.ranking import Category
from poker_domain.rules.variants import BOARD, BY_NAME, Variant, variant_for, variant_named
from poker_domain.showdown.explanation import Contender, split_field, verdict
from poker_domain.showdown.hand import Hand, best_hand, first_difference, forming_cards


class Showdown(Record, NamedPlayers):
    """The result of `judge`. Players count from 0. Places count from 1, and ties share one."""

    variant: str
    names: Names
    dealt: tuple[Cards, ...]  # Each player's own cards, as given.
    board: Cards
    hands: tuple[Hand, ...]
    winners: tuple[int, ...]
    places: tuple[int, ...]
    category: Category
    winning_cards: Cards  # Those that form the category.
    deciding_cards: Cards  # Those that beat the runner-up; none on a tie, or for a lone hand.
    low_hands: tuple[Hand | None, ...]  # In hi-lo only; None where no low qualifies.
    low_winners: tuple[int, ...]
    low_places: tuple[int | None, ...]

    @property
    def cards_to_come(self) -> int:
        """How many more cards the board, or in stud each hand, would get in a full deal."""
        rules = BY_NAME[self.variant]
        if rules.board_size:
            return rules.board_size - len(self.board)
        return rules.hand_sizes[0] - len(self.dealt[0])

    def explain(self, lang: str = "en") -> str:
        """Say who won and why, as a player would."""
        lows = self.low_hands or (None,) * len(self.hands)
        field = list(map(Contender, range(len(lows)), self.names, self.dealt, self.hands, lows))
        return verdict(field, BY_NAME[self.variant], lang)


def judge(
    hands: Iterable[CardsLike],
    board: CardsLike = "",
    variant: str | None = None,
    names: Iterable[str | None] | None = None,
    allow_shared: bool = False,
) -> Showdown:
    """Judge a showdown between any number of hands. One alone is just ranked.

    Without a `variant`, the counts choose among five-card, hold'em, Omaha and stud. With
    `allow_shared`, different hands may hold the same card. Raises `PokerError`.
    """
    entries = read_list(hands, "hands", 1, MAX_HANDS)
    dealt = {seat: read_cards(hand, Location("hands", seat)) for seat, hand in enumerate(entries)}
    known_names = read_names(names, len(entries))
    board = read_cards(board, BOARD)
    rules = choose_variant(variant, dealt.values(), board)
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
        dealt=tuple(dealt.values()),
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
    )


def choose_variant(name: str | None, dealt: Iterable[Cards], board: Cards) -> Variant:
    if name is None:
        return variant_for(list(map(len, dealt)), board)
    return variant_named(name)


def contenders(
    rules: Variant,
    dealt: dict[int, Cards],
    board: Cards,
    names: Names,
    argument: str,
    allow_shared: bool = False,
) -> list[Contender]:
    """Check the cards against the variant, and find each seat's best hands."""
    first_size = len(next(iter(dealt.values())))
    taken = board_mask = rules.checked_mask(board, BOARD)
    masks = []
    for seat, hole in dealt.items():
        location = Location(argument, seat)
        rules.check_hand(len(hole), first_size, hole, location)
        masks.append(rules.checked_mask(hole, location, taken))
        if not allow_shared:
            taken |= masks[-1]
    rules.check_board(board)

    field = []
    for (seat, hole), mask in zip(dealt.items(), masks, strict=True):
        cards = mask, board_mask, rules.two_from_hand
        low = best_hand(rules.low, *cards) if rules.low else None
        qualified = low if low and low.strength else None
        field.append(
            Contender(seat, names[seat], hole, best_hand(rules.ranking, *cards), qualified)
        )
    return field


def rank_places(hands: Sequence[Hand | None]) -> tuple[int | None, ...]:
    places: dict[int, int] = {}
    for place, strength in enumerate(sorted([h.strength for h in hands if h], reverse=True), 1):
        places.setdefault(strength, place)
    return tuple([places[hand.strength] if hand else None for hand in hands])


def deciding(winner: Hand, runner_up: Hand) -> Cards:
    if winner.category is not runner_up.category:
        return forming_cards(winner)
    rank = winner.cards[first_difference(winner, runner_up)].rank
    return tuple([card for card in winner.cards if card.rank == rank])
