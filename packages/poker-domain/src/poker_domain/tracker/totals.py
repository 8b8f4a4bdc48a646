"""A player's results in one currency, or in one game and stake, and how they are explained."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from poker_domain.base.money import Amount, write_amount
from poker_domain.base.plain_text import printable
from poker_domain.base.record import Record, jsonable
from poker_domain.base.sentences import name_of, say, whole_percent
from poker_domain.histories.game_type import GameType
from poker_domain.histories.history import History
from poker_domain.histories.story_text import signed
from poker_domain.histories.transcript import TOURNAMENT_CHIPS
from poker_domain.tracker.filters import NO_FILTERS, Filters, write_game
from poker_domain.tracker.hand_result import HandResult
from poker_domain.tracker.statistics import (
    HANDS_FOR_A_RATE,
    POSITION_COLUMNS,
    Statistics,
    explain_row,
    with_error,
    with_sign,
)

NOTABLE = ("biggest_pots", "bad_beats", "lucky_wins")
PART_COLUMNS = ("game", "hands", "result", "bb_per_100", "expected", "vpip", "pfr")
# A few rare pots make most of a win rate's error, and a short session may hold none of them.
HANDS_FOR_A_RANGE, HANDS_FOR_A_VERDICT = 100, 1000
# The normal curve is a poor guide to luck if the all-ins are fewer than this, or if one of them
# holds more than this share of the variance.
ENOUGH_ALL_INS, LARGEST_SHARE = 10, 0.25


class Point(NamedTuple):
    """The running totals after some number of hands. Each is None where its `Totals` has no sum."""

    hands: int
    net: float | None
    expected_net: float | None
    big_blinds: float | None
    expected_big_blinds: float | None

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


@dataclass(frozen=True)
class NotableHand(Record):
    """A hand in a list, with the player's part in it."""

    history: History
    seat: int
    result: HandResult
    key: str  # What `Store.find` knows it by.

    def explain(self, lang: str = "en") -> str:
        facts = [printable(self.result.hand or ""), self.result.cards, self.explain_net(lang)]
        return " · ".join(filter(None, [*facts, self.explain_all_in(lang)]))

    def explain_all_in(self, lang: str = "en") -> str:
        equity = self.explain_equity(lang)
        return equity and say(lang, "review.all_in_with", equity=equity)

    def explain_position(self, lang: str = "en") -> str:
        return say(lang, f"position.{self.result.position}")

    def explain_net(self, lang: str = "en") -> str:
        """Give the figure that its list is in the order of: in a tournament, big blinds."""
        if self.result.currency == TOURNAMENT_CHIPS:
            return write_big_blinds(lang, float(self.result.net) / float(self.result.big_blind))
        return signed(lang, self.result.net)

    def explain_equity(self, lang: str = "en") -> str:
        """Give the player's equity in the all-in, or nothing if the hand had none."""
        equity, exact = self.result.all_in_equity, self.result.expected_is_exact
        if equity is None:
            return ""
        written = whole_percent(lang, equity, exact=exact)
        written = written if exact or not written[0].isdigit() else f"~{written}"
        return say(lang, "review.cashed_out", equity=written) if self.result.cashed_out else written

    def to_dict(self) -> dict[str, Any]:
        """The hand itself is left out, since its frames take far longer than a review."""
        return self.result.to_dict() | {"seat": self.seat, "key": self.key}


