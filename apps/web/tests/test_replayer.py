"""The replayer and the review, as any route may draw them."""

import re

import pytest
from fastapi import Request

from croupier_web.app import create_app
from croupier_web.histories.chart import round_numbers
from croupier_web.histories.responses import Link, render_replay
from croupier_web.histories.reviewing import render_review
from croupier_web.histories.stores import SharedStore
from croupier_web.histories.writing import Writer
from poker_domain import VARIANTS, Game, History, Stakes, Store, Variant, decide

NAMES = ["Ana", "<b>Bo</b>"]


def all_in(board="2h 7h 9c Js 3s", **options):
    game = Game(
        [100, 100], Stakes([1, 2]), names=NAMES, hands=["AsAd", "KhQh"], board=board, **options
    )
    game.act("raise 100")
    game.act("call")
    return History.from_view(game.view(0), 7)


def called_down(variant, players):
    stakes = Stakes([], "fixed-limit", ante=1, bring_in=1, small_bet=2)
    stakes = stakes if Variant.named(variant).is_stud else Stakes([1, 2])
    game = Game([100] * players, stakes, variant, seed=1)
    while game.turn:
        game.act(decide(game.view(game.turn.seat), "caller").move)
    return History.from_view(game.view(1))


@pytest.fixture(scope="module")
def app():
    app = create_app()

    @app.get("/session/hand")
    def one_hand(request: Request):
        return render_replay(request, app.state.hand, links=[Link("Back", "/session")])

    @app.get("/session")
    def session(request: Request):
        return render_review(request, SharedStore(Store.temporary([app.state.hand])).open)

    return app


@pytest.fixture
def replay(app, visit):
    def replay(hand, **query):
        app.state.hand = hand
        return visit("/session/hand", **query)

    return replay


def press(page, label):
    """The form has no action, so that it keeps the address of whichever route drew it."""
    button = page.html.find("button", attrs={"aria-label": label})
    kept = {field["name"]: field["value"] for field in page.html.select("#controls input")}
    response = page.client.get(page.response.url.copy_with(params=kept | {"step": button["value"]}))
    return type(page)(page.client, response)


def test_a_hand_opens_as_it_is_dealt_with_the_heros_cards_and_equity(replay):
    page = replay(all_in())
    assert page.text(".sentence").startswith("Preflop")
    assert page.cards(".ring [data-card]") == {"As", "Ad"}
    assert [re.search(r"\d+", share)[0] for share in page.texts(".equity")] == ["85"]  # Any hand.
    assert page.text(".related a") == "Back"


def test_the_buttons_step_without_script_and_keep_the_query(replay):
    page = press(press(replay(all_in(), table="x"), "Next move"), "Next move")
    assert "calls 98" in page.text(".sentence")
    assert "needs 49.00%" in page.text(".sentence")
    page = press(page, "Next street")
    assert page.cards(".boards [data-card]") == {"2h", "7h", "9c"}
    assert page.text(".pot") == "Pot of 200"
    assert "table=x" in page.url
    assert press(page, "Previous street").text(".sentence").startswith("Preflop")


def test_the_last_step_gives_the_verdict_and_raises_the_winning_cards(replay):
    page = replay(all_in(), step=999)
    assert "Ana wins with a pair of aces" in page.text(".sentence")
    assert page.cards(".ring .best") == {"As", "Ad", "Js", "9c", "7h"}
    assert page.texts(".state") == ["+100", "−100"]
    assert "needs 49.00%" in page.texts(".hindsight")[0]
    assert page.texts(".hindsight")[1].startswith("Preflop · Equity: Ana 82.")


def test_each_of_several_boards_is_drawn(replay):
    assert len(replay(all_in("", runs=3, seed=1), step=999).all(".boards .cards")) == 3


def test_a_name_stays_text(replay):
    page = replay(all_in())
    assert page.texts(".seat h3") == NAMES
    assert not page.html.select("main b")


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_is_replayed_to_its_verdict(replay, variant):
    hand = called_down(variant, 2)
    page = replay(hand, step=999)
    assert page.text(".sentence") == " ".join(hand.settlement.explain().splitlines())
    assert page.cards(".at-s [data-card]") == set(map(str, hand.hands[1]))


@pytest.mark.parametrize("players", [3, 9])
def test_each_player_has_a_place_of_their_own(replay, players):
    seats = replay(called_down("holdem", players)).all(".ring > ul")
    assert len({seat["class"][0] for seat in seats}) == players


def test_a_review_leads_to_its_hands_at_the_callers_address(app, visit):
    app.state.hand = all_in("2h 7h 9c Jh 3s")
    page = visit("/session")
    assert page.texts(".figures dd > .amount") == ["−100", "+65", "−165", "0"]
    assert page.texts(".notable summary") == ["Biggest pots", "Bad beats"]
    [address] = {link["href"] for link in page.all(".notable a")}
    assert (address[:14], visit(address).text("h1")[:6]) == ("/session?hand=", "Hand 7")
    assert page.html.select_one("polyline.result")["points"] == "0.0,50.0 100.0,100.0"


@pytest.mark.parametrize(
    ("low", "high", "numbers"),
    [(-30, 170, "-50 0 50 100 150 200"), (0, 0.42, "0.00 0.10 0.20 0.30 0.40 0.50")],
)
def test_an_axis_covers_its_range_in_round_numbers(low, high, numbers):
    assert " ".join(map(str, round_numbers(low, high))) == numbers


def test_only_a_certainty_is_written_as_one():
    percent = Writer("en").percent
    assert [percent(1), percent(0.9999), percent(0, exact=False)] == ["100%", ">99.9%", "<0.1%"]
    assert Writer("fr").percent(0.4567, exact=False).startswith("~45,7")
