"""`croupier poker icm`."""

from __future__ import annotations

import re
from typing import Annotated

import typer
from rich.text import Text

import poker_domain as poker
from croupier_cli.errors import CommandError, quote
from croupier_cli.language import translate
from croupier_cli.options import Json, Lang, Seed
from croupier_cli.poker.options import Exact, Names
from croupier_cli.poker.play.stakes import Amount
from croupier_cli.tables import Cells, ResultTable, left, right
from croupier_cli.terminal import out, plain, say, show
from croupier_cli.usage.parsing import TYPED_WORDS

Stacks = Annotated[list[str], typer.Argument(metavar="STACK", help="Each player's chips.")]
Prizes = Annotated[
    list[str] | None,
    typer.Option(
        "--prizes",
        "--prize",
        metavar="AMOUNT",
        help="The prizes left, from the first place, as in 50/30/20. Repeats add up.",
    ),
]


def icm(
    context: typer.Context,
    stacks: Stacks,
    prizes: Prizes,
    names: Names = None,
    exact: Exact = None,
    trials: Annotated[int | None, typer.Option(help="Sample this many finishing orders.")] = None,
    seed: Seed = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Say what tournament stacks are worth, for a deal at a final table."""
    chips, paid = read_tournament(context.meta[TYPED_WORDS], stacks, prizes or [], lang)
    result = poker.icm(chips, paid, names, exact, trials, seed)
    show(result, show_icm, as_json, lang)


def read_tournament(
    words: list[str], stacks: list[str], prizes: list[str], lang: str
) -> tuple[list[Amount], list[Amount]]:
    """Read the stacks and the prizes. `words` is the whole command line."""
    if loose := loose_value(words, ("--prizes", "--prize")):
        raise CommandError(
            "%(given)s could be a prize or a stack: give the stacks first, and the prizes in "
            'quotes, as in --prizes "50 30 20"',
            given=quote(loose),
        )
    poker.check_one_currency(stacks, "stacks")
    if len(stacks) == 1:
        chips = list(poker.parse_amounts(stacks[0], "stacks", lang=lang))
    else:
        chips = [poker.parse_amount(each.removesuffix(","), "stacks", lang=lang) for each in stacks]
    return chips, read_prizes(prizes, lang)


def read_prizes(prizes: list[str], lang: str) -> list[Amount]:
    poker.check_one_currency(prizes, "prizes")
    return [prize for text in prizes for prize in poker.parse_amounts(text, "prizes", lang=lang)]


def loose_value(words: list[str], options: tuple[str, ...]) -> str | None:
    """Find the 30 in `--prizes 50 30 20`, which the parser would take for one more stack."""
    words = [part for word in words for part in word.split("=", word.startswith("--"))]
    for option, value, following in zip(words, words[1:], words[2:], strict=False):
        is_one_amount = not re.search(r"[-/,\s]", value.strip(", "))
        if option in options and is_one_amount and not following.startswith("-"):
            return following
    return None


def show_icm(result: poker.Icm, lang: str) -> None:
    table = ResultTable(lang)
    for seat, name in enumerate(result.player_names(lang)):
        chips, prizes = result.explain_shares(seat, lang)
        cells: Cells = {
            left("Player"): plain(name),
            right("Stack"): poker.write_amount(lang, result.stacks[seat]),
            right("Of chips"): chips,
            right("Worth"): poker.write_amount(lang, result.rounded[seat]),
            right("±"): None if result.exact else poker.write_amount(lang, result.std_errors[seat]),
            right("Of prizes"): prizes,
            right("Payout"): Text(poker.write_amount(lang, result.payouts[seat]), "bold green"),
        }
        table.add_cells(cells)
    paid = " / ".join([poker.write_amount(lang, prize) for prize in result.prizes])
    out.print(Text(translate(lang, "Prizes: %(prizes)s", prizes=paid), "dim"), table, sep="\n")
    out.print()
    say(result.explain_method(lang), "dim")
