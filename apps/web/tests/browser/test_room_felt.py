"""What the table says of a hand or a round."""

from itertools import cycle

import pytest

from ceelo_domain import Throw
from croupier_web.rooms import autoplay, moves, settings
from croupier_web.rooms.pages import scenes
from poker_domain.play.table import state

pytestmark = pytest.mark.exhaustive

SEED = 1  # Its first hand has one winner at hold'em, and one low at Omaha.


@pytest.fixture
def dice(monkeypatch):
    """`dice("456", "123")` has the server throw these, over and over."""

    def dice(*throws):
        coming = cycle(throws)
        monkeypatch.setattr(Throw, "roll", lambda _: Throw(*map(int, next(coming))))

    return dice


@pytest.fixture
def same_cards(monkeypatch):
    new_key = state.new_key
    monkeypatch.setattr(state, "new_key", lambda _, purpose: new_key(SEED, purpose))


def test_a_showdown_names_the_low_and_keeps_the_chips_of_one_who_folded(open_room, page_of, expect, same_cards):  # fmt: skip
    room = open_room("Ana", "Bo", "Cy", "Di", "Ed", variant="omaha-hi-lo")
    room.move("Ana", "deal"), room.move("Cy", "fold")
    room.play_until_turn_of(None)
    cy, view = page_of(room, "Cy"), room.live.room.game.view(None)
    [seat] = view.result.pots[0].low_winners
    low = view.result.low_hands[seat].explain()
    expect(cy.locator(f"[data-name={view.names[seat]}]")).to_contain_text(low)
    expect(cy.locator(".seat.me .chips")).to_have_text("Chips 200")
    for shown in (".seat.me", "#verdict"):
        expect(cy.locator(shown)).to_be_in_viewport(ratio=1)


def test_a_call_or_a_raise_says_when_it_is_all_in(open_room, page_of, button, expect):
    room = open_room("Ana", "Bo")
    room.move("Ana", "deal")
    ana, bo = page_of(room, "Ana"), page_of(room, "Bo")
    expect(ana.locator("[form=raise]")).to_have_text("Raise to 4")
    button(ana, "All in").click()
    button(ana, "Raise to 200 All in").click()
    expect(bo.locator("[value=call]")).to_have_text("Call 198 All in")


def test_the_ledger_and_the_hands_wait_for_the_last_card_of_an_all_in(open_room, page_of, expect, monkeypatch, same_cards):  # fmt: skip
    monkeypatch.setattr(scenes, "STREET_SECONDS", 1_000)
    room = open_room("Ana", "Bo")
    room.play_hand("all in")
    bo = page_of(room, "Bo")
    for chips, hands in [(["200", "200"], 0), (["400", "0"], 1)]:
        bo.goto(f"{room.page}/ledger")
        expect(bo.locator("td:nth-child(3)")).to_have_text(chips)
        bo.goto(f"{room.page}/hands")
        expect(bo.locator(".night li")).to_have_count(hands)
        room.live.result_at -= 3_000


def test_the_clock_finishes_the_turn_of_a_banker_whose_dice_do_not_score(open_room, page_of, expect, monkeypatch, dice):  # fmt: skip
    monkeypatch.setattr(settings, "MIN_CLOCK_SECONDS", 1)
    # The others never run out of time, so that the result stays on the table.
    time_out = moves.time_out
    monkeypatch.setattr(moves, "time_out", lambda room: room.game.turn == "Ana" and time_out(room))
    dice("124", "135", "456")
    room = open_room("Ana", "Bo", "Cy", game="ceelo", rules="bank")
    room.move("Ana", "deal"), room.move("Bo", "stake 5"), room.move("Cy", "stake 5")
    bo = page_of(room, "Bo")
    room.hosting("change", settings={"clock": 1})
    expect(bo.locator(".felt")).to_contain_text("Ana, the banker, wins at once with 4-5-6")


def test_a_round_that_loses_its_banker_is_declared_void(open_room, page_of, expect, dice):
    dice("456")
    room = open_room("Ana", "Bo", "Cy", game="ceelo", rules="bank")
    for move in ("deal", "stake 5", "stake 5", "throw", "stake 5", "stake 5"):
        room.move(room.turn() or "Ana", move)
    room.move("Bo", "sit out"), room.join("Di")
    cy = page_of(room, "Cy")
    expect(cy.locator(".result")).to_have_text("The round is void, and the stakes are given back")
    expect(cy.locator(".game")).to_have_text("Bank · Round 2")


