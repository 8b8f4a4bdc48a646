"""Settling everyone's gains and losses in few payments."""

import heapq
from collections import defaultdict, deque
from collections.abc import Iterator

# The search for the fewest payments doubles with each player.
MOST_SEARCHED = 12

Nets = dict[str, int]  # Each player's gain, or loss if negative. They add up to zero.


def find_payments(nets: Nets) -> Iterator[tuple[str, str, int]]:
    """Yield each payer, payee and amount.

    A group of n players that nets to zero settles in n - 1 payments, so each group saves one.
    """
    rest = {name: net for name, net in nets.items() if net}
    pairs = take_pairs(rest)
    for group in pairs + (most_groups(rest) if len(rest) <= MOST_SEARCHED else [rest]):
        yield from payments_within(group)


def take_pairs(nets: Nets) -> list[Nets]:
    """Remove and return the pairs in which one player lost just what the other won."""
    pairs = []
    unpaired: dict[int, deque[str]] = defaultdict(deque)
    for name, net in list(nets.items()):
        if unpaired[-net]:
            pairs.append({each: nets.pop(each) for each in (unpaired[-net].popleft(), name)})
        else:
            unpaired[net].append(name)
    return pairs


def most_groups(nets: Nets) -> list[Nets]:
    """Split the players into the most groups that net to zero. A set of players is a bitmask."""
    totals = [0]
    for net in nets.values():
        totals += [total + net for total in totals]
    balanced = [members for members, total in enumerate(totals) if total == 0]
    best: dict[int, list[int]] = {0: []}
    for members in balanced[1:]:
        splits = ([*best[members ^ group], group] for group in best if 0 < group == group & members)
        best[members] = max(splits, key=len, default=[members])
    return [
        {name: nets[name] for index, name in enumerate(nets) if group >> index & 1}
        for group in best[balanced[-1]]
    ]


def payments_within(nets: Nets) -> Iterator[tuple[str, str, int]]:
    """Have the largest debtor pay the largest creditor, until nobody owes anything."""
    # Both are heaps, with amounts made negative so that the largest comes first.
    debtors = sorted((net, at, name) for at, (name, net) in enumerate(nets.items()) if net < 0)
    creditors = sorted((-net, at, name) for at, (name, net) in enumerate(nets.items()) if net > 0)
    while debtors and creditors:
        debtor, creditor = heapq.heappop(debtors), heapq.heappop(creditors)
        amount = -max(debtor[0], creditor[0])
        yield debtor[-1], creditor[-1], amount
        for heap, (balance, at, name) in ((debtors, debtor), (creditors, creditor)):
            if balance + amount:
                heapq.heappush(heap, (balance + amount, at, name))
