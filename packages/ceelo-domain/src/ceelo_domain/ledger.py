"""Who is up or down, and who pays whom at the end of the night."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from ceelo_domain import sentences
from ceelo_domain.debts import find_payments
from ceelo_domain.lookalikes import name_key
from ceelo_domain.players import Player
from ceelo_domain.record import Record

FORMULA = re.compile(r"'*\s*[-=+@＝＋－＠]")


@dataclass(frozen=True)
class LedgerEntry(Record):
    """`chips` is all that a player holds or took away, and `net` is that less `bought_in`."""

    name: str
    bought_in: int
    chips: int
    net: int

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(player.name, player.bought_in, player.bought_in + player.gain, player.gain)

    def explain(self, lang: str = "en") -> str:
        phrase = "ledger_up" if self.net > 0 else "ledger_down" if self.net else "ledger_even"
        net = sentences.count(lang, "chip", abs(self.net))
        return sentences.say(
            lang, phrase, name=self.name, net=net, bought_in=self.bought_in, chips=self.chips
        )


@dataclass(frozen=True)
class Payment(Record):
    payer: str
    payee: str
    amount: int

    def explain(self, lang: str = "en") -> str:
        chips = sentences.count(lang, "chip", self.amount)
        return sentences.say(lang, "payment", payer=self.payer, payee=self.payee, chips=chips)


@dataclass(frozen=True)
class Ledger(Record):
    """An entry for everyone who has sat at the table, and the payments that settle them."""

    entries: tuple[LedgerEntry, ...]
    payments: tuple[Payment, ...]

    def plus(self, other: "Ledger") -> "Ledger":
        """Add another table's ledger to this one, name by name, and settle the sum."""
        return settled(self.entries + other.entries)

    def explain(self, lang: str = "en") -> str:
        """Give one line to each entry and each payment."""
        lines = [entry.explain(lang) for entry in self.entries]
        return "\n".join(lines + [payment.explain(lang) for payment in self.payments])

    def to_csv(self, lang: str = "en") -> bytes:
        """Write a row for each player, with the separator that the language's spreadsheets use."""
        debts = defaultdict(list)
        for payment in self.payments:
            debts[payment.payer].append(f"{payment.payee}: {payment.amount}")
        text = io.StringIO()
        separator = sentences.say(lang, "csv_separator")
        writer = csv.writer(text, delimiter=separator, lineterminator="\n")
        writer.writerow(sentences.say(lang, "ledger_columns").split(","))
        for entry in self.entries:
            name, pays = map(spreadsheet_text, (entry.name, " / ".join(debts[entry.name])))
            writer.writerow([name, entry.bought_in, entry.chips, entry.net, pays])
        # Without a byte-order mark, Excel takes UTF-8 for the system's old code page.
        return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def spreadsheet_text(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would take for a formula."""
    return "'" + text if FORMULA.match(text) else text


def added_up(entries: Iterable[LedgerEntry]) -> dict[str, LedgerEntry]:
    """Return one entry for each player, by `name_key`."""
    totals: dict[str, LedgerEntry] = {}
    for entry in entries:
        add_entry(totals, entry)
    return totals


def add_entry(entries: dict[str, LedgerEntry], entry: LedgerEntry) -> None:
    key = name_key(entry.name)
    if known := entries.get(key):
        bought_in, chips = known.bought_in + entry.bought_in, known.chips + entry.chips
        entry = LedgerEntry(known.name, bought_in, chips, chips - bought_in)
    entries[key] = entry


def settled(given: Iterable[LedgerEntry]) -> Ledger:
    entries = tuple(added_up(given).values())
    payments = find_payments({entry.name: entry.net for entry in entries})
    return Ledger(entries, tuple(Payment(*payment) for payment in payments))
