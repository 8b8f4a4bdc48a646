"""The coach in the replayer, on the review page and in the API, and its links to the solver."""

import sqlite3
from dataclasses import replace
from threading import Event, Thread

import pytest
from fastapi.testclient import TestClient

import poker_domain as poker
from croupier_web.app import create_app
from croupier_web.histories import answers, leaks
from croupier_web.histories.sharing import address_of
from croupier_web.histories.stores import SharedStore
from croupier_web.http.links import link, pack
from croupier_web.limits import MAX_LINK_LENGTH
from croupier_web.solver.form import solver_address
from poker_domain.coaching import gradebook

from .conftest import Page
from .hand_histories import MARKUP, NARROW_RANGES, folded_nuts

pytestmark = pytest.mark.skipif(poker.ENGINE != "native", reason="a flop needs the C engine")

RANGES = poker.StartingRanges.load(NARROW_RANGES.encode())
GRADED = link("", [("coach", 1), ("ranges", NARROW_RANGES)]).replace("?", "&")
COACH_VIEW = link("", [("view", "coach"), ("ranges", NARROW_RANGES)])
THREE_HANDS = "".join(map(folded_nuts, (1, 2, 3)))


def hand_of(text):
    return next(poker.read_histories(text.encode())).result


HAND = hand_of(folded_nuts(1))


def solved(client, address):
    return Page(client, client.post(address))


def forbid_grading(monkeypatch):
    monkeypatch.setattr(poker, "coach", None)
    monkeypatch.setattr(gradebook, "coach", None)


def test_a_replay_grades_on_request_and_opens_at_the_costliest_mistake(visit, monkeypatch):
    with monkeypatch.context() as patch:
        forbid_grading(patch)
        page = visit(address_of(HAND))
    page = page.press("Grade the choices", ranges=NARROW_RANGES)
    grades = poker.coach(HAND, ranges=RANGES).grades
    assert page.text(".caption .sentence") == "Ana folds"
    assert grades[-1].explain_verdict() in page.text(".caption .graded")
    assert page.text(".grade .made").startswith("Folding played 0.00 bb")
    assert page.texts(".grade thead th")[1] == "Estimated worth"
    assert "~" not in page.text(".grade table")
    assert "Mistakes: " in page.text("#total")
    assert page.texts(".choices .graded > :last-child") == [g.explain_verdict() for g in grades]
    assert page.texts(".story button:has(.costly)")[-1] == "Ana folds !Mistake"

    forbid_grading(monkeypatch)
    page = page.press("Previous move")
    assert (page.all(".grade"), len(page.all(".choices li"))) == ([], len(grades))


def test_a_hand_without_a_mistake_says_so_and_opens_at_its_first_grade(visit):
    game = poker.Game([200, 200], poker.Stakes([1, 2]), hands=["7c2d", "AsAh"])
    for move in "raise 6", "all in", "call":
        game.act(move)
    page = visit(address_of(poker.History.from_view(game.view(1))) + "&coach=1")
    assert page.all(".choices .graded")[0]["class"] == ["graded", "ungraded"]
    assert page.all(".grade-verdict .graded.sound")
    assert "1 of 2" in page.text("#total")


def test_a_grades_spot_is_drilled_in_its_hands_big_blinds(client):
    spot = poker.Spot(["KK, 43s", "QQ"], "Ks 9h 5d 2c 7h", 70, 70)
    grade = replace(poker.coach(HAND, ranges=RANGES).grades[-1], spot=spot, line="", big_blind=7)
    page = solved(client, solver_address(grade)).press("Drill this spot", seed="1")
    assert page.text(".setting").endswith("counted as 7")


def test_a_choice_without_a_grade_says_why_and_has_no_spot(visit):
    game = poker.Game([100, 100], poker.Stakes([1, 2]), "omaha", seed=1)
    game.act("raise 4")
    game.act("fold")
    page = visit(address_of(poker.History.from_view(game.view(1))) + "&coach=1&turn=0")
    assert page.text(".grade-verdict .ungraded > :last-child") == "Raising to 4 has no grade"
    assert "no-limit hold'em" in page.text(".reasons")
    assert not page.all(".grade :is(a, table)")


