"""Reading a request for odds into a spot that the engine can finish."""

from typing import NamedTuple

from poker_domain.base.errors import ImpossibleDealError, Location, RangeError, quote
from poker_domain.engine.interface import Holding, Spot
from poker_domain.ranges.holdem import ALL_HANDS, Range, is_range, read_range
from poker_domain.rules.card_checks import BOARD, DEAD, check_board_so_far, check_hand, checked_mask
from poker_domain.rules.cards import (
    UNKNOWN,
    Cards,
    CardsLike,
    read_cards,
    read_partly_known,
)
from poker_domain.rules.hand_words import RANDOM, is_word_of
from poker_domain.rules.variants import Variant, variant_to_come, with_wild_cards
from poker_domain.rules.wilds import WildLike


class Player(NamedTuple):
    location: Location
    text: str  # How the result shows the hand.
    known: Cards = ()
    size: int | None = None  # None for "random", which fits any variant.
    weights: dict[int, float] | None = None


class Question(NamedTuple):
    rules: Variant
    players: list[Player]
    board: Cards
    dead: Cards
    spot: Spot  # A range is one group, not yet split by rank.
    weighted: bool


def read_question(
    entries: list[CardsLike | Range],
    board: CardsLike,
    dead: CardsLike,
    variant: str | Variant | None,
    argument: str,
    wild: WildLike | None = None,
) -> Question:
    locations = [
        Location(argument, seat if len(entries) > 1 else None) for seat in range(len(entries))
    ]
    players = list(map(read_player, entries, locations))
    board, dead = read_cards(board, BOARD), read_cards(dead, DEAD)
    sizes = [player.size or 0 for player in players]
    rules = variant_to_come(sizes, board) if variant is None else Variant.named(variant)
    rules = with_wild_cards(rules, wild, [board, dead, *(player.known for player in players)])
    hand_size = check_sizes(players, rules)
    check_board_so_far(rules, board, BOARD)

    taken = board_mask = checked_mask(rules, board, BOARD)
    masks = []
    for player in players:
        masks.append(checked_mask(rules, player.known, player.location, taken))
        taken |= masks[-1]
    dead_mask = checked_mask(rules, dead, DEAD, taken)
    needed = hand_size * len(players) + rules.board_size
    if needed > (left := (rules.deck_mask ^ dead_mask).bit_count()):
        raise ImpossibleDealError(
            "too_few_cards",
            argument="dead" if dead else argument,
            players=len(players),
            needed=needed,
            left=left,
        )

    deck = rules.deck_mask & ~(taken | dead_mask)
    holdings = [holding(player, mask, deck) for player, mask in zip(players, masks, strict=True)]
    spot = Spot.of(rules, hand_size, board_mask, deck, tuple(holdings))
    weighted = any(min(player.weights.values()) < 1 for player in players if player.weights)
    return Question(rules, players, board, dead, spot, weighted)


def read_player(entry: CardsLike | Range, location: Location) -> Player:
    if isinstance(entry, Range):
        return ranged_player(location, str(entry), entry._weights)
    if is_word_of(RANDOM, entry):
        return Player(location, "random")
    if isinstance(entry, str) and is_range(entry):
        return ranged_player(location, " ".join(entry.split()), read_range(entry, location))
    known, size = read_partly_known(entry, location)
    return Player(
        location, " ".join([*map(str, known), *[UNKNOWN] * (size - len(known))]), known, size
    )


def ranged_player(location: Location, text: str, weights: dict[int, float]) -> Player:
    if len(weights) == ALL_HANDS and min(weights.values()) == 1:
        return Player(location, text, size=2)
    return Player(location, text, size=2, weights=weights)


def check_sizes(players: list[Player], rules: Variant) -> int:
    """Return the size of a finished hand. Without a board, the cards to come go to the hands."""
    full = rules.hand_size
    sized = [(player, player.size) for player in players if player.size is not None]
    for player, size in sized:
        if player.weights and not takes_ranges(rules):
            raise player.location.error(
                RangeError, "no_ranges_here", given=quote(player.text), variant=rules.name
            )
        if rules.board_size or not 0 < size <= full:
            check_hand(rules, size, sized[0][1], player.text, player.location)
    return sized[0][1] if sized and rules.board_size else full


def takes_ranges(rules: Variant) -> bool:
    return rules.board_size > 0 and 2 in rules.hand_sizes


def holding(player: Player, known: int, deck: int) -> Holding:
    if player.weights is None:
        return Holding(known)
    options = {cards: weight for cards, weight in player.weights.items() if cards & deck == cards}
    if not options:
        raise player.location.error(ImpossibleDealError, "range_blocked", given=quote(player.text))
    return Holding(known, (options,))
