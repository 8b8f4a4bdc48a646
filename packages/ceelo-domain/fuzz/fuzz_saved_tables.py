"""Any bytes are a sound table or a `SavedTableError`. Takes libFuzzer's arguments.

Random bytes are seldom JSON, so most inputs are used as edits to a real saved table.
"""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import atheris

with atheris.instrument_imports(include=["ceelo_domain"]):
    from ceelo_domain import RULE_SETS, CeeloError, SavedTableError, Table, odds_table

ODD_VALUES = [None, True, False, 1.0, 10**14, "", "1-3-5", "1-1-1", "no-score", [], {}, [[]]]


# What happens at the table besides play, by the step that it comes before.
CHANGES: dict[int, Callable[[Table], object]] = {
    4: lambda table: table.join("Di", 20),
    9: lambda table: table.add_chips("Ana", 7),
    13: lambda table: table.leave("Bo"),
    17: lambda table: table.sit_out("Di"),
    20: lambda table: table.change("bank"),
    24: lambda table: table.join("Bo", 5),
    27: lambda table: table.sit_in("Di"),
}
OLDER_SAVES = sorted((Path(__file__).parents[1] / "tests").glob("*_v?.json"))


def real_saves() -> Iterator[str]:
    yield from (path.read_text() for path in OLDER_SAVES)
    often_tied = RULE_SETS["street"].derive(max_throws=1)
    for rules in (*RULE_SETS, often_tied, RULE_SETS["bank"].derive(ties="banker")):
        table = Table(["Ana", "Bo", "Cy"], rules, chips=[3, 9, 30], computers=["Cy"], seed=1)
        for step in range(600):
            if step in CHANGES:
                CHANGES[step](table)
            if step < 30 or step == 599 or not table.turn:
                yield table.to_json()
            if not table.turn:
                break
            table.step()


SAVES = list(real_saves())


def edited(choices: Any) -> str:
    document = json.loads(choices.PickValueInList(SAVES))
    for _ in range(choices.ConsumeIntInRange(1, 4)):
        parent, key = None, None
        node = document
        while isinstance(node, dict | list) and node:
            keys = list(node) if isinstance(node, dict) else list(range(len(node)))
            parent, key = node, choices.PickValueInList(keys)
            node = parent[key]
            if choices.ConsumeIntInRange(0, 7) == 0:
                break
        if parent is None:
            break
        match choices.ConsumeIntInRange(0, 4):
            case 0:
                del parent[key]
            case 1:
                parent[key] = json.loads(json.dumps(choices.PickValueInList(ODD_VALUES)))
            case 2:
                parent[key] = choices.ConsumeUnicode(6)
            case _:
                parent[key] = choices.ConsumeIntInRange(-3, 12)
    return json.dumps(document)


def load(raw: bytes) -> None:
    choices = atheris.FuzzedDataProvider(raw)
    text = edited(choices) if choices.ConsumeIntInRange(0, 7) else raw
    try:
        table = Table.from_json(text)
    except SavedTableError as error:
        messages = [error.explain(lang) for lang in ("en", "es", "fr")]
        assert all(text.replace("\N{NO-BREAK SPACE}", " ").isprintable() for text in messages)
        return
    odds_table(table.rules).explain()
    for result in (*table.chances(), *table.history[-2:], table.ledger()):
        result.explain()
    for _ in range(8):
        with suppress(CeeloError):
            CHANGES[choices.PickValueInList(list(CHANGES))](table)
        for event in table.step() if table.turn else ():
            event.explain()
    assert sum(entry.net for entry in table.ledger().entries) == 0
    assert all(player.chips >= 0 for player in table.players)
    assert Table.from_json(table.to_json()).to_dict() == table.to_dict()


if __name__ == "__main__":
    atheris.Setup(sys.argv, load)
    atheris.Fuzz()
