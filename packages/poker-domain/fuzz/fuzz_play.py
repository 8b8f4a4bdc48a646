"""Any moves, and any saved table, give a sound game or a `PokerError`. Run by libFuzzer."""

import json
import sys
from contextlib import suppress
from typing import Any

import atheris

with atheris.instrument_imports(include=["poker_domain"]):
    from poker_domain import VARIANTS, PokerError, Stakes, Table

MOVES = [
    "fold",
    "call",
    "check",
    "raise ",
    "pot",
    "all in",
    "discard ",
    "stand pat",
    "1",
    "0",
    "\n",
]
VALUES = [None, True, -1, 0, 1, 7, 10**30, 0.5, "", "0.5", "Ana", "call", "stud", "Jk", [], {}]


def new_table(number: int) -> Table:
    terms = {"hands_per_level": 2, "buy_in": 10, "rebuys_until": 1} if number % 3 == 0 else {}
    stakes = Stakes((1, 2), ante=number % 2, bring_in=1)
    table = Table(stakes, VARIANTS[number % len(VARIANTS)], number, **terms)
    for name, chips in (("Ana", 50), ("Bo", 7), ("Cy", 200)):
        table.join(name, chips, "random" if name == "Cy" else None)
    table.deal()
    return table


def play_on(table: Table) -> None:
    """A table that was accepted must finish its hand, deal another, and save what it loads."""
    for _ in range(2):
        while table.turn:
            table.play_bots() or table.time_out()
        if table.can_deal:
            table.deal()
    assert table.view().explain("fr")
    assert sum(entry.net for entry in table.ledger().entries) == 0
    assert Table.from_json(table.to_json()).to_json() == table.to_json()


def typed_moves(raw: bytes) -> Table:
    table = new_table(len(raw))
    text = "".join(chr(byte) if byte < 128 else MOVES[byte % len(MOVES)] for byte in raw)
    for move in text.split("\n"):
        with suppress(PokerError):
            table.act(table.turn.name if table.turn else "Ana", move)
    return table


def changed_values(raw: bytes) -> Table:
    """Each three bytes choose a value of a sound document, and what to put in its place."""
    table = new_table(len(raw))
    table.turn and table.time_out()
    document = json.loads(table.to_json())
    for high, low, value in zip(raw[::3], raw[1::3], raw[2::3], strict=False):
        slots = slots_in(document)
        parent, key = slots[(256 * high + low) % len(slots)]
        parent[key] = VALUES[value % len(VALUES)]
    return Table.from_json(json.dumps(document))


def slots_in(value: Any) -> list[tuple[Any, Any]]:
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    return [slot for key in keys for slot in [(value, key), *slots_in(value[key])]]


def changed_text(raw: bytes) -> Table:
    saved = new_table(len(raw)).to_json().encode()
    at = int.from_bytes(raw[:2]) % len(saved)
    return Table.from_json(saved[:at] + raw[2:] + saved[at + len(raw[2:]) :])


TARGETS = (typed_moves, changed_values, changed_text, Table.from_json)


def try_one(raw: bytes) -> None:
    try:
        table = TARGETS[raw[0] % len(TARGETS)](raw[1:]) if raw else None
    except PokerError:
        return
    if table:
        play_on(table)


if __name__ == "__main__":
    atheris.Setup(sys.argv, try_one)
    atheris.Fuzz()
