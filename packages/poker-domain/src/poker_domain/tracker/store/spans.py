"""Cutting rows into short spans, which SQLite sorts into groups quickly. They are a chart's points.

A million rows take over a second to add up. So an import ends by adding up the spans of whoever
has very many, and a review takes those sums wherever its filters keep or drop whole groups. They
are only a cache: each is what the review would work out itself.
"""

from collections.abc import Iterator
from typing import NamedTuple

from poker_domain.tracker.store.database import Database
from poker_domain.tracker.store.rows import OWN, Rows
from poker_domain.tracker.store.selection import Selection
from poker_domain.tracker.store.sums import AGGREGATES, KIND_BITS, Group, groups_in, groups_of
from poker_domain.tracker.store.ticks import DAY, FIRST_TICK, LAST_TICK, TICKS_A_SECOND

MOST_POINTS = 1000
# Many rows are cut into spans of a fixed length, whatever the filters: still a hundred at least.
MANY_ROWS, SPAN_ROWS = 100_000, 1000
SUMS = "hands, net, shown, squares, rake, largest, facts, extras, tournament, last_tournament"
FILTERS_ON_GROUPS = {"since", "until", "site", "currency", "game", "stakes", "position"}


class Span(NamedTuple):
    first: int  # A tick.
    last: int


def groups_by_span(selection: Selection, rows: Rows) -> Iterator[tuple[Span, Group]]:
    """Yield the groups of each kind and position in each span."""
    few = max(MANY_ROWS, selection.played[rows.currency] // 10)
    if rows.value("1", f"LIMIT 1 OFFSET {few}"):
        summed = summed_spans(rows)
        spans = [*summed, *full_spans(rows, summed)]
        spans.append(Span(spans[-1].last + 1, LAST_TICK))
    else:
        summed, spans = [], equal_spans(rows)
    names = {name for name, _ in selection.filters.to_query()}
    for index, span in enumerate(spans):
        if index < len(summed) and (sums := stored_sums(rows, span, names)):
            groups = groups_in(selection, sums.select(f"position << {KIND_BITS} | kind, {SUMS}"))
        else:
            groups = groups_of(selection, rows.between(*span), "position", AGGREGATES)
        yield from ((span, group) for group in groups)


def stored_sums(rows: Rows, span: Span, filters: set[str]) -> Rows | None:
    """Return the span's sums that fit, unless the named filters take only some of a sum's rows."""
    # This far from the ends of `rows`, no clock is outside the dates.
    margin = 2 * DAY * TICKS_A_SECOND if filters & {"since", "until"} else 0
    if span.first < rows.values["first"] + margin or span.last > rows.values["last"] - margin:
        return None
    within = rows.between(*span)
    if filters <= FILTERS_ON_GROUPS:
        return within._replace(table="sums")
    left_out = within._replace(condition=f"({rows.condition}) IS NOT TRUE")
    return None if left_out.value("1", "LIMIT 1") else within._replace(table="sums", condition="1")


def equal_spans(rows: Rows) -> list[Span]:
    ticks = [tick for (tick,) in rows.select("tick", "ORDER BY tick")]
    length = -(-len(ticks) // MOST_POINTS) or 1
    return spans_ending(sorted({*ticks[length - 1 :: length], *ticks[-1:]}))


def summed_spans(rows: Rows) -> list[Span]:
    """Those that have sums are the earliest, since a change drops its own and all later ones."""
    sums = rows.unfiltered()._replace(table="sums")
    return spans_ending([tick for (tick,) in sums.select("DISTINCT tick", "ORDER BY tick")])


def spans_ending(ends: list[int]) -> list[Span]:
    return list(map(Span, [FIRST_TICK, *(end + 1 for end in ends)], ends))


def full_spans(rows: Rows, earlier: list[Span]) -> Iterator[Span]:
    """Yield each further span of `SPAN_ROWS` rows, whatever the filters."""
    rows, nth = rows.unfiltered(), f"ORDER BY tick LIMIT 1 OFFSET {SPAN_ROWS - 1}"
    first = earlier[-1].last + 1 if earlier else FIRST_TICK
    while (last := rows.value("tick", nth, first=first)) is not None:
        yield Span(first, last)
        first = last + 1


def sum_spans(database: Database) -> None:
    """Add up each full span that has no sums yet."""
    query = f"""
        INSERT INTO sums SELECT :player, :currency, :last, kind, position, min(clock), {AGGREGATES},
        min(tournament), max(tournament) FROM seats WHERE {OWN} GROUP BY kind, position
    """
    with database.transaction(write=True):
        large = database.execute("SELECT player, currency FROM counts WHERE hands > ?", [MANY_ROWS])
        for player, currency in large.fetchall():
            rows = Rows(database, "", {"player": player, "currency": currency})
            for span in full_spans(rows, summed_spans(rows)):
                database.execute(query, rows.values | span._asdict())
