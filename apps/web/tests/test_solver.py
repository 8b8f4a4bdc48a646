"""The solver's pages without script, its API, and how its solves are run and kept."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event
from urllib.parse import urlencode

import pytest

import poker_domain
from croupier_web import limits
from croupier_web.http.workload import server_is_stopping, solver_work
from croupier_web.solver.solves import Solves

SETUP, SOLUTION, API = "/poker/solver", "/poker/solver/solution", "/api/poker/solve"
# A polarised range against a bluff-catcher: a bet of the pot is called half of the time.
TERMS = {"board": "Kh 9d 7c 5s 2h", "pot": 100, "stack": 300, "bets": "100%", "raises": "none"}
RIVER = TERMS | {"range": ["AA,33", "QQ"], "accuracy": "0.1%"}
BODY = TERMS | {"ranges": ["AA,33", "QQ"], "accuracy": 0.001}
TOO_LARGE = {"range": ["30%", "30%"], "board": "Ks 9h 6d", "pot": 550, "stack": 9750}


@pytest.fixture(autouse=True)
def solves(app):
    app.state.solves = Solves()
    return app.state.solves


@pytest.fixture
def started(monkeypatch):
    """It has an item for each solve that was started."""
    started, solve = [], poker_domain.solve
    monkeypatch.setattr(poker_domain, "solve", lambda **given: started.append(1) or solve(**given))
    return started


@pytest.fixture
def endless(monkeypatch):
    """A solve stays in its first iteration until it is stopped. This is set once it is there."""
    is_running, solve = Event(), poker_domain.solve

    def held(progress, should_stop, **given):
        def wait(so_far):
            for _ in range(2_000):
                progress(so_far)
                is_running.set()
                if should_stop():
                    return
                time.sleep(0.01)
            raise AssertionError("nothing stopped the solve")

        return solve(progress=wait, should_stop=should_stop, **given)

    monkeypatch.setattr(poker_domain, "solve", held)
    return is_running


@pytest.fixture
def solved(visit):
    return lambda **changes: visit(SOLUTION, **RIVER | changes).press("Solve")


def test_a_spot_is_set_up_solved_once_and_walked(visit, started):
    form = visit("/poker").follow("Solve a spot").press("AA", within="#side-0")
    assert form.text("#range-0") == "AA"
    waiting = form.press("Solve", **RIVER)
    assert not started
    start = waiting.press("Solve")
    assert start.texts(".moves a") == ["○ Check 25%", "▲ Bet 100 75%"]
    assert start.text("[value=AA]") == "AA ▲ , Check <1%, Bet 100 >99%"
    facing = start.follow("Bet 100")
    assert facing.texts(".moves a") == ["✕ Fold 50%", "○ Call 100 50%"]
    queens = facing.press("QQ")
    assert len(queens.all("#hands tbody tr")) == 6
    assert "Fold → 0.00" in queens.text("#values")
    assert facing.follow("Call").text("#title-node") == "The hand is over"
    assert facing.follow("Bet 100").text("#title-node") == "Player 1 to move"
    assert len(started) == 1


def test_a_link_gives_the_same_line_to_a_server_that_never_solved_it(solved, visit, solves):
    page = solved(line="bet 100", hand="QdQc")
    assert page.text("#title-hands") == "The hands of QQ"
    solves.kept.entries.clear()
    assert visit(page.url).press("Solve").text("main") == page.text("main")


@pytest.mark.skipif(poker_domain.ENGINE != "native", reason="a turn needs the C engine")
def test_a_turn_is_walked_to_its_river(solved):
    deck = solved(board="Kh 9d 7c 5s", line="check, check")
    assert len(deck.all(".cards-to-pick [disabled]")) == 4
    assert deck.press("2 of hearts").cards(".board .card") == {"Kh", "9d", "7c", "5s", "2h"}


def test_the_ranges_page_hands_over_its_ranges_and_board_but_not_its_pot(visit):
    form = visit("/poker/ranges/solver", range=["QQ+", "AK"], board="Ts 9s 2d", pot=150, stack=9)
    assert form.texts("textarea") == ["QQ+", "AK"]
    assert [form.value(name) for name in ("board", "pot", "stack")] == ["Ts 9s 2d", "", ""]


@pytest.mark.parametrize(
    ("changes", "field", "cause"),
    [
        ({"pot": ""}, "pot", "Fill this in"),
        ({"stack": "lots"}, "stack", "'lots'"),
        ({"board": "Kh 9d"}, "board", "3 to 5"),
        ({"range": ["AA", "KhKd"]}, "range-1", "no hand left"),
        ({"bets": "big"}, "bets", "'big' is not a size"),
        ({"accuracy": "50%"}, "accuracy", "'50%'"),
        ({"rake": "200%"}, "rake", "200"),
    ],
)
def test_a_mistake_in_a_link_stands_beside_its_field(visit, changes, field, cause):
    assert cause in visit(SOLUTION, **RIVER | changes).mistakes()[field]


def test_a_plus_that_a_link_lost_is_offered_back_before_solving(visit):
    page = visit(f"{SOLUTION}?range=QQ+&range=JJ&{urlencode(TERMS)}")
    assert page.follow("Read it as").text("#range-0") == "QQ+"


def test_a_line_or_a_cell_that_is_not_there_is_named(solved, visit):
    assert "the moves there are check, bet 100" in solved(line="bet 7").text("#line-mistake")
    assert "'72o' is not in the range" in visit(SOLUTION, **RIVER, cell="72o").text(".mistake")


@pytest.mark.skipif(poker_domain.ENGINE != "native", reason="a flop needs the C engine")
def test_a_spot_past_the_memory_is_refused_with_the_sizes_to_drop(visit, client, started):
    assert "limit is 500 MB: without the raise" in visit(SOLUTION, **TOO_LARGE).mistakes()["bets"]
    body = {"ranges" if key == "range" else key: value for key, value in TOO_LARGE.items()}
    refusal = client.post(API, json=body)
    assert (refusal.status_code, refusal.json()["argument"], started) == (422, "bets", [])


def test_without_the_c_engine_the_page_offers_only_rivers(visit, monkeypatch):
    monkeypatch.setattr(poker_domain, "ENGINE", "portable")
    form = visit(SOLUTION, **RIVER | {"board": "Kh 9d 7c"})
    assert "only rivers" in form.text("#only-rivers")
    assert "only rivers" in form.mistakes()["board"]
    assert form.texts("#ranges nav a") == ["Try a river"]


def test_a_solve_out_of_time_says_so_and_its_link_holds_its_iterations(
    solved, started, monkeypatch
):
    monkeypatch.setattr(solver_work, "seconds", 0)
    page = solved()
    assert "ran out of its" in page.text("#ended-early")
    assert "iterations=1" in page.url
    assert page.follow("Bet 100").all("#ended-early")
    assert len(started) == 1
    solver_work.seconds = 60
    assert not page.follow("Solve again").press("Solve").all("#ended-early")


def test_a_running_solve_is_followed_and_stopped_and_holds_up_nothing(client, endless):
    with ThreadPoolExecutor() as visitors:
        solving = visitors.submit(client.post, SOLUTION, params=RIVER | {"run": "mine"})
        assert endless.wait(20)
        assert client.get(f"{SETUP}/runs/mine").json()["text"] == "Iterations: 1"
        assert client.get("/poker?hand=AhAd&hand=KhKd&board=2c7d9s").status_code == 200
        client.post(f"{SETUP}/runs/mine")
        assert "ended-early" in solving.result().text


def test_a_solve_ends_and_is_not_kept_when_its_visitor_leaves(app, endless, solves):
    async def leave():
        await asyncio.to_thread(endless.wait, 20)
        return {"type": "http.disconnect"}

    async def send(_):
        pass

    query = urlencode(RIVER, doseq=True).encode()
    scope = {"type": "http", "method": "POST", "path": SOLUTION, "headers": []}
    asyncio.run(app(scope | {"query_string": query}, leave, send))
    assert endless.is_set()
    assert (solves.kept.entries, solves.runs) == ({}, {})


def test_a_full_queue_refuses_and_a_stopping_server_ends_the_rest(client, endless):
    admitted = limits.SOLVER_WORK.places // 2
    with ThreadPoolExecutor(admitted + 1) as visitors:
        asked = [visitors.submit(client.post, API, json=BODY) for _ in range(admitted + 1)]
        try:
            assert "busy" in next(as_completed(asked, 20)).result().json()["message"]
            server_is_stopping.set()
            messages = [each.result().json()["message"] for each in asked]
        finally:
            server_is_stopping.clear()
    assert messages.count("the server is stopping") == admitted


@pytest.mark.parametrize(("limit", "most"), [("most", 2), ("size", 2.5)])
def test_the_solution_that_was_longest_unused_makes_way(client, started, monkeypatch, limit, most):
    each = poker_domain.memory_to_solve(**BODY) if limit == "size" else 1
    kept = client.app.state.solves.kept
    monkeypatch.setattr(kept, "limit", kept.limit._replace(**{limit: most * each}))
    for pot, solves_so_far in [(100, 1), (101, 2), (100, 2), (102, 3), (100, 3), (101, 4)]:
        client.post(API, json=BODY | {"pot": pot, "max_iterations": 2})
        assert len(started) == solves_so_far


def test_the_api_gives_a_node_and_a_hands_reasons(client):
    body = BODY | {"line": "bet 100", "hand": "QsQh"}
    answer = client.post(f"{API}?explain=true&lang=fr", json=body).json()
    assert answer["values"] == pytest.approx([75, 25], abs=0.2)
    assert answer["node"]["frequencies"] == pytest.approx([0.5, 0.5], abs=0.01)
    reasons = poker_domain.solve(**BODY).at("bet 100").explain("fr", hand="QsQh")
    assert answer["explanation"].endswith(reasons)


def test_the_api_refuses_a_wrong_line_without_solving(client, started):
    assert client.post(API, json=BODY | {"line": "bet 7"}).json()["argument"] == "line"
    assert not started


def test_money_is_not_given_the_solution_of_the_same_number_of_chips(client):
    bodies = [BODY | {"pot": pot, "bets": "33.3%", "max_iterations": 1} for pot in (100, "100.00")]
    bets = [client.post(API, json=body).json()["node"]["moves"][1] for body in bodies]
    assert bets == ["bet 33", "bet 33.30"]
