"""Results by session, by starting hand and by opponent, and how they are explained."""

from dataclasses import dataclass

from poker_domain.base.money import Amount, write_amount
from poker_domain.base.plain_text import printable
from poker_domain.base.record import Record
from poker_domain.base.sentences import name_of, say
from poker_domain.histories.game_type import GameType
from poker_domain.histories.story_text import signed
from poker_domain.histories.transcript import TOURNAMENT_CHIPS
from poker_domain.tracker.filters import Filters
from poker_domain.tracker.statistics import NO_FIGURE, Statistics, explain_row
from poker_domain.tracker.totals import write_big_blinds

SESSION, CARDS, OPPONENT = BREAKDOWNS = ("session", "cards", "opponent")
OF_AN_OPPONENT = ("vpip", "pfr", "three_bet", "continuation_bet", "aggression")


@dataclass(frozen=True)
class BreakdownRow(Record):
    """A session or a starting hand, with the player's figures; or an opponent, with their own.

    A figure is None where it would add up unlike things, as in `Totals`.
    """

    name: str | None  # A session's is the time of its first hand, if that has one.
    site: str | None  # If all its hands are from one.
    hands: int
    net: Amount | None
    big_blinds: float | None
    statistics: Statistics | None  # These hold the win rate.
    minutes: int | None  # From a session's first hand to its last.
    filters: Filters  # They choose this row's hands.


@dataclass(frozen=True)
class Breakdown(Record):
    """One table. Sessions have one for each currency, and the others one for each game too."""

    by: str  # One of the `BREAKDOWNS`.
    currency: str
    game: GameType | None
    rows: tuple[BreakdownRow, ...]  # By time, by the order of the `CHART`, or the most met first.
    left_out: int  # Hands whose cards are not known, or opponents who were met less.

    @property
    def in_big_blinds(self) -> bool:
        return self.currency == TOURNAMENT_CHIPS

    def result_of(self, row: BreakdownRow) -> Amount | float:
        """Return a row's result in the unit that is shown: in tournaments, big blinds."""
        return (row.big_blinds if self.in_big_blinds else row.net) or 0

    def explain_result(self, row: BreakdownRow, lang: str = "en") -> str:
        if self.in_big_blinds:
            return write_big_blinds(lang, row.big_blinds or 0)
        return NO_FIGURE if row.net is None else signed(lang, row.net)

    def title(self, lang: str = "en") -> str:
        where = say(lang, "review.in", currency=name_of(lang, "currency", self.currency))
        where = say(lang, "review.in_tournaments") if self.in_big_blinds else where
        where = f"{where}, {self.game.explain(lang)}" if self.game else where
        return say(lang, "view.seat", name=where, facts=say(lang, f"breakdown.{self.by}"))

    def table(self, lang: str = "en") -> tuple[tuple[str, ...], list[tuple[str, ...]]]:
        """Return headings, and the cells of each row."""
        keys = self._columns()
        headings = tuple([say(lang, f"heading.{key}") for key in keys])
        return headings, [self._cells(row, keys[3:], lang) for row in self.rows]

    def cell_filters(self) -> list[tuple[Filters, ...]]:
        """Return the filters of the hands behind each cell of `table`."""
        field, keys = "opponent_happened" if self.by == OPPONENT else "happened", self._columns()
        return [tuple([row.filters.behind(key, field) for key in keys]) for row in self.rows]

    def _columns(self) -> tuple[str, ...]:
        last = {SESSION: ("minutes", "vpip", "pfr"), OPPONENT: OF_AN_OPPONENT}
        return self.by, "hands", "result", *last.get(self.by, ("bb_per_100", "vpip", "pfr"))

    def _cells(self, row: BreakdownRow, keys: tuple[str, ...], lang: str) -> tuple[str, ...]:
        name = printable(row.name or say(lang, "breakdown.no_time"))
        if self.by == SESSION and row.name:
            name = row.name.replace("T", " ").rpartition(":")[0]
        elif self.by == OPPONENT and any(each.site != row.site for each in self.rows):
            name = printable(f"{name} ({row.site})") if row.site else name
        cells = [name, write_amount(lang, row.hands), self.explain_result(row, lang)]
        for key in keys:
            if key == "minutes":
                cells.append(NO_FIGURE if row.minutes is None else write_amount(lang, row.minutes))
            elif not row.statistics:
                cells.append(NO_FIGURE)
            elif key == "bb_per_100":
                cells.append(row.statistics.explain_win_rate(lang))
            else:
                cells.append(getattr(row.statistics, key).cell(lang))
        return tuple(cells)

    def notes(self, lang: str = "en") -> tuple[str, ...]:
        count = self.left_out
        return (say(lang, f"breakdown.{self.by}_left_out", count=count),) if count else ()

    def explain(self, lang: str = "en") -> str:
        headings, rows = self.table(lang)
        lines = [explain_row(lang, headings, row) for row in rows]
        return "\n  ".join([self.title(lang), *lines, *self.notes(lang)])
