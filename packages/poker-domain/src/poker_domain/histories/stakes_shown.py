"""The stakes of a recorded hand, as far as its forced bets and its raises show them."""

from collections.abc import Sequence
from functools import lru_cache

from poker_domain.base.money import Unit
from poker_domain.betting.forced_bets import Post
from poker_domain.betting.moves import BETS
from poker_domain.betting.stakes import FIXED_LIMIT, USUAL_CAP, Stakes
from poker_domain.histories.transcript import Action


def stakes_shown(
    limit: str,
    places: int,
    posts: Sequence[Post],
    *,
    big_blind: int,
    small_bet: int,
    big_bet: int,
    bring_in: int,
    cap: int | None,
) -> Stakes:
    """Amounts are given in smallest units. A short stack may have paid less than the stakes ask."""
    highest: dict[str, int] = {}
    for kind, _, amount in posts:
        highest[kind] = max(amount, highest.get(kind, 0))
    blinds: list[int] = []
    if "big_blind" in highest:
        small = [min(highest["small_blind"], big_blind)] if "small_blind" in highest else []
        by_seat = {seat: amount for kind, seat, amount in posts if kind == "straddle"}
        straddles = sorted([amount for amount in by_seat.values() if amount > big_blind])
        # `Stakes` takes the second of several blinds for the big one.
        blinds = [*(small or [0] * bool(straddles)), big_blind, *straddles]
    return stakes_in(
        Unit(places),
        tuple(blinds),
        limit,
        cap,
        ante=highest.get("ante", 0),
        big_blind_ante=highest.get("big_blind_ante", 0) if blinds else 0,
        button_blind=highest.get("button_blind", 0),
        bring_in=bring_in if bring_in < small_bet else 0,
        small_bet=small_bet,
        big_bet=max(big_bet, small_bet),
    )


@lru_cache(64)  # They are the same hand after hand.
def stakes_in(
    unit: Unit, blinds: tuple[int, ...], limit: str, cap: int | None, **units: int
) -> Stakes:
    amounts = {name: unit.amount(count) for name, count in units.items()}
    return Stakes(map(unit.amount, blinds), limit, cap=cap, **amounts)


def cap_shown(limit: str, actions: Sequence[Action], *, has_blinds: bool) -> int | None:
    """No record states a cap. Return the usual one, unless a round has more bets than it allows."""
    bets = int(has_blinds)
    for kind, _, _ in actions if limit == FIXED_LIMIT else ():
        bets = 0 if kind in ("street", "discard") else bets + (kind in BETS)
        if bets > USUAL_CAP:
            return None
    return USUAL_CAP
