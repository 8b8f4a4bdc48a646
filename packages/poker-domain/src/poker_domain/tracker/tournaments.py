"""A player's tournaments: what each cost and paid, and what they come to in each currency."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import hypot
from typing import Any, cast

from poker_domain.base.money import Amount, sum_amounts, write_amount
from poker_domain.base.plain_text import printable
from poker_domain.base.record import Record, jsonable
from poker_domain.base.sentences import name_of, say
from poker_domain.histories.story_text import signed
from poker_domain.tracker.filters import Filters
from poker_domain.tracker.statistics import Rate, explain_row, with_sign

# A few large prizes make most of a return and of its error, and fewer may hold none of them.
TOURNAMENTS_FOR_AN_ERROR = 100
MOST_LISTED = 20
COLUMNS = ("id", "date", "place", "cost", "prize", "bounties", "tickets", "profit")


@dataclass(frozen=True)
class Tournament(Record):
    """What the records do not tell is None."""

    site: str | None
    id: str
    name: str | None
    player: str | None
    time: str | None  # Its start, or else the player's first hand, by the record's own clock.
    currency: str | None
    cost: Amount | None  # With fees, rebuys, add-ons and re-entries.
    prize: Amount | None  # In cash.
    place: int | None
    entrants: int | None
    entries: int  # The player's own.
    bounties: Amount | None
    tickets: Amount | None  # What those that were won are worth.
    won_ticket: bool
    prize_has_bounties: bool  # The site does not list them apart, so `bounties` is None.

    @property
    def winnings(self) -> Amount | None:
        parts = [self.prize, self.tickets, 0 if self.prize_has_bounties else self.bounties]
        return None if None in parts else sum_amounts(cast("list[Amount]", parts))

    @property
    def profit(self) -> Amount | None:
        if self.cost is None or (winnings := self.winnings) is None:
            return None
        return sum_amounts([winnings], less=[self.cost])

    @property
    def in_the_money(self) -> bool | None:
        """Did its place win a prize or a ticket? A prize that has bounties in it does not tell."""
        if self.prize is None or self.prize_has_bounties:
            return None
        return self.prize > 0 or self.won_ticket

    @property
    def filters(self) -> Filters:
        """Those that choose this tournament and its hands."""
        return Filters(site=self.site, tournament=self.id)

    def cells(self, lang: str = "en") -> tuple[str, ...]:
        """Return the text of each of the `COLUMNS`."""
        unknown, profit = say(lang, "tournament.unknown"), self.profit
        cost, prize, bounties, tickets = (
            unknown if amount is None else write_amount(lang, amount)
            for amount in (self.cost, self.prize, self.bounties, self.tickets)
        )
        place = self.place and "/".join(map(str, filter(None, (self.place, self.entrants))))
        return (
            printable(self.id),
            self.time[:10] if self.time else unknown,
            place or unknown,
            cost,
            prize,
            say(lang, "tournament.in_prize") if self.prize_has_bounties else bounties,
            tickets,
            unknown if profit is None else signed(lang, profit),
        )

    def explain(self, lang: str = "en") -> str:
        headings, [cells] = table_of([self], lang)
        return explain_row(lang, headings, cells)

    def to_dict(self) -> dict[str, Any]:
        derived = {"profit": jsonable(self.profit), "in_the_money": self.in_the_money}
        return super().to_dict() | derived


def table_of(
    tournaments: Sequence[Tournament], lang: str
) -> tuple[tuple[str, ...], list[tuple[str, ...]]]:
    """Bounties and tickets have a column only if there may be any."""
    has_column = {
        "bounties": any(each.bounties != 0 for each in tournaments if each.bounties or each.place),
        "tickets": any(each.won_ticket for each in tournaments),
    }
    has_column["date"] = not all(has_column.values())  # A terminal has no room for all three.
    shown = [at for at, name in enumerate(COLUMNS) if has_column.get(name, True)]
    rows = [each.cells(lang) for each in tournaments]
    headings = tuple([say(lang, f"tournament.{COLUMNS[at]}") for at in shown])
    return headings, [tuple([cells[at] for at in shown]) for cells in rows]


@dataclass(frozen=True)
class TournamentTotals(Record):
    """One currency's tournaments. The amounts are of the `counted` ones, or None without any."""

    currency: str | None
    tournaments: int
    counted: int  # Those whose cost and winnings are all known.
    cost: Amount | None
    winnings: Amount | None  # Prizes, bounties and tickets.
    profit: Amount | None
    roi: float | None  # The profit as a share of the cost. Freerolls alone have none.
    roi_std_error: float | None  # None with too few tournaments.
    in_the_money: Rate
    _latest: tuple[Tournament, ...] = field(repr=False)

    def title(self, lang: str = "en") -> str:
        if self.currency is None:
            return say(lang, "tournament.title_no_currency", count=self.tournaments)
        currency = name_of(lang, "currency", self.currency)
        return say(lang, "tournament.title", currency=currency, count=self.tournaments)

    def figures(self, lang: str = "en") -> tuple[tuple[str, str], ...]:
        """Return the main figures, each as a label and its text."""
        texts = {"profit": say(lang, "tournament.unknown")}
        if self.cost is not None and self.winnings is not None and self.profit is not None:
            texts["profit"] = say(
                lang,
                "tournament.profit_of",
                profit=signed(lang, self.profit),
                winnings=write_amount(lang, self.winnings),
                cost=write_amount(lang, self.cost),
                count=self.counted,
            )
            texts["roi"] = self.explain_roi(lang)
        if self.in_the_money.chances:
            share, count, bounds = self.in_the_money.cells(lang)
            phrase = "tournament.share" if self.in_the_money.enough else "tournament.too_few"
            texts["in_the_money"] = say(lang, phrase, share=share, figure=count, bounds=bounds)
        if left_out := self.tournaments - self.counted:
            texts["left_out"] = say(lang, "tournament.not_known", count=left_out)
        return tuple([(say(lang, f"tournament.{key}"), text) for key, text in texts.items()])

    def explain_roi(self, lang: str = "en") -> str:
        if self.roi is None:
            return say(lang, "tournament.no_cost")
        roi = say(lang, "percent", digits=with_sign(lang, 100 * self.roi, 0))
        if self.roi_std_error is None:
            return say(lang, "tournament.too_few", figure=roi)
        error = say(lang, "percent", digits=f"{100 * self.roi_std_error:.0f}")
        return f"{roi} ± {error}"

    def table(
        self, lang: str = "en", listed: Sequence[Tournament] | None = None
    ) -> tuple[tuple[str, ...], list[tuple[str, ...]]]:
        """Return headings, and a row for each of the `listed` tournaments, or else the latest."""
        if listed is not None:
            return table_of(listed, lang)
        headings, rows = table_of(self._latest, lang)
        if len(rows) < self.tournaments:
            headings = say(lang, "tournament.latest", count=len(rows)), *headings[1:]
        return headings, rows

    def explain(self, lang: str = "en") -> str:
        lines = [say(lang, "view.seat", name=name, facts=text) for name, text in self.figures(lang)]
        headings, rows = self.table(lang)
        lines += [explain_row(lang, headings, row) for row in rows]
        return "\n  ".join([self.title(lang), *lines])


