"""The options of the commands that grade hands, and `croupier poker starting-ranges`."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from typing import Annotated, TypedDict

import typer

import poker_domain as poker
from croupier_cli.errors import CommandError, quote
from croupier_cli.files import check_writable, write_file
from croupier_cli.language import translatable
from croupier_cli.options import Force, Lang, output_option
from croupier_cli.poker.icm import Prizes as Prizes
from croupier_cli.poker.icm import read_prizes
from croupier_cli.poker.play.stakes import Amount
from croupier_cli.terminal import warn
from poker_domain.limits import MAX_EFFORT

RangesFile = Annotated[
    Path | None,
    typer.Option(
        "--ranges",
        metavar="FILE",
        help=translatable("Your own starting ranges, as starting-ranges writes them."),
    ),
]
PlayerRanges = Annotated[
    list[str] | None,
    typer.Option(
        "--range",
        metavar=translatable("NAME=RANGE"),
        help=translatable("What a player holds, as in Bo=QQ+,AK. Give it again for another."),
    ),
]
Effort = Annotated[
    int | None,
    typer.Option(
        "--effort",
        min=1,
        max=MAX_EFFORT,
        metavar="N",
        help=translatable("Multiply the solver's work, for closer grades."),
    ),
]


class CoachTerms(TypedDict):
    """Keyword arguments of `coach`."""

    ranges: poker.StartingRanges
    prizes: list[Amount] | None
    effort: int


def read_coach_options(
    ranges_file: Path | None,
    player_ranges: list[str] | None,
    prizes: list[str] | None,
    effort: int | None,
    lang: str,
) -> CoachTerms:
    ranges = poker.StartingRanges() if ranges_file is None else load_ranges(ranges_file, lang)
    named = set()
    for given in player_ranges or ():
        name, _, hands = given.rpartition("=")  # A name may hold the sign, and a range cannot.
        if not (name := name.strip()):
            raise CommandError(
                '%(given)s names no player: expected a form such as --range "Bo=QQ+,AK"',
                given=quote(given),
            )
        if name in named:
            raise CommandError("--range is given twice for %(name)s", name=quote(name))
        named.add(name)
        ranges = ranges.with_player(name, hands)
    paid = read_prizes(prizes, lang) if prizes else None
    return {"ranges": ranges, "prizes": paid, "effort": 1 if effort is None else effort}


def load_ranges(path: Path, lang: str) -> poker.StartingRanges:
    with path.open("rb") as file:
        try:
            return poker.StartingRanges.load(file)
        except poker.PokerError as error:
            reason = error.explain(lang)
            raise CommandError("%(file)s: %(reason)s", file=path, reason=reason) from None


def warn_of_absent_players(terms: CoachTerms, seen: Collection[str], lang: str) -> None:
    """`seen` has the `labels` of the hands that were graded. A mistyped name is not among them."""
    for name in terms["ranges"].players:
        if name not in seen:
            warn(lang, "no player is named %(name)s, so that range was not used", name=quote(name))


def starting_ranges(
    output: Annotated[Path | None, output_option("Write the ranges to this file.")] = None,
    force: Force = False,
    lang: Lang = "",
) -> None:
    """Print the ranges that the coach assumes, as a file to edit and give to --ranges."""
    text = poker.StartingRanges.built_in_text()
    if output is None:
        typer.echo(text, nl=False)
    else:
        check_writable(output, overwrite=force)
        write_file(output, text.encode(), overwrite=force)
