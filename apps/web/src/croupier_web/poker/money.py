"""Asking the domain whatever the bets allow: the pots, who takes them, and who can expect what."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import poker_domain as poker
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import say
from croupier_web.http.numbers import trimmed
from croupier_web.http.workload import SEEDED, quick_work
from croupier_web.poker.analysis import Analysis, is_uncontested
from croupier_web.poker.entry import Entry, Holds, Player
from croupier_web.poker.form import PokerForm

Amount = int | Decimal


@dataclass
class Money:
    """What does not apply is None. The results count every row of the form."""

    layout: poker.PotLayout
    settlement: poker.Settlement | None = None
    expected: poker.ExpectedPayouts | None = None

    @property
    def is_paid(self) -> bool:
        return self.settlement is not None and not self.settlement.cards_to_come

    @property
    def has_side_pots(self) -> bool:
        return len(self.layout.pots) > 1

    def takings(self, seat: int, board: int) -> Amount:
        """Return what a seat wins at the end: with several boards, for the one in this place."""
        if not (self.settlement and self.is_paid):
            return 0
        if not self.settlement.runouts:
            return self.settlement.winnings[seat]
        return sum(pot.parts[board].payouts[seat] for pot in self.settlement.pots)


def count_money(entry: Entry, analyses: list[Analysis]) -> Money | None:
    form, mistakes = entry.form, entry.mistakes
    bets = [read_amount(mistakes, f"bet-{seat}", row.bet) for seat, row in enumerate(form.rows)]
    options = read_options(form, mistakes)
    with mistakes.beside():
        typed = [*(row.bet for row in form.rows), form.dead_money, form.rake, form.rake_cap]
        poker.check_one_currency(typed)
    if form.rake_cap and not (form.rake or mistakes):
        entry.ask_for("rake", say(mistakes.lang, "a cap limits a rake: enter the rake too"))
    still_in = [each for each in entry.players if each.holds not in (Holds.NOTHING, Holds.FOLDED)]
    if not mistakes:
        ask_for_bets(entry, still_in, bets, options["dead_money"])
    seated = [each for each in entry.players if each.holds is not Holds.NOTHING]
    if mistakes or not (form.has_bets and still_in) or len(seated) < 2:
        return None

    def seats(*, with_cards: bool) -> list[poker.Seat]:
        hands = {player.seat: player.text if with_cards else "" for player in still_in}
        return [poker.Seat(hands.get(seat), bet) for seat, bet in enumerate(bets)]

    with entry.reporting(entry.players, hands_field="bet"):
        money = Money(poker.pot_layout(seats(with_cards=False), **options))
        with entry.reporting(entry.players):
            pay(money, entry, analyses, options | {"seats": seats(with_cards=True)})
        return money
    return None


def pay(money: Money, entry: Entry, analyses: list[Analysis], arguments: dict[str, Any]) -> None:
    has_range = any(player.holds is Holds.RANGE for player in entry.showing)
    if entry.awaited or entry.shares_cards or has_range:
        return
    arguments = arguments | entry.rules | {"boards": list(entry.board_texts.values())}
    if all(each.showdown for each in analyses) or is_uncontested(entry) or not entry.showing:
        money.settlement = poker.settle(**arguments)
    if any(each.odds for each in analyses) and all(player.is_known for player in entry.showing):
        with quick_work():
            money.expected = poker.expected_payouts(**arguments, **SEEDED, dead=entry.form.dead)


def read_amount(mistakes: Mistakes, field: str, text: str) -> Amount:
    with mistakes.beside(field):
        return poker.parse_amount(trimmed(text)) if text.strip() else 0
    return 0


def read_options(form: PokerForm, mistakes: Mistakes) -> dict[str, Any]:
    return {
        "names": form.names(mistakes.lang),
        "dead_money": read_amount(mistakes, "dead_money", form.dead_money),
        "rake": form.rake if "%" in form.rake else read_amount(mistakes, "rake", form.rake),
        "rake_cap": read_amount(mistakes, "rake_cap", form.rake_cap) if form.rake_cap else None,
    }


def ask_for_bets(
    entry: Entry, still_in: list[Player], bets: list[Amount], dead_money: Amount
) -> None:
    """Note each player who is in, but whose bet is blank beside others or gives them no pot."""
    rows, lang = entry.form.rows, entry.mistakes.lang
    for player in still_in:
        field, name = f"bet-{player.seat}", player.name
        if not rows[player.seat].bet and any(row.bet for row in rows):
            blank = say(lang, "this bet is blank: enter all that %(name)s put in", name=name)
            entry.ask_for(field, blank)
        elif any(bets) and not (bets[player.seat] or dead_money):
            no_pot = say(
                lang,
                "%(name)s put in nothing, and so can win no pot: enter the bet, or type fold",
                name=name,
            )
            entry.ask_for(field, no_pot)
