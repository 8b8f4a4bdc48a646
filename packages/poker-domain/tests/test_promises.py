"""What callers rely on. A change that fails here breaks their code or their seeds."""

import inspect
import pickle
import subprocess
import sys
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
    "ArgumentError BadugiCategory BotError CHART Card CardCountError Category"
    " CategoryChance Chances Combo Deal Decision ENGINE Event ExpectedPayouts Finding Game"
    " Grid Hand HandResult Hint History HistoryError Hits Icm ImpossibleDealError Ledger"
    " Line LineError Match MoveError NextCards Notice Odds Out OutOfReachError Player"
    " PlayerOdds PokerError Pot PotLayout PotOdds Range RangeError Rate RepeatedCardError"
    " Review STARTING_HANDS SavedTableError Scoreboard Seat Settlement Showdown Stakes"
    " Street Table Totals Turn UnknownCardError VARIANTS Variant View chances check_cards"
    " deal decide equity expected_payouts grid hand_order hint hits icm is_history is_range"
    " is_too_early_to_settle join_phh judge judge_file limits match next_cards"
    " odds_by_street parse_amount parse_cards pot_layout pot_odds pots read_histories review"
    " check_one_currency looks_like_number"
    " parse_amounts sample_histories settle steady strength strengths write_amount write_percent"
    " BoardRow BoardTable Node SavedSolutionError Solution SolveProgress Spot check_line load_boards"
    " memory_to_solve parse_accuracy parse_locks parse_memory parse_share solve solve_boards"
    " write_memory Breakdown Filters HAPPENINGS HistoryFile Store StoreError"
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
# What the manual shows of play, of histories and of the solver.
ATTRIBUTES = {
    "Game": "act board call check copy discard events fold muck names pot raise_to result"
    " show stacks turn variant view",
    "Stakes": "ante big_bet big_blind big_blind_ante blinds bring_in button_blind cap"
    " explain limit small_bet to_dict",
    "Table": "act add_chips can_deal change copy deal decisions from_json game hand_number"
    " hands_per_level join leave ledger next_game places play_bot play_bots players"
    " rejoin seed sit_in sit_out time_out to_json turn view"
    " answer_chop next_level pass_time propose_chop rebuy structure tournament",
    "View": "bets board boards cards dealt discarded events explain folded habits hands"
    " names player_names pot pot_raise_to put_in result rules seat stacks stakes"
    " street to_dict turn variant wild",
    "Turn": "call call_is_all_in discards explain is_betting kind max_raise_to min_raise_to name"
    " seat to_dict",
    "Event": "all_in amount cards explain face_down kind name run seat street to_dict total",
    "TableView": "explain habits hand_number level name next_game player_names players"
    " pot_raise_to private_dict result rules to_dict",
    "History": "all_in_street boards cancelled currency expected_is_exact expected_net"
    " explain findings finished frames frames_as_seen from_game from_view hands hero id"
    " insurance labels names net player_names pot rake rules seen_by settlement"
    " site source stacks stakes table time title to_dict to_phh tournament"
    " variant turns",
    "Frame": "bets boards equities event exact explain folded hands pot pot_odds stacks"
    " street to_dict",
    "Finding": "cards expected explain kind name seat to_dict",
    "Review": "complete explain hands look_alikes notes players repeated title to_dict totals"
    " tournament_totals tournaments",
    "Tournament": "bounties cost currency entrants entries id in_the_money name place player prize"
    " prize_has_bounties profit site tickets time won_ticket",
    "TournamentTotals": "cost counted in_the_money profit roi roi_std_error winnings",
    "Totals": "bb_per_100 big_blind currency curves expected_net explain game hands insurance"
    " luck_chance luck_deviations net parts rake series statistics std_error title to_dict",
    "HandResult": "big_blind board cards csv_header currency expected_net file findings"
    " hand insurance line net pfr player pot rake site time to_csv to_dict"
    " variant",
    "Hint": "call equity exact explain keep opponents pot pot_odds std_error to_dict",
    "HandOdds": "explain names player_names streets to_dict",
    "StreetOdds": "board equities exact hands run std_errors street to_dict",
    "Ledger": "entries explain payments to_csv to_dict",
    "Habits": "after before folded hands played raised raised_all_in stood_pat to_dict",
    "Decision": "cards equity explain kept maniac move name pot_odds reason seat std_error"
    " street to_dict",
    "Solution": "at exploitability exploitability_share is_accurate iterations load save spot values",
    "Node": "advantage at board call cards cells classes explain frequencies line moves player"
    " pot range stacks strategy values",
    "SolveProgress": "expected_iterations exploitability_share iterations",
    "BoardTable": "at_once line memory moves player rows to_csv unsolved",
    "BoardRow": "board equities exploitability_share frequencies is_accurate iterations values",
}
SPOT = "pot stack bets raises"
PARAMETERS = {
    "solve": f"ranges board {SPOT} accuracy threads max_memory max_iterations progress should_stop",
    "solve_boards": f"ranges boards {SPOT} accuracy threads line executor max_memory"
    " max_iterations progress should_stop",
    "memory_to_solve": f"ranges board {SPOT} accuracy threads max_memory",
    "Spot": f"ranges board {SPOT} add_all_in force_all_in rake rake_cap prizes other_stacks locks",
    "Solution.at": "line",
    "Solution.load": "file max_memory",
    "Node.explain": "lang hand",
    "check_line": "spot line hands",
    "Game": "stacks stakes variant seed names wild runs hands board dead_small_blind",
    "Game.act": "move",
    "Game.discard": "cards",
    "Game.raise_to": "amount",
    "Game.show": "cards",
    "Game.view": "seat habits",
    "Stakes": "blinds limit ante big_blind_ante button_blind bring_in small_bet big_bet cap",
    "Table": "stakes variant seed wild runs hands_per_level levels minutes_per_level buy_in prizes"
    " break_every break_minutes late_entry_until rebuys_until",
    "Table.act": "name move",
    "Table.add_chips": "name chips",
    "Table.change": "variant stakes wild runs",
    "Table.from_json": "text bots",
    "Table.join": "name chips bot seat",
    "Table.leave": "name",
    "Table.sit_in": "name",
    "Table.sit_out": "name",
    "Table.view": "name",
    "View.pot_raise_to": "share",
    "History.from_game": "game id",
    "History.from_view": "view id",
    "History.seen_by": "player",
    "History.to_phh": "player",
    "match": "bots hands seed executor variant stakes stack wild names progress",
    "hint": "view",
    "odds_by_street": "view",
    "read_histories": "file name max_bytes",
    "review": "hands player executor filters on_hand on_problem should_stop",
    "Store.review": "player filters",
    "Store.breakdown": "by player filters opponents",
    "Store.hands": "player filters start count newest_first",
    "join_phh": "hands",
    "is_history": "start",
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


def test_a_first_verdict_imports_neither_odds_nor_play():
    program = "import sys; from poker_domain import judge; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "poker_domain.showdown" in loaded
    assert not {"poker_domain.odds", "poker_domain.play"} & set(loaded)


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_signature_gains_only_optional_parameters_at_its_end(name):
    parameters = inspect.signature(attrgetter(name)(poker_domain)).parameters.values()
    bare = [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    while str(inspect.Signature(bare)) != SIGNATURES[name]:
        assert bare.pop().default is not inspect.Parameter.empty


@pytest.mark.parametrize("name", ATTRIBUTES)
def test_a_class_keeps_its_documented_attributes(name):
    kind = getattr(poker_domain, name)
    fields = getattr(kind, "__dataclass_fields__", ())
    assert set(ATTRIBUTES[name].split()) <= {*dir(kind), *fields}


@pytest.mark.parametrize("name", PARAMETERS)
def test_documented_parameters_keep_their_names_and_order(name):
    parameters = inspect.signature(attrgetter(name)(poker_domain)).parameters
    promised = PARAMETERS[name].split()
    assert [each for each in parameters if each in promised] == promised
    added = [parameters[each] for each in parameters if each not in (*promised, "self", "terms")]
    assert all(each.default is not inspect.Parameter.empty for each in added)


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
