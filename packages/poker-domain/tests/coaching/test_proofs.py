"""What is proved of a choice in any game, whatever the opponents hold."""

import pytest

from poker_domain import VARIANTS, Game, History, Stakes, coach, icm, read_histories
from poker_domain.coaching.money import opponents_of
from poker_domain.coaching.standings import is_beaten_by, standings_of, sure_share

BLINDS = Stakes((1, 2))
NUT_FLUSH, NUT_STRAIGHT = ("As Ks", "Qs 8s 3s 7d 2h"), ("As Kd", "Qs Jh Tc 7d 2h")


def grade(cards, board, moves, stacks=(100,) * 3, variant="holdem", prizes=None, others=None):
    """Everyone pays 2 to reach the last street. There, grade the last move, made by these cards."""
    *before, last = moves.split(", ")

    def play(hands):
        game = Game(stacks, BLINDS, variant, seed=1, hands=hands, board=board)
        while game.view().street != game.variant.streets[-1].name or not game.turn.is_betting:
            game.act(
                "stand pat" if game.turn.kind == "draw" else "call" if game.turn.call else "check"
            )
        for move in before:
            game.act(move)
        return game

    seats = range(len(stacks))
    games = {seat: play([cards if at == seat else others for at in seats]) for seat in seats}
    [(seat, game)] = [(at, each) for at, each in games.items() if each.turn.seat == at][:1]
    game.act(last)
    while game.turn:
        game.act("fold")
    found = coach(History.from_game(game), seat, prizes).grades[-1]
    assert len({found.explain(lang) for lang in ("en", "es", "fr")}) == 3
    return found


def test_folding_a_hand_that_nothing_ties_costs_at_least_the_pot():
    found = grade(*NUT_FLUSH, "bet 10, call, fold")
    assert (found.method, found.values) == ("pot-odds", {"fold": 0, "call": 13})
    assert found.explain_verdict() == "Folding cost at least 13.00 bb: calling was better"
    assert grade(*NUT_FLUSH, "bet 10, fold").loss == 8


def test_a_hand_that_can_be_tied_is_sure_only_of_its_share():
    assert grade(*NUT_STRAIGHT, "bet 10, call, fold").loss == pytest.approx(1)


def test_only_the_pots_within_reach_count():
    assert grade(*NUT_FLUSH, "bet 50, call, fold", stacks=[100, 100, 40]).loss == 41


def test_a_hand_that_can_lose_gets_its_price_and_no_grade():
    found = grade("Ks Js", NUT_FLUSH[1], "bet 10, call, fold")
    assert (found.loss, found.cause) == (None, "multiway")
    assert "Calling 10 needs 28% equity" in found.explain()


def test_calling_with_the_nuts_is_graded_only_where_there_is_no_raise():
    assert grade(*NUT_FLUSH, "bet 10, call, call").loss is None
    assert grade(*NUT_FLUSH, "all in, call, call").loss == 0


def test_a_fold_in_place_of_a_check_is_no_better():
    found = grade("9d 4c", NUT_FLUSH[1], "fold")
    assert found.loss is None
    assert "Checking was free" in found.explain()
    assert grade(*NUT_FLUSH, "fold").values == {"fold": 0, "check": 3}


def test_a_nut_low_may_be_quartered():
    hand = "As 2d Kc Qc", "3h 4c 8d Jh Js"
    assert grade(*hand, "bet 2, call, call, fold", [100] * 4, "omaha-hi-lo").loss is None
    stacks = [100, 100, 2, 2, 2]  # Nobody can raise once the last bet is called.
    assert "at least 10%" in grade(*hand, "bet 2, fold", stacks, "omaha-hi-lo").explain()


def test_prizes_give_a_figure_against_one_opponent_alone():
    hand, prizes = ("As Ks 9d 9c", NUT_FLUSH[1]), [70, 30]
    found = grade(*hand, "bet 10, fold, fold", variant="omaha", prizes=prizes)
    called, folded = (icm(each, prizes).values[2] for each in ([88, 98, 114], [104, 98, 98]))
    assert found.loss == pytest.approx((called - folded) * 300 / 100 / 2)
    assert grade(*hand, "bet 10, call, fold", variant="omaha", prizes=prizes).loss is None


def test_calling_with_a_hand_that_the_up_cards_beat_costs_the_call():
    hands = "2c 4d 7h 9s Jc Qd 3h", "6d 8d Ah Ad Kc 5s 6c"
    game = Game([100, 100], Stakes(ante=1, bring_in=1, small_bet=2), "stud", seed=1, hands=hands)
    while game.view().street != "seventh-street":
        game.act(
            "bring in" if game.turn.kind == "bring_in" else "call" if game.turn.call else "check"
        )
    game.act("bet 6")
    game.act("call")
    found = coach(History.from_game(game), 0).grades[-1]
    assert (found.best, found.loss, found.is_mistake) == ("fold", 3, True)


@pytest.mark.parametrize(
    ("variant", "best", "second"),
    [
        ("deuce-to-seven", "7s 5d 4c 3h 2s", "7s 6d 4c 3h 2s"),
        ("badugi", "As 2d 3c 4h", "As 2d 3c 5h"),
    ],
)
def test_in_a_draw_game_only_the_best_hand_of_all_cannot_lose(variant, best, second):
    assert grade(best, "", "bet 10, fold", [100, 100], variant).loss == 1
    assert grade(second, "", "bet 10, fold", [100, 100], variant).loss is None


@pytest.mark.parametrize(
    ("stack", "cards", "cause"),
    [("200", "AsAs", "repeated-card"), ("inf", "AsKs", "unknown-stacks")],
)
def test_a_record_that_lacks_what_a_proof_needs_has_no_grade(stack, cards, cause):
    actions = [
        "d dh p1 ????",
        f"d dh p2 {cards}",
        "p2 cc",
        "p1 cc",
        "d db Qs8s3s",
        "p1 cc",
        "p2 cc",
    ]
    actions += ["d db 7d", "p1 cc", "p2 cc", "d db 2h", "p1 cbr 4", "p2 f"]
    text = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\n"
    [line] = read_histories(f"{text}starting_stacks = [200, {stack}]\nactions = {actions}".encode())
    assert {each.cause for each in coach(line.result, 1).grades} == {cause}


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_showdown_goes_against_what_was_proved(variant):
    for seed in range(3):
        game, views = Game([500] * 3, Stakes((6, 12)), variant, seed=seed), {}
        while turn := game.turn:
            views[turn.seat] = view = game.view(turn.seat)
            discard = f"discard {view.cards[0]}"
            moves = {"draw": discard, "discard": discard, "bring_in": "bring in"}
            game.act(moves.get(turn.kind, "call" if turn.call else "check"))
        for seat, view in views.items():
            boards, opponents = standings_of(view, opponents_of(view)), opponents_of(view)
            won = game.stacks[seat] - 500 + game.view().put_in[seat]
            assert won >= sure_share(boards, opponents) * sum(game.view().put_in) - 1
            assert not (won and any(is_beaten_by(boards, other) for other in opponents))
    if variant != "holdem":
        assert all(each.explain("fr") for each in coach(History.from_game(game), 0).grades)
