"""Asking the domain whatever the form allows: the verdict, the odds and the pots."""

from contextlib import suppress
from typing import Any

import poker_domain as poker
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import numbered_player
from croupier_web.http.workload import heavy_work
from croupier_web.limits import MAX_ODDS_SECONDS
from croupier_web.poker.form import PokerForm

OPTION_FIELDS = {name: name for name in ("board", "variant", "dead", "dead_money")}


class Findings:
    """Whatever does not apply is None. The results count only the `live` rows, those with cards."""

    def __init__(self, form: PokerForm, mistakes: Mistakes) -> None:
        self.form = form
        self.mistakes = mistakes
        self.names = [
            row.name or numbered_player(mistakes.lang, seat) for seat, row in enumerate(form.rows)
        ]
        self.live = [seat for seat, row in enumerate(form.rows) if row.hand]
        self.showdown: poker.Showdown | None = None
        self.odds: poker.Odds | None = None
        self.chances: poker.Chances | None = None
        self.settlement: poker.Settlement | None = None
        self.has_bets = bool(form.dead_money) or any(row.bet for row in form.rows)

    @property
    def variant(self) -> str | None:
        result = self.showdown or self.odds or self.chances
        return result.variant if result else self.form.variant or None

    @property
    def cards_to_come(self) -> bool:
        return self.showdown is None or self.showdown.cards_to_come > 0

    def work_out(self) -> None:
        rows = self.form.rows
        uncontested = len(self.live) == 1 and any(row.bet and not row.hand for row in rows)
        if self.live:
            self.read_hands(uncontested)
        if not (self.odds or self.chances or self.mistakes):
            self.check_unread_cards()
        bets = [self.mistakes.number(f"bet-{seat}", row.bet, 0) for seat, row in enumerate(rows)]
        dead_money = self.mistakes.number("dead_money", self.form.dead_money, 0)
        if self.has_bets and (self.showdown or uncontested) and not self.mistakes:
            self.settle(bets, dead_money)

    def read_hands(self, uncontested: bool) -> None:
        try:
            if not any(lists_hands(self.form.rows[seat].hand) for seat in self.live):
                self.showdown = self.judge()
        except (poker.CardCountError, poker.UnknownCardError) as error:
            # Ranges, unknown cards and short hands have no verdict, but they may have odds.
            if not uncontested:
                self.reckon(error)
        except poker.PokerError as error:
            self.blame(error)
        else:
            if self.cards_to_come and not (uncontested or self.form.allow_shared):
                self.reckon()

    def check_unread_cards(self) -> None:
        """Only the odds read dead cards, or a board without hands, so one trial checks them."""
        table = self.form.board, self.form.dead, self.variant
        with self.mistakes.beside(**OPTION_FIELDS):
            if not self.live and any(table):
                poker.chances(unknown_hand(self.variant), *table, trials=1, threads=1)
            elif self.showdown and self.form.dead:
                for hand in self.showdown.dealt:
                    poker.chances(hand, *table, trials=1, threads=1)

    def judge(self) -> poker.Showdown:
        hands = [self.form.rows[seat].hand for seat in self.live]
        names = [self.names[seat] for seat in self.live]
        return poker.judge(hands, self.form.board, self.variant, names, self.form.allow_shared)

    def reckon(self, unjudged: poker.PokerError | None = None) -> None:
        hands = [self.form.rows[seat].hand for seat in self.live]
        names = [self.names[seat] for seat in self.live]
        # A fixed seed shows the same estimate to everyone who follows the link.
        options: dict[str, Any] = {"seed": 0, "threads": 1, "max_seconds": MAX_ODDS_SECONDS}
        table = self.form.board, self.form.dead, self.variant
        try:
            with heavy_work():
                if len(hands) == 1:
                    self.chances = poker.chances(hands[0], *table, **options)
                else:
                    self.odds = poker.equity(hands, *table, names=names, **options)
        except poker.CardCountError as error:
            # The judge knows more variants by their counts, so it names the odd hand better.
            miscounted = isinstance(unjudged, poker.CardCountError) and unjudged.argument == "hands"
            self.blame(unjudged if unjudged and miscounted else error)
        except poker.PokerError as error:
            self.blame(error)

    def settle(self, bets: list[int], dead_money: int) -> None:
        rows = self.form.rows
        # Unopposed, every seat's cards pass, which leaves only the bets to be at fault.
        with self.mistakes.beside(seats="bet-{}", **OPTION_FIELDS):
            poker.settle([poker.Seat(None if seat else "", bet) for seat, bet in enumerate(bets)])
        if self.mistakes:
            return
        seats = [poker.Seat(row.hand or None, bet) for row, bet in zip(rows, bets, strict=True)]
        with self.mistakes.beside(seats="hand-{}", names="name-{}", **OPTION_FIELDS):
            self.settlement = poker.settle(
                seats, self.form.board, self.variant, dead_money, self.names
            )

    def blame(self, error: poker.PokerError) -> None:
        """Put an error about the live hands beside the row that it came from."""
        fields = dict(OPTION_FIELDS, hand=f"hand-{self.live[0]}")
        if error.item is not None:
            seat = self.live[error.item]
            fields.update(hands=f"hand-{seat}", players=f"hand-{seat}", names=f"name-{seat}")
        with self.mistakes.beside(**fields):
            raise error


def unknown_hand(variant: str | None) -> str:
    return "??" * len(poker.deal(1, variant or "holdem", seed=0).hands[0])


def lists_hands(text: str) -> bool:
    """Tell "AsKs,QhQd", which the odds read as a range, from what the judge reads as four cards."""
    return "," in text and (range_size(text) or 0) > 1


def range_size(text: str) -> int | None:
    with suppress(poker.PokerError):
        return len(poker.Range(text))
    return None
