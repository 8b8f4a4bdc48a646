from statistics import mean, stdev

import pytest

from poker_domain import (
    ENGINE,
    VARIANTS,
    ArgumentError,
    CardCountError,
    ImpossibleDealError,
    OutOfReachError,
    RangeError,
    RepeatedCardError,
    UnknownCardError,
    chances,
    deal,
    equity,
)
from poker_domain.odds import sampling, seating


def assert_close(estimate, truth):
    assert (estimate.exact, truth.exact) == (False, True)
    for guess, player in zip(estimate.players, truth.players, strict=True):
        assert abs(guess.equity - player.equity) < 4 * guess.std_error


# Python plays out these variants' deals, with either engine.
BY_THE_RULE_BOOK = ("badugi", "pineapple", "crazy-pineapple")


def trials_for(kernel, variant=None):
    return 3000 if kernel.SLOWNESS > 1 or variant in BY_THE_RULE_BOOK else 300_000


@pytest.mark.parametrize("variant", VARIANTS)
def test_sampling_agrees_with_counting(each_engine, variant):
    dealt = deal(3, variant, seed=5)
    hands = [(*dealt.hands[0][:-1], "??"), (*dealt.hands[1][:-1], "??"), dealt.hands[2]]
    options = {"players": hands, "board": dealt.board[:4], "variant": variant}
    if dealt.board:
        hands[1] = dealt.hands[1]
    estimate = equity(**options, trials=trials_for(each_engine, variant), seed=1)
    assert_close(estimate, equity(**options, exact=True))


OVERLAPPING = [
    # Drawing again only for the seat that clashed would get each of these badly wrong.
    ["AsAh,3c3d", "AsKs,AhKh,AsQs,AhQh,4c5c"],
    ["AA,KK", "AK,AQs", "AA,KK,QQ"],
    ["AA:0.1,44", "AK:0.9,QJs:0.05,33:0.3", "KhKd"],
]


@pytest.mark.parametrize("players", OVERLAPPING)
def test_overlapping_ranges_are_sampled_without_bias(each_engine, players):
    estimate = equity(players, "2h 7d 9c Js", trials=trials_for(each_engine), seed=2)
    assert_close(estimate, equity(players, "2h 7d 9c Js", exact=True))


@pytest.mark.parametrize("players", OVERLAPPING)
@pytest.mark.parametrize("moves", [3, 1000])
def test_seating_by_ranks_has_no_bias_either(monkeypatch, players, moves):
    monkeypatch.setattr(seating, "MOST_MOVES", moves)
    monkeypatch.setattr(
        sampling, "choose_sampler", lambda spot: (seating.RankSampler(spot).sample, 1e-5)
    )
    estimate = equity(players, "2h 7d 9c Js", trials=5000, seed=3)
    assert_close(estimate, equity(players, "2h 7d 9c Js", exact=True))


@pytest.mark.parametrize("hands", ["TT+", "99+,AJs+,AQo+"])
def test_ten_players_can_want_the_same_few_cards(hands):
    odds = equity([hands] * 10, trials=1000, seed=4)
    assert all(abs(player.equity - 0.1) < 4 * player.std_error for player in odds.players)


def test_the_standard_error_is_the_spread_between_seeds():
    runs = [equity(["AsKs", "random"], trials=200, seed=seed).players[0] for seed in range(200)]
    spread = stdev(run.equity for run in runs)
    assert mean(run.std_error for run in runs) == pytest.approx(spread, rel=0.15)


def test_a_seed_gives_the_same_result_on_any_number_of_threads():
    trials = 3_000_000 if ENGINE == "native" else 3000
    players = ["AsKs", "QQ+:0.3,JTs", "random"]
    runs = {equity(players, trials=trials, seed=7, threads=count) for count in (1, 2, 5)}
    assert len(runs) == 1
    assert equity(players, trials=trials, seed=8) not in runs


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name not in BY_THE_RULE_BOOK])
def test_avx2_and_plain_c_sample_the_very_same_deals(native, variant):
    runs = set()
    for wanted in (True, False):
        native.use_avx2(wanted)
        runs.add(equity(["random"] * 4, variant=variant, trials=20_001, seed=1))
    assert len(runs) == 1


@pytest.mark.parametrize("word", ["Random", "aléatoire", "aleatorio"])
def test_any_hand_has_a_word_in_each_language(word):
    assert equity(["AsKs", word], "2c3c4c9d9h") == equity(["AsKs", "random"], "2c3c4c9d9h")


