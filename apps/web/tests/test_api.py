import pytest

import battle_domain as battle
import ceelo_domain as ceelo
import poker_domain as poker

HANDS = ["2H 3D 5S 9C KD", "2C 3H 4S 8C AH"]
CARDS = [battle.Card("Ogre", 5, 10), battle.Card("Imp", 2, 3), battle.Card("Wolf", 4, 6)]
DECK = [card.to_dict() for card in CARDS]
JSON = {"Content-Type": "application/json"}
STEEP = ceelo.Rules.named("bank").derive(multiples={"4-5-6": 2})


def played():
    game = battle.Battle.deal(CARDS, seed=7)
    game.play()
    return game


@pytest.mark.parametrize(
    ("route", "body", "result"),
    [
        ("poker/judge", {"hands": HANDS}, lambda: poker.judge(HANDS)),
        (
            "poker/judge",
            {"hands": [["As", "Kd"], [0, 1]], "board": "2s 7s 9d", "names": ["Ana", None]},
            lambda: poker.judge(["AsKd", "2c2d"], "2s7s9d", names=["Ana", None]),
        ),
        (
            "poker/judge",
            {"hands": HANDS[:1] * 2, "variant": "no-wheel", "allow_shared": True},
            lambda: poker.judge(HANDS[:1] * 2, variant="no-wheel", allow_shared=True),
        ),
        (
            "poker/settle",
            {"seats": [{"hand": HANDS[0], "bet": 9}, {"hand": None, "bet": 4}], "dead_money": 1},
            lambda: poker.settle([poker.Seat(HANDS[0], 9), poker.Seat(None, 4)], dead_money=1),
        ),
        (
            "poker/equity",
            {"players": ["AsKs", "QQ+"], "board": "Js7s2d"},
            lambda: poker.equity(["AsKs", "QQ+"], "Js7s2d"),
        ),
        (
            "poker/chances",
            {"hand": "AsKs", "trials": 100, "seed": 1},
            lambda: poker.chances("AsKs", trials=100, seed=1),
        ),
        ("poker/deal", {"players": 3, "seed": 7}, lambda: poker.deal(3, seed=7)),
        ("ceelo/judge", {"throws": ["226", [6, 6, 2]]}, lambda: ceelo.judge(["226", "662"])),
        ("ceelo/odds", {"rules": "bank", "opponents": 2}, lambda: ceelo.odds_table("bank", 2)),
        (
            "ceelo/odds",
            {"rules": {"base": "bank", "multiples": {"4-5-6": 2}}},
            lambda: ceelo.odds_table(STEEP),
        ),
        (
            "ceelo/odds",
            {"rules": {"base": "chinchirorin", "max_throws": None}},
            lambda: ceelo.odds_table(ceelo.Rules.named("chinchirorin").derive(max_throws=None)),
        ),
        ("battle/play", {"seed": 7}, lambda: battle.Battle.deal(seed=7).play()),
        ("battle/odds", {"cards": DECK, "seed": 7}, lambda: battle.odds_history(played())),
        (
            "battle/simulate",
            {"games": 99, "seed": 7},
            lambda: battle.simulate(battle.Deck(seed=7), 99, seed=7),
        ),
        (
            "battle/compare",
            {"before": DECK, "after": DECK[:2], "games": 99, "seed": 7},
            lambda: battle.compare(CARDS, CARDS[:2], 99, seed=7),
        ),
    ],
)
def test_a_route_answers_with_the_domains_result(client, route, body, result):
    assert client.post(f"/api/{route}", json=body).json() == result().to_dict()


@pytest.mark.parametrize(
    ("route", "body", "unset"),
    [
        ("poker/judge", {"hands": HANDS}, ["board", "variant", "names", "allow_shared"]),
        ("poker/equity", {"players": ["AsKs", "QhQd"]}, ["board", "dead"]),
        ("ceelo/odds", {}, ["rules", "opponents"]),
        ("battle/play", {"seed": 7}, ["health"]),
    ],
)
def test_an_optional_key_that_is_null_takes_its_default(client, route, body, unset):
    answer = client.post(f"/api/{route}", json=body | dict.fromkeys(unset))
    assert answer.status_code == 200
    assert answer.json() == client.post(f"/api/{route}", json=body).json()


@pytest.mark.parametrize("yes", ["true", "True", "1"])
def test_an_explanation_comes_on_request_in_the_callers_language(client, yes):
    answer = client.post(f"/api/poker/judge?explain={yes}&lang=es", json={"hands": HANDS}).json()
    assert answer["explanation"] == poker.judge(HANDS).explain("es")


def test_a_deck_file_is_read_into_cards(client):
    answer = client.post("/api/battle/deck", content=battle.write_deck(CARDS, "xlsx"))
    assert answer.json() == {"cards": DECK}


