import json

import pytest

from ceelo_domain import CeeloError, Table, judge
from ceelo_domain.limits import MAX_PLAYERS

each_entry = pytest.mark.parametrize(
    "seat",
    [
        Table,
        lambda names: Table(names[:1]).join(names[1]),
        lambda names: Table(["One", "Two"]).renamed(names),
        lambda names: judge(["226", "662"], names=names),
    ],
    ids=["Table", "join", "renamed", "judge"],
)


@each_entry
@pytest.mark.parametrize(
    "name",
    ["Ana B\u200b", "Ana B\u200d", "\u0410na B", "Ana  B", "ANA \u0412", "\u3164", "\u2800", "\u200d", "Bo\u200f"],
    ids=ascii,
)  # fmt: skip
def test_a_disguised_or_blank_name_is_refused(seat, name):
    with pytest.raises(CeeloError, match=r"looks like 'Ana B'|cannot be seen"):
        seat(["Ana B", name])


@each_entry
@pytest.mark.parametrize(
    "names", [["Jose", "José"], ["Ian", "Lan"], ["👩‍👩‍👧", "🇫🇷"], ["Дима", "李明"]]
)
def test_accents_emoji_and_every_script_are_welcome(seat, names):
    seat(names)


def test_a_visitor_whose_seat_is_gone_keeps_their_name():
    table = Table(["Amie"])
    table.leave("Amie")
    for number in range(MAX_PLAYERS):
        table.join(f"Visitor {number}")
    table.leave("Visitor 7")
    table = Table.from_json(table.to_json())
    assert [table.name_like(name) for name in ("amie", "Arnie", "visitor 1", "Al")] == ["Amie", "Amie", "Visitor 1", None]  # fmt: skip
    with pytest.raises(CeeloError, match="'Arnie' looks like 'Amie'"):
        table.join("Arnie")
    table.copy().join("Bo")
    assert table.name_like("B0") is None
    assert table.rejoin("AMIE")[0].name == "Amie"


@pytest.mark.parametrize("name", ["Ana\u200b", "\u0410na", "\u3164"], ids=ascii)
def test_a_saved_table_that_holds_a_disguised_name_plays_on(name):
    saved = Table(["Ana", "Twin", "Cy"], seed=1).to_json().replace('"Twin"', json.dumps(name))
    table = Table.from_json(saved).renamed(["Ana", name, "Di"])
    while not table.rounds_played:
        table.act(table.turn.name, "stake 1" if table.turn.action == "stake" else "throw")
    table.leave(name)
    table.rejoin(name)
    assert [entry.name for entry in table.ledger().entries] == ["Ana", name, "Di"]
