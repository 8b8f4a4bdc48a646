import pytest

from ceelo_domain import Table

SAVED = Table(["Ana", "Bo"]).to_json()


def test_players_come_buy_chips_and_go_and_the_ledger_settles_them(client):
    rules = {"base": "bank", "ties": "banker"}
    state = client.post("/api/ceelo/table", json={"players": ["Ana", "Bo"], "rules": rules}).json()
    for route, body in [
        ("move", {"stake": 30}),
        ("join", {"name": "Cy", "chips": 200}),
        ("move", {"dice": "224"}),
        ("move", {"dice": "554"}),
        ("add_chips", {"name": "Bo", "chips": 50}),
        ("leave", {"name": "Ana"}),
    ]:
        state = client.post(f"/api/ceelo/{route}", json={"table": state["table"], **body}).json()
    assert [player["chips"] for player in state["players"]] == [0, 120, 200]
    ledger = client.post(
        "/api/ceelo/ledger?explain=1&lang=es", json={"table": state["table"]}
    ).json()
    assert ledger["entries"][0] == {"name": "Ana", "bought_in": 100, "chips": 130, "net": 30}
    assert ledger["payments"] == [{"payer": "Bo", "payee": "Ana", "amount": 30}]
    assert ledger["explanation"].endswith("Bo paga 30 fichas a Ana")


@pytest.mark.parametrize(
    ("route", "body", "argument"),
    [
        ("join", {"name": "ana"}, "name"),
        ("join", {"name": "Cy", "chips": 0}, "chips"),
        ("leave", {"name": "Cy"}, "name"),
        ("add_chips", {"name": "Bo", "chips": -1}, "chips"),
        ("ledger", {"table": "{"}, "table"),
    ],
)
def test_a_refused_change_names_the_key_at_fault(client, route, body, argument):
    answer = client.post(f"/api/ceelo/{route}", json={"table": SAVED} | body)
    assert (answer.status_code, answer.json()["argument"]) == (422, argument)