def totals_by_currency(tournaments: Sequence[Tournament]) -> tuple[TournamentTotals, ...]:
    """The most played currency comes first, and tournaments of no known currency last."""
    currencies = sorted({each.currency for each in tournaments}, key=str)
    totals = [totals_of([each for each in tournaments if each.currency == c]) for c in currencies]
    return tuple(sorted(totals, key=lambda each: (each.currency is None, -each.tournaments)))


def totals_of(tournaments: list[Tournament]) -> TournamentTotals:
    results = [(each.cost or 0, won) for each in tournaments if (won := each.profit) is not None]
    cost, profit = (sum_amounts([result[at] for result in results]) for at in (0, 1))
    roi = error = None
    if cost:
        roi = float(profit) / float(cost)
        if len(results) >= TOURNAMENTS_FOR_AN_ERROR:
            error = hypot(*[float(won) - roi * float(paid) for paid, won in results]) / float(cost)
    paid_places = [paid for each in tournaments if (paid := each.in_the_money) is not None]
    return TournamentTotals(
        currency=tournaments[0].currency,
        tournaments=len(tournaments),
        counted=len(results),
        cost=cost if results else None,
        winnings=sum_amounts([cost, profit]) if results else None,
        profit=profit if results else None,
        roi=roi,
        roi_std_error=error,
        in_the_money=Rate(sum(paid_places), len(paid_places)),
        _latest=tuple(tournaments[-MOST_LISTED:]),
    )
