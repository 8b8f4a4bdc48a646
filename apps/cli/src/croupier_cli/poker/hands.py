"""`croupier poker hands`."""

from __future__ import annotations

import poker_domain as poker
from croupier_cli.language import translate
from croupier_cli.options import Json, Lang
from croupier_cli.poker import drawing
from croupier_cli.poker.options import NamedVariant
from croupier_cli.tables import ResultTable, left
from croupier_cli.terminal import out, show


def hands(variant: NamedVariant = "holdem", as_json: Json = False, lang: Lang = "") -> None:
    """Show the order of the hands, and how often each is dealt."""
    show(poker.hand_order(variant), show_order, as_json, lang)


def show_order(order: poker.HandOrder, lang: str) -> None:
    table = ResultTable(lang, left("Hand"), left("Example"))
    for size, total in zip(order.sizes, order.totals, strict=True):
        heading = translate(lang, "%(size)s cards", size=size)
        table.add_column(heading, poker.write_amount(lang, total), justify="right", no_wrap=True)
        table.add_column(translate(lang, "1 in"), justify="right", no_wrap=True)
    table.show_footer, table.footer_style = True, "dim"
    table.columns[0].footer = translate(lang, "All")
    for row in order.categories:
        figures = [
            figure
            for count, one_in in zip(row.counts, row.one_in(lang), strict=True)
            for figure in (poker.write_amount(lang, count), one_in)
        ]
        table.add_row(row.category.explain(lang), drawing.draw_hand(row.example), *figures)
    drawing.show_table(table, poker.Variant.named(order.variant).explain(lang), [], lang)
    for rule in order.explain_rules(lang):
        out.print(rule)
