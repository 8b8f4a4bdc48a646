"""The `croupier battle` commands."""

import typer

from croupier_cli.battle import balance, deck, lab, play

app = typer.Typer(
    help="Play the two-player card battle, and balance your own deck.",
    epilog="Example: croupier battle play --auto --seed 7",
)
app.command(epilog="Example: croupier battle play Ana Bo --seed 7")(play.play)
app.command(epilog="Example: croupier battle deck --seed 7")(deck.deck)
app.command(epilog="Example: croupier battle simulate --seed 7 --games 100000")(lab.simulate)
app.command(epilog="Example: croupier battle deck -o mine.csv && croupier battle balance mine.csv")(
    balance.balance
)
app.command(
    epilog=(
        "Example: croupier battle deck -o old.csv && croupier battle deck -o new.csv"
        " && croupier battle compare old.csv new.csv"
    )
)(lab.compare)
