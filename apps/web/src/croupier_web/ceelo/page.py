"""The Cee-lo pages: setting a table up, and playing at it. Its link holds the whole game."""

from dataclasses import dataclass, field
from itertools import count, zip_longest
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from ceelo_domain import DEFAULT_CHIPS, RULE_SETS, Event, Table, format_percent
from croupier_web.ceelo.scene import Scene
from croupier_web.ceelo.sitting import Sitting, packed_moves
from croupier_web.http.forms import Mistakes, too_many_players
from croupier_web.http.language import language_of, numbered_player, say
from croupier_web.http.numbers import whole_number
from croupier_web.http.pages import READ, redirect, render
from croupier_web.limits import MAX_CEELO_ROWS

router = APIRouter()

FEWEST_ROWS = 2
COMPUTER = "computer"


@dataclass
class Setup:
    """The form that seats the players. Each row is a name, and "person" or "computer"."""

    rows: list[tuple[str, str]] = field(default_factory=lambda: [("", "person"), ("", COMPUTER)])
    rules: str = "one-throw"
    chips: str = str(DEFAULT_CHIPS)

    def names(self, lang: str) -> list[str]:
        """Give a name to each player who has none."""
        robots = count(1)
        return [
            name.strip()
            or (
                say(lang, "Computer %(number)s", number=next(robots))
                if kind == COMPUTER
                else numbered_player(lang, seat)
            )
            for seat, (name, kind) in enumerate(self.rows)
        ]


@router.api_route("/ceelo", methods=READ)
def show(request: Request, table: str = "") -> Response:
    mistakes = Mistakes(language_of(request))
    if table:
        with mistakes.beside():
            return table_page(request, table, Sitting.from_link(table), mistakes)
    return setup_page(request, Setup(), mistakes)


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
    rows = list(zip_longest(name, kind, fillvalue=""))
    return set_up(request, Setup(rows or Setup().rows, rules, chips), do)


def set_up(request: Request, setup: Setup, button: str) -> Response:
    mistakes = Mistakes(language_of(request))
    if len(setup.rows) + (button == "add") > MAX_CEELO_ROWS:
        raise too_many_players(MAX_CEELO_ROWS)
    if button == "add":
        setup.rows.append(("", COMPUTER))
        return setup_page(request, setup, mistakes, focus=f"name-{len(setup.rows) - 1}")
    if button.startswith("remove-"):
        setup.rows = [row for seat, row in enumerate(setup.rows) if button != f"remove-{seat}"]
        return setup_page(request, setup, mistakes, focus="name-0")

    chips = mistakes.number("chips", setup.chips, DEFAULT_CHIPS)
    computers = [seat for seat, (_, kind) in enumerate(setup.rows) if kind == COMPUTER]
    with mistakes.beside(players="name-{}", chips="chips"):
        table = Table(setup.names(mistakes.lang), setup.rules, chips=chips, computers=computers)
        if not mistakes:
            return go_on(request, table, table.to_json(), ())
    return setup_page(request, setup, mistakes)


def move(request: Request, packed: str, stake: str, button: str) -> Response:
    mistakes = Mistakes(language_of(request))
    sitting = Sitting.from_link(packed)
    table, turn = sitting.table, sitting.table.turn
    if button == "again":
        table, turn = rematch(table), None
    saved = table.to_json()
    with mistakes.beside("stake"):
        if turn is None or turn.computer:
            return go_on(request, table, saved, ())
        if turn.action == "throw":
            return go_on(request, table, saved, table.throw(turn.player))
        chips = turn.max_stake if button == "all-in" and turn.max_stake else whole_number(stake)
        return go_on(request, table, saved, table.stake(turn.player, chips))
    return table_page(request, packed, sitting, mistakes, stake)


def rematch(table: Table) -> Table:
    return Table(
        [player.name for player in table.players],
        table.rules,
        chips=[player.starting_chips for player in table.players],
        computers=[player.seat for player in table.players if player.computer],
    )


def go_on(request: Request, table: Table, saved: str, events: tuple[Event, ...]) -> Response:
    """Let the computers answer, and move to the link that holds all that has happened."""
    # Once the last person is out, the round that they lost stays in view until they go on.
    watching = not any(player.chips and not player.computer for player in table.players)
    if not (events and watching):
        events += table.play_computers()
    return redirect(request, "/ceelo", [("table", packed_moves(saved, events))])


def setup_page(request: Request, setup: Setup, mistakes: Mistakes, focus: str = "") -> Response:
    return render(
        request,
        "ceelo/setup.html",
        setup=setup,
        mistakes=mistakes,
        focus=focus,
        rule_sets=RULE_SETS,
        can_add=len(setup.rows) < MAX_CEELO_ROWS,
        can_remove=len(setup.rows) > FEWEST_ROWS,
    )


def table_page(
    request: Request, packed: str, sitting: Sitting, mistakes: Mistakes, stake: str | None = None
) -> Response:
    return render(
        request,
        "ceelo/table.html",
        query=[("table", packed)],
        packed=packed,
        table=sitting.table,
        events=sitting.events,
        scene=Scene(sitting),
        mistakes=mistakes,
        stake=stake,
        percent=format_percent,
    )
