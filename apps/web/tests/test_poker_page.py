import pytest

from poker_domain import VARIANTS, deal, judge

KICKER = {"hand": ["Ah Kd", "As Qc"], "board": "Ac 9d 7s 4h 2c"}


def test_the_verdict_is_in_words_and_in_the_preview_of_the_link(visit):
    page = visit("/poker", **KICKER)
    verdict = judge(KICKER["hand"], KICKER["board"]).explain()
    assert page.text("#verdict") == verdict
    assert page.html.find(property="og:description")["content"] == verdict


def test_the_best_five_are_raised_and_the_deciding_card_is_marked(visit):
    page = visit("/poker", **KICKER)
    assert page.cards(".deciding") == {"Kd"}
    assert page.cards(".best") == {"Ah", "Ac", "9d", "7s"}
    assert page.cards(".idle") == {"4h", "2c"}
    assert page.all(".deciding")[0]["aria-label"] == "king of diamonds, deciding card"


def test_a_split_pot_has_no_deciding_card(visit):
    page = visit("/poker", hand=["2c 3d", "2d 3c"], board="As Ks Qs Js Ts")
    assert page.texts(".badge") == ["Split", "Split"]
    assert not page.all(".deciding")


def test_hi_lo_names_both_halves(visit):
    hands = ["As 2s Jd Qh", "Kd Kc 9h 8h"]
    page = visit("/poker", hand=hands, board="Ks 7c 4d 3h 9c", variant="omaha-hi-lo")
    assert page.texts(".badge") == ["Low", "High"]


def test_with_cards_to_come_there_are_odds_and_outs(visit):
    page = visit("/poker", hand=["As Ks", "Qh Qd"], board="Js 7s 2d 3c")
    assert page.texts(".equity") == ["Equity 34.09%", "Equity 65.91%"]
    assert "15 outs" in page.texts(".seat")[0]
    assert not page.all(".deciding")


def test_a_stud_hand_of_five_has_cards_to_come(visit):
    page = visit("/poker", hand=["As Ks Qs Js 2d", "9h 9d 3c 4c 5d"], variant="stud")
    assert len(page.all(".equity")) == 2
    assert len(page.all(".seat .place")) == 4


@pytest.mark.parametrize(("text", "combinations"), [("QQ+, AKs", 22), ("AsKs,QhQd", 2)])
def test_a_range_gets_odds_even_on_the_river(visit, text, combinations):
    page = visit("/poker", hand=[text, "JcJd,TcTd"], board="2c 3d 7h 8s 9c")
    assert f"{combinations} combinations" in page.texts(".seat")[0]
    assert len(page.all(".equity")) == 2


def test_an_estimate_says_that_it_is_one_and_is_the_same_for_everyone(visit):
    first, second = (visit("/poker", hand=["AsKs", *["random"] * 3]) for _ in range(2))
    assert "~" in first.text("#verdict")
    assert "±" in first.text("table")
    assert first.text("table") == second.text("table")


def test_one_hand_alone_gets_its_chances(visit):
    page = visit("/poker", hand="As Ks", board="Js 7s 2d")
    assert "Flush 34.88%" in page.texts("tr")


def test_bets_make_side_pots_and_a_bet_without_cards_has_folded(visit):
    hands, bets = ["Ad Ac", "", "Kh Ks", "9c 8c"], ["100", "20", "400", "250"]
    page = visit("/poker", hand=hands, bet=bets, board="Ah 7d 6s Kd 2c")
    assert page.texts("tbody tr") == [
        "Player 1 100 320 +220",
        "Player 2 20 0 −20",
        "Player 3 400 450 +50",
        "Player 4 250 0 −250",
    ]
    assert "Folded" in page.text(".folded")


def test_the_last_player_in_need_not_show(visit):
    page = visit("/poker", hand=["?? ??", ""], bet=["30", "10"])
    assert page.texts(".chips") == ["Takes 40"]


