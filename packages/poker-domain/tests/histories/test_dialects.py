"""CoinPoker, and the skins, club apps and converters that write much as PokerStars does."""

from decimal import Decimal

import pytest

from poker_domain import PokerError, read_histories, review

GG = "Poker Hand #RC{number}: {game} - 2024/03/01 {time}"
COIN = "CoinPoker Hand #{number}: {game} 2026/06/07 {time} CEST"
BLINDS = "Ana: posts small blind $1; Bo: posts big blind $2"
TO_THE_RIVER = (
    "*** FLOP *** [2c 7d 9h]; *** TURN *** [2c 7d 9h] [3s]; *** RIVER *** [2c 7d 9h 3s] [Kd]"
)


def nets(history):
    assert history.findings == ()
    return history.net


def kinds(history):
    return [finding.kind for finding in history.findings]


@pytest.mark.parametrize(
    ("start", "site", "number"),
    [
        ("Betfair Hand #71:", "Betfair", "71"),
        ("PPPoker Hand #71:", "PPPoker", "71"),
        ("ClubGG Poker Hand #tour_71:", "ClubGG Poker", "tour_71"),
        ("7XL Game #HD71:", "7XL", "HD71"),
        ("X-Poker Hand #7-1 -", "X-Poker", "7-1"),
        ("Poker Hand #ring_71:", "GGPoker", "ring_71"),
    ],
)
def test_any_name_may_stand_before_a_pokerstars_hand(results, steal, start, site, number):
    text = steal().replace("PokerStars Hand #1:", start)
    for content in (steal(2) + text + text, steal(2) + f"{text.rstrip()}\n{text}"):
        _, first, second = results(content)
        assert (first.site, first.id, nets(first), second) == (site, number, (-1, -2, 3), first)
        assert review(read_histories(content.encode())).repeated == 1


def test_a_first_line_that_has_lost_its_start_is_no_skins(results, steal):
    [error] = results(steal().removeprefix("Poker"))
    assert isinstance(error, PokerError)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("in chips", "in Chips"),
        ("Total pot $5 | Rake $0", "Total Pot: $5.00 | Rake: 0"),
        ("posts small blind", "posts a small blind of"),
        ("Bo: posts big blind", "Bo posts the Big Blind"),
        ("raises $4 to $6", "Raises to $6.0"),
        ("to $6", "to $5.999999999999999"),
        ("Uncalled bet ($4)", "Uncalled bet of $4"),
        ("Cy collected $5 from pot", "Cy: collected ($5) from the pot with Pair, 8's"),
        ("*** SUMMARY", "*** Summary"),
    ],
)
def test_a_converter_may_spell_in_its_own_way(read, steal, old, new):
    assert old in steal()
    text = steal().replace(old, new)
    assert nets(read(text)) == (-1, -2, 3)
    assert "money" in kinds(read(text.replace("collected $5", "collected $50").replace("($5)", "($50)")))  # fmt: skip


def test_a_converters_antes_and_missed_blinds_may_follow_the_deal(read, stars):
    play = (
        "*** HOLE CARDS ***; Ana: posts an ante of $1; Bo: posts an ante of $1; "
        f"Cy: posts an ante of $1; {BLINDS}; Cy: posts a missing small blind of $1; "
        "Cy: posts a missed big blind of $2; Cy: raises to $98 and go all in; Ana: folds; "
        "Bo: folds; Uncalled bet ($96) returned to Cy; Cy collected $9 from pot"
    )
    assert nets(read(stars(play, "Total pot: $9"))) == (-2, -3, 5)


def test_a_limit_may_come_before_the_game(read, steal):
    text = steal(game="Pot Limit Omaha Hi ($1/$2)").replace("As Kd", "As Kd 2c 3c")
    assert read(text).stakes.limit == "pot-limit"


@pytest.mark.parametrize(
    "posts",
    [
        "Cy: posts small blind $3; Cy: posts big blind $0",
        "Cy: posts small blind $0; Cy: posts big blind $3",
        "Cy: posts big blind $3",
        "Cy: posts dead blind $3",
    ],
)
def test_both_blinds_may_be_posted_as_one(read, stars, posts):
    play = (
        f"{BLINDS}; {posts}; Cy: checks; Ana: folds; Bo: checks; *** FLOP *** [2c 7d 9h]; "
        "Bo: checks; Cy: bets $4; Bo: folds; Cy collected $6 from pot"
    )
    assert nets(read(stars(play, "Total pot $6 | Rake $0"))) == (-1, -2, 3)