def test_a_proof_gives_only_a_bound_so_it_lists_no_worth(visit):
    hands, board = ["AsKs2c2d", "7h7d8c9c"], "Qs Js Ts 3d 4h"
    game = poker.Game([99, 99], poker.Stakes([1, 2]), "omaha", hands=hands, board=board)
    for move in ["call", *["check"] * 6, "bet 4", "fold"]:
        game.act(move)
    page = visit(address_of(poker.History.from_view(game.view(0))) + "&coach=1")
    assert "at least" in page.text(".grade-verdict .graded.costly")
    assert not page.all(".grade table")


def test_grades_show_no_card_that_the_viewer_did_not_see(visit):
    def page_for(bo, viewer):
        game = poker.Game([9, 9], poker.Stakes([1, 2]), hands=["AsKs", bo], names=["Ana", "Bo"])
        game.act("raise 9")
        game.act("fold")
        return visit(address_of(poker.History.from_game(game), viewer) + "&coach=1")

    assert page_for("QhQd", "Ana").response.text == page_for("7c2d", "Ana").response.text
    assert page_for("QhQd", "Ana").all(".grade")
    assert "spectator" in page_for("QhQd", None).text("#grades")


@pytest.mark.parametrize(
    ("field", "text"), [("prizes", "lots"), ("prizes", "20/80"), ("ranges", '[players]\nBo = "ZZ"')]
)
def test_assumptions_that_cannot_be_used_are_refused_beside_their_field(visit, upload, field, text):
    review = upload(THREE_HANDS).url + link("", [("view", "coach"), (field, text)])
    for page in visit(address_of(HAND)).press("Grade the", **{field: text}), visit(review):
        assert list(page.mistakes()) == [field]
        assert not page.all(".grade, #grading")


def test_each_streets_link_gives_the_figures_of_its_grade(client, visit):
    for grade in poker.coach(HAND, ranges=RANGES).grades[1:]:
        page = visit(f"{address_of(HAND)}{GRADED}&turn={grade.turn}")
        page = page.follow("Open this spot").press("Solve")
        worth = [
            float(text.replace("\N{MINUS SIGN}", "-")) for text in page.texts("#values strong")
        ]
        assert worth == pytest.approx([each / 10 for each in grade.values.values()], abs=0.0051)
        assert page.text("#title-hands") == "The hands of AKs"


def test_a_flops_quick_solve_ends_with_the_flop_until_it_is_solved_in_full(client):
    address = solver_address(poker.coach(HAND, ranges=RANGES).grades[1])
    page = solved(client, f"{address}&line=check,check")
    assert not page.all(".cards-to-pick")
    assert "in full" in solved(client, f"{address}&line=check,check,3c").text(".mistake")
    assert page.follow("Solve it in full").press("Solve").all(".cards-to-pick")


def test_a_link_holds_the_longest_ranges_with_prizes_and_other_stacks(client):
    board = "Qs Js 2d 3c Ts"
    hands = ["".join(map(str, cards)) for cards in poker.Range("random").without(board)]
    text = ",".join(f"{hand}:0.{11 + at * at % 89}" for at, hand in enumerate(hands))
    spot = poker.Spot([text] * 2, board, 20, [30, 45], prizes=[50, 30, 20], other_stacks=[60, 7])
    grade = replace(poker.coach(HAND, ranges=RANGES).grades[-1], spot=spot, line="")
    address = solver_address(grade)
    assert len(address) < MAX_LINK_LENGTH / 3
    page = solved(client, address)
    assert spot in [each.spot for each in client.app.state.solves.kept.values()]
    form = page.follow("Change the spot")
    assert [*map(form.value, ("stack", "prizes", "other_stacks"))] == ["30/45", "50/30/20", "60/7"]


@pytest.mark.parametrize("packed", ["cut", pack(b"AA," * MAX_LINK_LENGTH), pack(b"AA\0KK\0QQ")])
def test_packed_ranges_are_checked(client, packed):
    assert client.get(f"/poker/solver/solution?ranges={packed}").status_code == 422


