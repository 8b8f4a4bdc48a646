"""How strongly and how quickly `steady` plays. Give seeds as arguments to try more than one."""

import sys
from statistics import mean, quantiles
from time import process_time

from poker_domain import ENGINE, VARIANTS, View, decide, match, steady

HANDS, TIMED_HANDS = 6_000, 40


def all_in(view: View) -> str:
    return "all in" if view.turn and view.turn.is_betting else decide(view, "caller").move


def strength(seed: int) -> None:
    for opponent in ("caller", "random", all_in):
        start = process_time()
        own, other = match(["steady", opponent], HANDS, seed).players
        errors, seconds = own.bb_per_100 / own.std_error, process_time() - start
        print(
            f"seed {seed}, against {other.name:8}{own.explain_rate():>16} bb/100"
            f"{errors:7.1f} standard errors{seconds:7.1f} s"
        )


def thinking_time(variant: str) -> None:
    times = []

    def timed(view: View) -> str:
        start = process_time()
        move = steady(view)
        times.append(1000 * (process_time() - start))
        return move

    match([timed, timed, "random"], TIMED_HANDS, variant=variant)
    print(f"{variant:20}{mean(times):7.1f} ms a move{quantiles(times, n=20)[-1]:7.1f} ms at 95%")


if __name__ == "__main__":
    print(f"Processor time, on the {ENGINE} engine")
    for variant in VARIANTS:
        thinking_time(variant)
    for seed in map(int, sys.argv[1:] or ["1"]):
        strength(seed)
