"""A review's sessions, starting hands, opponents and list of hands, as the terminal shows them."""

from collections.abc import Callable, Sequence

from rich.text import Text

import poker_domain as poker
from croupier_cli.language import translate
from croupier_cli.poker.charts import HEAT, WIDE_CHART, count_ranks, draw_cell, show_ranks, show_row
from croupier_cli.poker.drawing import draw_cards
from croupier_cli.poker.histories.drawing import draw_table
from croupier_cli.tables import ResultTable, left, right
from croupier_cli.terminal import out, plain, say, say_note


def draw_breakdown(table: "poker.Breakdown", lang: str) -> None:
    say(table.title(lang), "bold underline")
    if table.by == "cards" and table.rows and out.width >= WIDE_CHART:
        draw_grids(table, lang)
    elif table.rows:
        draw_table(*table.table(lang), lang)
    for note in table.notes(lang):
        say(note, "yellow")
    out.print()


def draw_grids(table: "poker.Breakdown", lang: str) -> None:
    """A cell has room for one figure, so the counts have a grid of their own."""
    rows = {row.name: row for row in table.rows}
    ranks = count_ranks(table.game.variant if table.game else "holdem")

    def show_grid(draw: "Callable[[poker.BreakdownRow], Text]") -> None:
        show_ranks(ranks)
        for at, names in enumerate(poker.CHART[:ranks]):
            cells = [draw(rows[n]) if n in rows else draw_cell("-", "dim") for n in names[:ranks]]
            show_row(Text(names[at][0], "bold"), cells)

    def draw_result(row: "poker.BreakdownRow") -> Text:
        result = float(table.result_of(row))
        sign = "+" if result > 0 else "-" if result else ""
        text = sign + poker.write_briefly(lang, abs(result))
        return draw_cell(text, HEAT[{"-": 1, "": 2, "+": 3}[sign]])

    say(
        translate(lang, "Result in big blinds")
        if table.in_big_blinds
        else translate(lang, "Result")
    )
    show_grid(draw_result)
    say(translate(lang, "Hands"))
    show_grid(lambda row: draw_cell(poker.write_briefly(lang, row.hands), ""))
    say_note(
        lang,
        "Pairs lie on the diagonal, suited hands above it, offsuit below. Figures are rounded:"
        " --cards AKs reviews one cell.",
    )


def draw_hands(hands: "Sequence[poker.NotableHand]", lang: str) -> None:
    table = ResultTable(lang)
    several_currencies = len({hand.result.currency for hand in hands}) > 1
    for hand in hands:
        result, net = hand.result, hand.explain_net(lang)
        if several_currencies and not net.endswith("bb"):
            net += f" {poker.Choices.label('currency', result.currency, lang)}"
        table.add_cells({
            left("Hand", "number"): Text(plain(result.hand or hand.key)),
            left("Time"): (result.time or "").replace("T", " ")[:16],
            left("Position"): hand.explain_position(lang),
            left("Cards"): draw_cards(hand.history.hands[hand.seat]),
            right("Result"): Text(net, "green" if result.net > 0 else "red" if result.net else ""),
        })  # fmt: skip
    out.print(table)
