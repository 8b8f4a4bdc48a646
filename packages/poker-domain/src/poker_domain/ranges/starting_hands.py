"""The starting hands of hold'em and short deck: their combinations, their chart and their order."""

from bisect import bisect
from functools import cache
from itertools import accumulate, combinations

from poker_domain.rules.cards import BITS, DECK, RANKS, Cards
from poker_domain.rules.ranking import ACE

# By exact equity against a random hand, best first. `grid("random")` gives these orders, and a test
# holds them to that.
ORDER = """
    AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo ATs AQo AJo KQs 66 A9s ATo KJs A8s KTs KQo A7s A9o
    KJo 55 QJs K9s A5s A6s A8o KTo QTs A4s A7o K8s A3s QJo K9o A5o A6o Q9s K7s JTs A2s QTo 44
    A4o K6s K8o Q8s A3o K5s J9s Q9o JTo K7o A2o K4s Q7s K6o K3s T9s J8s 33 Q6s Q8o K5o J9o K2s
    Q5s T8s K4o J7s Q4s Q7o T9o J8o K3o Q6o Q3s 98s T7s J6s K2o 22 Q2s Q5o J5s T8o J7o Q4o 97s
    J4s T6s J3s Q3o 98o 87s T7o J6o 96s J2s Q2o T5s J5o T4s 97o 86s J4o T6o 95s T3s 76s J3o
    87o T2s 85s 96o J2o T5o 94s 75s T4o 93s 86o 65s 84s 95o T3o 92s 76o 74s T2o 54s 85o 64s
    83s 94o 75o 82s 73s 93o 65o 53s 63s 84o 92o 43s 74o 72s 54o 64o 52s 62s 83o 42s 82o 73o
    53o 63o 32s 43o 72o 52o 62o 42o 32o
"""
SHORT_DECK_ORDER = """
    AA KK QQ JJ TT AKs AQs AKo AJs KQs AQo ATs KJs AJo QJs KTs KQo JTs QTs 99 ATo KJo A9s QJo
    KTo JTo QTo A8s A9o K9s T9s A8o Q9s J9s A7s K9o T9o Q9o J9o A7o 88 A6s K8s 98s T8s Q8s J8s
    K7s A6o K8o 98o T8o Q8o J8o K6s K7o 97s T7s Q7s J7s 77 Q6s K6o 97o T7o 87s Q7o J7o 96s Q6o
    T6s J6s 87o 96o 86s T6o J6o 66 76s 86o 76o
"""
STARTING_HANDS = tuple(ORDER.split())
ORDERS = {"holdem": STARTING_HANDS, "short-deck": tuple(SHORT_DECK_ORDER.split())}


def name_at(row: int, column: int) -> str:
    """Name the hand at two ranks of the chart. Suited hands lie above the diagonal of pairs."""
    suits = "s" if row > column else "o" if row < column else ""
    return RANKS[max(row, column)] + RANKS[min(row, column)] + suits


def name_of_hand(cards: Cards) -> str:
    """Name two cards as the chart does: "AKs", "AKo" or "AA"."""
    low, high = sorted([card.rank for card in cards])
    return name_at(high, low) if cards[0].suit == cards[1].suit else name_at(low, high)


ACES_FIRST = range(ACE, -1, -1)
CHART = tuple([tuple([name_at(row, column) for column in ACES_FIRST]) for row in ACES_FIRST])


@cache
def hands_of(high: int, low: int, suits: str) -> tuple[int, ...]:
    """Return the masks for two ranks: suited ("S"), offsuit ("O") or either ("")."""
    return tuple(
        1 << one | 1 << other
        for one in range(4 * high, 4 * high + 4)
        for other in range(4 * low, 4 * low + 4)
        if one > other and suits != ("O" if one % 4 == other % 4 else "S")
    )


@cache
def every_hand() -> tuple[int, ...]:
    return tuple(BITS[one] | BITS[other] for one, other in combinations(DECK, 2))


@cache
def hands_named(name: str) -> tuple[int, ...]:
    """Return the masks of a starting hand, such as "AKs"."""
    return hands_of(RANKS.index(name[0]), RANKS.index(name[1]), name[2:].upper())


def count_in_top(percent: float, game: str) -> int:
    """Return how many of the best starting hands come nearest to this share of all hands."""
    sizes = sizes_of_the_top(game)
    wanted = percent * sizes[-1] / 100
    more = min(max(bisect(sizes, wanted), 1), len(ORDERS[game]))
    return more if sizes[more] - wanted < wanted - sizes[more - 1] else more - 1


@cache
def sizes_of_the_top(game: str) -> list[int]:
    return list(accumulate([len(hands_named(name)) for name in ORDERS[game]], initial=0))
