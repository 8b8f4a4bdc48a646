"""The grid and Omaha's ranges, against XiaPL. One thread, and both sides read the ranges."""

from functools import partial
from math import isclose

from race import heading, report, timed
from xiapl.card import Card as PeerCard
from xiapl.range import Range as PeerRange
from xiapl.simulation import GameType, RangeEquityMode, SimulationOptions, calculate_range_equity

from poker_domain import ENGINE, deal, equity, grid

AGAINST = {
    "3%": "QQ+,AKs,AKo",
    "15%": "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo",
}
OMAHA = ["KK**", "AA**"]
TRIALS = 1_000_000


def on_one_thread(options: SimulationOptions) -> SimulationOptions:
    options.threads = 1
    return options


def peer_mask(cards) -> int:
    return sum(1 << PeerCard.from_string(str(card)).id for card in cards)


def peer_grid(against: str, board):
    options = on_one_thread(SimulationOptions.exact())
    hands = PeerRange.all(), PeerRange.from_string(against)
    return calculate_range_equity(*hands, peer_mask(board), options)


def peer_omaha(seed: int):
    options = on_one_thread(SimulationOptions.mc_seeded(TRIALS, seed))
    hands = [PeerRange.from_string(text, game=GameType.Plo) for text in OMAHA]
    return calculate_range_equity(*hands, 0, options, RangeEquityMode.AggregateOnly)


def check_grid(against: str, board) -> None:
    theirs = {entry.combo_mask: entry.equity for entry in peer_grid(against, board).hero}
    combos = [combo for cell in grid(against, board).cells.values() for combo in cell.combos]
    assert len(combos) == 1176
    for combo in combos:
        assert isclose(combo.equity, theirs[peer_mask(combo.cards)], abs_tol=1e-9), (board, combo)


def bench_grid() -> None:
    for size, against in AGAINST.items():
        flops = [deal().board[:3] for _ in range(31)]
        check_grid(against, flops[0])
        pairs = [
            (
                timed(partial(grid, against, flop, threads=1)),
                timed(partial(peer_grid, against, flop)),
            )
            for flop in flops
        ]
        report(f"the grid on a flop, against {size} (XiaPL)", pairs, "6x, goal 12x")


def bench_omaha() -> None:
    ours = partial(equity, OMAHA, trials=TRIALS, threads=1)
    assert isclose(ours().players[0].equity, peer_omaha(0).hero_aggregate_equity, abs_tol=0.005)
    pairs = [(timed(ours) / TRIALS, timed(partial(peer_omaha, seed)) / TRIALS) for seed in range(9)]
    report("a trial of two Omaha ranges (XiaPL)", pairs, "4x, goal 10x")


if __name__ == "__main__":
    assert ENGINE == "native"
    heading("Ranges")
    bench_grid()
    bench_omaha()
