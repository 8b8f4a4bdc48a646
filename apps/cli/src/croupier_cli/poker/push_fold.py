"""`croupier poker push-fold`."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Annotated, NamedTuple

import typer
from rich.text import Text

import poker_domain as poker
from croupier_cli.errors import CommandError, quote
from croupier_cli.language import translate
from croupier_cli.options import Json, Lang
from croupier_cli.poker import charts
from croupier_cli.poker.icm import Prizes, Stacks, loose_value, read_tournament
from croupier_cli.poker.options import Threads
from croupier_cli.poker.play.stakes import Amount, Ante, StakesOptions
from croupier_cli.terminal import out, progress_bar, say, say_lines, say_note, show
from croupier_cli.usage.parsing import TYPED_WORDS

# A gain has full colour from about this many big blinds either way.
LARGE_GAIN = 1.0
UNSURE = "?"

BLINDS = typer.Option(metavar="AMOUNT/AMOUNT", help="The blinds, as in 50/100.")
BigBlindAnte = Annotated[
    str | None, typer.Option(metavar="AMOUNT", help="An ante from the big blind alone.")
]
Against = Annotated[
    list[int] | None,
    typer.Option(
        metavar="N", help="The player who has pushed. Give it again for one who has called."
    ),
]


def push_fold(
    context: typer.Context,
    stacks: Stacks,
    blinds: Annotated[str, BLINDS],
    ante: Ante = None,
    big_blind_ante: BigBlindAnte = None,
    prizes: Prizes = None,
    seat: Annotated[
        int | None, typer.Option(help="Draw this player's chart. The first stack is player 1's.")
    ] = None,
    against: Against = None,
    with_gains: Annotated[
        bool, typer.Option("--gains", help="Draw what each hand gains over folding.")
    ] = False,
    threads: Threads = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Say which hands go all in before the flop.

    The stacks go from the small blind to the button. Of two, the big blind's comes first.
    """
    typed = StakesOptions(blinds, None, ante, big_blind_ante)
    table = read_table(context.meta[TYPED_WORDS], stacks, typed, prizes, lang)
    if seat is None and (against or with_gains):
        raise CommandError("--against and --gains need a player: add --seat, as in --seat 2")
    players = [] if seat is None else [seat, *(against or ())]
    seats = [read_seat(number, len(table.stacks)) for number in players]
    chart = table.solve(threads, lang)
    if seats:
        chart = replace(chart, decisions=(chart.decision(seats[0], seats[1:]),))
    show(chart, partial(show_decision, with_gains) if seats else show_ranges, as_json, lang)


class Table(NamedTuple):
    stacks: list[Amount]
    stakes: poker.Stakes
    prizes: list[Amount] | None

    def solve(self, threads: int | None, lang: str) -> poker.PushFold:
        with progress_bar(lang, "Solving") as progress:
            return poker.push_fold(*self, threads=threads, progress=progress)


def read_table(
    words: list[str], stacks: list[str], typed: StakesOptions, prizes: list[str] | None, lang: str
) -> Table:
    """`words` is the whole command line."""
    if loose := loose_value(words, ("--blinds", "--against")):
        raise CommandError(
            "%(given)s would be read as a stack: give the stacks first, and then options such as"
            " --blinds 50/100 --against 3 --against 1",
            given=quote(loose),
        )
    chips, paid = read_tournament(words, stacks, prizes or [], lang)
    stakes = typed.stakes(lang)
    poker.check_one_currency([*stacks, typed.blinds, typed.ante, typed.big_blind_ante], "stacks")
    return Table(chips, stakes, paid if prizes else None)


def read_seat(number: int, players: int) -> int:
    if not 1 <= number <= players:
        raise CommandError(
            "there is no player %(given)s: expected 1 to %(last)s", given=number, last=players
        )
    return number - 1


def show_ranges(chart: poker.PushFold, lang: str) -> None:
    say_lines(chart.explain_spot(lang))
    for decision in chart.decisions:
        if not decision.against:
            out.print()
        if len(decision.against) < 2:
            say(decision.explain(lang), "" if decision.against else "bold")
    out.print()
    say_lines(chart.explain_method(lang), "dim")
    say_note(lang, "--seat draws a player's chart, and --against says who is all in")


def show_decision(with_gains: bool, chart: poker.PushFold, lang: str) -> None:
    [decision] = chart.decisions
    say_lines(chart.explain_spot(lang))
    out.print()
    if with_gains and decision.has_choice:
        show_gains(decision, lang)
    else:
        charts.show_range_chart(decision.range, lang)
    say(decision.explain(lang), "bold")
    say_lines(chart.explain_method(lang), "dim")


def show_gains(decision: poker.PushFoldDecision, lang: str) -> None:
    gains, errors, unsure = decision.gains, decision.std_errors, decision.too_close

    def draw(name: str, *, is_pair: bool) -> Text:
        gain, room = gains[name], charts.cell_width() - 2
        figures = (f"{gain:.{places}f}".replace("0.", ".", abs(gain) < 1) for places in (2, 1))
        text = next((each for each in figures if len(each) <= room), f"{gain:.0f}")
        text = UNSURE if name in unsure else text.replace(".", translate(lang, "."))
        return charts.draw_cell(text, charts.heat(0.5 + gain / LARGE_GAIN / 2), boxed=is_pair)

    charts.show_ranks(len(poker.CHART))
    for at, row in enumerate(poker.CHART):
        cells = [draw(name, is_pair=name == row[at]) for name in row]
        charts.show_row(Text(row[at][0], "bold"), cells)
    say_note(
        lang, "Big blinds gained over folding. Suited hands lie above the diagonal of [pairs]."
    )
    if any(errors.values()):
        say_note(
            lang,
            "Standard errors are at most %(error)s. %(mark)s is too close to tell.",
            error=poker.write_amount(lang, max(*errors.values(), 0.01)),
            mark=UNSURE,
        )
    out.print()
