"""`join`, `leave` and `add`, as people type them at any game's table, in any of our languages."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import ceelo_domain as ceelo
import poker_domain as poker
from croupier_cli.errors import CommandError

JOIN = {"join", "entrar", "entra", "unirse", "rejoindre", "rejoint"}
LEAVE = {"leave", "retirar", "retira", "salir", "partir", "part", "retirer", "quitter"}
ADD = {"add", "añadir", "añade", "anadir", "ajouter", "ajoute"}
SEAT_CHANGES = JOIN | LEAVE | ADD
NAME_AND_CHIPS = re.compile(r"(?:(.*) )?\+?(-?[0-9][0-9.,]*)")

Events = Sequence[Any]  # Each game has its own kind.


def change_seats(
    table: poker.Table | ceelo.Table, verb: str, rest: str, asker: str | None, chips: Any
) -> Events:
    """Do one of the `SEAT_CHANGES`. `asker` and `chips` stand in for what `rest` leaves out."""
    if verb in LEAVE and rest:
        return table.leave(rest)
    # A number at the end counts chips, unless it is part of a known name such as "Player 1".
    name, known = rest, {entry.name.casefold() for entry in table.ledger().entries}
    if rest.casefold() not in known and (match := NAME_AND_CHIPS.fullmatch(rest)):
        name, chips = match[1], poker.parse_amount(match[2], "chips")
    if verb in JOIN and name:
        return table.join(name, chips)
    if verb in ADD and (buyer := name or asker):
        return table.add_chips(buyer, chips)
    raise CommandError("%(word)s needs more: ? shows examples", word=verb)
