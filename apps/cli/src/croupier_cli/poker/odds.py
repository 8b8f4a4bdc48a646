"""From arguments to calls on the poker domain."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Protocol, TypeVar

import typer

import poker_domain as poker
from croupier_cli.options import Json, Lang, Seed
from croupier_cli.poker import drawing
from croupier_cli.poker.phrases import phrase
from croupier_cli.poker.streaming import judge_stream
from croupier_cli.terminal import print_json, progress_bar

app = typer.Typer(
    help="Judge showdowns, settle pots, deal, and work out odds.", no_args_is_help=True
)

SEAT = re.compile(r"(.*)[:=]\s*([0-9]{1,30})\s*", re.DOTALL)
FOLDED = frozenset({"fold", "folded"})

VARIANT_HELP = f"One of {', '.join(poker.VARIANTS)}."
VARIANT: dict[str, Any] = {"metavar": "NAME", "autocompletion": lambda: poker.VARIANTS}
Variant = Annotated[
    str | None, typer.Option(help=f"{VARIANT_HELP} By default the card counts choose.", **VARIANT)
]
Board = Annotated[str, typer.Option(metavar="CARDS", help="The community cards.")]
Names = Annotated[
    list[str] | None, typer.Option("--name", metavar="NAME", help="Give it once for each player.")
]


class Result(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


Shown = TypeVar("Shown", bound=Result)


def show(result: Shown, draw: Callable[[Shown, str], None], as_json: bool, lang: str) -> None:
    if as_json:
        print_json(result.to_dict())
    else:
        draw(result, lang)


@app.command(epilog='Example: croupier poker judge "Ah 8h" "As Qc" --board "Jd 7h Jc Kh Ks"')
def judge(
    hands: Annotated[
        list[str] | None, typer.Argument(metavar="HAND...", help="Each player's cards, in quotes.")
    ] = None,
    board: Board = "",
    variant: Variant = None,
    names: Names = None,
    allow_shared: Annotated[
        bool, typer.Option("--allow-shared", help="Let different hands hold the same card.")
    ] = False,
    file: Annotated[
        str | None,
        typer.Option(metavar="PATH", help="Judge a showdown a line. - reads standard input."),
    ] = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Say who wins a showdown, and why."""
    if file is not None:
        if hands or board or names:
            raise typer.TyperException(phrase(lang, "file_and_cards"))
        judge_stream(file, variant, allow_shared, as_json, lang)
    elif hands:
        result = poker.judge(hands, board, variant, names, allow_shared)
        show(result, drawing.show_showdown, as_json, lang)
    else:
        raise typer.TyperException(phrase(lang, "no_hands"))


@app.command(epilog="Example: croupier poker deal --players 3 --variant omaha --seed 7")
def deal(
    players: Annotated[int, typer.Option(help="How many hands to deal.")] = 2,
    variant: Annotated[str, typer.Option(help=VARIANT_HELP, **VARIANT)] = "holdem",
    hand_size: Annotated[int | None, typer.Option(help="5 or 6, for those kinds of Omaha.")] = None,
    seed: Seed = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Deal a showdown at random, as a line that `judge --file` reads."""
    show(poker.deal(players, variant, seed, hand_size), drawing.show_deal, as_json, lang)


@app.command(
    epilog="Example: croupier poker settle AsAd:50 KhKd:200 QcQs:300 fold:20 --board 2c7d9hJs3s"
)
def settle(
    seats: Annotated[
        list[str],
        typer.Argument(
            metavar="HAND:BET...",
            help="Each seat from the dealer's left, with all that it put in. The hand is `fold` for"
            " one that folded, and may be `??` for the last one in.",
        ),
    ],
    board: Board = "",
    variant: Variant = None,
    dead_money: Annotated[int, typer.Option(help="Chips in the pot that no seat bet.")] = 0,
    names: Names = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Build the main and side pots, and pay them."""
    result = poker.settle(
        [read_seat(seat, lang) for seat in seats], board, variant, dead_money, names
    )
    show(result, drawing.show_settlement, as_json, lang)


def read_seat(text: str, lang: str) -> "poker.Seat":
    if not (match := SEAT.fullmatch(text)):
        raise typer.TyperException(phrase(lang, "bad_seat", given=repr(text[:60])))
    return poker.Seat(None if match[1].strip().lower() in FOLDED else match[1], int(match[2]))


@app.command(epilog='Example: croupier poker odds AsKs "QQ+,AKo" --board "Ts 9s 2d"')
def odds(
    hands: Annotated[
        list[str],
        typer.Argument(
            metavar="HAND...",
            help="Cards (?? is an unknown one), a range, or `random`. One hand alone gives its"
            " chances of making each category.",
        ),
    ],
    board: Board = "",
    dead: Annotated[str, typer.Option(metavar="CARDS", help="Cards that are out of play.")] = "",
    variant: Variant = None,
    names: Names = None,
    exact: Annotated[
        bool | None,
        typer.Option("--exact/--sample", help="By default, exact where that is quick."),
    ] = None,
    trials: Annotated[int | None, typer.Option(help="Sample this many deals.")] = None,
    seed: Seed = None,
    threads: Annotated[int | None, typer.Option(help="By default, one for each core.")] = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Work out each player's chances, and the outs."""
    options = board, dead, variant, exact, trials, seed, threads
    if len(hands) == 1:
        with progress_bar(phrase(lang, "working")) as report:
            chances = poker.chances(hands[0], *options, progress=report)
        show(chances, drawing.show_chances, as_json, lang)
    else:
        with progress_bar(phrase(lang, "working")) as report:
            result = poker.equity(hands, *options, names=names, progress=report)
        show(result, drawing.show_odds, as_json, lang)