def test_an_estimate_never_claims_certainty():
    odds = equity(["AsKs", "2h2d"], "QsJsTs", trials=1000)
    assert (odds.total, odds.players[0].equity) == (1000, 1)
    assert odds.players[0].std_error > 0
    assert ">99.99% ± 0.10%" in odds.explain()
    assert "Estimate from 1 random deal;" in equity(["AA", "KK"], trials=1).explain()


def test_sampled_chances_agree_with_counted_ones():
    # Enough trials for the rarest category, one in 865, to be met many times.
    estimate, truth = chances("JTs", "9s 8d 2s", trials=30_000, seed=1), chances("JTs", "9s 8d 2s")
    for guess in estimate.categories:
        assert abs(guess.rate - truth.rate(guess.category)) < 4 * guess.std_error


def test_the_default_is_exact_only_where_that_is_quick():
    assert equity(["AsKs", "QhQd"]).exact
    assert not equity(["AsKs", "random", "random"], max_seconds=0.01).exact
    assert not equity(["AsKs", "QhQd"], exact=False).exact


def test_progress_is_reported_and_an_interrupt_stops_the_work():
    reports = []

    def interrupt(done, total):
        reports.append((done, total))
        if len(reports) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        equity(["AsKs", "random"], trials=10**12, threads=2, progress=interrupt)
    assert reports == [(step * reports[0][0], 10**12) for step in (1, 2, 3)]


HEADS_UP = ["AsKs", "QhQd"]


@pytest.mark.parametrize(
    ("players", "options", "kind", "cause"),
    [
        (["AA"] * 3, {}, ImpossibleDealError, "'AA', 'AA', 'AA'"),
        (["AA"] * 3, {"trials": 10}, ImpossibleDealError, "same cards"),
        (["A2+"] * 5, {"exact": True}, ImpossibleDealError, "same cards"),
        (["A2+,K2+"] * 9, {}, ImpossibleDealError, "same cards"),
        (["TT+"] * 10, {"dead": "Ts"}, ImpossibleDealError, "same cards"),
        (["AsAh", "AKs"], {"board": "Kd Kc 2h"}, ImpossibleDealError, "'AKs' is empty"),
        (["22-55", "AA"], {"variant": "short-deck"}, ImpossibleDealError, "empty"),
        (["random"] * 8, {"variant": "stud"}, ImpossibleDealError, "needs 56"),
        (HEADS_UP, {"dead": [*range(41), 43, 44, 45]}, ImpossibleDealError, "the deck has 8"),
        (["AsKs", ""], {}, CardCountError, "''"),
        (["AsKs", "Qh"], {}, CardCountError, "'Qh'"),
        (["AsKs", "QQ,XX"], {}, RangeError, "'XX'"),
        (["AsKs", "Qh Qx"], {}, UnknownCardError, "'Qx'"),
        (["AsKsQsJs", "QQ"], {}, RangeError, "omaha has none"),
        (["AsKs", "AsQd"], {}, RepeatedCardError, "As"),
        (HEADS_UP, {"dead": "Qh"}, RepeatedCardError, "Qh"),
        (HEADS_UP, {"board": "2c3c"}, CardCountError, "3 to 5"),
        (["AsKs"], {}, ArgumentError, "2–10"),
        (["random"] * 11, {}, ArgumentError, "2–10"),
        (["random"] * 4, {"exact": True}, OutOfReachError, "deals: sample them"),
        (["AsKsQs", "2h2d9c"], {"variant": "stud", "exact": True, "max_seconds": 1}, OutOfReachError, "18,265,297,050"),
        (HEADS_UP, {"trials": 10**11, "max_seconds": 1}, OutOfReachError, "at most"),
        ([f"AsKs,{r}c{r}d:1e-9" for r in "234"], {"trials": 10}, OutOfReachError, "clash so often"),
        (HEADS_UP, {"exact": True, "trials": 10}, ArgumentError, "sampling"),
        (HEADS_UP, {"exact": "yes"}, ArgumentError, "'yes'"),
        (HEADS_UP, {"trials": 0}, ArgumentError, "trials"),
        (HEADS_UP, {"trials": 1e6}, ArgumentError, "1000000.0"),
        (HEADS_UP, {"threads": 0}, ArgumentError, "threads"),
        (HEADS_UP, {"seed": 1.5}, ArgumentError, "1.5"),
        (HEADS_UP, {"progress": 3}, ArgumentError, "function"),
        (HEADS_UP, {"max_seconds": float("nan")}, ArgumentError, "nan"),
    ],
)  # fmt: skip
def test_an_impossible_request_is_refused_with_its_cause(players, options, kind, cause):
    with pytest.raises(kind) as refusal:
        equity(players, **options)
    assert cause in str(refusal.value)
    assert len({refusal.value.explain(lang) for lang in ("en", "es", "fr")}) == 3
