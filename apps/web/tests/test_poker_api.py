import threading

import pytest

import poker_domain as poker
from croupier_web.limits import MAX_HANDS_ON_EVENT_LOOP

BOARDS = ["2c 7d 9h Js 3s", "2c 7d 9h Ks 4s"]


def seats(*bets):
    return [{"hand": hand, "bet": bet} for hand, bet in zip(["AsAd", "KhKd"], bets, strict=True)]


@pytest.fixture
def ask(client):
    return lambda route, **body: client.post(f"/api/poker/{route}", json=body).json()


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("judge", {"hands": ["AsAd"], "board": BOARDS[0]}),
        ("settle", {"seats": seats(5, 5), "board": BOARDS[0]}),
        ("equity", {"players": ["AsAd", "KhKd"], "board": BOARDS[0]}),
        ("chances", {"hand": "AsAd", "board": BOARDS[0]}),
        ("deal", {}),
    ],
)
@pytest.mark.parametrize("wild", ["Js Jk", ["Js", "Jk"]])
def test_a_route_takes_wild_cards(ask, route, body, wild):
    assert ask(route, **body, wild=wild)["wild"] == ["Js", "Jk"]


def test_money_is_a_string_both_ways(ask):
    paid = ask("settle", seats=seats("12.50", "12.50"), boards=BOARDS, rake="5%", rake_cap="1.00")
    assert (paid["payouts"], paid["rake"]) == (["12.00", "12.00"], "1.00")
    assert ask("settle", seats=seats(9, 9), board=BOARDS[0], rake=1)["payouts"] == [17, 0]


def test_pots_need_no_board(ask):
    layout = ask("pots", seats=seats(50, 80), dead_money=3)
    assert ([pot["amount"] for pot in layout["pots"]], layout["returned"]) == ([103], [0, 30])


def test_expected_payouts_follow_the_outs(ask):
    table = {"seats": seats(110, 110), "board": "2c 7d 9h Js"}
    assert ask("expected_payouts", **table)["payouts"] == pytest.approx([210, 10])
    # With wild kings, the aces cannot win.
    assert ask("expected_payouts", **table, wild="K", dead="Ah Ac Kc Ks")["payouts"] == [0, 220]


@pytest.mark.parametrize("route", ["settle", "pots", "expected_payouts"])
@pytest.mark.parametrize(
    ("body", "argument", "item", "cause"),
    [
        ({"seats": seats(1, 12.5)}, "seats", 1, 'as a JSON string such as "12.50"'),
        ({"seats": seats("1", "1,000")}, "seats", 1, "'1,000' can be read in two ways"),
        ({"dead_money": 1.0}, "dead_money", None, "1.0 is a float"),
        ({"rake": 0.5}, "rake", None, "0.5 is a float"),
        ({"rake_cap": 0.5}, "rake_cap", None, "0.5 is a float"),
        ({"rake": "half"}, "rake", None, "'half'"),
        ({"rake": True}, "rake", None, "'rake' is not valid"),
    ],
)
def test_an_amount_that_is_refused_is_named(ask, route, body, argument, item, cause):
    problem = ask(route, **{"seats": seats(1, 1)} | body)
    assert (problem["argument"], problem["item"]) == (argument, item)
    assert cause in problem["message"]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("equity", {"players": ["random"] * 3, "wild": "2"}),
        ("equity", {"players": ["random"] * 2, "variant": "badugi"}),
        ("chances", {"hand": "random", "variant": "pineapple"}),
        ("expected_payouts", {"seats": seats(1, 1), "variant": "stud", "wild": "2"}),
    ],
)
def test_slower_games_get_fewer_trials(ask, route, body):
    assert "would take too long" in ask(route, **body, trials=60_000_000)["message"]
    assert "out of reach" in ask(route, **body, exact=True)["message"]


def test_a_verdict_on_many_hands_leaves_the_event_loop(ask, monkeypatch):
    threads, judge = [], poker.judge

    def recorded(**arguments):
        threads.append(threading.current_thread())
        return judge(**arguments)

    monkeypatch.setattr(poker, "judge", recorded)
    for count in (1, MAX_HANDS_ON_EVENT_LOOP, MAX_HANDS_ON_EVENT_LOOP + 1):
        verdict = ask("judge", hands=["AsAd"] * count, board=BOARDS[0], allow_shared=True)
        assert len(verdict["winners"]) == count
    assert threads[0] is threads[1] is not threads[2]


def test_the_variants_are_listed_with_their_streets_in_the_callers_language(client):
    listed = client.get("/api/poker/variants?lang=es").json()["variants"]
    by_name = {variant["name"]: variant for variant in listed}
    assert tuple(by_name) == poker.VARIANTS
    short_deck = by_name["short-deck"]
    assert short_deck["title"] == poker.Variant.named("6+").explain("es") != "Short deck"
    assert len(short_deck["deck"]) == 36
    assert [street["board"] for street in by_name["courchevel"]["streets"]] == [1, 2, 1, 1]
