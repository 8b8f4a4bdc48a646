"""Whole hands of six-handed no-limit hold'em, with blinds of 100 and 200 and stacks of 20,000.

At each turn one random number decides. Under 0.15 it is the smallest raise, where one is allowed;
under 0.5 a fold, where there is a bet; otherwise a check or a call.
"""

import tracemalloc
import warnings
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

import pokerkit
import pyspiel
from pokerfast import FastHand
from race import heading, race, timed

from poker_domain import Game, Stakes, Table

RAISE_BELOW, FOLD_BELOW = 0.15, 0.5
STACKS, STAKES = [20_000] * 6, Stakes(blinds=(100, 200))
AUTOMATIONS = tuple(pokerkit.Automation)
SPIEL = pyspiel.load_game(
    "universal_poker(betting=nolimit,numPlayers=6,numRounds=4,blind=100 200 0 0 0 0,"
    "firstPlayer=3 1 1 1,numSuits=4,numRanks=13,numHoleCards=2,numBoardCards=0 3 1 1,"
    f"stack={' '.join(map(str, STACKS))},bettingAbstraction=fcpa)"
)

# Plays one hand to its payout, and returns the number of moves.
Play = Callable[[Random], int]


def ours(rng: Random) -> int:
    game, moves = Game(STACKS, STAKES), 0
    while turn := game.turn:
        chance, moves = rng.random(), moves + 1
        if chance < RAISE_BELOW and turn.min_raise_to is not None:
            game.raise_to(turn.min_raise_to)
        elif chance < FOLD_BELOW and turn.call:
            game.fold()
        else:
            game.call()
    assert sum(game.stacks) == 120_000
    return moves


def pokerfast(rng: Random) -> int:
    hand, moves = FastHand(min_stack=20_000, max_stack=20_000), 0
    while options := hand.get_action_space():
        chance, moves = rng.random(), moves + 1
        if chance < RAISE_BELOW and "min_bet" in options:
            hand.bet_or_raise(options["min_bet"])
        elif "call" not in options:
            hand.check()
        elif chance < FOLD_BELOW:
            hand.fold()
        else:
            hand.call()
    assert sum(hand.state.payoffs) == 0
    return moves


def poker_kit(rng: Random) -> int:
    create = pokerkit.NoLimitTexasHoldem.create_state
    state, moves = create(AUTOMATIONS, True, 0, (100, 200), 200, 20_000, 6), 0
    while state.status:
        chance, moves = rng.random(), moves + 1
        if chance < RAISE_BELOW and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to()
        elif chance < FOLD_BELOW and state.checking_or_calling_amount:
            state.fold()
        else:
            state.check_or_call()
    return moves


def open_spiel(rng: Random) -> int:
    """Its smallest raise is the pot, since this betting abstraction has no other."""
    fold, call, pot = 0, 1, 2
    state, moves = SPIEL.new_initial_state(), 0
    while not state.is_terminal():
        allowed = state.legal_actions()
        if state.is_chance_node():
            state.apply_action(rng.choice(allowed))
            continue
        chance, moves = rng.random(), moves + 1
        if chance < RAISE_BELOW and pot in allowed:
            state.apply_action(pot)
        else:
            state.apply_action(fold if chance < FOLD_BELOW and fold in allowed else call)
    assert abs(sum(state.returns())) < 1e-6
    return moves


def play_many(play: Play, hands: int) -> float:
    """Return the mean number of moves."""
    rng = Random(1)
    return sum(play(rng) for _ in range(hands)) / hands


def at_a_table(table: Table, hands: int) -> None:
    for _ in range(hands):
        table.deal()
        table.play_bots()


def new_table() -> Table:
    table = Table(STAKES, seed=1)
    for name in "ABCDEF":
        table.join(name, 10**12, bot="caller")
    return table


def an_old_table_against_a_new_one(hands: int) -> None:
    old = new_table()
    at_a_table(old, hands)
    turns = [
        [timed(partial(at_a_table, table, 50)) for table in (old, new_table())] for _ in range(15)
    ]
    ratio = median(late / early for late, early in turns)
    tracemalloc.start()
    memory = []
    for _ in range(2):
        at_a_table(old, 500)
        memory.append(tracemalloc.get_traced_memory()[0])
    print(
        f"\nA table's hand after {hands:,} others takes {ratio:.2f} times as long as an early one."
    )
    print(f"Over 500 more hands, its memory changes by {memory[1] - memory[0]:+,} bytes.")


def main() -> None:
    warnings.simplefilter("ignore")
    heading("Playing a hand")
    for name, peer, hands, target in (
        ("pokerfast's FastHand", pokerfast, 1000, "1.5x"),
        ("OpenSpiel", open_spiel, 1000, ""),
        ("PokerKit", poker_kit, 50, ""),
    ):
        label = f"{name} ({play_many(ours, hands):.0f} and {play_many(peer, hands):.0f} moves)"
        race(
            label,
            partial(play_many, ours, hands),
            partial(play_many, peer, hands),
            target,
            units=hands,
        )
    an_old_table_against_a_new_one(10_000)


if __name__ == "__main__":
    main()