def test_a_bet_and_muck_gives_up_when_it_is_called(read, stars):
    play = (
        f"{BLINDS}; Cy: folds; Ana: calls $1; Bo: checks; {TO_THE_RIVER}; Ana: Bet & Muck $4; "
        "Bo: calls $4; Ana: Bet & Muck folds; Bo: shows [Qs 9d]; Bo collected $12 from pot"
    )
    assert nets(read(stars(play, "Total pot $12 | Rake $0", header=GG))) == (-6, 6, 0)


@pytest.mark.parametrize(("won", "rake"), [("4.50", "0.50"), ("4.40", "0.60"), ("4.45", None)])
def test_a_tax_counts_only_if_it_was_taken(read, steal, won, rake):
    text = steal(header=GG).replace("collected $5", f"collected ${won}")
    history = read(text.replace("Rake $0", "Rake $0.3 | Jackpot $0.2 | Tax $0.1"))
    assert kinds(history) == ([] if rake else ["money"])
    assert history.rake == Decimal(rake or "0.60")


def test_all_in_or_fold_omaha_is_played_with_the_flop_known(read, stars):
    play = (
        f"{BLINDS}; Cy: folds; Ana: raises $98 to $100 and is all-in; Bo: calls $98 and is all-in; "
        "Ana: shows [As Ah Qs Jh]; Bo: shows [9s 9d 7s 7c]; *** TURN *** [9c 7d 9h] [3s]; "
        "*** RIVER *** [9c 7d 9h 3s] [Kd]; Bo collected $200 from pot"
    )
    text = stars(play, "Total pot $200", game="Omaha No Limit ($1/$2)", header=GG)
    history = read(text)
    assert (history.variant, nets(history)) == ("omaha", (-100, 100, 0))
    assert (history.all_in_street, len(history.boards[0])) == ("flop", 5)
    assert history.expected_net[1] > 99  # Only two more aces beat four nines.
    assert "Flop" in history.explain()
    assert "wrong_winner" in kinds(read(text.replace("Bo collected", "Ana collected")))
    with pytest.raises(PokerError):  # A hand of several rounds has merely lost a line.
        read(text.replace("Cy: folds", "Cy: folds\nAna: calls $1\nBo: checks"))


@pytest.fixture
def coin(stars):
    def write(play, summary, game="NLH (₮1/₮2/₮0.25)"):
        summary += "; Hand was run once; Game ended: 2026/06/07 20:01:00 CEST"
        return stars(f"{BLINDS}; {play}", summary, game=game, header=COIN).replace("$", "₮")

    return write


def test_coinpoker_has_its_own_words_for_all_in_and_uncalled(read, results, coin):
    play = (
        "Cy: posts auto big blind $2; *** HOLE CARDS ***; Dealt to Ana; Dealt to Cy [As Ah]; "
        f"Cy: ALLIN $98; Ana: folds; Bo: ALLIN $38; Cy: RETURN $60; {TO_THE_RIVER}; "
        "Cy: shows [As Ah] (One Pair); Cy collected $78 from pot; Bo: shows [Qs Qh] (One Pair)"
    )
    history = read(coin(play, "Total pot $81 | Rake $3").replace("Bo (₮100", "Bo (₮40"))
    assert (history.site, history.currency, history.hero) == ("CoinPoker", "USDT", 2)
    assert (nets(history), history.time_zone) == ((-1, -40, 38), "Etc/GMT-2")
    assert not history._transcript.lasting_names
    [again] = results(history.to_phh())
    assert (nets(again), again.currency) == (history.net, "USDT")


@pytest.mark.parametrize(("won", "expected"), [(2, []), (12, []), (20, ["money"])])
def test_coinpokers_splash_goes_to_the_winner(read, coin, won, expected):
    play = f"SPLASH dropped $10; Cy: folds; Ana: folds; Bo: RETURN $1; Bo collected ${won} from pot"
    history = read(coin(play, "Total pot $12 | Rake $0", game="PLO 5 (₮1/₮2)"))
    assert kinds(history)[:1] == expected
    assert expected or history.net == (-1, 11, 0)
    assert (history.rules.hand_size, history.stakes.limit) == (5, "pot-limit")


def test_a_coinpoker_tournament_is_named_in_place_of_its_table(read, coin):
    text = coin("Cy: folds; Ana: folds; Bo: RETURN $1; Bo collected $2 from pot", "Total pot $2")
    history = read(text.replace("₮", "").replace("Table 'Vesta'", "Tournament 'Daily' '55'"))
    assert (history.tournament, history.currency) == ("55", "tournament-chips")
    assert history.names == ("Ana", "Bo", "Cy")
