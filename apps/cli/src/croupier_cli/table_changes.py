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
# What is meant as a number. The domain reads it, or says what is wrong with it.
NUMBER = re.compile(r"-?[0-9][0-9.,\s]*")

Events = Sequence[Any]  # Each game has its own kind.


def change_seats(
    table: poker.Table | ceelo.Table, verb: str, rest: str, asker: str | None, chips: Any, lang: str
) -> Events:
    """Do one of the `SEAT_CHANGES`. `asker` and `chips` stand in for what `rest` leaves out."""
    if verb in LEAVE and rest:
        return table.leave(rest)
    name, typed_chips = split_name_and_chips(rest, [entry.name for entry in table.ledger().entries])
    if typed_chips:
        places = table.first_stakes.unit.places if isinstance(table, poker.Table) else 0
        chips = poker.parse_amount(typed_chips, "chips", lang=lang, places=places)
    if verb in JOIN and name:
        return table.join(name, chips)
    if verb in ADD and (buyer := name or asker):
        return table.add_chips(buyer, chips)
    raise CommandError("%(word)s needs more: ? shows examples", word=verb)


def split_name_and_chips(text: str, known: list[str]) -> tuple[str, str]:
    """Find the chips after a name. A known name is kept whole, even one such as "Player 1".

    A new name may end in a number too, so after one a plain space does not group thousands.
    """
    names = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    after_known = rf"({names})(?: \+?({NUMBER.pattern}))?"
    for pattern in (after_known, rf"()\+?({NUMBER.pattern})", rf"(.*) \+?({NUMBER.pattern})"):
        if match := re.fullmatch(pattern, text, re.IGNORECASE):
            return match[1], match[2] or ""
    return text, ""
