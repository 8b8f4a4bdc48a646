"""How a player played one game, from each position."""

from dataclasses import dataclass
from math import sqrt
from typing import Any, NamedTuple

from poker_domain.base.errors import language
from poker_domain.base.money import write_amount
from poker_domain.base.record import Record
from poker_domain.base.sentences import round_percent, say, whole_percent
from poker_domain.tracker.filters import CHANCE, Filters

# A table by position has room for five statistics, and these depend on it the most.
BY_POSITION = ("vpip", "pfr", "three_bet", "steal", "fold_to_steal")
POSITION_COLUMNS = ("position", "hands", "bb_per_100", *BY_POSITION)
IN_ORDER_OF_PLAY = (
    "vpip", "pfr", "three_bet", "fold_to_three_bet", "steal", "fold_to_steal", "continuation_bet",
    "fold_to_continuation_bet", "check_raise", "aggression", "went_to_showdown", "won_at_showdown",
)  # fmt: skip
# With fewer hands, one pot decides both a win rate and its error, so neither is shown.
HANDS_FOR_A_RATE = 30
# With fewer chances, each one moves a percentage by more than five points.
CHANCES_FOR_A_PERCENTAGE = 20
NO_FIGURE = "–"


class Rate(NamedTuple):
    """How often a player did something, out of the chances that they had."""

    times: int
    chances: int

    @property
    def share(self) -> float | None:
        return self.times / self.chances if self.chances else None

    @property
    def enough(self) -> bool:
        """False if the chances are too few for `share` to be trusted."""
        return self.chances >= CHANCES_FOR_A_PERCENTAGE

    @property
    def bounds(self) -> tuple[float, float]:
        """Where the true share probably lies: Wilson's interval, at two standard errors."""
        times, chances = self
        spread = 2 * sqrt(times * (chances - times) / chances + 1) if chances else 2
        return (times + 2 - spread) / (chances + 4), (times + 2 + spread) / (chances + 4)

    def explain(self, lang: str = "en") -> str:
        """Give a whole percentage; after only a few chances "3/7", and after none a dash."""
        if self.enough:
            return whole_percent(lang, self.times / self.chances)
        return f"{self.times}/{self.chances}" if self.chances else NO_FIGURE

    def cell(self, lang: str = "en") -> str:
        """The same with its count, for one cell of a table: "30% (40)" is of 40 chances."""
        text = self.explain(lang)
        return f"{text} ({write_amount(lang, self.chances)})" if self.enough else text

    def cells(self, lang: str = "en") -> tuple[str, str, str]:
        """Return the percentage, the count, and how far the percentage can be trusted."""
        count = f"{write_amount(lang, self.times)}/{write_amount(lang, self.chances)}"
        if not self.enough:
            return NO_FIGURE, count, say(lang, "rate.too_few" if self.chances else "rate.none")
        low, high = map(round_percent, self.bounds)
        return self.explain(lang), count, say(lang, "percent", digits=f"{low}–{high}")

    def to_dict(self) -> dict[str, Any]:
        derived = {"share": self.share, "enough": self.enough, "bounds": list(self.bounds)}
        return self._asdict() | derived


@dataclass(frozen=True)
class Statistics(Record):
    """How a player played from a position, or from "all". The rates are in `STATISTICS` order."""

    position: str
    hands: int
    bb_per_100: float | None  # None at several stakes.
    std_error: float | None
    vpip: Rate
    pfr: Rate
    three_bet: Rate
    went_to_showdown: Rate
    won_at_showdown: Rate
    fold_to_three_bet: Rate
    steal: Rate
    fold_to_steal: Rate
    continuation_bet: Rate
    fold_to_continuation_bet: Rate
    check_raise: Rate
    aggression: Rate

    @staticmethod
    def headings(lang: str = "en") -> tuple[str, ...]:
        """Return the headings of a table whose rows are `cells`."""
        return tuple([say(lang, f"heading.{key}") for key in POSITION_COLUMNS])

    def cells(self, lang: str = "en") -> tuple[str, ...]:
        rates = [getattr(self, name).cell(lang) for name in BY_POSITION]
        position = say(lang, f"position.{self.position}")
        return position, write_amount(lang, self.hands), self.explain_win_rate(lang), *rates

    def table(self, lang: str = "en") -> tuple[tuple[str, ...], list[tuple[str, ...]]]:
        """Return headings, and a row for each statistic with its count."""
        headings = [say(lang, f"heading.{key}") for key in ("statistic", "rate", "count", "bounds")]
        return tuple(headings), [
            (say(lang, f"statistic.{name}"), *getattr(self, name).cells(lang))
            for name in IN_ORDER_OF_PLAY
        ]

    def cell_filters(self, within: Filters) -> list[tuple[Filters | None, ...]]:
        """Return the filters behind each cell of `table`: the times it was done, or the chances."""
        rows: list[tuple[Filters | None, ...]] = []
        for name in IN_ORDER_OF_PLAY:
            times, chances = getattr(self, name)
            done = within.behind(name) if times else None
            could = within.narrowed(happened=name + CHANCE) if chances else None
            rows.append((done, done, could, None))
        return rows

    def explain_win_rate(self, lang: str = "en") -> str:
        """Give bb/100 with its error, as briefly as a table needs it."""
        if self.bb_per_100 is None or self.std_error is None or self.hands < HANDS_FOR_A_RATE:
            return NO_FIGURE
        places = int(self.std_error < 10)
        return with_error(lang, self.bb_per_100, self.std_error, places)

    def explain(self, lang: str = "en") -> str:
        return explain_row(lang, self.headings(lang), self.cells(lang))


def explain_row(lang: str, headings: tuple[str, ...], cells: tuple[str, ...]) -> str:
    (_, name), *figures = zip(headings, cells, strict=True)
    return say(lang, "view.seat", name=name, facts=", ".join(map(" ".join, figures)))


def with_error(lang: str, rate: float, error: float, places: int = 1) -> str:
    return f"{with_sign(lang, rate, places)} ± {with_sign(lang, error, places).lstrip('+')}"


def with_sign(lang: str, number: float, places: int = 1) -> str:
    return f"{number:+z.{places}f}".replace(".", language(lang).decimal_point)
