"""What `review` returns, and how it is explained."""

from __future__ import annotations

from dataclasses import dataclass
from math import erfc, sqrt
from typing import Any, NamedTuple

from poker_domain.base.errors import PokerError, language
from poker_domain.base.money import Amount, write_amount
from poker_domain.base.plain_text import printable
from poker_domain.base.record import Record
from poker_domain.base.sentences import listed, name_of, say, whole_percent
from poker_domain.files.notices import Notice
from poker_domain.histories.findings import Finding
from poker_domain.histories.history import History
from poker_domain.histories.review.hand_result import HandResult
from poker_domain.histories.story_text import signed
from poker_domain.histories.transcript import TOURNAMENT_CHIPS

STATISTICS = ("vpip", "pfr", "three_bet", "went_to_showdown", "won_at_showdown")
NOTABLE = ("biggest_pots", "bad_beats", "lucky_wins")
COUNTS = ("repeated", "without_player", "unfinished", "unread", "with_findings")
# With fewer all-ins, the normal curve is a poor guide to how unusual their luck is.
ENOUGH_ALL_INS = 10


class Rate(NamedTuple):
    """How often a player did something, out of the chances that they had."""

    times: int
    chances: int

    @property
    def share(self) -> float | None:
        return self.times / self.chances if self.chances else None

    def explain(self, lang: str = "en") -> str:
        """Give it as a whole percentage, or a dash if there was no chance."""
        return "–" if self.share is None else whole_percent(lang, self.share)

    def to_dict(self) -> dict[str, Any]:
        return {"times": self.times, "chances": self.chances, "share": self.share}


@dataclass(frozen=True)
class Statistics(Record):
    """How a player played from one position, or from "all"."""

    position: str
    hands: int
    bb_per_100: float
    vpip: Rate
    pfr: Rate
    three_bet: Rate
    went_to_showdown: Rate
    won_at_showdown: Rate

    @staticmethod
    def headings(lang: str = "en") -> tuple[str, ...]:
        """Return the headings of a table whose rows are `cells`."""
        keys = ("position", "hands", "bb_per_100", *STATISTICS)
        return tuple([say(lang, f"heading.{key}") for key in keys])

    def cells(self, lang: str = "en") -> tuple[str, ...]:
        rates = [getattr(self, name).explain(lang) for name in STATISTICS]
        position = say(lang, f"position.{self.position}")
        return position, write_amount(lang, self.hands), one_decimal(lang, self.bb_per_100), *rates

    def explain(self, lang: str = "en") -> str:
        (_, position), *figures = zip(self.headings(lang), self.cells(lang), strict=True)
        return say(lang, "view.seat", name=position, facts=", ".join(map(" ".join, figures)))


class Point(NamedTuple):
    """The running totals after some number of hands, in the order in which they were played."""

    hands: int
    net: float
    expected_net: float
    big_blinds: float
    expected_big_blinds: float

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


@dataclass(frozen=True)
class NotableHand(Record):
    history: History
    seat: int
    result: HandResult

    def explain(self, lang: str = "en") -> str:
        facts = [printable(self.result.hand or ""), self.result.cards, self.explain_net(lang)]
        if equity := self.explain_equity(lang):
            facts.append(say(lang, "review.all_in_with", equity=equity))
        return " · ".join(filter(None, facts))

    def explain_net(self, lang: str = "en") -> str:
        return signed(lang, self.result.net)

    def explain_equity(self, lang: str = "en") -> str:
        """Give the player's equity in the all-in, or nothing if the hand had none."""
        equity = self.result.all_in_equity
        return "" if equity is None else whole_percent(lang, equity)

    def to_dict(self) -> dict[str, Any]:
        """The hand itself is left out, since its frames take far longer than a review."""
        return self.result.to_dict() | {"seat": self.seat}