def test_a_bot_that_loses_its_last_chip_at_dice_buys_in_again(open_room, page_of, expect, monkeypatch, dice):  # fmt: skip
    monkeypatch.setattr(autoplay, "BOT_SECONDS", 0)
    monkeypatch.setattr(autoplay, "BOT_SECONDS_AFTER_RESULT", 0)
    dice("456")
    room = open_room("Ana", "Bo", game="ceelo", rules="bank", bots=1, chips=1)
    room.hosting("add_chips", name="Bo", chips=100)
    ana = page_of(room, "Ana")
    room.move("Ana", "deal")
    for name, move in [("Bo", "stake 1"), ("Ana", "throw")]:
        expect(ana.locator("#awaited")).to_contain_text(name)
        room.move(name, move)
    expect(ana.locator("#log")).to_contain_text("Bot 1 adds 1 chip")


def test_a_rounds_explanation_stays_until_the_next_throw(open_room, page_of, expect, dice):
    dice("226", "225")
    room = open_room("Ana", "Bo", game="ceelo")
    for move in ("deal", "stake 5", "stake 5", "throw", "throw", "stake 5", "stake 5"):
        room.move(room.turn() or "Ana", move)
    bo = page_of(room, "Bo")
    expect(bo.locator(".result")).to_contain_text("Round 1: Ana wins with a point of 6")
    room.move("Ana", "throw")
    expect(bo.locator(".result")).to_have_count(0)


def test_an_empty_stake_is_asked_for(open_room, page_of, button, expect):
    room = open_room("Ana", "Bo", game="ceelo")
    room.move("Ana", "deal")
    ana = page_of(room, "Ana")
    ana.fill("[name=amount]", "")
    button(ana, "Place the stake").click()
    expect(ana.locator("#refusal")).to_have_text("Say how many chips to stake")


def test_the_television_shows_large_odds_and_whole_names(open_room, page_of, expect):
    room = open_room("Ana", "Wolfeschlegelsteinhausen", game="ceelo", rules="bank", bots=7)
    room.move("Ana", "deal"), room.hosting("pause")
    television = page_of(room, None, "desktop", "/tv", viewport={"width": 1920, "height": 1080})
    expect(television.locator(".chances table")).to_be_in_viewport(ratio=1)
    sizes = television.locator(".chances :is(th, td, caption, small)").evaluate_all("all => all.map(each => parseFloat(getComputedStyle(each).fontSize))")  # fmt: skip
    assert min(sizes) > 20
    is_whole = "each => each.getClientRects().length === 1 && each.scrollWidth <= each.clientWidth"
    for names in (".seat bdi", ".chances tbody th"):
        assert television.locator(names).evaluate_all(f"all => all.every({is_whole})")


def test_three_players_see_the_level_beside_a_showdown(open_room, page_of, expect, monkeypatch, same_cards):  # fmt: skip
    monkeypatch.setattr(scenes, "STREET_SECONDS", 1e-9)
    room = open_room("Ana", "Bo", "Cy", buy_in=20)
    room.move("Ana", "deal"), room.move("Cy", "all in"), room.move("Ana", "fold")
    room.move("Bo", "call")
    ana = page_of(room, "Ana")
    for shown in ("#verdict", "#level", ".seat.me"):
        expect(ana.locator(shown)).to_be_in_viewport(ratio=1)


def test_a_long_verdict_does_not_push_the_winner_off_the_screen(open_room, page_of, expect, monkeypatch, same_cards):  # fmt: skip
    monkeypatch.setattr(scenes, "STREET_SECONDS", 1e-9)
    room = open_room("Ana", "Bo", "Cy", "Di", "Ed", "Flo", variant="omaha-hi-lo")
    for chips, name in enumerate(room.tokens, 1):
        room.hosting("add_chips", name=name, chips=chips)
    room.play_hand("all in")
    ana = page_of(room, "Ana")
    for shown in (ana.locator(".seat").first, ana.locator("#verdict p").first):
        expect(shown).to_be_in_viewport(ratio=0.95)


def test_those_who_folded_do_not_overlap_on_the_television(open_room, page_of):
    room = open_room("Ana", "Bo", *(f"Player with a long name{n}" for n in range(7)))
    room.move("Ana", "deal")
    while name := room.turn():
        room.move(name, "call" if name in ("Ana", "Bo") else "fold")
    seats = page_of(room, None, "desktop", "/tv").locator(".out-of-pot .seat")
    assert seats.count() in (7, 8)  # The loser may muck.
    assert seats.evaluate_all("all => all.every(each => each.scrollWidth <= each.clientWidth)")
