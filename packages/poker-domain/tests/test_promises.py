"""What callers rely on. A change that fails here breaks their code or their seeds."""

import inspect
import pickle
from dataclasses import FrozenInstanceError
from operator import attrgetter

import pytest

import poker_domain
from poker_domain import (
    VARIANTS,
    Seat,
    chances,
    deal,
    equity,
    judge,
    settle,
)

RELEASED_NAMES = (
    "ENGINE VARIANTS ArgumentError Card CardCountError Category CategoryChance Chances Deal"
    " Hand ImpossibleDealError Line LineError Odds Out OutOfReachError PlayerOdds PokerError"
    " Pot Range RangeError RepeatedCardError Scoreboard Seat Settlement Showdown"
    " UnknownCardError chances deal equity judge judge_file limits settle strength strengths"
)
ODDS_OPTIONS = "board='', dead='', variant=None, exact=None, trials=None, seed=None, threads=None"
SIGNATURES = {
    "Card": "(card)",
    "Hand": "(cards)",
    "Range": "(text)",
    "Range.weight": "(self, hand)",
    "Seat": "(hand, bet)",
    "Line": "(number, result)",
    "Category.of": "(strength)",
    "Scoreboard.add": "(self, line)",
    "Scoreboard.wins": "(self, lang='en')",
    "Showdown.player_names": "(self, lang='en')",
    "Chances.rate": "(self, category)",
    "Odds.outs_of": "(self, player)",
    "Odds.percent": "(self, rate, lang='en')",
    "Odds.explain_method": "(self, lang='en')",
    "Odds.explain_outs": "(self, lang='en')",
    "strength": "(cards, /)",
    "strengths": "(rows, threads=1)",
    "judge": "(hands, board='', variant=None, names=None, allow_shared=False)",
    "judge_file": "(file, variant=None, allow_shared=False)",
    "settle": "(seats, board='', variant=None, dead_money=0, names=None)",
    "deal": "(players=2, variant='holdem', seed=None, hand_size=None)",
    "equity": f"(players, {ODDS_OPTIONS}, *, names=None, progress=None, max_seconds=None)",
    "chances": f"(hand, {ODDS_OPTIONS}, *, progress=None, max_seconds=None)",
}
JSON_KEYS = {
    "Showdown": "variant names dealt board hands winners places category winning_cards"
    " deciding_cards low_hands low_winners low_places",
    "Hand": "cards category strength hole_cards",
    "Settlement": "variant names board hands low_hands bets dead_money pots returned payouts",
    "Pot": "amount eligible winners low_winners payouts",
    "Deal": "hands board variant",
    "Odds": "variant names board dead exact total players ahead low_ahead outs",
    "PlayerOdds": "hand wins ties win_rate tie_rate equity std_error",
    "Out": "card ahead category low_ahead",
    "Chances": "variant hand board dead exact total categories",
    "CategoryChance": "category count rate std_error",
}


def test_no_public_name_is_lost():
    assert set(RELEASED_NAMES.split()) <= set(poker_domain.__all__) <= set(dir(poker_domain))
    assert all(hasattr(poker_domain, name) for name in poker_domain.__all__)
    assert not hasattr(poker_domain, "gin_rummy")
    assert " ".join(VARIANTS).startswith(
        "five-card no-wheel holdem omaha omaha-hi-lo short-deck stud stud-hi-lo razz deuce-to-seven"
    )


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_signature_gains_only_optional_parameters_at_its_end(name):
    parameters = inspect.signature(attrgetter(name)(poker_domain)).parameters.values()
    bare = [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    while str(inspect.Signature(bare)) != SIGNATURES[name]:
        assert bare.pop().default is not inspect.Parameter.empty


@pytest.mark.parametrize("name", JSON_KEYS)
def test_results_are_frozen_picklable_and_keep_their_json_keys(name):
    hands, board = ["AsKs", "QhQd"], "Ts9s2d"
    showdown, odds, made = judge(hands, board), equity(hands, board), chances(hands[0], board)
    paid = settle([Seat(hand, 10) for hand in hands], board)
    results = [showdown, *showdown.hands, paid, *paid.pots, deal(), odds, *odds.players, *odds.outs]
    result = next(r for r in (*results, made, *made.categories) if type(r).__name__ == name)

    assert set(JSON_KEYS[name].split()) <= set(result.to_dict())
    assert all(hasattr(result, key) for key in result.to_dict())
    assert {pickle.loads(pickle.dumps(result))} == {result}
    assert repr(result).startswith(f"{name}(")
    assert result != result.to_dict()
    with pytest.raises(FrozenInstanceError):
        setattr(result, JSON_KEYS[name].split()[0], None)


def test_a_seeded_deal_stays():
    assert deal(3, "omaha", seed=7).explain() == (
        "Player 1: Ac 7c 3c 9h  Player 2: Th 8h 3s 7s  Player 3: Ad Qc 5h Qh  Board: 4d 2d Jd Ks 4h"
    )
    assert (
        deal(1, "short-deck", seed=-(10**30)).explain() == "Player 1: As 9h  Board: Ks 8s Ad 8c 6s"
    )