@dataclass(frozen=True)
class Totals(Record):
    """A player's results in one currency."""

    currency: str
    hands: int
    net: Amount
    bb_per_100: float
    std_error: float | None  # Of `bb_per_100`. One hand has none.
    expected_net: Amount
    expected_bb_per_100: float
    expected_std_error: float | None
    all_ins: int
    luck: Amount  # `net`, less `expected_net`.
    luck_in_big_blinds: float
    luck_deviations: float | None  # That, in standard deviations. None without an all-in.
    rake: Amount
    insurance: Amount  # What it paid, less its premiums. It is no part of `net`.
    statistics: Statistics
    positions: tuple[Statistics, ...]
    series: tuple[Point, ...]
    biggest_pots: tuple[NotableHand, ...]
    bad_beats: tuple[NotableHand, ...]
    lucky_wins: tuple[NotableHand, ...]

    @property
    def luck_chance(self) -> float | None:
        """How often chance alone is at least this kind, or at least this unkind."""
        deviations = self.luck_deviations
        return None if deviations is None else erfc(abs(deviations) / sqrt(2)) / 2

    @property
    def in_big_blinds(self) -> bool:
        """A tournament's blinds rise, so in chips its last few hands would hide the rest."""
        return self.currency == TOURNAMENT_CHIPS

    def curves(self) -> tuple[list[float], list[float]]:
        """Return the result and the expected result at each point of `series`, for a chart."""
        if self.in_big_blinds:
            return [p.big_blinds for p in self.series], [p.expected_big_blinds for p in self.series]
        return [p.net for p in self.series], [p.expected_net for p in self.series]

    def title(self, lang: str = "en") -> str:
        currency = name_of(lang, "currency", self.currency)
        return say(lang, "review.title", currency=currency, hands=self.hands)

    def figures(self, lang: str = "en") -> tuple[tuple[str, str], ...]:
        """Return the main figures, each as a label and its text."""

        def result(net: Amount, rate: float, error: float | None) -> str:
            margin = "" if error is None else f" ± {one_decimal(lang, error).lstrip('+')}"
            return say(
                lang, "review.rate", net=signed(lang, net), rate=one_decimal(lang, rate) + margin
            )

        figures = {
            "result": result(self.net, self.bb_per_100, self.std_error),
            "expected": result(
                self.expected_net, self.expected_bb_per_100, self.expected_std_error
            ),
            "luck": self.explain_luck(lang),
            "rake": write_amount(lang, self.rake),
        }
        if self.insurance:
            figures["insurance"] = signed(lang, self.insurance)
        return tuple([(say(lang, f"label.{key}"), text) for key, text in figures.items()])

    def explain_luck(self, lang: str = "en") -> str:
        """Say how far the all-ins ran from their equity, and how unusual that is."""
        if not self.all_ins:
            return say(lang, "review.no_all_ins")
        # It is judged in big blinds, which at several stakes may differ from the money in sign.
        amount = f"{one_decimal(lang, self.luck_in_big_blinds)} bb"
        if not self.in_big_blinds:
            amount += f" ({signed(lang, self.luck)})"
        phrase = "review.luck_one" if self.all_ins == 1 else "review.luck"
        luck = say(lang, phrase, luck=amount, count=self.all_ins)
        if self.luck_chance is None or self.all_ins < ENOUGH_ALL_INS:
            return say(lang, "review.too_few_all_ins", luck=luck)
        phrase = "review.ran_well" if self.luck_in_big_blinds >= 0 else "review.ran_badly"
        return say(
            lang, phrase, luck=luck, chance=whole_percent(lang, self.luck_chance, exact=False)
        )

    def notable(self, lang: str = "en") -> tuple[tuple[str, tuple[NotableHand, ...]], ...]:
        """Return each list of notable hands that is not empty, with its heading."""
        lists = [(say(lang, f"label.{name}"), getattr(self, name)) for name in NOTABLE]
        return tuple([(heading, hands) for heading, hands in lists if hands])

    def explain(self, lang: str = "en") -> str:
        lines = [
            say(lang, "view.seat", name=label, facts=text) for label, text in self.figures(lang)
        ]
        lines += [row.explain(lang) for row in (self.statistics, *self.positions)]
        for heading, hands in self.notable(lang):
            lines += [heading, *(f"  {hand.explain(lang)}" for hand in hands)]
        return "\n  ".join([self.title(lang), *lines])

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"luck_chance": self.luck_chance}


@dataclass(frozen=True)
class Problem(Record):
    """A hand or a file that could not be read, or a hand in which the audit found something."""

    file: str
    line: int
    hand: str | None
    error: PokerError | None
    findings: tuple[Finding, ...]

    def explain(self, lang: str = "en") -> str:
        if self.error:
            return self.error.explain(lang)
        text = say(lang, "semicolon").join([finding.explain(lang) for finding in self.findings])
        if self.hand:
            text = say(lang, "review.in_hand", id=printable(self.hand), error=text)
        if self.line:
            text = say(lang, "in_line", number=str(self.line), error=text)
        if self.file:
            text = say(lang, "history.in_file", file=printable(self.file), error=text)
        return text

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"message": self.explain()}


@dataclass(frozen=True)
class Review(Record):
    """The result of `review`."""

    players: tuple[str, ...]  # The player's names: a hero may have another on each site.
    hands: int  # Those that count.
    totals: tuple[Totals, ...]  # One for each currency, the most played first.
    repeated: int  # Hands that were met again, and counted once.
    without_player: int
    unfinished: int  # Cancelled, or recorded only in part.
    unread: int
    with_findings: int  # These count as they were recorded.
    problems: tuple[Problem, ...]  # The first of the unread hands and of those with findings.
    complete: bool  # False if it was told to stop before the last hand.
    notices: tuple[Notice, ...]  # One for each encoding that was a guess.

    def title(self, lang: str = "en") -> str:
        if not self.hands:
            return say(lang, "review.nothing")
        names = listed(lang, list(map(printable, self.players)))
        return say(lang, "review.of", names=names, hands=self.hands)

    def notes(self, lang: str = "en") -> tuple[str, ...]:
        """Say what was left out or is in doubt, in a sentence for each kind."""
        counts = {kind: getattr(self, kind) for kind in COUNTS}
        notes = [say(lang, f"review.{kind}", count=n) for kind, n in counts.items() if n]
        notes += [notice.explain(lang) for notice in self.notices]
        return (*notes, *([] if self.complete else [say(lang, "review.incomplete")]))

    def explain(self, lang: str = "en") -> str:
        problems = [f"  {problem.explain(lang)}" for problem in self.problems]
        totals = [each.explain(lang) for each in self.totals]
        return "\n".join([self.title(lang), *totals, *self.notes(lang), *problems])


def one_decimal(lang: str, number: float) -> str:
    return f"{number:+z.1f}".replace(".", language(lang).decimal_point)
