"""Who is up or down, and who pays whom at the end of the night."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from poker_domain.base.errors import language
from poker_domain.base.money import Amount, Unit, sum_amounts, write_amount
from poker_domain.base.plain_text import spreadsheet_text
from poker_domain.base.record import Record
from poker_domain.base.sentences import say
from poker_domain.play.table.debts import find_payments
from poker_domain.play.table.players import Player


@dataclass(frozen=True)
class LedgerEntry(Record):
    name: str
    bought_in: Amount
    chips: Amount  # All that the player holds, or took away.
    net: Amount

    def explain(self, lang: str = "en") -> str:
        phrase = "ledger.up" if self.net > 0 else "ledger.down" if self.net else "ledger.even"
        net = write_amount(lang, self.net).removeprefix("-")
        bought, chips = write_amount(lang, self.bought_in), write_amount(lang, self.chips)
        return say(lang, phrase, name=self.name, net=net, bought_in=bought, chips=chips)


@dataclass(frozen=True)
class Payment(Record):
    payer: str
    payee: str
    amount: Amount

    def explain(self, lang: str = "en") -> str:
        amount = write_amount(lang, self.amount)
        return say(lang, "ledger.payment", payer=self.payer, payee=self.payee, amount=amount)


@dataclass(frozen=True)
class Ledger(Record):
    """An entry for everyone who has sat at the table, and the payments that settle them."""

    entries: tuple[LedgerEntry, ...]
    payments: tuple[Payment, ...]

    def explain(self, lang: str = "en") -> str:
        lines = [entry.explain(lang) for entry in self.entries]
        return "\n".join(lines + [payment.explain(lang) for payment in self.payments])

    def to_csv(self, lang: str = "en") -> bytes:
        """Write a row for each player, with the language's decimal mark and its separator."""
        mark, text = language(lang).decimal_point, io.StringIO()

        def number(amount: Amount | None) -> str:
            return "" if amount is None else f"{Decimal(amount):f}".replace(".", mark)

        writer = csv.writer(text, delimiter=";" if mark == "," else ",", lineterminator="\n")
        writer.writerow(self._columns(lang))
        for entry, figures in zip(self.entries, self._figures(), strict=True):
            debts = [
                f"{p.payee}: {number(p.amount)}" for p in self.payments if p.payer == entry.name
            ]
            name, pays = map(spreadsheet_text, (entry.name, " / ".join(debts)))
            writer.writerow([name, *map(number, figures), pays])
        # Without a byte-order mark, Excel takes UTF-8 for the system's old code page.
        return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")

    def _columns(self, lang: str) -> list[str]:
        return say(lang, "ledger.columns").split(",")

    def _figures(self) -> list[tuple[Amount | None, ...]]:
        return [(entry.bought_in, entry.chips, entry.net) for entry in self.entries]


def ledger_of(players: Iterable[Player]) -> Ledger:
    entries = []
    for player in players:
        chips = sum_amounts([player.chips, player.cashed_out])
        net = sum_amounts([chips], less=[player.bought_in])
        entries.append(LedgerEntry(player.name, player.bought_in, chips, net))
    return Ledger(tuple(entries), payments_between(entries))


def payments_between(entries: Sequence[LedgerEntry]) -> tuple[Payment, ...]:
    unit = Unit.of(entry.net for entry in entries)
    debts = find_payments({entry.name: unit.units(entry.net) for entry in entries})
    return tuple([Payment(payer, payee, unit.amount(units)) for payer, payee, units in debts])
