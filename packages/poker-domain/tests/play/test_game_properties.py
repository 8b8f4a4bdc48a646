"""What holds in every hand, whatever the variant, the stakes and the moves."""

import copy
import gc
import json
import pickle
from collections import Counter
from decimal import Decimal
from random import Random
from types import FunctionType, ModuleType

import pytest

from poker_domain import VARIANTS, Card, Game, MoveError, Stakes, Variant
from poker_domain.play.dealer import most_players

LANGUAGES = ("en", "es", "fr")


def random_game(variant, seed):
    rng = Random(f"{variant}{seed}")
    rules = Variant.named(variant)
    if rules.takes_wild_cards and seed % 5 == 0:
        rules = rules.with_wild("7 Jk")
    chip = Decimal("0.05") if seed % 7 == 0 else 1
    forced = rng.choice(
        [{"blinds": (1, 2)}, {"blinds": (2, 4, 8)}, {"blinds": (2, 4), "big_blind_ante": 4},
         {"ante": 1, "button_blind": 2}, {"blinds": (2, 4), "ante": 1, "bring_in": 1}, {"ante": 2}]
    )  # fmt: skip
    forced = {k: tuple(b * chip for b in v) if k == "blinds" else v * chip for k, v in forced.items()}  # fmt: skip
    stakes = Stakes(limit=rng.choice(["no-limit", "pot-limit", "fixed-limit"]), **forced)
    runs = rng.choice([1, 1, 2])
    players = rng.choice([2, 3, 4, min(most_players(rules, runs), 9)])
    stacks = [chip * rng.choice([rng.randint(1, 12), rng.randint(10, 200)]) for _ in range(players)]
    dead = players > 2 and seed % 4 == 0
    return Game(stacks, stakes, rules, seed, runs=runs, dead_small_blind=dead), stacks, rng


def random_move(game, rng):
    turn = game.turn
    if not turn.is_betting:
        count = turn.discards if turn.kind == "discard" else rng.randint(0, turn.discards)
        cards = rng.sample(game.view(turn.seat).cards, count)
        return f"discard {' '.join(map(str, cards))}" if cards else "stand pat"
    moves = ["call"] * 6 + ["fold"]
    if turn.min_raise_to is not None:
        moves += [f"raise {turn.min_raise_to}", "raise pot", "all in"]
    return rng.choice(moves)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_hand_ends_and_no_chip_is_made_or_lost(variant):
    for seed in range(120):
        game, stacks, rng = random_game(variant, seed)
        told = list(game.events)
        for _ in range(500):
            assert sum(game.stacks) + game.pot == sum(stacks)
            assert min(game.stacks) >= 0
            if not game.turn:
                break
            told += game.act(random_move(game, rng))
        assert (game.turn, game.pot, tuple(told)) == (None, 0, game.events)

        result = game.result
        dead = [e for e in told if e.kind == "big_blind_ante"]
        for seat, stack in enumerate(stacks):
            paid_in = result.bets[seat] + sum(e.amount for e in dead if e.seat == seat)
            assert game.stacks[seat] == stack - paid_in + result.payouts[seat]
        assert result.cards_to_come == 0


@pytest.mark.parametrize("variant", VARIANTS)
def test_all_that_a_game_says_is_in_three_languages_and_in_json(variant):
    for seed in range(8):
        game, _, rng = random_game(variant, seed)
        while game.turn:
            assert len({game.view(game.turn.seat).explain(lang) for lang in LANGUAGES}) == 3
            game.act(random_move(game, rng))
        assert all(event.explain(lang) for event in game.events for lang in LANGUAGES)
        view = game.view(0)
        assert json.loads(json.dumps(view.to_dict())) == view.to_dict()
        assert pickle.loads(pickle.dumps(view)) == view
        assert view.result == game.result


def reachable(root):
    seen, waiting = {}, [root]
    while waiting:
        item = waiting.pop()
        if id(item) not in seen and not isinstance(item, type | ModuleType | FunctionType):
            seen[id(item)] = item
            waiting += gc.get_referents(item)
    return seen.values()


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_view_reaches_a_card_that_its_seat_has_not_seen(variant):
    for seed in range(1, 13):
        game, stacks, rng = random_game(variant, seed)
        while True:
            viewer = rng.choice([None, *range(len(stacks))])
            view, owners = game.view(viewer), [game.view(at) for at in range(len(stacks))]
            found = reachable(view)
            assert not any(isinstance(item, bytes | Game) for item in found)
            seen = {*view.dealt, *view.wild, *(card for board in view.boards for card in board)}
            shown = {event.seat for event in view.events if event.kind == "show"}
            for seat, owner in enumerate(owners):
                seen |= set(owner.cards if seat in shown else ())
                seen |= set(owner.dealt[2:6] if game.variant.is_stud else ())
            assert {item for item in found if isinstance(item, Card)} <= seen
            if not game.turn:
                break
            game.act(random_move(game, rng))


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_card_is_in_two_live_hands(variant):
    for seed in range(40):
        game, stacks, rng = random_game(variant, seed)
        while game.turn:
            game.act(random_move(game, rng))
        live = [game.view(seat) for seat in range(len(stacks)) if not game.view().folded[seat]]
        held = Counter([*game.board, *(card for view in live for card in view.cards)])
        assert held <= Counter(game.variant.deck)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_copy_goes_its_own_way_and_a_refusal_changes_nothing(variant):
    for seed in range(10):
        game, stacks, rng = random_game(variant, seed)
        untouched, _, _ = random_game(variant, seed)
        while game.turn:
            twin = copy.copy(game)
            while twin.turn:
                twin.act(random_move(twin, Random(len(twin.events))))
            for wrong in ("raise 99999", "raise 0", "discard As As As", "muck", "dance"):
                with pytest.raises(MoveError) as refusal:
                    game.act(wrong)
                assert len({refusal.value.explain(lang) for lang in LANGUAGES}) == 3
            move = random_move(game, rng)
            assert game.act(move) == untouched.act(move)
        assert all(game.view(seat) == untouched.view(seat) for seat in range(len(stacks)))
