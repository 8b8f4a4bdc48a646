"""A spot laid out for solving: its tree, its boards, and the memory that they need."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from poker_domain.base.errors import OutOfReachError
from poker_domain.base.money import Unit, write_amount
from poker_domain.base.sentences import listed, say
from poker_domain.limits import MAX_BRANCHES
from poker_domain.ranges.weights import Weights
from poker_domain.rules.variants import FLOP
from poker_domain.solver.lines import Place
from poker_domain.solver.runouts import ALL_DIFFERENT, Runout, find_alike_suits, runouts_of
from poker_domain.solver.sizes import Size, Sizes
from poker_domain.solver.spot import Spot
from poker_domain.solver.tree import RIVER, Branch, TreeBuilder, TreeRules, TreeTooLargeError

# These follow `solver.h`.
BLOCK, PARTS, HAND_BYTES, NODE_BYTES = 8, 24, 10, 44
# Smaller trees are tried only up to this size, so that a refusal is quick.
BRANCHES_TO_TRY = 1_000


class Layout(NamedTuple):
    spot: Spot
    tree: Branch
    runout: Runout
    row_lengths: list[list[int]]  # By street and player: of one row on each board, added up.
    is_wide: bool  # Whether a table's cell has 32 bits, and not 16.
    threads: int
    is_sampled: bool  # Whether it has only some of the boards that may come.

    @property
    def start(self) -> Place:
        return Place(self.spot, self.tree, self.runout, self.spot.board)

    @property
    def cells(self) -> int:
        """The size of the table of regrets, and of that of the average strategy."""
        by_street = zip(self.tree.counts, self.row_lengths, strict=True)
        return sum(
            [count[player] * lengths[player] for count, lengths in by_street for player in (0, 1)]
        )

    @property
    def table_bytes(self) -> int:
        return self.cells * (4 if self.is_wide else 2)

    @property
    def memory(self) -> int:
        """The bytes of the two tables, the lists of hands, the tree and each pass's rows."""
        counts, street = self.tree.counts, self.spot._tree_rules.street
        rows = counts[street].nodes + PARTS * counts[street].deals
        between = counts[street + 1 : RIVER]
        rows += self.threads * sum([count.nodes + count.deals for count in between])
        return (
            2 * self.table_bytes
            + HAND_BYTES * sum(map(sum, self.row_lengths))
            + NODE_BYTES * sum([count.nodes for count in counts])
            + 4 * rows * padded(max(map(len, self.spot._hands)))
        )


def padded(hands: int) -> int:
    return (hands + BLOCK) // BLOCK * BLOCK


def lay_out(
    spot: Spot, *, is_wide: bool, threads: int, max_memory: int | None, sample: Runout | None = None
) -> Layout:
    """Lay out every board that may come, or only those of a `sample`.

    Raises `OutOfReachError` if the spot is too large, naming the sizes to drop.
    """
    # A lock may treat two suits differently.
    board = spot._board_mask
    runout = sample or runouts_of(
        board, ALL_DIFFERENT if spot.locks else find_alike_suits(board, spot._hands)
    )
    by_player = [row_lengths(runout, hands) for hands in spot._hands]
    lengths = list(map(list, zip(*by_player, strict=True)))

    def layout_for(rules: TreeRules, most_branches: int) -> Layout | None:
        with suppress(TreeTooLargeError):
            tree = TreeBuilder(rules, most_branches).build()
            return Layout(spot, tree, runout, lengths, is_wide, threads, sample is not None)
        return None

    def fits(layout: Layout) -> bool:
        return max_memory is None or layout.memory <= max_memory

    whole = layout_for(spot._tree_rules, MAX_BRANCHES)
    if whole and fits(whole):
        return whole
    advice = Advice((), Bytes(0))
    for dropped, rules in with_fewer_sizes(spot):
        if (smaller := layout_for(rules, BRANCHES_TO_TRY)) and fits(smaller):
            advice = Advice(dropped, Bytes(smaller.memory))
            break
    if not whole:
        raise OutOfReachError("solver.too_many_lines", argument="bets", advice=advice)
    needed, limit = Bytes(whole.memory), Bytes(max_memory or 0)
    raise OutOfReachError(
        "solver.too_much_memory", argument="max_memory", advice=advice, needed=needed, limit=limit
    )


def row_lengths(start: Runout, hands: Weights) -> list[int]:
    """Add up, for each street, the length of a row on each of its boards."""
    holding = Counter([hand & -hand for hand in hands] + [hand & hand - 1 for hand in hands])
    lengths = [0] * (RIVER + 1)
    for board in start.all_boards():
        dealt = board.cards ^ start.cards  # At most two cards: the lower, and the rest.
        blocked = holding[dealt & -dealt] + holding[dealt & dealt - 1] - (dealt in hands)
        lengths[board.cards.bit_count() - FLOP] += padded(len(hands) - blocked)
    return lengths


def with_fewer_sizes(spot: Spot) -> Iterator[tuple[tuple[tuple[str, str], ...], TreeRules]]:
    """Drop one size after another, the smallest first, since those make the longest lines."""
    rules, dropped = spot._tree_rules, list[tuple[str, str]]()
    while True:
        left = {"bets": sizes_in(rules.bets, spot), "raises": sizes_in(rules.raises, spot)}
        kind = "bets" if len(left["bets"]) > max(len(left["raises"]), 1) else "raises"
        if not left[kind]:
            return
        smallest = left[kind][0]
        sizes: Sizes = getattr(rules, kind)
        fewer = {at: tuple([s for s in each if s != smallest]) for at, each in sizes.items()}
        rules = rules._replace(bets=fewer) if kind == "bets" else rules._replace(raises=fewer)
        dropped.append((kind, smallest.text))
        yield tuple(dropped), rules


def sizes_in(sizes: Sizes, spot: Spot) -> list[Size]:
    in_use = [each for (street, *_), each in sizes.items() if street >= spot._tree_rules.street]
    found = dict.fromkeys([size for each in in_use for size in each])
    return sorted(found, key=lambda size: size.rough_share(spot.pot))


class Bytes(NamedTuple):
    number: int

    def explain(self, lang: str = "en") -> str:
        return write_memory(self.number, lang)


class Advice(NamedTuple):
    """The sizes without which a spot fits, and what it then needs."""

    dropped: tuple[tuple[str, str], ...]
    needed: Bytes

    def explain(self, lang: str = "en") -> str:
        if not self.dropped:
            return say(lang, "solver.make_it_smaller")
        sizes = [say(lang, f"solver.size_of_{kind}", size=size) for kind, size in self.dropped]
        return say(lang, "solver.drop", sizes=listed(lang, sizes), needed=self.needed.explain(lang))


def write_memory(size: int, lang: str = "en") -> str:
    """Write bytes as megabytes, or as gigabytes from 1,000 of those."""
    is_large = size >= 10**9
    tenths = -(-size // (10**8 if is_large else 10**5))
    amount = write_amount(lang, Unit(1).amount(tenths) if tenths % 10 else tenths // 10)
    return say(lang, "solver.gigabytes" if is_large else "solver.megabytes", amount=amount)
