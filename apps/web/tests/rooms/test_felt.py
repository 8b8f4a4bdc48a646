"""One felt draws a room's table, the replay of a hand and the showdown page."""

import pytest

from croupier_web.http.pages import ENVIRONMENTS
from croupier_web.rooms.pages import scenes


def marks_of(cards):
    """Give each card as "raised", "dimmed" or "plain". The replayer stars none."""
    marks = {"best": "raised", "deciding": "raised", "idle": "dimmed"}
    return {card["data-card"]: marks.get(card["class"][-1], "plain") for card in cards}


def drawing_of(page):
    seats = {seat["data-name"]: marks_of(seat.select("[data-card]")) for seat in page.all(".seat")}
    return seats, marks_of(page.all(".board [data-card]"))


@pytest.mark.parametrize("variant", ["holdem", "omaha-hi-lo", "stud"])
def test_a_showdown_looks_the_same_on_all_three_pages(open_room, visit, monkeypatch, variant):
    monkeypatch.setattr(scenes, "STREET_SECONDS", 1e-9)
    room = open_room("Ana", "Bo", variant=variant, limit="no-limit")
    room.play_hand("all in")
    seats, board = in_room = drawing_of(visit(room.page))
    assert "raised" in [mark for cards in (board, *seats.values()) for mark in cards.values()]

    assert drawing_of(visit(f"{room.page}/hands/1", step=999)) == in_room
    hands = [" ".join(cards) for cards in seats.values()]
    typed = visit("/poker", name=list(seats), hand=hands, board=" ".join(board), variant=variant)
    assert drawing_of(typed) == in_room


def test_one_template_draws_pokers_seats_and_boards():
    loader = ENVIRONMENTS["en"].loader
    sources = {
        name: loader.get_source(ENVIRONMENTS["en"], name)[0]
        for name in loader.list_templates()
        if "poker" in name or "histories" in name
    }
    for markup in ('class="seat ', 'class="cards board"'):
        assert [name for name, source in sources.items() if markup in source] == ["poker/felt.html"]


def test_a_bet_that_nobody_called_is_not_shown_as_won(open_room, visit, monkeypatch):
    monkeypatch.setattr(scenes, "STREET_SECONDS", 1e-9)
    room = open_room("Ana", "Bo")
    room.play_hand("fold")
    assert visit(room.page).texts(".seat .bet") == ["Wins 2"]
    room.play_hand("all in")  # With stacks of 199 and 201.
    page = visit(room.page)
    assert page.texts(".seat .returned") == ["2 returned, uncalled"]
    assert page.texts(".seat .bet") in (["Wins 398"], ["Wins 199"] * 2)
    assert len(page.all(".winner")) == len(page.all(".seat .bet"))
