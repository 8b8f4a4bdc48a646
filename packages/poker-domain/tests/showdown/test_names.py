import pytest

from poker_domain import (
    ArgumentError,
    Seat,
    equity,
    expected_payouts,
    icm,
    judge,
    judge_file,
    pot_layout,
    settle,
)

HANDS, BOARD = ["AsAd", "KhKd"], "2c7d9hJs3s"
SEATS = [Seat(hand, 5) for hand in HANDS]


@pytest.mark.parametrize(
    "ask",
    [
        lambda names: judge(HANDS, BOARD, names=names),
        lambda names: equity(HANDS, BOARD, names=names),
        lambda names: settle(SEATS, BOARD, names=names),
        lambda names: pot_layout(SEATS, names=names),
        lambda names: expected_payouts(SEATS, BOARD, names=names),
        lambda names: icm([5, 5], [1], names),
    ],
)
def test_two_players_may_not_share_a_name(ask):
    for names in (["Bo", "Bo"], ["Bo", " BO "], ["Jos\xe9", "Jose\u0301"], [None, "Joueur 1"]):
        with pytest.raises(ArgumentError, match="two players are called") as refusal:
            ask(names)
        assert (refusal.value.argument, refusal.value.item) == ("names", 1)
    assert ask(["Player 1", None]).player_names() == ("Player 1", "Player 2")


def test_a_label_that_a_file_repeats_is_numbered():
    [line] = judge_file(f"Bo: KhKd Bo: AsAd Board: {BOARD}".encode())
    assert line.result.explain().startswith("Bo 2 wins")
