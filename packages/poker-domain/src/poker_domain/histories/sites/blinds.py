"""What a site's lines for the blinds mean."""

from collections.abc import Iterator

from poker_domain.betting.forced_bets import BLINDS_IN_POSITION
from poker_domain.betting.stakes import FIXED_LIMIT
from poker_domain.histories.transcript import Action

POSTS = frozenset([*BLINDS_IN_POSITION, "ante", "late_blind", "dead_blind", "both_blinds"])


def bet_sizes(
    stakes: list[int], limit: str, posts: list[Action], stacks: list[int]
) -> tuple[int, int]:
    """Return the big blind and the big bet.

    A header may give the next level's stakes, so a big blind that was paid in full counts first.
    """
    for kind, seat, amount in posts:
        if kind == "big_blind":
            if amount and sum([paid for _, at, paid in posts if at == seat]) < stacks[seat]:
                return amount, 2 * amount
            break
    # In fixed limit the header gives the bets, and otherwise the blinds.
    return max(stakes[0 if limit == FIXED_LIMIT else -1], 1), stakes[-1]


def placed(posts: list[Action], big_blind: int) -> Iterator[Action]:
    """Only the first small and big blinds are in position. A later small one is dead.

    An ante that the big blind alone pays is for the whole table.
    """
    seen: set[str] = set()
    antes = [seat for kind, seat, _ in posts if kind == "ante"]
    for kind, seat, amount in posts:
        if kind == "both_blinds":
            yield "dead_blind", seat, max(amount - big_blind, 0)
            yield "late_blind", seat, min(amount, big_blind)
        elif kind == "ante" and antes == [at for name, at, _ in posts if name == "big_blind"]:
            yield "big_blind_ante", seat, amount
        elif kind == "small_blind" and not seen.isdisjoint((kind, "big_blind", "both_blinds")):
            yield "dead_blind", seat, amount
        else:
            yield "late_blind" if kind == "big_blind" and kind in seen else kind, seat, amount
        seen.add(kind)
