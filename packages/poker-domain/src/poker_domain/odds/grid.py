"""Every starting hand's equity against one hand or range."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from poker_domain.base.record import Record
from poker_domain.base.sentences import say
from poker_domain.base.workers import Progress, Workers
from poker_domain.engine.interface import hand_index
from poker_domain.odds.by_hand import Estimate, HandSums, check_two_card_game
from poker_domain.odds.method import read_method
from poker_domain.odds.question import read_question
from poker_domain.odds.results import Rates
from poker_domain.ranges import CHART, Range
from poker_domain.ranges.starting_hands import hands_named
from poker_domain.rules.cards import Cards, CardsLike, cards_in, write_cards
from poker_domain.rules.variants import Variant


@dataclass(frozen=True)
class Combo(Record):
    """One pair of cards within a cell."""

    cards: Cards
    equity: float | None  # None only in an estimate that never dealt this hand.
    std_error: float | None  # 0 when exact.


@dataclass(frozen=True)
class Cell(Record):
    """One of the 169 starting hands. Its equity is what `equity` gives for it as a range."""

    name: str
    equity: float | None  # None if it cannot be dealt here, or if an estimate never dealt it.
    std_error: float | None
    # Most charts are read without opening a cell, so `combos` makes its objects on request.
    _combos: tuple[tuple[int, Estimate], ...] = field(repr=False)

    @property
    def combos(self) -> tuple[Combo, ...]:
        """The combinations that can be dealt, highest first."""
        return tuple([Combo(cards_in(hand), *estimate) for hand, estimate in self._combos])

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"combos": [combo.to_dict() for combo in self.combos]}


@dataclass(frozen=True)
class Grid(Record, Rates):
    """The result of `grid`."""

    variant: str
    against: str
    board: Cards
    dead: Cards
    seen: Cards  # The board, the dead cards, and any that the opponent is known to hold.
    exact: bool
    total: int | None
    equity: float  # Of a random hand.
    std_error: float
    _cells: tuple[Cell, ...] = field(repr=False)

    @property
    def cells(self) -> dict[str, Cell]:
        """Each cell by its name, such as "AJs", in the order of the chart."""
        return {cell.name: cell for cell in self._cells}

    @property
    def rows(self) -> tuple[tuple[Cell, ...], ...]:
        """The chart, with aces first, and the suited hands above the diagonal of pairs."""
        side = len(CHART)
        return tuple([self._cells[at : at + side] for at in range(0, side * side, side)])

    def at_least(self, equity: float) -> Range:
        """Return the combinations that have this equity or more, such as a call needs."""
        self.percent(equity)  # It refuses what is not a rate.
        combos = [combo for cell in self._cells for combo in cell.combos]
        return Range.from_hands(
            [combo.cards for combo in combos if combo.equity is not None and combo.equity >= equity]
        )

    def explain(self, lang: str = "en") -> str:
        """Name the best and the worst starting hand, and say how many are ahead."""
        known = [(cell.equity, cell) for cell in self._cells if cell.equity is not None]
        best, worst = (pick(known, key=lambda entry: entry[0]) for pick in (max, min))
        shown = [
            f"{cell.name} ({self._with_error(equity, cell.std_error or 0, lang)})"
            for equity, cell in (best, worst)
        ]
        summary = say(
            lang,
            "grid_summary",
            spot=say(
                lang,
                "grid_on_board" if self.board else "grid_preflop",
                against=self.against,
                board=write_cards(self.board),
            ),
            best=shown[0],
            worst=shown[1],
            ahead=sum([equity > 0.5 for equity, _ in known]),
            hands=len(known),
        )
        return f"{summary}\n{self.explain_method(lang)}"

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"cells": {cell.name: cell.to_dict() for cell in self._cells}}


def grid(
    against: CardsLike | Range = "random",
    board: CardsLike = "",
    dead: CardsLike = "",
    variant: str | Variant = "holdem",
    exact: bool | None = None,
    trials: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    *,
    progress: Progress | None = None,
    max_seconds: float | None = None,
) -> Grid:
    """Return the equity of each of the 169 starting hands, heads-up against a hand or a range.

    It is for hold'em and short deck. The options are `equity`'s, and `trials` is shared among all
    the hands. Raises `PokerError`.
    """
    method = read_method(exact, trials, seed, max_seconds, Workers(threads, progress))
    rules = check_two_card_game(variant, "grid")
    question = read_question(["random", against], board, dead, rules, ("against", "against"))
    check_two_card_game(question.rules, "grid")  # A joker among the cards would make it wild.
    sums = HandSums(question, method)

    each, cells = sums.each_equity(), []
    for name, hands, indexes in chart_layout():
        equity, std_error = sums.equity_at(indexes)
        combos = [
            (hand, each[at])
            for hand, at in zip(hands, indexes, strict=True)
            if sums.totals[at] or sums.is_possible(hand)
        ]
        cells.append(Cell(name, equity, std_error, tuple(combos)))
    answer, seen = sums.answer, question.seen_by_first()
    spot = rules.name, question.players[1].text, question.board, question.dead, seen
    return Grid(*spot, answer.exact, answer.total, *answer.equity_of(0), tuple(cells))


@cache
def chart_layout() -> list[tuple[str, list[int], list[int]]]:
    """List the cells, each with its hands from the highest, and their places in a tally."""
    cells = [(name, sorted(hands_named(name), reverse=True)) for row in CHART for name in row]
    return [(name, hands, list(map(hand_index, hands))) for name, hands in cells]
