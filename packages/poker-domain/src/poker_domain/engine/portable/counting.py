"""Exact odds by counting boards rather than dealing them, as native/odds/count.c explains."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import comb, prod

from poker_domain.engine.interface import Group, Holding, Spot, Tally, rank_counts
from poker_domain.engine.portable import hands as ranker
from poker_domain.engine.scoring import Scorer, Strengths
from poker_domain.engine.tables import RANK_KEYS, by_flush, by_ranks
from poker_domain.rules.cards import numbers_in
from poker_domain.rules.ranking import RANKINGS

Ranks = tuple[int, ...]
# One suit's ranks: in the deck, on the board, and in each hand.
Suit = tuple[Ranks, Ranks, tuple[Ranks, ...]]
Seating = tuple[list[int], float]  # Each seat's hand, and their weight.


def group_by_ranks(options: Group, most: int, /) -> tuple[Group, ...]:
    groups: list[Group] = []
    filling: dict[int, Group] = {}
    for cards, weight in options.items():
        ranks = rank_counts(cards)
        if ranks not in filling or len(filling[ranks]) >= most:
            groups.append({})
            filling[ranks] = groups[-1]
        filling[ranks][cards] = weight
    return tuple(groups)


def count(spot: Spot, start: int, stop: int, /) -> Tally:
    scorer = Scorer(spot, ranker.rank_in)
    for index in range(start, stop):
        # Seatings share one count, unless the first seat's hands are to be told apart.
        sharing = defaultdict[int, list[Seating]](list)
        for holes, share in seatings(spot.holdings, index):
            sharing[holes[0] if spot.by_hand else 0].append((holes, share))
        for seated in sharing.values():
            weight = sum([share for _, share in seated])
            count_boards(scorer, seated[0][0], weight, suit_patterns(spot, seated))
    return scorer.tally


def suit_patterns(spot: Spot, seated: list[Seating]) -> dict[Suit, float]:
    suits = defaultdict[Suit, float](float)
    for holes, share in seated:
        for suit in range(4):
            left, board, *hands = (
                ranks_in(cards, suit) for cards in (spot.deck & ~sum(holes), spot.board, *holes)
            )
            suits[left, board, tuple(hands)] += share
    return suits


def seatings(holdings: Sequence[Holding], index: int) -> Iterator[Seating]:
    choices = []
    for holding in reversed(holdings):
        index, group = divmod(index, len(holding.groups))
        choices.append([(holding.known | c, w) for c, w in holding.groups[group].items()])
    for seating in product(*reversed(choices)):
        holes = [cards for cards, _ in seating]
        if sum(holes).bit_count() == sum(cards.bit_count() for cards in holes):
            yield holes, prod(weight for _, weight in seating)


def count_boards(scorer: Scorer, holes: list[int], weight: float, suits: dict[Suit, float]) -> None:
    spot = scorer.spot
    to_come = spot.board_size - spot.board.bit_count()
    left = Counter(ranks_in(spot.deck & ~sum(holes)))
    outcomes = defaultdict[Strengths, float](float)

    plain = {}
    shown, hands = ranks_in(spot.board), [ranks_in(hole) for hole in holes]
    tables = [
        PlainHand(spot, RANKINGS.index(ranking), hand)
        for ranking in scorer.rankings
        for hand in hands
    ]
    for ranks, ways in draws(left, to_come):
        strengths = plain[key_of(ranks)] = tuple([hand.on(shown + ranks) for hand in tables])
        outcomes[strengths] += weight * ways

    for (suited_left, suited_board, suited_hands), share in suits.items():
        for size in range(max(3 - len(suited_board), 0), to_come + 1):
            if len(suited_board) + size + max(map(len, suited_hands)) < 5:
                continue
            others = draws(left - Counter(suited_left), to_come - size)
            rests = [(key_of(ranks), share * ways) for ranks, ways in others]
            for suited in combinations(suited_left, size):
                flushes = [flush(spot, hand, suited_board + suited) for hand in suited_hands]
                flushes += [0] * (len(tables) - len(flushes))
                suited_key = key_of(suited)
                for rest, boards in rests:
                    before = plain[suited_key + rest]
                    outcomes[before] -= boards
                    outcomes[tuple(map(max, before, flushes))] += boards
    for strengths, boards in outcomes.items():
        scorer.add(strengths, boards, holes[0])


class PlainHand:
    """A hand's strength on any board, if there were no flushes."""

    def __init__(self, spot: Spot, ranking: int, hand: Ranks) -> None:
        self.two_from_hand = spot.two_from_hand
        self.table = by_ranks(ranking, 5 if spot.two_from_hand else 7)
        self.pairs = {key_of(pair) for pair in combinations(hand, 2)}

    def on(self, board: Ranks) -> int:
        parts = map(key_of, combinations(board, 3)) if self.two_from_hand else [key_of(board)]
        return max([self.table[part + pair] for part in parts for pair in self.pairs])


def flush(spot: Spot, hand: Ranks, board: Ranks) -> int:
    table = by_flush(spot.high)
    if not spot.two_from_hand:
        return table[mask_of(hand + board)]
    fives = product(combinations(hand, 2), combinations(board, 3))
    return max((table[mask_of(pair + triple)] for pair, triple in fives), default=0)


def draws(left: Counter[int], size: int) -> list[tuple[Ranks, int]]:
    """List the ranks that `size` of the cards left can have, each with its number of ways."""
    found: list[tuple[Ranks, int]] = [((), 1)]
    for rank, cards in left.items():
        found += [
            (ranks + (rank,) * copies, ways * comb(cards, copies))
            for ranks, ways in found
            for copies in range(1, min(cards, size - len(ranks)) + 1)
        ]
    return [draw for draw in found if len(draw[0]) == size]


def ranks_in(cards: int, suit: int | None = None) -> Ranks:
    return tuple([number // 4 for number in numbers_in(cards) if suit in (None, number % 4)])


def key_of(ranks: Ranks) -> int:
    return sum([RANK_KEYS[rank] for rank in ranks])


def mask_of(ranks: Ranks) -> int:
    return sum([1 << rank for rank in ranks])
