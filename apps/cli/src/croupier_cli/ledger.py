"""Who is up or down at any game's table, and who pays whom."""

from __future__ import annotations

from decimal import MAX_PREC, Decimal, localcontext

from rich.text import Text

import ceelo_domain as ceelo
import poker_domain as poker
from croupier_cli.language import translate
from croupier_cli.tables import Cells, ResultTable, left, right
from croupier_cli.terminal import out, plain, say


def show_ledger(ledger: poker.Ledger | ceelo.Ledger, lang: str) -> None:
    """List the players by their gains."""
    table = ResultTable(lang)
    entries: list[poker.LedgerEntry | ceelo.LedgerEntry] = [*ledger.entries]
    for entry in sorted(entries, key=lambda entry: -entry.net):
        cells: Cells = {
            left("Player"): plain(entry.name),
            right("Bought"): poker.write_amount(lang, entry.bought_in),
            right("Chips"): poker.write_amount(lang, entry.chips),
            right("Gain"): draw_gain(entry.bought_in, entry.chips, lang),
        }
        table.add_cells(cells)
    out.print()
    say(translate(lang, "Ledger"), "bold")
    out.print(table)
    for payment in ledger.payments:
        say(payment.explain(lang), "bold")


def draw_gain(bet: int | Decimal, paid: int | Decimal, lang: str) -> Text:
    with localcontext(prec=MAX_PREC):
        gain = poker.write_amount(lang, paid - bet)
    return Text(f"+{gain}", "green") if paid > bet else Text(gain, "red" if paid < bet else "")
