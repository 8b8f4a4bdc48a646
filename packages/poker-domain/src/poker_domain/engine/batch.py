"""The strengths of many hands at once."""

from collections.abc import Iterable, Sized
from typing import Any

from poker_domain.base.errors import ArgumentError, CardCountError, PokerError, quote
from poker_domain.base.workers import Workers
from poker_domain.engine import kernel, strength
from poker_domain.engine.rows import INTEGER_FORMAT, is_swapped, unpack_rows
from poker_domain.limits import MAX_ROWS

# Their strengths fill a huge page, so threads seldom wait for the same one to be cleared.
ROWS_PER_CHUNK = 1 << 20


def strengths(rows: Any, threads: int | None = 1) -> memoryview:
    """Return the `strength` of each row, as a buffer of uint16.

    `rows` is a list of hands, or an (n, 5..7) buffer of card numbers with any integer type and
    any strides. A bad row raises a `PokerError` whose `item` is its index.
    """
    workers = Workers(threads)
    try:
        view = memoryview(rows)
    except (TypeError, ValueError):
        return rank_one_by_one(rows)
    if view.ndim and view.format[-1] in "Ow":  # NumPy's objects and strings.
        return rank_one_by_one(rows)
    if not INTEGER_FORMAT.fullmatch(view.format):
        raise ArgumentError("not_integers", argument="rows", given=quote(view.format))
    if view.ndim != 2 or view.shape is None or not 5 <= view.shape[1] <= 7:
        raise CardCountError("rows_shape", argument="rows", given=quote(view.shape))
    check_length(view)
    ranked = memoryview(kernel.allocate(2 * len(view))).cast("H")

    def rank_chunk(start: int, stop: int) -> int | None:
        bad = kernel.rank_rows(view[start:stop], is_swapped(view), ranked[start:stop])
        return None if bad is None else start + bad

    for bad in workers.run(rank_chunk, len(view), ROWS_PER_CHUNK):
        if bad is not None:
            rank_row(next(unpack_rows(view[bad : bad + 1])), bad)
            # The row is sound now, so it was changed while it was read.
            raise ArgumentError("rows_changed", argument="rows", item=bad, row=bad)
    return ranked


def rank_one_by_one(hands: object) -> memoryview:
    from array import array

    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise ArgumentError("not_a_list", argument="rows", given=quote(hands))
    if isinstance(hands, Sized) and not isinstance(hands, range):  # A range's len can overflow.
        check_length(hands)
    return memoryview(array("H", (rank_row(hand, row) for row, hand in enumerate(hands))))


def check_length(rows: Sized) -> None:
    if len(rows) > MAX_ROWS:
        raise ArgumentError(
            "list_length", argument="rows", given=len(rows), expected=f"≤{MAX_ROWS}"
        )


def rank_row(hand: Any, row: int) -> int:
    try:
        return strength(hand)
    except PokerError as error:
        raise type(error)("in_row", argument="rows", item=row, row=str(row), error=error) from None
