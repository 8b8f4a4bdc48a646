"""The options that choose among a player's hands. The domain reads their text."""

from typing import Annotated

import typer

Since = Annotated[
    str | None,
    typer.Option(metavar="DATE", help="From this day on, such as 2025-08-10, by the site's clock."),
]
Until = Annotated[str | None, typer.Option(metavar="DATE", help="Up to the end of this day.")]
Session = Annotated[
    str | None,
    typer.Option(metavar="TIME", help='The session that was on at a time: "2025-08-10 20:15".'),
]
Site = Annotated[list[str] | None, typer.Option(metavar="NAME", help="From this site.")]
Currency = Annotated[
    str | None, typer.Option(metavar="NAME", help="Such as USD, play-money or tournament-chips.")
]
Game = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="Such as holdem, plo or stud:limit.")
]
Stakes = Annotated[
    list[str] | None, typer.Option(metavar="BLINDS", help="Such as 0.25/0.50, or the big blind.")
]
Tournament = Annotated[str | None, typer.Option(metavar="ID", help="In this tournament.")]
Position = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="early, middle, cutoff, button, small-blind or big-blind."),
]
Players = Annotated[
    str | None, typer.Option(metavar="N", help="How many were dealt in: 6, 2-3 or 7+.")
]
Cards = Annotated[
    str | None, typer.Option(metavar="RANGE", help='With hole cards in a range: "22+, AQs+".')
]
Opponent = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="With this opponent dealt in.")
]
Happened = Annotated[
    list[str] | None,
    typer.Option(
        metavar="EVENT",
        help="raised-first, faced-three-bet, saw-flop, all-in, showdown or won; or a statistic, as"
        " in steal, steal-chance and not-steal.",
    ),
]
OpponentHappened = Annotated[
    list[str] | None, typer.Option(metavar="EVENT", help="The same, for the last --opponent.")
]
