"""Turning a player and filters into the rows that they mean. Every question starts here."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any

from poker_domain.base.errors import ArgumentError, quote
from poker_domain.base.plain_text import printable
from poker_domain.base.record import jsonable
from poker_domain.histories.game_type import GameType
from poker_domain.histories.history import History
from poker_domain.histories.transcript import TOURNAMENT_CHIPS
from poker_domain.tracker.filters import (
    CHANCE,
    DONE,
    NOT,
    Filters,
    players_in,
    range_in,
    texts_in,
)
from poker_domain.tracker.results import NAMES_SHOWN
from poker_domain.tracker.seat_facts import POSITIONS
from poker_domain.tracker.store import tournament_rows
from poker_domain.tracker.store.kinds import KIND_FILTERS, Kind
from poker_domain.tracker.store.records import Records
from poker_domain.tracker.store.rows import Rows
from poker_domain.tracker.store.ticks import DAY, read_clock
from poker_domain.tracker.store.writing import HERO
from poker_domain.tracker.tournament_merge import merge_reports
from poker_domain.tracker.tournaments import Tournament

# Hands this far outside the dates are no part of a tournament that starts within them.
LONGEST_TOURNAMENT = 31 * DAY
# Enough hands to find who usually plays, and few enough to read at once.
HANDS_FOR_NAMES = 200
VALUES_SHOWN = 16  # Enough for every site.


class Selection:
    """`currencies` has the `Rows` that fit, and `unfiltered` all the player's, for each currency.

    Raises `PokerError` if the player, or a name in the filters, is in none of the hands.
    """

    def __init__(self, records: Records, player: str | None, filters: Filters) -> None:
        check_question(player, filters)
        self.records, self.database = records, records.database
        self.player, self.filters = player, filters
        self.kinds = {
            id: Kind(site, currency, GameType(*game), *rest)
            for id, (site, currency, game, *rest) in self.database.values_in("kinds").items()
        }
        self.player_id = HERO if player is None else self.database.id_of("names", player)
        self.values: dict[str, Any] = {}  # Those that the conditions name.
        query = "SELECT currency, hands FROM counts WHERE player = ? AND hands"
        counts = self.database.execute(query, [self.player_id]).fetchall()
        self.played = {self.database.value_of("names", id): hands for id, hands in counts}
        self.unfiltered = list(map(self.rows_in, sorted(self.played)))
        if not (self.unfiltered or self.summaries.reports) and (names := self.usual_names()):
            cause = "review.no_hero" if player is None else "review.no_such_player"
            raise ArgumentError(cause, argument="player", given=quote(player), names=names)
        condition = " AND ".join(["1", *(self.conditions() if self.unfiltered else ())])
        self.currencies = [
            self.narrow(rows, condition).around(*seconds_in(filters)) for rows in self.unfiltered
        ]
        if clock := filters.session:
            self.currencies = [rows.in_session(read_clock(clock)) for rows in self.currencies]

    @cached_property
    def facts(self) -> dict[int, tuple[list[int], list[int], list[str]]]:
        return self.database.values_in("facts")

    @cached_property
    def summaries(self) -> tournament_rows.Summaries:
        return tournament_rows.summaries_of(self.records, self.player)

    @cached_property
    def all_tournaments(self) -> tuple[Tournament, ...]:
        reports, (first, last) = self.summaries.reports.copy(), seconds_in(self.filters)
        for rows in self.unfiltered:
            if rows.currency == TOURNAMENT_CHIPS:
                near = rows.around(first - LONGEST_TOURNAMENT, last + LONGEST_TOURNAMENT)
                groups = near.select(tournament_rows.COLUMNS, tournament_rows.GROUPS)
                reports += tournament_rows.reports_in(groups, self.records, self.kinds, self.player)
        return merge_reports(reports)

    def chosen_tournaments(self) -> tuple[Tournament, ...]:
        if any(name not in tournament_rows.FILTERS for name, _ in self.filters.to_query()):
            return ()
        return tournament_rows.chosen(self.all_tournaments, self.filters)

    def rows_in(self, currency: str) -> Rows:
        ids = {"player": self.player_id, "currency": self.database.id_of("names", currency)}
        return Rows(self.database, currency, ids).unfiltered()

    def count(self) -> int:
        if not self.filters:
            return sum(self.played.values())
        return sum([rows.value("count(*)") for rows in self.currencies])

    def hands(self, *, newest_first: bool = False) -> Iterator[tuple[int, Kind]]:
        """Yield the key and the kind of each hand, in the order of play."""
        order = "ORDER BY tick DESC, hand DESC" if newest_first else "ORDER BY tick, hand"
        cursors = [rows.select("tick, hand, kind", order) for rows in self.currencies]
        merged = heapq.merge(*cursors, reverse=newest_first)
        return ((hand, self.kinds[kind]) for _, hand, kind in merged)

    def conditions(self) -> Iterator[str]:
        """Yield the SQL of each filter. Most are tested once for each value in a dictionary."""
        filters = self.filters
        if filters.since or filters.until:
            yield "clock BETWEEN {} AND {}".format(*seconds_in(filters))
        if filters.position:
            marks = sum([1 << POSITIONS.index(name) for name in filters.position])
            yield f"{marks} >> position & 1"
        if filters.players:
            yield "players BETWEEN {} AND {}".format(*players_in(filters.players))
        if chosen := [self.kinds_with(name) for name in KIND_FILTERS if getattr(filters, name)]:
            yield self.among("kind", set.intersection(*chosen))
        if filters.tournament:
            condition = f"tournament = {self.database.id_of('names', filters.tournament) or 0}"
            self.check(condition, "tournament", filters.tournament, self.tournaments)
            yield condition
        if filters.cards:
            wanted, masks = range_in(filters.cards)._weights, self.database.values_in("cards")
            yield self.among("cards", [id for id, mask in masks.items() if mask in wanted])
        if filters.happened:
            yield self.among("facts", self.facts_with(filters.happened))
        for name in filters.opponent:
            opponent = self.database.id_of("names", name) or 0
            self.check(condition := self.against(opponent), "opponent", name, self.opponents)
            yield condition
        if filters.opponent_happened:
            theirs = self.among("other.facts", self.facts_with(filters.opponent_happened))
            yield f"""EXISTS (
                SELECT 1 FROM seats AS other WHERE other.player = {opponent} AND {theirs} AND
                (other.currency, other.tick, other.hand) = (seats.currency, seats.tick, seats.hand)
            )"""

    def among(self, column: str, ids: Iterable[int]) -> str:
        """Test an id with a byte for each one. SQLite would index an `IN` list for every query."""
        ids, name = set(ids), f"marks{len(self.values)}"
        if not ids or (column == "kind" and len(ids) == len(self.kinds)):
            return "1" if ids else "0"  # The test takes a fifth of a second for a million rows.
        self.values[name] = bytes([id in ids for id in range(1, max(ids) + 2)])
        return f"substr(:{name}, {column}, 1) = x'01'"

    def among_kinds(self, test: Callable[[Kind], bool]) -> str:
        return self.among("kind", [id for id, kind in self.kinds.items() if test(kind)])

    def against(self, opponent: int) -> str:
        """A row lists its own player with the opponents, and nobody plays against themselves."""
        name = opponent and self.database.value_of("names", opponent)
        is_own = self.among_kinds(lambda kind: (kind.hero or self.player) == name)
        return f"instr(opponents, ' {opponent} ') AND NOT {is_own}"

    def narrow(self, rows: Rows, condition: str) -> Rows:
        """Add a condition, with the values that `among` has named for it."""
        condition = f"{rows.condition} AND {condition}"
        return rows._replace(values=self.values | rows.values, condition=condition)

    def kinds_with(self, name: str) -> set[int]:
        """Return the ids of the kinds that fit any value of one of the `KIND_FILTERS`."""
        (fits, value_of), found = KIND_FILTERS[name], set()

        def known() -> list[str]:
            used = {id for rows in self.unfiltered for (id,) in rows.select("DISTINCT kind")}
            # Of 2 and 2.00, the set keeps the first, which has more places.
            kinds = sorted([self.kinds[id] for id in used], key=lambda kind: -kind.places)
            values: set[Any] = set(map(value_of, kinds)) - {None}
            return texts_in(jsonable(tuple(sorted(values))))

        for text in texts_in(getattr(self.filters, name)):
            ids = {id for id, kind in self.kinds.items() if fits(kind, text)}
            self.check(self.among("kind", ids), name, text, known)
            found |= ids
        return found

    def facts_with(self, happenings: tuple[str, ...]) -> list[int]:
        def has(name: str, times: list[int], chances: list[int], events: list[str]) -> bool:
            if name.startswith(NOT):
                return not has(name.removeprefix(NOT), times, chances, events)
            if (statistic := name.removesuffix(CHANCE)) in DONE:
                return (times if name == statistic else chances)[DONE.index(statistic)] > 0
            return name in events

        return [id for id, facts in self.facts.items() if all(has(n, *facts) for n in happenings)]

    def check(self, condition: str, name: str, text: str, known: Callable[[], list[str]]) -> None:
        """Refuse what fits none of the player's hands, since it is most likely misspelt."""
        if any(self.narrow(rows, condition).value("1", "LIMIT 1") for rows in self.unfiltered):
            return
        if any(tournament_rows.fits(each, name, text) for each in self.all_tournaments):
            return
        listed = known()
        names = printable(", ".join(listed[:VALUES_SHOWN] + ["…"] * (len(listed) > VALUES_SHOWN)))
        cause = f"filter.no_such_{name}" if names else "filter.has_none"
        raise ArgumentError(cause, argument=name, given=quote(text), names=names)

    def tournaments(self) -> list[str]:
        used = {id for rows in self.unfiltered for (id,) in rows.select("DISTINCT tournament")}
        return sorted(texts_in([self.database.value_of("names", id) for id in used]))

    def opponents(self) -> list[str]:
        """List those who were met the most in the latest hands."""
        met = Counter[str]()
        for rows in self.unfiltered:
            latest = rows.select("kind, opponents", f"ORDER BY tick DESC LIMIT {HANDS_FOR_NAMES}")
            for kind, ids in latest:
                names = {self.database.value_of("names", int(id)) for id in ids.split()}
                met.update(sorted(names - {self.player, self.kinds[kind].hero}))
        return [name for name, _ in met.most_common()]

    def usual_names(self) -> str:
        """List some players that the store does have, for an error."""
        met = Counter(sorted(filter(None, self.summaries.others)))
        for lines in islice(self.records.where("is_kept AND is_finished"), HANDS_FOR_NAMES):
            if isinstance(hand := lines[0].result, History):
                met.update(hand.labels)
        return ", ".join([printable(name) for name, _ in met.most_common(NAMES_SHOWN)])


def check_question(player: object, filters: object) -> None:
    if player is not None and not isinstance(player, str):
        raise ArgumentError("review.not_a_name", argument="player", given=quote(player))
    if not isinstance(filters, Filters):
        raise ArgumentError("filter.not_filters", argument="filters", given=quote(filters))


def seconds_in(filters: Filters) -> tuple[int, int]:
    """Return the first and the last second of the dates. A hand without a time is before any."""
    return read_clock(filters.since) or 1, read_clock(filters.until or "9999-12-31") + DAY - 1
