"""What a site's lines for the blinds mean, and the stakes where its heading does not give them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from poker_domain.betting.forced_bets import BLINDS_IN_POSITION
from poker_domain.betting.moves import BETS, BETTING
from poker_domain.betting.stakes import FIXED_LIMIT, NO_LIMIT, POT_LIMIT
from poker_domain.histories.transcript import Action
from poker_domain.rules.variants import Variant

# `settled` tells which forced bet each of these is.
UNCLEAR = frozenset(["ante_or_small_blind", "all_in"])
# "missed_blinds" are both blinds if they come to more than the big one, and otherwise dead.
LATE = ("late_blind", "dead_blind", "both_blinds", "missed_blinds")
EITHER_BLIND = ("small_blind", "big_blind", "dead_blind", "late_blind")
POSTS = frozenset([*BLINDS_IN_POSITION, *LATE, "ante", "ante_or_small_blind"])


def bet_sizes(
    stakes: list[int], posts: list[Action], stacks: list[int], *, are_bets: bool
) -> tuple[int, int]:
    """Return the big blind and the big bet. The `stakes` are the bets, or else the blinds.

    A header may give the next level's stakes, so a big blind that was paid in full counts first.
    """
    for kind, seat, amount in posts:
        if kind == "big_blind":
            if amount and sum([paid for _, at, paid in posts if at == seat]) < stacks[seat]:
                return amount, 2 * amount
            break
    return (max(stakes[0], 1), stakes[-1]) if are_bets else (max(stakes[-1], 1), 2 * stakes[-1])


def small_bet_played(posts: list[Action], actions: list[Action], rules: Variant) -> int:
    """Without stated stakes, the blinds show the small bet, or in stud the first full bet does."""
    if not rules.is_stud:
        times = {"small_blind": 2, "big_blind": 1, "late_blind": 1}
        return max([amount * times.get(kind, 0) for kind, _, amount in posts], default=0)
    street = bring_in = 0
    for kind, _, amount in actions:
        street += kind == "street"
        bring_in = amount if kind == "bring_in" else bring_in
        if kind in BETS and amount > bring_in:
            return int(amount if street < 2 else amount // 2)
    return 2 * bring_in


def usual_limit(rules: Variant) -> str:
    return FIXED_LIMIT if rules.is_stud else POT_LIMIT if rules.two_from_hand else NO_LIMIT


def limit_played(
    stakes: list[int], posts: list[Action], actions: list[Action], rules: Variant
) -> str:
    """Where no limit is named, it is the game's usual one unless the hand shows another.

    In fixed limit, the big blind is only the lower of the stakes.
    """
    first = {kind: amount for kind, _, amount in reversed(posts)}
    small, big = first.get("small_blind", 0), first.get("big_blind", 0)
    if stakes and small < stakes[0] < stakes[-1] and 0 < big <= stakes[0]:
        return FIXED_LIMIT
    usual = usual_limit(rules)
    # A blind that is short or missing may count in full, so two big blinds are allowed for.
    is_over_pot = usual == POT_LIMIT and exceeds_pot(posts + actions, 2 * max([big, *stakes]))
    return NO_LIMIT if is_over_pot else usual


def exceeds_pot(moves: list[Action], allowance: int) -> bool:
    """Does anyone raise by more than the pot after their call, and the `allowance`?"""
    pot, bets = allowance, Counter[int]()
    for kind, seat, amount in moves:
        if kind == "street":
            bets.clear()
        elif kind in POSTS or kind in ("call", "bet", "raise"):
            added = amount - bets[seat] if kind == "raise" else amount
            to_call = max(bets.values(), default=0) - bets[seat]
            if kind not in POSTS and added > pot + 2 * to_call:
                return True
            pot += added
            bets[seat] += added
    return False


def unwritten_blinds(moves: Sequence[Action], small: int, big: int) -> list[Action]:
    """List the blinds of a hand that has no lines for them. Only those who move were dealt in."""
    seats = sorted({seat for kind, seat, _ in moves if kind != "street"})
    first = next((seat for kind, seat, _ in moves if kind in BETTING), None)
    if len(seats) > 2 and first == seats[1]:  # Whoever would have had the small blind is out.
        return [("big_blind", seats[0], big)]
    posters = reversed(seats) if len(seats) == 2 else seats
    return list(zip(("small_blind", "big_blind"), posters, (small, big), strict=False))


def settled(posts: list[Action], *, is_stud: bool) -> Iterator[Action]:
    """Name the forced bets that a site leaves unclear. Where there are antes, they come first."""
    alike = [kind for kind, _, _ in posts if kind == "ante_or_small_blind"]
    has_antes = is_stud or len(alike) > 2 or any(kind == "ante" for kind, _, _ in posts)
    seen = set()
    for at, (kind, seat, amount) in enumerate(posts):
        if kind not in UNCLEAR:
            yield kind, seat, amount
        elif has_antes and seat not in seen:
            yield "ante", seat, amount
        elif kind == "all_in" and not any(
            later[0] in ("big_blind", kind) for later in posts[at + 1 :]
        ):
            yield "big_blind", seat, amount
        else:
            yield "small_blind", seat, amount
        seen.add(seat)


def with_both_blinds_named(posts: list[Action], big_blind: int) -> Iterator[Action]:
    """A newcomer's two blinds may be written as one of them, with nothing for the other.

    Twice the big blind is no such sum but a straddle.
    """
    for kind, seat, amount in posts:
        if kind in EITHER_BLIND and big_blind < amount < 2 * big_blind:
            own = [paid for name, at, paid in posts if at == seat and name != "ante"]
            is_late = any(name == "big_blind" and at != seat for name, at, _ in posts)
            yield "both_blinds" if is_late and sum(own) == amount else kind, seat, amount
        else:
            yield kind, seat, amount


def placed(posts: list[Action], big_blind: int, late_small_blind: str) -> Iterator[Action]:
    """Only the first small and big blinds are in position.

    An ante that the big blind alone pays is for the whole table.
    """
    seen: set[str] = set()
    antes = [seat for kind, seat, _ in posts if kind == "ante"]
    is_for_the_table = antes == [seat for kind, seat, _ in posts if kind == "big_blind"]
    for kind, seat, amount in with_both_blinds_named(posts, big_blind):
        if kind == "missed_blinds" and amount <= big_blind:
            yield "dead_blind", seat, amount
        elif kind in ("both_blinds", "missed_blinds"):
            yield "dead_blind", seat, max(amount - big_blind, 0)
            yield "late_blind", seat, min(amount, big_blind)
        elif kind == "ante" and is_for_the_table:
            yield "big_blind_ante", seat, amount
        elif kind == "small_blind" and not seen.isdisjoint((kind, "big_blind", "both_blinds")):
            yield late_small_blind, seat, amount
        else:
            yield "late_blind" if kind == "big_blind" and kind in seen else kind, seat, amount
        seen.add(kind)
