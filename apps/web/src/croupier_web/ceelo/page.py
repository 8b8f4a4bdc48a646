"""The Cee-lo pages: setting a table up, and playing at it.

Every POST is answered with a redirect, a refused one too. The address therefore always holds the
game and what was typed, and Back or a reload never sends anything again.
"""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response

from ceelo_domain import RULE_SETS, Event, Table, Turn, format_percent, odds_table
from croupier_web.ceelo.linked_game import LinkedGame, packed_moves
from croupier_web.ceelo.scene import Scene
from croupier_web.ceelo.setup import Row, Setup
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import language_of
from croupier_web.http.numbers import whole_number
from croupier_web.http.pages import READ, redirect, render
from croupier_web.http.workload import quick_work
from croupier_web.limits import MAX_SKIPPED_ROUNDS

router = APIRouter()


@router.api_route("/ceelo", methods=READ)
def show(
    request: Request,
    name: Annotated[list[str], Query(default_factory=list)],
    kind: Annotated[list[str], Query(default_factory=list)],
    table: str = "",
    rules: str = Setup.rules,
    chips: str = Setup.chips,
) -> Response:
    mistakes = Mistakes(language_of(request))
    if table:
        with mistakes.beside():
            return table_page(request, table, mistakes)
    setup = Setup.read(name, kind, rules, chips)
    setup.table(mistakes)
    return render(
        request,
        "ceelo/setup.html",
        setup=setup,
        mistakes=mistakes,
        tables=[odds_table(each, len(setup.rows) - 1) for each in RULE_SETS],
        percent=format_percent,
    )


def table_page(request: Request, packed: str, mistakes: Mistakes) -> Response:
    """Show the game. A `stake` in the link is one that was typed, and is never placed."""
    game = LinkedGame.from_link(packed, mistakes.lang)
    turn, stake = game.table.turn, request.query_params.get("stake")
    if stake is not None and turn and turn.action == "stake":
        with mistakes.beside("stake"):
            game.table.check_stake(turn.player, read_stake(stake, turn))
    return render(
        request,
        "ceelo/table.html",
        packed=packed,
        table=game.table,
        events=game.events,
        scene=Scene(game.table, game.events),
        setup=Setup.of_table(game.table, mistakes.lang),
        mistakes=mistakes,
        stake=stake,
        percent=format_percent,
    )


@router.post("/ceelo")
def act(
    request: Request,
    name: Annotated[list[str], Form(default_factory=list)],
    kind: Annotated[list[str], Form(default_factory=list)],
    table: Annotated[str, Form()] = "",
    stake: Annotated[str, Form()] = "",
    rules: Annotated[str, Form()] = Setup.rules,
    chips: Annotated[str, Form()] = Setup.chips,
    do: Annotated[str, Form()] = "",
) -> Response:
    if table:
        return move(request, table, stake, do)
    return set_up(request, Setup.read(name, kind, rules, chips), do)


def set_up(request: Request, setup: Setup, button: str) -> Response:
    if button == "add":
        longer = replace(setup, rows=[*setup.rows, Row(computer=True)])
        return redirect(request, "/ceelo", longer.query(), f"#name-{len(setup.rows)}")
    if button.startswith("remove-"):
        rows = [row for seat, row in enumerate(setup.rows) if button != f"remove-{seat}"]
        return redirect(request, "/ceelo", replace(setup, rows=rows).query(), "#name-0")
    if table := setup.table(Mistakes(language_of(request))):
        return go_on(request, table, table.to_json())
    return redirect(request, "/ceelo", setup.query())


def move(request: Request, packed: str, stake: str, button: str) -> Response:
    mistakes = Mistakes(language_of(request))
    table = LinkedGame.from_link(packed, mistakes.lang).table
    if button == "again":
        table = rematch(table)
        return go_on(request, table, table.to_json())
    if button == "skip" and table.only_computers:
        with quick_work():
            table.play_computers(MAX_SKIPPED_ROUNDS)
    saved, turn = table.to_json(), table.turn
    if turn is None or turn.computer:
        return go_on(request, table, saved)
    if turn.action == "throw":
        return go_on(request, table, saved, table.throw(turn.player))
    with mistakes.beside("stake"):
        chips = turn.max_stake if button == "all-in" and turn.max_stake else read_stake(stake, turn)
        return go_on(request, table, saved, table.stake(turn.player, chips))
    return redirect(request, "/ceelo", [("table", packed), ("stake", stake)])


def read_stake(text: str, turn: Turn) -> int:
    return whole_number(text, (turn.min_stake or 0, turn.max_stake or 0))


def rematch(table: Table) -> Table:
    return Table(
        [player.name for player in table.players],
        table.rules,
        chips=[player.starting_chips for player in table.players],
        computers=[player.seat for player in table.players if player.computer],
    )


def go_on(request: Request, table: Table, saved: str, events: tuple[Event, ...] = ()) -> Response:
    """Let the computers answer, and move to the link that holds all that has happened."""
    # Once the last person is out, the round that they lost stays in view until they go on.
    if not (events and table.only_computers):
        events += table.play_computers()
    return redirect(request, "/ceelo", [("table", packed_moves(saved, events))])
