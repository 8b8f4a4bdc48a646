"""A review and a hand, as the terminal shows them."""

import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from rich.cells import cell_len
from rich.table import Column, Table
from rich.text import Text

import poker_domain as poker
from croupier_cli.language import translatable, translate
from croupier_cli.poker.coach_drawing import draw_grade
from croupier_cli.poker.drawing import draw_cards
from croupier_cli.poker.line_chart import Curve, show_line_chart
from croupier_cli.tables import ResultTable, left, right
from croupier_cli.terminal import complain, out, plain, say, say_note, warn

ABBREVIATIONS = translatable(
    "bb/100: big blinds per 100 hands, ± one standard error. Count: how often the player did it,"
    " out of their chances. Chances also stand in brackets. Too few for a rate give a dash, or a"
    " count such as 3/7. ~ marks an estimate."
)


def draw_review(review: "poker.Review", lang: str) -> None:
    out.print(Text(plain(review.title(lang)), "bold"))
    for tournaments in review.tournament_totals:
        out.print()
        draw_figures(tournaments, lang)
        draw_table(*tournaments.table(lang), lang)
    for totals in review.totals:
        out.print()
        draw_totals(totals, lang)
        for part in totals.main_parts():
            out.print()
            draw_figures(part, lang)
            draw_tables(part, lang)
    if review.totals:
        out.print()
        out.print(Text(translate(lang, ABBREVIATIONS), "dim"))
    for note in review.notes(lang):
        say(note, "yellow")


def draw_totals(totals: "poker.Totals", lang: str) -> None:
    draw_figures(totals, lang)
    if totals.hands > 1:
        draw_chart(totals, lang)
        out.print()
    draw_tables(totals, lang)
    for heading, hands in totals.notable(lang):
        out.print()
        draw_notable(heading, hands, lang)


def draw_figures(totals: "poker.Totals | poker.TournamentTotals", lang: str) -> None:
    say(totals.title(lang), "bold underline")
    figures = Table.grid(
        Column(style="bold", no_wrap=True), Column(overflow="fold"), padding=(0, 2)
    )
    for label, text in totals.figures(lang):
        figures.add_row(Text(label), Text(text))
    out.print(figures)
    out.print()


def draw_tables(totals: "poker.Totals", lang: str) -> None:
    draw_table(*totals.table(lang), lang, ends_in_total=not totals.parts)
    if totals.statistics:
        out.print()
        draw_table(*totals.statistics.table(lang), lang)


def draw_table(
    headings: Sequence[str],
    rows: Sequence[Sequence[str]],
    lang: str,
    *,
    ends_in_total: bool = False,
) -> None:
    widths = [max(map(cell_len, column)) + 2 for column in zip(headings, *rows, strict=True)]
    if sum(widths) - 2 > out.width:  # A percentage's count goes under it.
        rows = [[name, *(cell.replace(" (", "\n(") for cell in cells)] for name, *cells in rows]
    table = ResultTable(lang)
    table.add_column(headings[0], overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right", no_wrap=True, overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row), style="bold" if row is rows[-1] and ends_in_total else "")
    out.print(table)


def draw_chart(totals: "poker.Totals", lang: str) -> None:
    results, expected = totals.curves()
    if not any(results + expected):
        return
    line, dot = ("-", "o") if out.options.ascii_only else ("─", "•")
    curves = [Curve(results, "green")]
    legend = [Text(f"{line * 2} " + translate(lang, "Result"), "green")]
    if totals.all_ins:
        curves.insert(0, Curve(expected, "yellow", dot))
        legend.append(Text(f"{dot * 2} " + translate(lang, "All-in expected"), "yellow"))
    if totals.in_big_blinds:
        legend.append(Text(translate(lang, "in big blinds"), "dim"))
    say(Text("   ").join(legend))
    end = translate(lang, "%(count)s hands", count=poker.write_amount(lang, totals.hands))
    show_line_chart([point.hands for point in totals.series], curves, end, lang)


def draw_notable(heading: str, hands: "tuple[poker.NotableHand, ...]", lang: str) -> None:
    table = ResultTable(lang, left(), left("Cards"), right("Result"), right("All in with"))
    table.columns[0].header = heading
    for hand in hands:
        result = hand.result
        table.add_row(
            Text(plain(result.hand or translate(lang, "line %(number)s", number=result.line))),
            draw_cards(hand.history.hands[hand.seat]),
            Text(hand.explain_net(lang), "green" if result.net > 0 else "red"),
            hand.explain_equity(lang),
        )
    out.print(table)


def suggest_replay(hand: "poker.NotableHand", source: list[str], lang: str) -> None:
    """Give the command that replays a hand, from the arguments that read it again."""
    if source and (number := hand.result.hand or (source[0] == "--store" and hand.key)):
        command = ["croupier", "poker", "replay", *source, "--hand", number]
        say_note(lang, "To see a hand: %(command)s", command=shlex.join(command))


def suggest_review(store: Path | None, lang: str) -> None:
    command = ["croupier", "poker", "review", *(["--store", str(store)] if store else [])]
    say_note(lang, "To review them: %(command)s", command=shlex.join(command))


def list_problems(result: "poker.Review | poker.Imported", lang: str) -> None:
    sys.stdout.flush()
    for problem in result.problems:
        complain(problem.explain(lang))
    if unlisted := result.unread + result.with_findings - len(result.problems):
        warn(lang, "problems not listed: %(count)s. review --all lists every one", count=unlisted)


def draw_hand(hand: "poker.History", lang: str, grades: "Sequence[poker.Grade]" = ()) -> None:
    """Print the hand, with its unindented lines in bold, and each grade under its move."""
    by_turn = {grade.turn: grade for grade in grades}
    for line, turn in hand.explain_lines(lang):
        text = line.lstrip(" ")
        indent = len(line) - len(text)
        wrapped = Text(plain(text), "" if indent else "bold").wrap(out, max(out.width - 4, 10))
        for at, part in enumerate(wrapped):
            part.rstrip()
            out.print(Text(" " * (4 if at else indent)) + part, soft_wrap=True)
        if turn in by_turn:
            draw_grade(by_turn[turn], lang, indent=4)