@dataclass(frozen=True)
class Totals(Record):
    """A figure is None where it would add up things that are not alike.

    Amounts are None for the chips of several tournaments, big blinds for several stakes of a cash
    game, `statistics` for several games, and win rates wherever there are `parts`.
    """

    currency: str
    game: GameType | None  # If every hand has the same.
    big_blind: Amount | None  # The same. A tournament's blinds are not its stake, so it has none.
    hands: int
    net: Amount | None
    bb_per_100: float | None
    std_error: float | None  # Of `bb_per_100`. One hand has none.
    expected_net: Amount | None
    expected_bb_per_100: float | None
    expected_std_error: float | None
    expected_is_exact: bool  # False if any all-in's odds were sampled.
    all_ins: int  # Without those that the player cashed out of.
    luck: Amount | None  # `net`, less `expected_net`.
    luck_in_big_blinds: float | None
    luck_deviations: float | None  # The luck that is shown, in standard deviations.
    luck_chance: float | None  # Of luck at least this good, or this bad, if it can be judged.
    rake: Amount | None
    insurance: Amount | None  # What it paid, less its premiums. It is no part of `net`.
    statistics: Statistics | None
    positions: tuple[Statistics, ...]
    series: tuple[Point, ...]
    biggest_pots: tuple[NotableHand, ...]
    bad_beats: tuple[NotableHand, ...]
    lucky_wins: tuple[NotableHand, ...]
    parts: tuple[Totals, ...]  # Each game and stake if there are several, the most played first.

    @property
    def in_big_blinds(self) -> bool:
        """A tournament's blinds rise, so in chips its last few hands would hide the rest."""
        return self.currency == TOURNAMENT_CHIPS

    def filters(self, within: Filters = NO_FILTERS) -> Filters:
        """Return the filters that choose these hands, among those of the review's own."""
        game = self.game and write_game(self.game)
        return within.narrowed(currency=self.currency, game=game, stakes=jsonable(self.big_blind))

    def curves(self) -> tuple[list[float], list[float]]:
        """Return the result and the expected result at each point of `series`, for a chart."""
        names = ("big_blinds", "expected_big_blinds") if self.in_big_blinds else Point._fields[1:3]
        results, expected = ([getattr(point, name) for point in self.series] for name in names)
        return results, expected

    def title(self, lang: str = "en") -> str:
        title = say(lang, "review.in", currency=name_of(lang, "currency", self.currency))
        if self.in_big_blinds:
            title = say(lang, "review.in_tournaments")
        if not self.parts:
            title = say(lang, "view.seat", name=title, facts=self.explain_game(lang))
        return say(lang, "review.title", title=title, hands=self.hands)

    def explain_game(self, lang: str = "en") -> str:
        """Name the game and the stake, as far as all the hands share them."""
        facts = [self.game.explain(lang)] if self.game else []
        if self.big_blind is not None:
            is_stud = any(row.position == "stud" for row in self.positions)
            phrase = "review.small_bet" if is_stud else "review.big_blind"
            facts.append(say(lang, phrase, amount=write_amount(lang, self.big_blind)))
        return ", ".join(facts)

    def amounts(self, lang: str = "en") -> dict[str, tuple[Amount | float, str]]:
        """Return the "result", "expected" and "luck" in the chart's unit, each with its text.

        A sum that holds any sampled odds has "~" before it.
        """
        sums: list[Any] = [self.net, self.expected_net, self.luck]
        if self.in_big_blinds:
            sums = [*(curve[-1] for curve in self.curves()), self.luck_in_big_blinds]
        write = write_big_blinds if self.in_big_blinds else signed
        texts = [write(lang, amount) for amount in sums]
        if not self.expected_is_exact:
            texts[1:] = [f"~{text}" for text in texts[1:]]
        return dict(zip(("result", "expected", "luck"), zip(sums, texts, strict=True), strict=True))

    def explain_rate(self, lang: str = "en", *, expected: bool = False) -> str:
        """Give the win rate with its error, or nothing if each part has its own."""
        rate = self.expected_bb_per_100 if expected else self.bb_per_100
        error = self.expected_std_error if expected else self.std_error
        if rate is None:
            return ""
        if error is None or self.hands < HANDS_FOR_A_RATE:
            return say(lang, "review.no_rate")
        return say(lang, "review.rate", rate=with_error(lang, rate, error))

    def explain_luck(self, lang: str = "en") -> str:
        """Say how far the all-ins ran from their equity, and how unusual that is."""
        if not self.all_ins:
            return say(lang, "review.no_all_ins")
        phrase = "review.luck_one" if self.all_ins == 1 else "review.luck"
        luck = say(lang, phrase, luck=self.amounts(lang)["luck"][1], count=self.all_ins)
        if self.luck_chance is None:
            phrase = "review.too_few_all_ins" if self.all_ins < ENOUGH_ALL_INS else "review.uneven"
            return say(lang, phrase, luck=luck)
        phrase = "review.ran_badly" if (self.luck_deviations or 0) < 0 else "review.ran_well"
        chance = whole_percent(lang, self.luck_chance, exact=False)
        return say(lang, phrase, luck=luck, chance=chance)

    def explain_play(self, lang: str = "en") -> str:
        """Say where the true win rate probably lies, and whether that is winning play."""
        rate, error = self.expected_bb_per_100, self.expected_std_error
        if rate is None:
            return say(lang, "review.play_by_part")
        if error is None or self.hands < HANDS_FOR_A_RANGE:
            return say(lang, "review.play_too_few", count=HANDS_FOR_A_RANGE)
        low, high = rate - 2 * error, rate + 2 * error
        verdict = "winning" if low > 0 else "losing"
        if self.in_big_blinds:
            verdict = "tournaments"
        elif low <= 0 <= high:
            verdict = "unclear"
        elif self.hands < HANDS_FOR_A_VERDICT:
            verdict = "early"
        ends = {"low": with_sign(lang, low, 0), "high": with_sign(lang, high, 0)}
        return say(lang, "review.play", **ends, verdict=say(lang, f"review.play_{verdict}"))

    def figures(self, lang: str = "en") -> tuple[tuple[str, str], ...]:
        """Return the main figures, each as a label and its text."""
        amounts, figures = self.amounts(lang), {}
        for key in ("result", "expected"):
            rate = self.explain_rate(lang, expected=key == "expected")
            figures[key] = amounts[key][1] + (rate and f" ({rate})")
        figures["luck"] = self.explain_luck(lang)
        if not self.parts:
            figures["play"] = self.explain_play(lang)
        if self.rake is not None and not self.in_big_blinds:
            figures["rake"] = write_amount(lang, self.rake)
        if self.insurance:
            figures["insurance"] = signed(lang, self.insurance)
        return tuple([(say(lang, f"label.{key}"), text) for key, text in figures.items()])

    def table(self, lang: str = "en") -> tuple[tuple[str, ...], list[tuple[str, ...]]]:
        """Return headings and rows: one for each part, or else for each position and for all."""
        if self.statistics and not self.parts:
            rows = (*self.positions, self.statistics) if self.positions[1:] else self.positions
            return Statistics.headings(lang), [row.cells(lang) for row in rows]
        headings = tuple([say(lang, f"heading.{key}") for key in PART_COLUMNS])
        return headings, [part._cells(lang) for part in self.parts]

    def cell_filters(self, within: Filters = NO_FILTERS) -> list[tuple[Filters, ...]]:
        """Return the filters of the hands behind each cell of `table`."""
        if self.parts:
            return [tuple(map(part.filters(within).behind, PART_COLUMNS)) for part in self.parts]
        own = self.filters(within)
        rows = [own.narrowed(position=row.position) for row in self.positions]
        rows += [own] * (len(rows) > 1)
        return [tuple(map(row.behind, POSITION_COLUMNS)) for row in rows]

    def _cells(self, lang: str) -> tuple[str, ...]:
        (_, result), (_, expected), _ = self.amounts(lang).values()
        _, hands, rate, vpip, pfr, *_ = cast(Statistics, self.statistics).cells(lang)
        return self.explain_game(lang), hands, result, rate, expected, vpip, pfr

    def main_parts(self) -> tuple[Totals, ...]:
        """Return the parts that have enough hands to be worth more than their row in `table`."""
        return tuple([part for part in self.parts if part.hands >= HANDS_FOR_A_RATE])

    def notable(self, lang: str = "en") -> tuple[tuple[str, tuple[NotableHand, ...]], ...]:
        """Return each list of notable hands that is not empty, with its heading."""
        lists = [(say(lang, f"label.{name}"), getattr(self, name)) for name in NOTABLE]
        return tuple([(heading, hands) for heading, hands in lists if hands])

    def explain(self, lang: str = "en") -> str:
        lines = [
            say(lang, "view.seat", name=label, facts=text) for label, text in self.figures(lang)
        ]
        headings, rows = self.table(lang)
        lines += [explain_row(lang, headings, row) for row in rows]
        if self.statistics:
            headings, rows = self.statistics.table(lang)
            lines += [explain_row(lang, headings, row) for row in rows]
        for heading, hands in self.notable(lang):
            lines += [heading, *(f"  {hand.explain(lang)}" for hand in hands)]
        lines += [line for part in self.main_parts() for line in part.explain(lang).split("\n")]
        return "\n  ".join([self.title(lang), *lines])


def write_big_blinds(lang: str, count: float) -> str:
    return f"{with_sign(lang, count)} bb"