@pytest.mark.parametrize(
    ("query", "field", "cause"),
    [
        ({"hand": ["As Kd", "Qh Qx"]}, "hand-1", "'Qx'"),
        ({"hand": ["As Kd", "", "As Qd"]}, "hand-2", "already in play"),
        ({"hand": ["QQ+", "Qh Zz"]}, "hand-1", "'Zz'"),
        ({"hand": ["2H 3D 5S 9C", "2C 3H 4S 8C AH"]}, "hand-0", "five-card has 5"),
        ({"hand": ["", "Zz"]}, "hand-1", "'Zz'"),
        (KICKER | {"board": "2c 3c"}, "board", "3 to 5"),
        (KICKER | {"board": "", "dead": "Ah"}, "dead", "already in play"),
        (KICKER | {"dead": "Ah"}, "dead", "already in play"),
        (KICKER | {"dead": "Zz"}, "dead", "'Zz'"),
        ({"board": "2c 3c Zz"}, "board", "'Zz'"),
        ({"dead": "Zz"}, "dead", "'Zz'"),
        ({"bet": ["", "x"]}, "bet-1", "not a whole number"),
        (KICKER | {"bet": ["5", "1,5"]}, "bet-1", "not a whole number"),
        (KICKER | {"bet": ["5", "-5"]}, "bet-1", "-5"),
        (KICKER | {"dead_money": "-1"}, "dead_money", "-1"),
        (KICKER | {"name": ["Ana", "B" * 101]}, "name-1", "100 characters"),
    ],
)
def test_a_mistake_stands_beside_its_field_and_keeps_what_was_typed(visit, query, field, cause):
    page = visit("/poker", **query)
    assert list(page.mistakes()) == [field]
    assert cause in page.mistakes()[field]
    key, _, seat = field.partition("-")
    assert page.value(field) == (query[key][int(seat)] if seat else query[key])


@pytest.mark.parametrize("query", [KICKER, {"do": "deal"}, {}])
def test_an_unknown_variant_is_named(visit, query):
    assert "'canasta'" in visit("/poker", variant="canasta", **query).mistakes()["variant"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_form_without_hands_or_with_a_spare_dead_card_has_no_mistake(visit, variant):
    assert not visit("/poker", variant=variant).all(".mistake")
    dealt = deal(3, variant, seed=1)
    *hands, board = (" ".join(map(str, cards)) for cards in (*dealt.hands, dealt.board))
    page = visit("/poker", variant=variant, hand=hands[:2], board=board, dead=hands[2])
    assert page.all(".winner")
    assert not page.all(".mistake")


def test_hands_share_a_card_only_when_allowed(visit):
    hands = ["2H 3D 5S 9C KD", "2H 3H 4S 8C AH"]
    assert "hand-1" in visit("/poker", hand=hands).mistakes()
    assert "Player 2 wins" in visit("/poker", hand=hands, allow_shared=1).text("#verdict")


def test_adding_and_removing_a_player_keeps_the_rest(visit):
    page = visit("/poker", name=["Ana", "Bo"], **KICKER).press("Add a player")
    assert [page.value(f"hand-{seat}") for seat in range(3)] == ["Ah Kd", "As Qc", ""]
    page = page.press("Remove player 1")
    assert (page.value("name-0"), page.value("hand-0")) == ("Bo", "As Qc")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_random_deal_goes_into_the_link(visit, variant):
    page = visit("/poker").press("Deal at random", variant=variant)
    assert page.all(".winner")
    assert visit(page.url).text("#verdict") == page.text("#verdict")


def test_a_deal_for_too_many_players_is_explained(visit):
    page = visit("/poker", hand=[""] * 8, variant="stud", do="deal")
    assert "Too few cards" in page.text(".mistake")


def test_every_example_has_an_answer(visit):
    page = visit("/poker")
    answers = [page.follow(label) for label in page.texts(".examples a")]
    assert len(answers) == 5
    assert all(answer.all(".winner, .equity") and not answer.mistakes() for answer in answers)
