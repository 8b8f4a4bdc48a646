"""Bringing a room that was saved under the first schema up to date.

Such a room corrected its table's ledger itself, by the chips that each member had `brought_back`.
At dice it also kept those `waiting` for the start, and the ledger of `earlier` tables.
"""

import json
from collections import Counter
from typing import Any

from ceelo_domain import Table
from croupier_web.rooms.settings import Amount, read_amount, written_amount


def upgrade_from_version_1(room: dict[str, Any]) -> None:
    brought_back = {each["name"]: read_amount(each.pop("brought_back")) for each in room["members"]}
    if room["kind"] == "poker":
        room["game"] = upgraded_poker(room["game"], brought_back)
    else:
        room["game"] = upgraded_ceelo(room["game"], room["settings"]["rules"], brought_back)


def upgraded_poker(saved: str, brought_back: dict[str, Amount]) -> str:
    document = json.loads(saved)
    for player in document["players"]:
        again = brought_back.get(player["name"], 0)
        for key in ("bought_in", "cashed_out"):
            player[key] = written_amount(read_amount(player[key]) - again)
    return json.dumps(document)


def upgraded_ceelo(
    game: dict[str, Any], rules: str, brought_back: dict[str, Amount]
) -> dict[str, Any]:
    has_started = game["table"] is not None
    table = Table.from_json(game["table"]) if has_started else Table([], rules)
    for name, chips, is_bot in game["waiting"]:
        table.join(name, chips, computer=is_bot)
    bought_in, held = Counter[str](), Counter[str]()
    for entry in game["earlier"]:
        bought_in[entry["name"]], held[entry["name"]] = entry["bought_in"], entry["chips"]
    again = {name: int(chips) for name, chips in brought_back.items() if chips}
    bought_in.subtract(again)
    held.subtract(again)
    document = table.to_dict()
    document["carried_over"] = [[name, bought_in[name], held[name]] for name in held]
    return {"table": json.dumps(document), "has_started": has_started}
