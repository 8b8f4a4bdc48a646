"""Asking the domain about the form. Each result is None until the form holds enough for it."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import NamedTuple

import poker_domain as poker
from croupier_web.http.errors import RequestError
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import numbered_player
from croupier_web.http.numbers import amount
from croupier_web.http.workload import SEEDED, quick_work
from croupier_web.ranges.entry import Entry
from croupier_web.ranges.form import OPPONENT, SIDES, YOU, RangesForm, range_field


class Study(NamedTuple):
    """One side's hands on this board, against the other side."""

    grid: poker.Grid | None = None
    hits: poker.Hits | None = None
    next_cards: poker.NextCards | None = None
    out_of_reach: str = ""  # Why there are no next cards, where the ranges are too wide for them.


class Results:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.form = entry.form
        self.mistakes = entry.mistakes
        self.board_size = len(entry.board or ())
        # The board is the streets so far, so a part of a flop has no odds, yet is no mistake.
        flop = next(street.board for street in entry.variant.streets if street.board)
        self.flop_is_unfinished = 0 < self.board_size < flop
        is_blank = not (any(self.form.ranges) or self.form.board)
        self.can_ask = not (is_blank or self.flop_is_unfinished or self.mistakes)

    @contextmanager
    def asking(self, field: str, **fields: str) -> Iterator[None]:
        """Take a turn at heavy work. After a refusal, nothing more is asked."""
        with quick_work(), self.mistakes.beside(field, board="board", dead="dead", **fields):
            try:
                yield
            except poker.PokerError:
                self.can_ask = False
                raise

    def odds(self) -> poker.Odds | None:
        if self.can_ask:
            # Two ranges that need the same cards are the second one's mistake.
            with self.asking(range_field(OPPONENT), players="range-{}"):
                players = [self.entry.player(side) for side in SIDES]
                return poker.equity(players, **self.entry.table, **SEEDED)
        return None

    def call(self, odds: poker.Odds | None) -> poker.PotOdds | None:
        pot = self.mistakes.amount("pot", self.form.pot, 0)
        call = self.mistakes.amount("call", self.form.call, 0)
        if self.form.pot and self.form.call and not self.mistakes.keys() & {"pot", "call"}:
            with self.mistakes.beside(pot="pot", call="call"):
                poker.check_one_currency([self.form.pot, self.form.call], "call")
                return poker.pot_odds(pot, call, odds, player=YOU)
        return None

    def calling_range(self, grid: poker.Grid | None) -> poker.CallingRange | None:
        """The call is yours, so the grid of the opponent's hands has none."""
        if grid and self.form.studied == YOU and (price := self.call(None)):
            return grid.calling_range(price.pot, price.call)
        return None

    def study(self) -> Study:
        if not self.can_ask:
            return Study()
        side = self.form.studied
        other = OPPONENT if side == YOU else YOU
        hands, against = self.entry.player(side), self.entry.player(other)
        options = self.entry.table | SEEDED
        with self.asking(range_field(side), against=range_field(other)):
            if self.entry.has_charts:
                grid = poker.grid(against, **options)
                if not self.board_size:
                    return Study(grid)
                hits = poker.hits(hands, against=against, **options)
                return Study(grid, hits, hits.next_cards)
            if 0 < self.board_size < self.entry.variant.board_size:
                try:
                    return Study(next_cards=poker.next_cards([hands, against], **options))
                except poker.OutOfReachError as error:
                    return Study(out_of_reach=error.explain(self.mistakes.lang))
        return Study()


def deal(form: RangesForm, mistakes: Mistakes) -> poker.Icm | None:
    """Value the stacks. A blank stack is an empty seat."""
    seats = [seat for seat, text in enumerate(form.stacks) if text]
    stacks = read_amounts({f"stack-{seat}": form.stacks[seat] for seat in seats}, mistakes)
    prizes = read_amounts({f"prize-{at}": text for at, text in enumerate(form.prizes)}, mistakes)
    if stacks and prizes:
        try:
            return poker.icm(stacks, prizes, [numbered_player(mistakes.lang, at) for at in seats])
        except poker.PokerError as error:
            at = error.item or 0
            field = f"stack-{seats[at]}" if error.argument == "stacks" else f"prize-{at}"
            mistakes[field] = error.explain(mistakes.lang)
    return None


def read_amounts(texts: dict[str, str], mistakes: Mistakes) -> list[int | Decimal] | None:
    amounts = []
    for at, (field, text) in enumerate(texts.items()):
        with mistakes.beside(field):
            if not text:
                raise RequestError("this place is blank, and a later one is paid: give its prize")
            poker.check_one_currency(list(texts.values())[: at + 1])
            amounts.append(amount(text))
    return amounts if len(amounts) == len(texts) else None
