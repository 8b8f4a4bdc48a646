"""A player's tournaments, from the summaries in a store and from the notes beside their seats."""

import json
from collections.abc import Iterable, Iterator
from sqlite3 import Cursor
from typing import Any, NamedTuple

from poker_domain.histories.sites.tournament_summary import SummaryError
from poker_domain.histories.tournament_note import Money, TournamentNote, TournamentReport
from poker_domain.histories.transcript import TOURNAMENT_CHIPS
from poker_domain.tracker.filters import Filters, texts_in
from poker_domain.tracker.store.kinds import UNKNOWN_SITE, Kind
from poker_domain.tracker.store.records import READINGS, Records
from poker_domain.tracker.store.ticks import write_clock
from poker_domain.tracker.tournament_merge import split_name
from poker_domain.tracker.tournaments import Tournament

# What `reports_in` takes: the hands that say the same of one tournament, as one row.
COLUMNS = """
    (SELECT value FROM names WHERE id = tournament), kind, note, count(*), min(clock), min(tick),
    max(tick)
"""
GROUPS = "AND note NOT NULL GROUP BY tournament, kind, note"
# The other filters choose hands, so a review that has any of them lists no tournaments.
FILTERS = ("since", "until", "site", "currency", "tournament")


class Summaries(NamedTuple):
    reports: list[TournamentReport]
    others: list[str | None]  # The owner of each summary that does not have the player.


def summaries_of(records: Records, player: str | None) -> Summaries:
    """The owner's report is kept. Only another player's needs the text to be read again."""
    query = f"SELECT summary, min(record) FROM {READINGS} WHERE summary NOT NULL GROUP BY digest"
    found = Summaries([], [])
    for kept, record in records.database.execute(query).fetchall():
        own = restored(TournamentReport(*json.loads(kept)))
        report: TournamentReport | None = own
        if player not in (None, own.player):
            error = records.piece(record).lines()[0].result
            report = error.summary.report_of(player) if isinstance(error, SummaryError) else None
        if report:
            found.reports.append(report)
        else:
            found.others.append(own.player)
    return found


def reports_in(
    groups: Cursor, records: Records, kinds: dict[int, Kind], player: str | None
) -> Iterator[TournamentReport]:
    notes = records.database.values_in("notes")
    for tournament, kind, note, count, clock, first, last in groups.fetchall():
        name, number = split_name(json.loads(tournament))
        time = write_clock(clock) if clock else None
        told: Any = dict(zip(TournamentNote._fields, notes[note], strict=True), name=name)
        site, whose = kinds[kind].site, player or kinds[kind].hero
        report = restored(TournamentReport(site, number, whose, time, **told))
        # A hand without events only shows that the player was still in.
        times = count if report.events and not report.is_whole else 1
        if times > 1:
            yield from [report._replace(order=first)] * (times - 1)
        yield report._replace(order=last)


def restored(report: TournamentReport) -> TournamentReport:
    """Undo JSON, which makes a list of each tuple."""

    def money(value: Any) -> Any:
        return Money(*value) if isinstance(value, list) else value

    events = tuple([(kind, money(value)) for kind, value in report.events])
    return report._replace(buy_in=money(report.buy_in), events=events)


def fits(tournament: Tournament, name: str, text: str) -> bool:
    """Does it fit one value of a filter? A tournament's date is that of its start."""
    date = (tournament.time or "")[:10]
    tests = {
        "since": date >= text,
        "until": "" < date <= text,
        "site": (tournament.site or UNKNOWN_SITE).casefold() == text.casefold(),
        "currency": text.casefold() in ((tournament.currency or "").casefold(), TOURNAMENT_CHIPS),
        "tournament": tournament.id == split_name(text)[1],
    }
    return tests.get(name, False)


def chosen(tournaments: Iterable[Tournament], filters: Filters) -> tuple[Tournament, ...]:
    given = {name: texts_in(value) for name, value in vars(filters).items() if value}
    return tuple(
        each
        for each in tournaments
        if all(any(fits(each, name, text) for text in given[name]) for name in given)
    )
