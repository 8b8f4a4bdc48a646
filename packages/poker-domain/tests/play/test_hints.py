"""A hint, and the odds on each street. Both may use only what the viewer knows."""

import json
import pickle
from decimal import Decimal

import pytest

from poker_domain import (
    VARIANTS,
    ArgumentError,
    Game,
    Stakes,
    Table,
    Variant,
    decide,
    equity,
    hint,
    odds_by_street,
)
from poker_domain.play.dealer import most_players
from poker_domain.play.estimates import equities

STAKES = Stakes(blinds=(1, 2))
LANGUAGES = ("en", "es", "fr")


def after(moves, hands, board="", variant="holdem", stacks=None, **options):
    game = Game(
        stacks or [200] * len(hands), STAKES, variant, 1, hands=hands, board=board, **options
    )
    for move in filter(None, moves.split(", ")):
        game.act(move)
    return game


def held(odds, seat):
    return [" ".join([str(card or "??") for card in each.hands[seat]]) for each in odds.streets]


def test_a_hint_gives_the_equity_and_the_pot_odds():
    view = after("raise 6, call, check, bet 8", ["AsKs", None], "Qs7s2d").view(0)
    found = hint(view)
    assert found.equity == pytest.approx(equity(["AsKs", "random"], "Qs7s2d").players[0].equity, abs=4 * found.std_error + 1e-12)  # fmt: skip
    assert (found.opponents, found.call, found.pot, found.pot_odds) == (1, 8, 28, 8 / 28)
    assert found.explain().endswith("A call of 8 plays for a pot of 28, so it needs 29%")
    assert pickle.loads(pickle.dumps(found)) == found == hint(view)


def test_pot_odds_leave_out_the_part_of_a_bet_that_a_short_stack_cannot_win():
    found = hint(after("all in", [None, None], stacks=[Decimal("20.50"), 200]).view(0))
    assert (found.call, found.pot) == (Decimal("18.50"), 41)
    assert json.loads(json.dumps(found.to_dict()))["pot"] == "41.00"


def test_a_hint_out_of_turn_has_no_pot_odds():
    found = hint(after("", ["AsAd", None, None]).view(0))
    assert (found.opponents, found.pot_odds) == (2, None)
    assert found.equity == pytest.approx(0.735, abs=4 * found.std_error + 0.001)


def test_a_hint_does_not_depend_on_hidden_cards():
    views = [after("", [other, "KsKd"]).view(1) for other in ("AsAd", "7c2d")]
    assert hint(views[0]) == hint(views[1])


def test_a_hint_in_a_draw_counts_the_cards_to_come_and_says_what_to_keep():
    found = hint(after("call, check", ["7s4d3c2hKs", None], variant="triple-draw").view(0))
    assert found.equity > 0.6
    assert found.explain().endswith("A sound play is to keep 7s 4d 3c 2h")


def test_only_a_player_in_a_hand_gets_a_hint():
    game = after("fold", [None] * 3)
    for view in (
        game.view(),
        game.view(2),
        after("fold", [None] * 2).view(0),
        Table(STAKES).view(),
    ):
        with pytest.raises(ArgumentError, match="still in a hand"):
            hint(view)


def test_shown_hands_have_their_exact_odds_on_each_street():
    odds = odds_by_street(after("all in, call", ["AsKs", "QhQd"], "2c7d9hJsKd").view())
    assert odds.streets[0].equities[0] == pytest.approx(0.4621, abs=4 * odds.streets[0].std_errors[0] + 1e-4)  # fmt: skip
    assert odds.explain().splitlines()[2:4] == [
        "Turn (2c 7d 9h Js): Player 1 14%, Player 2 86%",
        "River (2c 7d 9h Js Kd): Player 1 100%, Player 2 0%",
    ]
    assert odds.streets[2].equities == pytest.approx((6 / 44, 38 / 44))


def test_a_hand_that_was_not_shown_counts_as_random():
    views = [after("raise 6, fold", [other, "KsKd"]).view(1) for other in ("AsAd", "7c2d")]
    odds = odds_by_street(views[0])
    assert odds == odds_by_street(views[1])
    assert (held(odds, 0), held(odds, 1)) == (["?? ??"], ["Ks Kd"])
    assert "Cards that were not seen count as random" in odds.explain()


