"""Bringing a saved table of an older version up to the current one, in place."""

from ceelo_domain.document import Node
from ceelo_domain.errors import SavedTableError
from ceelo_domain.limits import HISTORY_LENGTH, MAX_PLAYERS, MAX_ROUNDS
from ceelo_domain.quoting import quote
from ceelo_domain.saving import FORMAT, VERSION


def upgraded(document: Node) -> Node:
    if document.value.get("format") != FORMAT:
        raise SavedTableError("not_a_table", argument="text", given=quote(document.value))
    version = document["version"].number(1, MAX_ROUNDS)
    if version > VERSION:
        raise SavedTableError("newer", argument="text", given=version, high=VERSION)
    if version == 1:
        upgrade_from_version_1(document)
    if version <= 2:
        upgrade_from_version_2(document)
    document.value["version"] = VERSION
    return document


def upgrade_from_version_1(document: Node) -> None:
    """In version 1 nobody came or went, a tie with the banker pushed, and no tie was recorded."""
    add_keys(document, transfers=[])
    add_keys(document["rules"], ties="push")
    for player in document["players"].items(2, MAX_PLAYERS):
        add_keys(player, added_chips=0, waiting_chips=0, cashed_out=0, left=False)
    for record in document["history"].items(0, HISTORY_LENGTH):
        add_keys(record, transfers=[], ties=[])
    if document["round"].value is not None:
        add_keys(document["round"], ties=[])


def upgrade_from_version_2(document: Node) -> None:
    """In version 2 nobody sat out, no seat changed hands, and the rules never changed."""
    add_keys(document, carried_over=[])
    players = document["players"].items(2, MAX_PLAYERS)
    for player in players:
        add_keys(player, sitting_out=False)
    if document["round"].value is not None:
        with_chips = [seat for seat, player in enumerate(players) if player["chips"].value]
        add_keys(document["round"], players=with_chips)


def add_keys(node: Node, **values: object) -> None:
    for key, value in values.items():
        if key in node.mapping():
            raise Node(key, node.path or "{}").damaged("unknown_key")
        node.mapping()[key] = value
