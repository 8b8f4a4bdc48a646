import json

import pytest

from poker_domain import VARIANTS, Game, History, HistoryError, Stakes, Variant, decide
from poker_domain.histories.shared_hand import FIGURES, FLAGS, LISTS, SITES_OWN_GAMES
from poker_domain.histories.transcript import Transcript

NAMES = ["Ana", "Bo", "Cy"]


def called_down(variant, **options):
    """Every card is known. The first to act folds, and the others go to the showdown."""
    stud = Stakes([], "fixed-limit", ante=1, bring_in=1, small_bet=2)
    stakes = stud if Variant.named(variant).is_stud else Stakes([1, 2])
    game = Game([100] * 3, stakes, variant, seed=1, names=NAMES, **options)
    has_folded = False
    while turn := game.turn:
        folds = turn.is_betting and turn.call and turn.kind != "bring_in" and not has_folded
        has_folded = has_folded or folds
        game.act("fold" if folds else decide(game.view(turn.seat), "caller").move)
    return game


def cards_in(text):
    actions = json.loads(text)["actions"]
    return {card for _, _, value in actions if isinstance(value, str) for card in value.split()} - {"??"}  # fmt: skip


@pytest.mark.parametrize("variant", [*VARIANTS, *SITES_OWN_GAMES.values()], ids=lambda v: getattr(v, "name", v))  # fmt: skip
@pytest.mark.parametrize("seat", [0, None])
def test_a_shared_hand_holds_just_the_cards_that_its_sender_saw(variant, seat):
    game = called_down(variant)
    whole, view = History.from_game(game, 7), game.view(seat)
    text = whole.share(seat)
    public = [card for event in view.events for card in event.cards]
    assert cards_in(text) == set(map(str, [*public, *view.dealt]))
    shared = History.from_shared(text)
    assert (shared.title(), shared.net, shared.hero, shared.findings) == (whole.title(), whole.net, seat, ())  # fmt: skip
    assert shared.share() == text


def test_wild_cards_and_larger_hands_are_shared_but_a_variant_of_ones_own_is_not():
    for game in (called_down("holdem", wild="2 Jk"), called_down(Variant.named("omaha").with_hand_size(5))):  # fmt: skip
        hand = History.from_game(game)
        assert History.from_shared(hand.share()).rules == hand.rules
    own = Variant("ours", Variant.named("holdem").streets)
    with pytest.raises(HistoryError, match="cannot be shared"):
        History.from_game(called_down(own)).share()


def test_a_frame_says_which_cards_the_table_has_seen():
    hand = History.from_game(called_down("stud"))
    seen = [set() for _ in NAMES]
    for frame in hand.frames:
        if frame.event.kind in ("up_cards", "show"):
            seen[frame.event.seat].update(frame.event.cards)
        assert [set(cards) - {None} for cards in frame.shown] == seen
    assert max(map(len, seen)) == 7


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2}, {"hero": 3}, {"seats": [["Ana", 5]]}, {"posts": [["gift", 0, 1]]}, {"more": 1},
        {"actions": [["raise", 0, None]]}, {"actions": [["chat", 0, 1]]}, {"actions": [["fold", 3, None]]},
        {"actions": [["street", 2, "As Kd Qh"]]}, {"audit": {"source": "text"}}, {"game": ["go", 2, ""]},
    ],
    ids=str,
)  # fmt: skip
def test_a_damaged_hand_is_refused(change):
    document = json.loads(History.from_game(called_down("holdem")).share())
    with pytest.raises(HistoryError, match="damaged"):
        History.from_shared(json.dumps(document | change))


def test_each_thing_that_a_record_may_say_is_either_shared_or_withheld():
    """A new field that the audit reads must be shared, or a link's hand would break the rules."""
    withheld = set(Transcript._field_defaults) - {"time", "summary_board", *FLAGS, *FIGURES, *LISTS}
    assert withheld == {
        "table", "tournament", "tournament_note", "may_lack_payments", "lasting_names", "source", "log",
        "unclaimed",
    }  # fmt: skip


def test_frames_as_seen_are_the_same_whatever_an_opponent_shows_later():
    def hand(opponents):
        game = Game([100] * 2, Stakes([1, 2]), hands=["QsQd", opponents], board="2h 7h 9c Js 3s")
        game.act("raise 100"), game.act("call")
        return History.from_view(game.view(0))

    behind, ahead = hand("AcAd"), hand("8c8d")
    shows = next(at for at, frame in enumerate(behind.frames) if any(frame.shown[1]))
    assert behind.frames_as_seen[:shows] == ahead.frames_as_seen[:shows]
    assert behind.frames[:shows] != ahead.frames[:shows]
    assert behind.frames_as_seen[shows].equities == behind.frames[shows].equities


@pytest.mark.parametrize("variant", ["stud", "five-card-draw"])
def test_a_frame_as_seen_holds_no_card_of_an_opponent_before_it_is_face_up(variant):
    face_up = {None}
    for frame in History.from_view(called_down(variant).view(0)).frames_as_seen:
        face_up.update(frame.event.cards)
        assert {card for hand in frame.hands[1:] for card in hand} <= face_up
