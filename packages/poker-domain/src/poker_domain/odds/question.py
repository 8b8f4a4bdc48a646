"""Reading a request for odds into a spot that the engine can finish."""

from typing import NamedTuple

from poker_domain.base.errors import ImpossibleDealError, Location, RangeError, quote
from poker_domain.engine.interface import NO_LOW, Holding, Spot
from poker_domain.limits import MAX_CARDS_LENGTH
from poker_domain.ranges.holdem import ALL_HANDS, WORD, Range, read_range
from poker_domain.rules.cards import (
    SPELLINGS,
    UNKNOWN,
    Cards,
    CardsLike,
    read_cards,
    read_partly_known,
    split_cards,
)
from poker_domain.rules.ranking import RANKINGS
from poker_domain.rules.variants import BOARD, BY_NAME, Variant, variant_named

DEAD = Location("dead")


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
    variant: str | None,
    argument: str,
) -> Question:
    locations = [
        Location(argument, seat if len(entries) > 1 else None) for seat in range(len(entries))
    ]
    players = list(map(read_player, entries, locations))
    board, dead = read_cards(board, BOARD), read_cards(dead, DEAD)
    rules = likely_variant(players, board) if variant is None else variant_named(variant)
    hand_size = check_sizes(players, rules)
    rules.check_board(board, may_be_empty=True)

    taken = board_mask = rules.checked_mask(board, BOARD)
    masks = []
    for player in players:
        masks.append(rules.checked_mask(player.known, player.location, taken))
        taken |= masks[-1]
    dead_mask = rules.checked_mask(dead, DEAD, taken)
    needed = hand_size * len(players) + rules.board_size
    if needed > (left := (rules.deck ^ dead_mask).bit_count()):
        raise ImpossibleDealError(
            "too_few_cards",
            argument="dead" if dead else argument,
            players=len(players),
            needed=needed,
            left=left,
        )

    deck = rules.deck & ~(taken | dead_mask)
    spot = Spot(
        RANKINGS.index(rules.ranking),
        RANKINGS.index(rules.low) if rules.low else NO_LOW,
        rules.two_from_hand,
        hand_size,
        rules.board_size,
        board_mask,
        deck,
        tuple([holding(player, mask, deck) for player, mask in zip(players, masks, strict=True)]),
    )
    weighted = any(min(player.weights.values()) < 1 for player in players if player.weights)
    return Question(rules, players, board, dead, spot, weighted)


def read_player(entry: CardsLike | Range, location: Location) -> Player:
    if isinstance(entry, Range):
        return ranged_player(location, str(entry), entry._weights)
    if isinstance(entry, str) and entry.strip().lower() == "random":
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


def is_range(text: str) -> bool:
    """Tell "AsKs,QhQd" and "AK" from "As,Ks" and "AsKsQhQd"."""
    if ":" in text or len(text) > MAX_CARDS_LENGTH:
        return True
    if any(WORD.fullmatch(word) for word in text.upper().split()):
        return True
    groups = [found for group in text.split(",") if (found := split_cards(group))]
    if any(group[0] not in SPELLINGS and group[0] != UNKNOWN for group in groups):
        return True
    return len(groups) > 1 and all(len(group) == 2 for group in groups)


def likely_variant(players: list[Player], board: Cards) -> Variant:
    size = next((player.size for player in players if player.size), None)
    return BY_NAME["omaha" if size == 4 or (board and size in (5, 6)) else "holdem"]


def check_sizes(players: list[Player], rules: Variant) -> int:
    """Return the size of a finished hand. Without a board, the cards to come go to the hands."""
    full = rules.hand_sizes[0]
    sized = [(player, player.size) for player in players if player.size is not None]
    for player, size in sized:
        if player.weights and full != 2:
            raise player.location.error(
                RangeError, "no_ranges_here", given=quote(player.text), variant=rules.name
            )
        if rules.board_size or not 0 < size <= full:
            rules.check_hand(size, sized[0][1], player.text, player.location)
    return sized[0][1] if sized and rules.board_size else full


def holding(player: Player, known: int, deck: int) -> Holding:
    if player.weights is None:
        return Holding(known)
    options = {cards: weight for cards, weight in player.weights.items() if cards & deck == cards}
    if not options:
        raise player.location.error(ImpossibleDealError, "range_blocked", given=quote(player.text))
    return Holding(known, (options,))
