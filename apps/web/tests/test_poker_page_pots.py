import pytest

RIVER = {"hand": ["As Ad", "Kh Kd"], "board": "2c 7d 9h Js 3s"}
ALL_IN = RIVER | {"hand": ["As Ad", "Kh Kd", "8c 4d", "fold"], "bet": [50, 120, 300, 20]}


def test_two_boards_divide_the_pot(visit):
    page = visit("/poker", **RIVER | {"board": [RIVER["board"], "Kc 8d 4h 5s Qs"]}, bet=[100, 100])
    assert page.texts(".chips") == ["Takes 100", "Takes 100"]
    assert page.texts(".pots tbody tr") == ["Player 1 100 100 0", "Player 2 100 100 0"]


@pytest.mark.parametrize(("lang", "payout"), [("en", "24.00"), ("fr", "24,00")])
def test_money_is_raked_up_to_the_cap_and_written_in_the_visitors_way(visit, lang, payout):
    page = visit("/poker", **RIVER, bet=["12.50", "12,50"], rake="5 %", rake_cap="1", lang=lang)
    assert page.texts(".pots td")[1] == payout


def test_bets_are_read_as_they_are_printed_and_the_pots_have_a_total(visit):
    hands = [*RIVER["hand"], "Qh Qd"]
    page = visit("/poker", **RIVER | {"hand": hands}, bet=["1,000", "20 000", "20,000"])
    assert page.text(".total") == "41,000 in all"


@pytest.mark.parametrize("word", ["muck", "oculta", "cachée"])
def test_a_mucked_hand_loses_to_any_that_is_shown(visit, word):
    page = visit("/poker", hand=[word, "4h 5d"], board=RIVER["board"], bet=[50, 50])
    assert "Does not show" in page.text(".mucked")
    assert page.texts(".chips") == ["Takes 100"]
    assert not page.mistakes()


def test_the_word_fold_folds(visit):
    page = visit("/poker", hand=["fold", "muck"], bet=[10, 30])
    assert "Folded" in page.text(".folded")
    assert page.texts(".chips") == ["Takes 20"]
    assert page.text("#verdict").endswith("uncontested. Player 2 takes back 20, uncalled")


def test_nobody_takes_a_pot_while_cards_are_to_come(visit):
    # Two of the 44 rivers are kings.
    page = visit("/poker", **RIVER | {"board": "2c 7d 9h Js"}, bet=[110, 110])
    assert page.texts(".chips") == ["210.00 on average", "10.00 on average"]
    assert page.texts(".pots tbody tr") == ["Player 1 110 210.00", "Player 2 110 10.00"]


def test_expected_payouts_need_no_board_and_leave_out_dead_cards(visit):
    assert len(visit("/poker", hand=RIVER["hand"], bet=[5, 5]).all(".chips")) == 2
    page = visit("/poker", **RIVER | {"board": "2c 7d 9h Js"}, bet=[5, 5], dead="Kc Ks")
    assert page.texts(".chips") == ["10.00 on average"]


def test_an_estimated_payout_says_that_it_is_one(visit):
    page = visit("/poker", hand=["As Ad Kd", "Kh Kc 2c"], bet=[50, 50], variant="stud")
    assert all(text.startswith("~") for text in page.texts(".chips"))
    assert "±" in page.text(".pots table")


def test_pots_are_shown_unpaid_beside_a_range(visit):
    page = visit("/poker", hand=["As Ad", "QQ+"], bet=[50, 80])
    assert page.texts(".pots li") == [
        "Pot of 100. Between Player 1 and Player 2",
        "Player 2 takes back 30, uncalled",
    ]


@pytest.mark.parametrize("bets", [["", "50"], ["50", ""]])
def test_a_blank_bet_is_asked_for_and_no_pot_is_paid(visit, bets):
    page = visit("/poker", **RIVER, bet=bets)
    assert (list(page.mistakes()), page.all(".pots, .chips")) == ([f"bet-{bets.index('')}"], [])


def test_a_refund_is_in_the_total_and_is_never_shown_as_winnings(visit):
    page = visit("/poker", **ALL_IN)
    assert page.text(".total") == "490 in all: 310 in the pot and 180 returned"
    assert page.text("#verdict").startswith("Main pot: Player 1 wins")
    assert page.texts(".badge") == ["Winner", "Side pot"]
    assert page.texts(".chips") == ["Takes 170", "Takes 140"]
    assert page.text(".seat[data-name='Player 3'] .returned") == "180 returned, uncalled"
    assert page.texts(".pots tbody tr")[2] == "Player 3 300 180 returned 0 −120"


def test_a_refund_is_no_part_of_a_mean_or_of_a_boards_share(visit):
    # Only the two kings that are left can change a winner.
    turn = visit("/poker", **ALL_IN | {"board": "2c 7d 9h Qs"})
    assert turn.texts(".chips") == ["161.90 on average", "148.10 on average"]
    assert turn.text("#verdict").endswith("95.24% of the main pot")
    twice = visit("/poker", **ALL_IN | {"board": [RIVER["board"], "2c 7d 9h Ks 5s"]})
    assert twice.texts(".chips") == ["Takes 85", "Takes 70", "Takes 155"]
    assert twice.texts(".seat .returned") == ["180 returned, uncalled"]


@pytest.mark.parametrize("bets", [["50", "50"], ["50", "20"], ["20", "50"]])
@pytest.mark.parametrize("board", ["", RIVER["board"]])
def test_a_bet_whose_hand_is_still_to_be_entered_has_not_folded(visit, bets, board):
    page = visit("/poker").press("Who wins?", hand=["As Ad", ""], bet=bets, board=board)
    assert page.text("#verdict") == "Waiting for Player 2’s cards, or a fold"
    assert list(page.mistakes()) == ["hand-1"] * bool(board)
    for later in (page, page.press("Add a player"), page.follow("Français")):
        assert not later.all(".folded, .winner, .chips")


def test_a_link_may_write_a_fold_as_a_smaller_bet_with_no_hand(visit):
    page = visit("/poker", hand=["As Ad", "", ""], bet=[50, 20, 50])
    assert (page.value("hand-1"), page.value("hand-2")) == ("fold", "")
    assert not page.all(".reading, .chips")


def test_one_hand_does_not_take_the_dead_money_from_an_empty_seat(visit):
    assert not visit("/poker", **RIVER | {"hand": ["As Ad", ""]}, dead_money=90).all(".chips")


def test_hands_that_share_a_card_get_pots_and_the_reason_that_nobody_takes_them(visit):
    page = visit("/poker", **RIVER | {"hand": ["As Ad", "As Kd"]}, bet=[50, 50], allow_shared=1)
    assert (page.mistakes(), page.text(".total")) == ({}, "100 in all")
    assert "share a card" in page.text(".pots .hint")
    assert visit("/poker", **RIVER, bet=[50, 50], allow_shared=1).texts(".chips") == ["Takes 100"]


def test_a_split_says_who_gets_the_odd_chip(visit):
    page = visit("/poker", **RIVER | {"hand": ["As Ad", "Ah Ac"]}, bet=[5, 5], dead_money=1)
    assert page.texts(".chips") == ["Takes 6", "Takes 5"]
    assert "odd chip" in page.text(".pots .hint")
    assert not visit("/poker", **RIVER, bet=[5, 5]).all(".pots .hint")