def test_a_deck_files_faults_are_listed(client):
    answer = client.post("/api/battle/deck?lang=fr", content=b"name,life,damage\nOgre,x,1\n")
    [fault] = answer.json()["faults"]
    assert (answer.status_code, fault["row"], fault["column"]) == (422, 2, "life")
    assert fault["message"].startswith("ligne 2")


def test_a_table_is_played_by_sending_its_save_back(client):
    state = client.post("/api/ceelo/table", json={"players": ["Ana", "Bo"], "chips": 5}).json()
    for move in ({"stake": 5}, {}, {"player": "ana", "dice": "456"}, {"dice": [1, 2, 3]}):
        state = client.post("/api/ceelo/move", json={"table": state["table"], **move}).json()
    assert (state["winner"], state["turn"], state["events"][-1]["kind"]) == (0, None, "game_over")
    assert client.post("/api/ceelo/move", json={"table": state["table"]}).status_code == 422


SAVED = ceelo.Table(["Ana", "Bo"]).to_json()
SEEDED = ceelo.Table(["Ana", "Bo"], seed=1).to_json()


@pytest.mark.parametrize(
    ("route", "body", "argument", "item", "cause"),
    [
        ("poker/judge", {"hands": [HANDS[0], "2C 3H 4S 8C XX"]}, "hands", 1, "'XX'"),
        ("poker/judge", {"hands": [HANDS[0], [True]]}, "hands", 1, "'hands.1.0'"),
        ("poker/judge", {"hands": HANDS, "bord": ""}, "bord", None, "not permitted"),
        ("poker/judge", {"hands": HANDS, "bord": None}, "bord", None, "not permitted"),
        ("poker/judge", {}, "hands", None, "required"),
        ("poker/judge", dict.fromkeys(range(101)), None, None, "too many keys"),
        ("poker/judge", [], None, None, "JSON object"),
        ("poker/judge", {"hands": HANDS * 51}, "hands", None, "at most 100"),
        ("poker/deal", {"players": "2"}, "players", None, "integer"),
        ("poker/equity", {"players": ["AA", "KK"], "trials": 10**11}, "trials", None, "at most"),
        ("poker/equity", {"players": ["random"] * 6, "exact": True}, "exact", None, "out of reach"),
        ("ceelo/judge", {"throws": ["226", "227"]}, "throws", 1, "'227'"),
        ("ceelo/odds", {"rules": {"base": "x"}}, "rules", None, "'x'"),
        ("ceelo/odds", {"opponents": 100}, "opponents", None, "99"),
        ("ceelo/table", {"players": ["Ana", "Bo"], "seed": 1}, "seed", None, "not permitted"),
        ("ceelo/move", {"table": SEEDED}, "table", None, "seeded"),
        ("ceelo/move", {"table": SAVED[:-1]}, "table", None, "cut short"),
        ("ceelo/move", {"table": SAVED, "stake": 101}, "stake", None, "101"),
        ("ceelo/move", {"table": SAVED, "player": "Bo"}, "player", None, "Ana must"),
        ("ceelo/move", {"table": SAVED, "stake": 1, "dice": "456"}, "dice", None, "not both"),
        ("battle/play", {"cards": [DECK[0], DECK[1] | {"life": -1}]}, "cards", 1, "-1"),
        ("battle/odds", {"cards": DECK * 67}, "cards", None, "at most 200"),
        ("battle/simulate", {"games": 1_000_001}, "games", None, "1,000,000"),
        ("battle/simulate", {"cards": DECK[:1]}, "cards", None, "2"),
    ],
)
def test_bad_input_is_422_with_its_cause(client, route, body, argument, item, cause):
    answer = client.post(f"/api/{route}", json=body)
    problem = answer.json()
    assert (answer.status_code, problem["argument"], problem["item"]) == (422, argument, item)
    assert cause in problem["message"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"\xff\xfe\xfd",
        b"[" * 100_000,
        b'{"hands": [NaN]}',
        b'{"hands": ["\\ud800"]}',
        b'{"\\ud800": 1}',
        b'{"hands": [[' + b"9" * 5_000 + b"]]}",
    ],
    ids=lambda body: repr(body[:20]),
)
def test_a_body_that_is_no_request_is_422(client, body):
    answer = client.post("/api/poker/judge", content=body, headers=JSON)
    assert answer.status_code == 422
    assert answer.json()["message"]


def test_the_longest_fractions_are_written_or_refused(client):
    rules = {"base": "chinchirorin", "max_throws": 20, "ranking": ["1-1-1", "4-5-6", "1-2-3"]}
    answer = client.post("/api/ceelo/odds", json={"rules": rules, "opponents": 99})
    assert len(answer.json()["rows"]) == 4