def test_a_review_lists_its_leaks_and_leads_to_each_mistake(visit, upload, monkeypatch):
    page = visit(upload(THREE_HANDS).url + COACH_VIEW)
    assert not page.all(".leaks")
    page = page.press("Grade these hands")
    assert "Hands: 3" in page.text("#so-far")
    assert not page.all("#start")

    forbid_grading(monkeypatch)
    page = page.follow("Folding too often to river bets")
    assert [text.split()[0] for text in page.texts("#costliest .graded > :last-child")] == [
        "Folding"
    ] * 3
    replay = page.follow("Hand 2")
    assert replay.text(".caption .sentence") == "Ana folds"
    assert replay.follow("Back to the review").texts("#costliest") == page.texts("#costliest")
    assert "Hands: 3" in page.press("Apply", within="#filters", cards="AKs").text("#so-far")


def test_a_run_goes_on_turn_by_turn_and_a_stores_file_keeps_its_grades(tmp_path, monkeypatch):
    with poker.Store(sqlite3.connect(path := tmp_path / "hands.db")) as store:
        store.add([poker.HistoryFile("hands", poker.read_histories(THREE_HANDS.encode()), "", "")])
    monkeypatch.setattr(leaks, "COACH_TURN_SECONDS", 0)
    address = f"/poker/review/store{COACH_VIEW}"
    for done in 1, 2:
        app = create_app(store=path)
        with TestClient(app, "http://localhost", client=("127.0.0.1", 1)) as client:
            page = Page(client, client.post(f"{address}&grade=briefly"))
            assert page.all("progress")[0]["value"] == str(done)
            assert page.all("#costliest small")[0].text.split()[:2] == ["Hand", "3"]
            assert "grade=" not in page.html.body["data-query"]


def test_a_store_serves_other_pages_while_a_hand_is_graded(client, upload, monkeypatch):
    address, has_begun, may_end = upload(THREE_HANDS).url, Event(), Event()

    def slow_coach(hand, seat, *_, **__):
        has_begun.set()
        assert may_end.wait(20)
        return poker.Coaching(seat, "Ana", ())

    monkeypatch.setattr(gradebook, "coach", slow_coach)
    (run := Thread(target=client.post, args=[f"{address}?view=coach&grade=1"])).start()
    assert has_begun.wait(20)
    assert client.get(address).status_code == 200
    may_end.set()
    run.join()
    assert "failed" not in client.get(f"{address}?view=coach").text


def test_a_visitor_who_leaves_is_no_failure_of_the_hand_under_way():
    def has_left():
        if next(calls) > 1:
            raise ConnectionError

    calls, shared = iter(range(10**6)), SharedStore(poker.Store.temporary([HAND]))
    with shared.open() as store:
        with pytest.raises(ConnectionError):
            poker.coach_review(store, executor=shared, should_stop=has_left)
        review = poker.coach_review(store, kept_only=True)
    assert (review.pending, review.failures) == (1, ())


def test_a_name_stays_text_in_a_grade(visit):
    ranges = NARROW_RANGES.replace("Bo", f'"{MARKUP}"')
    page = visit(address_of(hand_of(folded_nuts(1, MARKUP)))).press("Grade the", ranges=ranges)
    assert MARKUP in page.text(".assumed")
    assert not page.html.select("main img")


def test_the_api_grades_one_hand_as_its_schema_says(client):
    def ask(**query):
        return client.post("/api/poker/histories/coach", params=query, content=THREE_HANDS)

    answer = ask(hand=2, ranges=NARROW_RANGES, explain=True, lang="fr").json()
    answers.HandCoached.model_validate(answer)
    coaching = poker.coach(HAND, ranges=RANGES)
    assert [each["loss"] for each in answer["grades"]] == [each.loss for each in coaching.grades]
    assert answer["grades"][-1]["link"] == solver_address(coaching.grades[-1])
    assert answer["explanation"] == coaching.explain("fr")
    assert ask().json()["argument"] == "hand"
    for key in "player", "prizes", "ranges":
        assert ask(hand=2, **{key: "x"}).json()["argument"] == key
