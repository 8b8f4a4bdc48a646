"""Exact and sampled odds, against the fastest peer at each. One thread, unless a row says two."""

import ctypes
from functools import partial
from math import isclose
from time import perf_counter

import poker_equity
from pokerfast import equity as pokerfast
from race import heading, race, race_threads, report, timed

from poker_domain import ENGINE, deal, equity
from poker_domain.engine import dealing, rule_book
from poker_domain.odds.question import read_question
from poker_domain.odds.sampling import UNLIMITED

RANGES = ["QQ+,AKs,AKo", "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"]
# Our name, poker-equity's, and how many cards of each hand are known.
OTHER_VARIANTS = [
    ("omaha", "omaha", 4),
    ("omaha-hi-lo", "omaha_hi_lo", 4),
    ("short-deck", "short_deck", 2),
    ("stud", "stud", 3),
    ("stud-hi-lo", "stud_hi_lo", 3),
    ("razz", "razz", 3),
    ("deuce-to-seven", "deuce_seven", 3),
    ("five-card", "five_card_draw", 3),
]

ours = partial(equity, threads=1)


def random_hands(players: int, variant: str = "holdem", known: int = 2) -> list[str]:
    return ["".join(map(str, hand[:known])) for hand in deal(players, variant).hands]


def check(odds, theirs: list[float], tolerance: float = 1e-9) -> None:
    for player, share in zip(odds.players, theirs, strict=True):
        assert isclose(player.equity, share, abs_tol=tolerance), (odds, theirs)


def shares(answer: dict) -> list[float]:
    return [player["equity"] for player in answer["players"]]


def race_exact(label: str, spots: list[tuple[list[str], str]], peer, target: str, rounds: int):
    for hands, board in spots:
        check(ours(hands, board, exact=True), peer(hands, board))
    race(
        label,
        lambda: [ours(hands, board, exact=True) for hands, board in spots],
        lambda: [peer(hands, board) for hands, board in spots],
        target,
        rounds,
        units=len(spots),
    )


def race_single_calls(label: str, spots: list[tuple[list[str], str]]) -> None:
    """Time each call alone, just after one of the peer's, which leaves the caches cold."""
    pairs = []
    for hands, board in spots:
        theirs = timed(partial(pokerfast.equity, hands, board))
        pairs.append((timed(partial(ours, hands, board, exact=True)), theirs))
    report(label, pairs, "9x, goal 15x")


def random_flops(count: int) -> list[tuple[list[str], str]]:
    return [(RANGES, "".join(map(str, deal().board[:3]))) for _ in range(count)]


def bench_single_calls() -> None:
    for players in (2, 3):
        spots = [(random_hands(players), "") for _ in range(300)]
        race_single_calls(f"preflop, {players} players (pokerfast)", spots)
    race_single_calls("ranges, flop (pokerfast)", random_flops(200))


def bench_exact() -> None:
    for players in (2, 3):
        spots = [(random_hands(players), "") for _ in range(40)]
        label = f"preflop, {players} players (pokerfast)"
        race_exact(label, spots, pokerfast.equity, "5x, goal 20x", 9)
    race_exact("ranges, preflop (pokerfast)", [(RANGES, "")], pokerfast.equity, "5x, goal 25x", 5)
    flops = random_flops(40)
    race_exact("ranges, flop (pokerfast)", flops, pokerfast.equity, "3x, goal 10x", 9)

    def omaha(hands: list[str], board: str) -> list[float]:
        return shares(poker_equity.exact_from_text("omaha", hands, board))

    spots = [(random_hands(2, "omaha", 4), "") for _ in range(3)]
    race_exact("Omaha preflop (poker-equity)", spots, omaha, "50x, goal 200x", 3)


def pokerfast_trials(hands: list[str]) -> tuple[int, list[float]]:
    """Sample for a tenth of a second. Only the C call tells how many trials that was."""
    texts = (ctypes.c_char_p * len(hands))(*map(str.encode, hands))
    out, trials = (ctypes.c_double * len(hands))(), ctypes.c_uint64()
    pokerfast._load().pf_equity(
        texts, len(hands), b"", b"", 0, 0, 1, 0.1, out, ctypes.byref(trials)
    )
    return trials.value, list(out)


def bench_sampling() -> None:
    trials = 5_000_000
    for players in (2, 6):
        pairs = []
        for _ in range(11):
            hands = [*random_hands(1), *["random"] * (players - 1)]
            start = perf_counter()
            odds = ours(hands, trials=trials)
            middle = perf_counter()
            their_trials, theirs = pokerfast_trials(hands)
            pairs.append(((middle - start) / trials, (perf_counter() - middle) / their_trials))
            check(odds, theirs, 0.01)
        report(f"hold'em, {players} players (pokerfast)", pairs, "1.5x, goal 4x")

    trials = 300_000
    for variant, their_name, known in OTHER_VARIANTS:
        pairs = []
        for _ in range(7):
            hands = random_hands(2, variant, known)
            mine = partial(ours, hands, variant=variant, trials=trials)
            peer = partial(
                poker_equity.chunk_from_text, their_name, hands, samples=trials, threads=1
            )
            check(mine(), shares(peer()), 0.01)
            pairs.append((timed(mine) / trials, timed(peer) / trials))
        report(f"{variant} (poker-equity)", pairs, "1x, goal 3x")


def bench_wild_cards() -> None:
    """No peer has wild cards, so the rival is our own rule book, which the portable engine uses."""
    trials, their_trials = 300_000, 1_000
    for variant, known in (("holdem", 2), ("omaha", 4), ("stud", 3)):
        pairs = []
        for _ in range(7):
            hands = random_hands(4, variant, known)
            spot = read_question(hands, "", "", variant, "players", wild="2").spot
            mine = partial(ours, hands, variant=variant, wild="2", trials=trials)
            theirs = partial(dealing.sample, rule_book.rank, spot, 0, their_trials, UNLIMITED)
            pairs.append((timed(mine) / trials, timed(theirs) / their_trials))
        report(f"{variant}, 4 players, twos wild (rule book)", pairs, "100x")


def bench_threads() -> None:
    for label, work in (
        ("sampling", partial(equity, ["AsKs", "random"], trials=50_000_000)),
        ("exact ranges", partial(equity, [RANGES[1], "random"], exact=True)),
    ):
        race_threads(label, work, rounds=21)


if __name__ == "__main__":
    assert ENGINE == "native"
    heading("Exact odds, in a loop")
    bench_exact()
    heading("Exact odds, as single calls")
    bench_single_calls()
    heading("A sampled trial")
    bench_sampling()
    bench_wild_cards()
    print()
    bench_threads()
