"""Dividing a currency's rows by session, by starting hand or by opponent."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from poker_domain.histories.game_type import GameType
from poker_domain.ranges.range import Range
from poker_domain.ranges.starting_hands import CHART, hands_named
from poker_domain.tracker.breakdowns import CARDS, OPPONENT, SESSION, Breakdown, BreakdownRow
from poker_domain.tracker.filters import Filters, range_in, write_game
from poker_domain.tracker.store.kinds import site_of
from poker_domain.tracker.store.rows import Rows
from poker_domain.tracker.store.selection import Selection
from poker_domain.tracker.store.spans import MANY_ROWS, full_spans, groups_by_span, spans_ending
from poker_domain.tracker.store.sums import Group, add_up, groups_of
from poker_domain.tracker.store.ticks import LAST_TICK, TICKS_A_SECOND, write_clock


class Opponent(NamedTuple):
    name: str
    site: str
    id: int  # Of the name.
    hands: int  # Against the player.


def row_of(
    selection: Selection,
    groups: list[Group],
    name: str | None,
    filters: Filters,
    minutes: int | None = None,
) -> BreakdownRow:
    sums, sites = add_up(groups, selection.facts), {group.kind.site for group in groups}
    statistics = sums.statistics("all", has_rate=sums.has_rate())
    return BreakdownRow(
        name=name,
        site=sites.pop() if len(sites) == 1 else None,
        hands=sums.hands,
        net=sums.rounded(sums.net),
        big_blinds=sums.big_blinds if len(sums.stakes()) == 1 else None,
        statistics=statistics if len(sums.games()) == 1 else None,
        minutes=minutes,
        filters=filters,
    )


def by_session(selection: Selection, rows: Rows, _: int) -> Iterator[Breakdown]:
    found, after = [], rows.values["first"]
    while (tick := rows.value("tick", "ORDER BY tick LIMIT 1", first=after)) is not None:
        first, last = rows.session_at(tick)
        seconds = rows.unfiltered().value("clock", first=first, last=first)
        start = write_clock(seconds)
        filters = selection.filters.narrowed(currency=rows.currency, session=start)
        groups = list(groups_of(selection, rows.between(first, last)))
        minutes = round((last // TICKS_A_SECOND - first // TICKS_A_SECOND) / 60)
        name, length = (start, minutes) if seconds else (None, None)
        found.append(row_of(selection, groups, name, filters, length))
        after = last + 1
    if found:
        yield Breakdown(SESSION, rows.currency, None, tuple(found), 0)


def by_cards(selection: Selection, rows: Rows, _: int) -> Iterator[Breakdown]:
    """Only games of two hole cards have a grid."""
    cell_of = {mask: name for row in CHART for name in row for mask in hands_named(name)}
    masks = selection.database.values_in("cards")
    two_cards = selection.among_kinds(lambda kind: kind.game.hand_size == 2)
    games = defaultdict[GameType, defaultdict[str, list[Group]]](lambda: defaultdict(list))
    for group in groups_of(selection, selection.narrow(rows, two_cards), "coalesce(cards, 0)"):
        games[group.kind.game][cell_of.get(masks.get(group.value, 0), "")].append(group)
    for game, found in sorted(games.items()):
        unknown = sum([group.hands for group in found[""]])
        within = selection.filters.narrowed(currency=rows.currency, game=write_game(game))
        listed = [
            row_of(selection, found[name], name, with_cards(within, name))
            for row in CHART
            for name in row
            if name in found
        ]
        yield Breakdown(CARDS, rows.currency, game, tuple(listed), unknown)


def with_cards(filters: Filters, name: str) -> Filters:
    cell = Range(name)
    return filters.narrowed(cards=cell & range_in(filters.cards) if filters.cards else cell)


def opponents_met(selection: Selection, rows: Rows) -> dict[GameType, Counter[tuple[int, str]]]:
    """Count the hands against each name's id on each site: on two sites, it is two people."""
    by_kind = defaultdict[str, Counter[str]](Counter)
    for span in spans_ending([*(span.last for span in full_spans(rows, [])), LAST_TICK]):
        # The same players sit together for many hands, so each table of them is split only once.
        tables = rows.between(*span).value("group_concat(kind || opponents)")
        for table, hands in Counter(tables.split(",") if tables else ()).items():
            kind_id, *names = table.split()
            counts = by_kind[kind_id]
            for name in names:
                counts[name] += hands
    found = defaultdict[GameType, Counter[tuple[int, str]]](Counter)
    for kind_id, counts in by_kind.items():
        kind = selection.kinds[int(kind_id)]
        del counts[str(selection.database.id_of("names", kind.hero or selection.player))]
        found[kind.game].update({(int(name), site_of(kind)): n for name, n in counts.items()})
    return found


def by_opponent(selection: Selection, rows: Rows, most: int) -> Iterator[Breakdown]:
    for game, opponents in sorted(opponents_met(selection, rows).items()):
        fewest = min([count for _, count in opponents.most_common(most)], default=0)
        met = [
            Opponent(selection.database.value_of("names", id), site, id, hands)
            for (id, site), hands in opponents.items()
            if hands >= fewest
        ]
        within = selection.filters.narrowed(currency=rows.currency, game=write_game(game))
        listed = [
            row_of(
                selection,
                list(groups_of_opponent(selection, rows, each, game)),
                each.name,
                within.narrowed(site=each.site, opponent=each.name),
            )
            for each in sorted(met, key=lambda each: (-each.hands, each))[:most]
        ]
        yield Breakdown(OPPONENT, rows.currency, game, tuple(listed), len(opponents) - len(listed))


def groups_of_opponent(
    selection: Selection, rows: Rows, opponent: Opponent, game: GameType
) -> Iterator[Group]:
    """Add up an opponent's own rows, in the hands of the player's."""
    theirs = rows._replace(values=rows.values | {"player": opponent.id}, condition="1")
    if theirs.value("count(*)") == opponent.hands:  # Every hand of theirs is one of those.
        if opponent.hands > MANY_ROWS:
            return (group for _, group in groups_by_span(selection, theirs))
        return groups_of(selection, theirs)
    alike = selection.among_kinds(lambda kind: (site_of(kind), kind.game) == (opponent.site, game))
    is_shared = f"""{alike} AND EXISTS (
        SELECT 1 FROM seats WHERE player = {rows.values["player"]} AND currency = :currency AND
        tick = theirs.tick AND hand = theirs.hand AND
        {rows.condition} AND {selection.against(opponent.id)}
    )"""
    shared = selection.narrow(theirs._replace(table="seats AS theirs"), is_shared)
    return groups_of(selection, shared)


DIVIDERS = {SESSION: by_session, CARDS: by_cards, OPPONENT: by_opponent}
