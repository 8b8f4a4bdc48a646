"""Matches between bots."""

import json
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from decimal import Decimal
from multiprocessing import get_context
from statistics import mean, stdev

import pytest

from poker_domain import BotError, PokerError, Stakes, match, steady


def all_in(view):
    return "all in"


def folder(view):
    return "fold"


def test_a_bot_that_always_folds_loses_its_blinds():
    result = match([all_in, folder], hands=400)
    assert [(p.name, p.bb_per_100, p.std_error) for p in result.players] == [
        ("all_in", 75, 0), ("folder", -75, 0),
    ]  # fmt: skip
    assert (result.series_hands[:2], result.players[0].series[:2]) == ((4, 8), (3, 6))
    assert (result.series_hands[-1], result.players[0].series[-1]) == (400, 300)
    assert result.explain().splitlines() == [
        "Texas hold'em, no limit, blinds 1/2, stacks of 200",
        "all_in: +75.0 ± 0.0 big blinds per 100 hands",
        "folder: -75.0 ± 0.0 big blinds per 100 hands",
        "all_in wins, by more than two standard errors",
        "Estimate from 400 hands: 200 deals, each played from every seat; ± is one standard error",
    ]


def test_each_bot_gets_the_same_cards_from_each_seat():
    seen = [[], [], []]

    def watcher(at):
        def bot(view):
            if view.street == "river":
                seen[at].append((view.seat, view.cards, view.board))
            return "call"

        return bot

    result = match([watcher(at) for at in range(3)], hands=29)
    assert (result.hands, result.deals, len(set(seen[0]))) == (30, 10, 30)
    assert set(seen[0]) == set(seen[1]) == set(seen[2])
    assert [player.name for player in result.players] == ["bot 1", "bot 2", "bot 3"]
    assert {player.bb_per_100 for player in result.players} == {0}


def test_the_error_is_the_spread_of_the_result_over_seeds():
    results = [match(["random", all_in], 200, seed).players[0] for seed in range(50)]
    spread = stdev(result.bb_per_100 for result in results)
    assert mean(result.std_error for result in results) == pytest.approx(spread, rel=0.25)


def test_a_seed_gives_the_same_result_on_any_executor():
    arguments = ["random", "caller", "random"], 600, 4
    alone = match(*arguments)
    with ThreadPoolExecutor(2) as threads, ProcessPoolExecutor(2, get_context("spawn")) as others:
        assert match(*arguments, threads) == match(*arguments, others) == alone
    assert match(*arguments[:2], 5) != alone
    assert sum(player.bb_per_100 for player in alone.players) == pytest.approx(0, abs=1e-6)


def test_a_bot_that_falls_back_on_steady_repeats_too():
    assert match([steady, "random"], 10) == match([steady, "random"], 10)


def test_a_match_takes_any_game_and_reports_its_progress():
    stakes, steps = Stakes((Decimal("0.05"), Decimal("0.10")), "pot-limit"), []
    result = match(
        ["random", "caller"], 300, None, variant="5cd", wild="2", stakes=stakes, stack=4,
        names=["Ana", None], progress=lambda *step: steps.append(step),
    )  # fmt: skip
    assert steps == [(240, 300), (300, 300)]
    assert result.explain().startswith("Five-card draw (wild: 2), pot limit, blinds 0.05/0.10, stacks of 4\nAna: ")  # fmt: skip
    assert len({result.explain(lang) for lang in ("en", "es", "fr")}) == 3
    assert json.loads(json.dumps(result.to_dict()))["players"][1]["name"] == "caller"
    assert pickle.loads(pickle.dumps(result)) == result


def test_no_winner_is_named_on_too_few_deals_or_by_luck():
    assert "too short" in match([all_in, folder], 20).explain_verdict()
    assert "luck could explain" in match(["caller", "caller"], 200).explain_verdict()


@pytest.mark.parametrize(
    ("move", "fault"),
    [
        ("raise 3", "answered 'raise 3' in hand 1, but a raise must be to at least 4"),
        (None, "answered None in hand 1, but None is not a move"),
    ],
)
def test_an_illegal_move_names_the_bot_the_move_and_the_situation(move, fault):
    with pytest.raises(BotError) as refusal:
        match(["caller", lambda view: move], names=[None, "mine"])
    error = pickle.loads(pickle.dumps(refusal.value))
    cards = " ".join(map(str, error.view.cards))
    assert str(error).startswith(f"the bot 'mine' {fault}")
    assert str(error).endswith(
        f"Preflop: it held {cards}, the pot was 3, and it could fold, call 1 or raise to 4–200"
    )
    assert all("'mine'" in error.explain(lang) for lang in ("es", "fr"))


def test_a_bot_that_raises_is_named_and_its_own_error_is_kept():
    def broken(view):
        return "call" if not view.board else view.board[4]

    with ThreadPoolExecutor(1) as threads, pytest.raises(BotError) as refusal:
        match([broken, "caller"], executor=threads)
    assert "'broken' failed in hand 1 with IndexError" in str(refusal.value)
    assert "test_match.py:" in str(refusal.value)
    assert "Flop: it held" in str(refusal.value)
    assert isinstance(refusal.value.__cause__, IndexError)


@pytest.mark.parametrize(
    "options",
    [
        {"bots": ["steady"]}, {"bots": "steady"}, {"bots": ["steady", "shark"]},
        {"bots": ["caller"] * 9, "variant": "stud"}, {"hands": 3}, {"hands": 1e4}, {"seed": "1"},
        {"executor": ThreadPoolExecutor}, {"stakes": (1, 2)}, {"stack": 0}, {"stack": 1.5},
        {"progress": True}, {"variant": "snap"}, {"names": ["Ana"]},
        {"stakes": Stakes(bring_in=1)},
    ],
)  # fmt: skip
def test_a_bad_argument_is_named(options):
    with pytest.raises(PokerError) as refusal:
        match(**{"bots": ["caller", "caller"]} | options)
    assert refusal.value.argument == next(iter(options))


@pytest.mark.exhaustive
@pytest.mark.parametrize("opponent", ["caller", "random", all_in])
def test_steady_beats_the_simple_bots_in_1500_hands(opponent):
    assert match(["steady", opponent], hands=1_500).winners == (0,)
