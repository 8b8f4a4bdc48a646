"""Who wins a showdown, and with which cards."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import repeat

from poker_domain.base.checks import Names, flag, read_list
from poker_domain.base.errors import Location, language
from poker_domain.base.names import distinct_names
from poker_domain.base.record import NamedPlayers, Record
from poker_domain.base.sentences import player
from poker_domain.engine import kernel
from poker_domain.limits import MAX_HANDS
from poker_domain.rules.card_checks import BOARD, check_final_board, check_hand, checked_mask
from poker_domain.rules.cards import Cards, CardsLike, read_cards
from poker_domain.rules.categories import AnyCategory
from poker_domain.rules.variants import BY_NAME, Variant, variant_for, with_wild_cards
from poker_domain.rules.wilds import WildLike
from poker_domain.showdown.explanation import Contender, is_plain, verdict_sentences, win
from poker_domain.showdown.hand import (
    Hand,
    SeatsHands,
    best_hands_of,
    counted_cards,
    first_difference,
    forming_cards,
)


@dataclass(frozen=True)
class Showdown(Record, NamedPlayers, SeatsHands):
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
    _rules: Variant | None = field(default=None, repr=False)

    @property
    def cards_to_come(self) -> int:
        """How many more cards the board, or in stud each hand, would get in a full deal."""
        return cards_to_come(self._variant(), self.dealt[0], self.board)

    def _variant(self) -> Variant:
        return self._rules or BY_NAME[self.variant]

    def explain(self, lang: str = "en") -> str:
        """Say who won and why, as a player would."""
        if len(self.winners) == 1 < len(self.hands) and is_plain(self._variant()):
            # The commonest verdict needs no more of the table than its two best hands.
            seat, rival = self.winners[0], self.hands[self.places.index(2)]
            name = self.names[seat] or player(lang, seat)
            return win(name, self.hands[seat], rival, language(lang))
        return ". ".join(self.explain_sentences(lang))

    def explain_sentences(self, lang: str = "en") -> list[str]:
        """Give `explain` by sentences. The first names the winners, and in hi-lo more follow."""
        lows = self.low_hands or (None,) * len(self.hands)
        field = list(map(Contender, range(len(lows)), self.names, self.dealt, self.hands, lows))
        return verdict_sentences(field, self._variant(), lang)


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
    if allow_shared is not False:
        flag(allow_shared, "allow_shared")
    rules = None if variant is None else Variant.named(variant)
    return showdown_of(
        entries, board, rules, distinct_names(names, len(entries)), allow_shared, wild
    )


def showdown_of(
    hands: Sequence[CardsLike],
    board: CardsLike,
    rules: Variant | None,
    names: Names,
    allow_shared: bool,
    wild: WildLike | None,
) -> Showdown:
    """Read the cards and judge them. The other arguments of `judge` have been checked."""
    dealt: list[Cards] = list(map(kernel.plain_cards, hands))  # type: ignore[arg-type]
    if None in dealt:
        dealt = [read_cards(hand, Location("hands", seat)) for seat, hand in enumerate(hands)]
    if (shared := kernel.plain_cards(board)) is None:
        shared = read_cards(board, BOARD)
    rules = rules or variant_for(list(map(len, dealt)), shared)
    rules = with_wild_cards(rules, wild, (shared, *dealt))
    highs, lows = best_hands(rules, enumerate(dealt), shared, "hands", allow_shared)

    places = rank_places(highs)
    winners = firsts(places)
    best = highs[winners[0]]
    has_runner_up = len(winners) == 1 < len(highs)
    low_places = rank_places(lows) if lows else ()
    return Showdown._from_fields(
        {
            "variant": rules.name,
            "names": names,
            "dealt": tuple(dealt),
            "board": shared,
            "hands": tuple(highs),
            "winners": winners,
            "places": places,
            "category": best.category,
            "winning_cards": forming_cards(best),
            "deciding_cards": deciding(best, highs[places.index(2)]) if has_runner_up else (),
            "low_hands": tuple(lows),
            "low_winners": firsts(low_places) if lows else (),
            "low_places": low_places,
            "wild": rules.wild,
            "_rules": None if rules.is_listed else rules,
        }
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
    board_location: Location = BOARD,
) -> list[Contender]:
    """Check the cards against the variant, and find each seat's best hands."""
    highs, lows = best_hands(rules, dealt.items(), board, argument, False, board_location)
    return [
        Contender(seat, names[seat], hole, high, low)
        for (seat, hole), high, low in zip(dealt.items(), highs, lows or repeat(None), strict=False)
    ]


def best_hands(
    rules: Variant,
    dealt: Iterable[tuple[int, Cards]],
    board: Cards,
    argument: str,
    allow_shared: bool,
    board_location: Location = BOARD,
) -> tuple[list[Hand], list[Hand | None]]:
    """Check the cards, and return each seat's best high hand, and in hi-lo its low if it has one.

    The quick tests only pass sound cards. The full checks take the rest, and word the errors.
    """
    outside = ~rules.deck_mask
    if (board_mask := kernel.mask_of(board)) & outside:
        board_mask = checked_mask(rules, board, board_location)
    taken, first_size, masks = board_mask, 0, []
    for seat, hole in dealt:
        first_size = first_size or len(hole)
        mask = kernel.mask_of(hole)
        if mask & (taken | outside) or not len(hole) == first_size == rules.hand_size:
            location = Location(argument, seat)
            check_hand(rules, len(hole), first_size, hole, location)
            mask = checked_mask(rules, hole, location, taken)
        masks.append(mask)
        if not allow_shared:
            taken |= mask
    if len(board) != rules.board_size:
        check_final_board(rules, board, first_size, board_location)

    highs = best_hands_of(rules, rules.ranking, masks, board_mask)
    if not rules.low:
        return highs, []
    lows = best_hands_of(rules, rules.low, masks, board_mask)
    return highs, [low if low.strength else None for low in lows]


def rank_places(hands: Sequence[Hand | None]) -> tuple[int | None, ...]:
    """Give each hand the place after all that are stronger, and a missing hand no place."""
    if len(hands) == 2 and (first := hands[0]) and (second := hands[1]):  # The usual case.
        return 1 + (first.strength < second.strength), 1 + (second.strength < first.strength)
    ordered = sorted([hand.strength for hand in hands if hand])
    last = len(ordered) + 1
    return tuple([last - bisect_right(ordered, hand.strength) if hand else None for hand in hands])


def firsts(places: tuple[int | None, ...]) -> tuple[int, ...]:
    if places.count(1) == 1:
        return (places.index(1),)
    return tuple([seat for seat, place in enumerate(places) if place == 1])


def deciding(winner: Hand, runner_up: Hand) -> Cards:
    if winner.category is not runner_up.category:
        return forming_cards(winner)
    # A hand's cards of one rank stand together.
    counted, first = counted_cards(winner), first_difference(winner, runner_up)
    end = first + 1
    while end < len(counted) and counted[end].rank == counted[first].rank:
        end += 1
    return winner.cards[first:end]
