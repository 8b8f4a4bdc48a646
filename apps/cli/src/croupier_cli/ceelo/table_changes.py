"""`join`, `leave` and `add`, as people type them at a prompt in any of the three languages."""

import re

from ceelo_domain import Event, Table
from croupier_cli.errors import CommandError
from croupier_cli.labels import ADD, JOIN, LEAVE

NAME_AND_CHIPS = re.compile(r"(?:(.*) )?([-+]?[0-9]{1,30})")


def is_table_change(answer: str) -> bool:
    return answer.partition(" ")[0].casefold() in JOIN | LEAVE | ADD


def change_table(table: Table, answer: str) -> tuple[Event, ...]:
    """Carry out an answer that `is_table_change`."""
    verb, _, rest = " ".join(answer.split()).partition(" ")
    name, chips = split_name_and_chips(rest, table)
    if verb.casefold() in LEAVE and rest:
        return table.leave(rest)
    if verb.casefold() in JOIN and name:
        return table.join(name, table.players[0].starting_chips if chips is None else chips)
    if verb.casefold() in ADD and name and chips is not None:
        return table.add_chips(name, chips)
    raise CommandError("type join NAME, add NAME CHIPS or leave NAME; ? shows examples")


def split_name_and_chips(text: str, table: Table) -> tuple[str, int | None]:
    """A number at the end counts chips, unless it is part of a known name such as "Player 1"."""
    is_known = text.casefold() in {player.name.casefold() for player in table.players}
    match = None if is_known else NAME_AND_CHIPS.fullmatch(text)
    return (match[1] or "", int(match[2])) if match else (text, None)
