"""Ranking and judging hands, against the fastest peer at each."""

import ctypes
import subprocess
import sys
from collections import deque
from functools import partial

import numpy as np
import pkrbot
import poker_equity
import pokerkit
import treys
from pokerfast import equity as pokerfast
from race import heading, race, race_threads, report

from poker_domain import ENGINE, Card, deal, judge, strength, strengths
from poker_domain.engine import portable

RNG = np.random.default_rng()


def random_rows(count: int) -> np.ndarray:
    parts = [RNG.random((100_000, 52)).argsort(axis=1)[:, :7] for _ in range(-(-count // 100_000))]
    return np.concatenate(parts, dtype="u1", casting="unsafe")[:count]


def check_same_order(ours, theirs) -> None:
    """The scales differ, so the hands must fall into the same places."""
    places = [np.unique(np.asarray(values), return_inverse=True)[1] for values in (ours, theirs)]
    assert np.array_equal(*places)


def drain(results) -> None:
    deque(results, maxlen=0)


def bench_single_hands() -> None:
    count = 20_000
    hands = [[Card(number) for number in row] for row in random_rows(count).tolist()]
    expected = list(map(strength, hands))

    theirs = [[pkrbot.Card(str(card)) for card in hand] for hand in hands]
    check_same_order(expected, list(map(pkrbot.evaluate, theirs)))
    race(
        "7 parsed cards (pkrbot)",
        lambda: drain(strength(hand) for hand in hands),
        lambda evaluate=pkrbot.evaluate: drain(evaluate(hand) for hand in theirs),
        "1.2x, goal 2x",
        rounds=51,
        units=count,
    )

    texts = ["".join(map(str, hand)) for hand in hands]
    score = poker_equity.score_batch
    check_same_order(list(map(strength, texts)), [-value for value in score("high", texts)])
    race(
        "7 cards as text (poker-equity)",
        lambda: drain(strength(text) for text in texts),
        lambda: drain(score("high", [text]) for text in texts),
        "4x, goal 8x",
        units=count,
    )

    evaluate = treys.Evaluator().evaluate
    numbers = [[treys.Card.new(str(card)) for card in hand] for hand in hands]
    split = [(hand[:2], hand[2:]) for hand in numbers]
    check_same_order(list(map(portable.strength, hands)), [-evaluate(*hand) for hand in split])
    race(
        "7 cards, portable engine (treys)",
        lambda: drain(portable.strength(hand) for hand in hands),
        lambda: drain(evaluate(hole, board) for hole, board in split),
        "4x, goal 10x",
        units=count,
    )


def bench_verdicts() -> None:
    deals = [
        ([" ".join(map(str, hand)) for hand in dealt.hands], " ".join(map(str, dealt.board)))
        for dealt in (deal() for _ in range(300))
    ]

    def best_hands(hands: list[str], board: str) -> list:
        return [pokerkit.StandardHighHand.from_game(hole, board) for hole in hands]

    for hands, board in deals:
        found = best_hands(hands, board)
        assert judge(hands, board).winners == tuple(at for at in (0, 1) if found[at] == max(found))
    race(
        "heads-up verdict, explained (PokerKit)",
        lambda: drain(judge(hands, board).explain() for hands, board in deals),
        lambda: drain(best_hands(hands, board) for hands, board in deals),
        "25x, goal 50x",
        units=len(deals),
    )


def bench_arrays() -> None:
    count = 10_000_000
    rows = random_rows(count)
    packed, out = rows.tobytes(), (ctypes.c_uint16 * count)()

    def theirs() -> None:  # Into a buffer that is ready, where ours allocates one.
        pokerfast._load().pf_evaluate(packed, count, 7, out)

    theirs()
    check_same_order(strengths(rows), out)
    race(
        "10 million hands in an array (pokerfast)", lambda: strengths(rows), theirs, "2.5x, goal 5x"
    )
    race_threads("the array", partial(strengths, rows), rounds=201)


def bench_start() -> None:
    def seconds(code: str) -> float:
        script = (
            f"from time import perf_counter as now; start = now(); {code}; print(now() - start)"
        )
        return float(subprocess.check_output([sys.executable, "-c", script]))

    ours = "import poker_domain as p; p.judge(['AsKd', 'QhQd'], '7h7c2s9dJc').explain()"
    theirs = "import phevaluator as p; p.evaluate_cards('As', 'Kd', '7h', '7c', '2s', '9d', 'Jc')"
    pairs = [(seconds(ours), seconds(theirs)) for _ in range(31)]
    report("import and a first verdict (phevaluator)", pairs, "0.5x")


if __name__ == "__main__":
    assert ENGINE == "native"
    heading("Ranking")
    bench_single_hands()
    bench_verdicts()
    bench_arrays()
    bench_start()
