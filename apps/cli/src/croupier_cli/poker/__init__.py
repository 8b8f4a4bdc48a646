"""The `croupier poker` commands. Each group of them has a module, which also draws its results."""

import typer

from croupier_cli.poker import coach_options, hands, icm, odds, pots, push_fold, ranges, showdowns
from croupier_cli.poker.drills import command as drills
from croupier_cli.poker.histories import commands as histories
from croupier_cli.poker.histories import importing, reviewing
from croupier_cli.poker.play import commands as play
from croupier_cli.poker.solver import command as solver

app = typer.Typer(help="Play, judge showdowns, settle pots, deal, and work out odds.")
app.command(epilog='Example: croupier poker judge "Ah 8h" "As Qc" --board "Jd 7h Jc Kh Ks"')(
    showdowns.judge
)
app.command(epilog="Example: croupier poker hands --variant short-deck")(hands.hands)
app.command(epilog="Example: croupier poker deal --players 3 --variant omaha --seed 7")(
    showdowns.deal
)
app.command(
    epilog="Example: croupier poker settle AsAd:50 KhKd:200 QcQs:300 fold:20 --board 2c7d9hJs3s"
)(pots.settle)
app.command(epilog="Example: croupier poker pots 50 200 300 fold:20")(pots.pots)
app.command(epilog='Example: croupier poker odds AsKs "QQ+,AKo" --board "Ts 9s 2d"')(odds.odds)
app.command("range", epilog='Example: croupier poker range "15% - Axo"')(ranges.range_)
app.command(epilog='Example: croupier poker grid "QQ+,AK" --board "Ts 9s 2d" --cell AJs')(
    ranges.grid
)
app.command(epilog='Example: croupier poker hits 15% --board "Ts 9s 2d" --against AhKh')(
    ranges.hits
)
app.command(epilog="Example: croupier poker icm 5000 3000 2000 --prizes 50/30/20")(icm.icm)
app.command(
    epilog='Example: croupier poker solve "QQ+,AK" "JJ-22,AQ" --board Td9d6h --pot 600 --stack 1500'
)(solver.solve)
app.command(epilog="Example: croupier poker push-fold 1000 2500 800 --blinds 50/100 --seat 3")(
    push_fold.push_fold
)
app.command(epilog="Example: croupier poker starting-ranges")(coach_options.starting_ranges)
app.command(epilog="Example: croupier poker play Ana --bots 5 --save friday.json")(play.play)
app.command(epilog="Example: croupier poker match steady random --hands 1000")(play.match)
app.command(
    "import",
    epilog="Example: croupier poker convert --sample | croupier poker import - --store sample.db",
)(importing.import_)
app.command(epilog="Example: croupier poker review --sample --position button")(reviewing.review)
app.command(epilog="Example: croupier poker replay --sample --hand 7")(histories.replay)
app.command(epilog="Example: croupier poker drill --ready river --hands 5")(drills.drill)
app.command(epilog="Example: croupier poker convert --sample --hand 7")(histories.convert)