def test_a_hand_that_was_mucked_had_no_chance_on_the_river():
    game = after("call, " + ", ".join(["check"] * 7), ["AsKd", "7c2d"], "Kh9s8s4d3c")
    *_, turn, river = odds_by_street(game.view(0)).streets
    assert (river.equities, held(odds_by_street(game.view(0)), 1)[-1]) == ((1, 0), "?? ??")
    assert 0 < turn.equities[1] < 0.2


def test_those_who_fold_are_left_out_except_the_viewer():
    game = after("fold, fold, all in, call", [None] * 4)
    assert [rate is None for rate in odds_by_street(game.view()).streets[0].equities] == [False, False, True, True]  # fmt: skip
    assert [odds.equities[2] is None for odds in odds_by_street(game.view(2)).streets] == [False, True, True, True]  # fmt: skip


def test_each_board_has_its_own_odds_when_it_is_run_twice():
    moves = "call, check, check, check, all in, call"
    odds = odds_by_street(after(moves, ["AsKs", "QhQd"], "2c7d9hJs Kd 3c", runs=2).view())
    assert [(each.run, each.equities) for each in odds.streets[-2:]] == [(1, (1, 0)), (2, (0, 1))]
    assert "Board 2. River (2c 7d 9h Js 3c)" in odds.explain()


def test_before_a_draw_only_the_viewer_s_own_cards_are_known():
    moves = "call, check, discard 2c, discard 3d, check, check"
    game = after(moves, ["AsKsQsJs2c Ts", "9h9d9c4h3d 4d"], variant="five-card-draw")
    odds = odds_by_street(game.view(1))
    assert held(odds, 1) == ["9h 9d 9c 4h 3d", "9h 9d 9c 4h 4d"]
    assert held(odds, 0) == ["?? ?? ?? ?? ??", "As Ks Qs Js Ts"]
    assert (odds.streets[1].equities, odds.streets[1].exact) == ((1, 0), True)


def test_in_stud_the_up_cards_of_a_folded_hand_stay_known():
    game = after("call, call, bet 2, fold", ["AsKsQsQd", "2c3c4c9d"], variant="stud")
    assert held(odds_by_street(game.view(0)), 1) == ["?? ?? 4c", "?? ?? 4c 9d"]


def test_the_odds_wait_for_the_end_of_the_betting_but_not_for_a_draw():
    for view in (after("all in", [None] * 2).view(0), Table(STAKES).view()):
        with pytest.raises(ArgumentError, match="betting is over"):
            odds_by_street(view)
    drawing = after("all in, call, stand pat", [None] * 2, variant="five-card-draw")
    assert [odds.street for odds in odds_by_street(drawing.view(0)).streets] == ["deal"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_has_hints_and_odds_that_add_up(variant, monkeypatch):
    monkeypatch.setattr(equities, "SECONDS", 0.0005)
    monkeypatch.setattr(equities, "FEWEST_TRIALS", 10)
    for seed in range(5):
        rules = Variant.named(variant)
        rules = rules.with_wild("Jk") if rules.takes_wild_cards and seed == 1 else rules
        players, bot = (min(most_players(rules), 11), "caller") if seed == 0 else (3, "random")
        game = Game([40] * players, STAKES, rules, seed, runs=1 + (seed == 4))
        while turn := game.turn:
            view = game.view(turn.seat)
            if turn.seat in (1, players - 1):
                assert len({hint(view).explain(lang) for lang in LANGUAGES}) == 3
            game.act(decide(view, bot).move)
        for seat in (None, 0):
            view = game.view(seat)
            odds = odds_by_street(view)
            assert all(odds.explain(lang) for lang in LANGUAGES)
            assert json.loads(json.dumps(odds.to_dict()))["streets"]
            seen = {*view.dealt, *(card for event in view.events for card in event.cards), None}
            for street in odds.streets:
                assert sum(filter(None, street.equities)) == pytest.approx(1, abs=0.01)
                assert {card for hand in street.hands for card in hand} <= seen


def test_a_table_says_why_its_bots_moved_only_once_the_hand_is_over():
    table = Table(STAKES, "five-card-draw", seed=3)
    for name, bot in (("Ana", "steady"), ("Bo", "steady"), ("Cy", lambda view: decide(view).move)):
        table.join(name, 2000, bot)
    for _ in range(8):
        table.deal()
        movers = []
        while turn := table.turn:
            assert table.decisions() == ()
            movers.append(turn.name)
            table.play_bot()
        resumed = Table.from_json(table.to_json(), {"Cy": print})
        assert [d.name for d in resumed.decisions()] == [name for name in movers if name != "Cy"]
