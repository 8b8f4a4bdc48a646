"""How quickly the coach grades, how much it grades, and how it ranks the bots.

    python bench_coach.py [--bots HANDS] [FILE ...]

It grades the hero of each hand of the files or the sample. Without a hero, the seats take turns.
With `--bots` it grades a match instead, on every core: 2,000 hands take about an hour of CPU.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from pathlib import Path
from statistics import mean, median, stdev
from time import process_time

from bench_solver import ARGUMENTS, SPOTS
from race import duration, heading

from poker_domain import Coaching, History, coach, match, read_histories, sample_histories, solve

RIVER = dict(zip(ARGUMENTS, SPOTS["river"][0], strict=True))
BOTS = "steady", "caller", "random"


def hands_in(paths: list[Path]) -> Iterator[History]:
    for path in paths:
        results = [line.result for line in read_histories(path.read_bytes())]
        yield from (hand for hand in results if isinstance(hand, History) and hand.finished)


def speed(hands: list[History]) -> None:
    """After each hand comes one solve of the solver's river spot, to measure the machine by."""
    timed, rivers = list[tuple[float, Coaching]](), []
    for number, hand in enumerate(hands):
        start = process_time()
        coaching = coach(hand, number % len(hand.names) if hand.hero is None else hand.hero)
        timed.append(((graded := process_time()) - start, coaching))
        solve(**RIVER, threads=1)
        rivers.append(process_time() - graded)
    print(f"The river spot: {duration(river := median(rivers))}")
    for label, street in (("every hand", ""), ("flop solved", "flop"), ("river solved", "river")):
        times = [
            seconds
            for seconds, coaching in timed
            if not street or any(each.spot and each.street == street for each in coaching.grades)
        ]
        if times:
            print(
                f"{label:14}{len(times):6} hands: {duration(mean(times))} a hand, or"
                f" {mean(times) / river:.0f} river spots; the slowest {duration(max(times))}"
            )
    grades = [grade for _, coaching in timed for grade in coaching.grades]
    for label, chosen in (("choices", grades), ("with a board", [g for g in grades if g.board])):
        share = mean([grade.loss is not None for grade in chosen])
        kinds = Counter([grade.method or grade.cause for grade in chosen]).most_common()
        print(f"{label:14}{len(chosen):6}: {share:.0%} graded. {dict(kinds)}")


def losses_in(hand: History) -> dict[str | None, float]:
    return {name: coach(hand, seat).loss for seat, name in enumerate(hand.names)}


def rank_bots(count: int) -> None:
    hands = list[History]()
    played = match(BOTS, count, seed=1, on_hand=lambda game: hands.append(History.from_game(game)))
    with ProcessPoolExecutor() as workers:
        losses = list(workers.map(losses_in, hands))
    for bot in played.players:
        own = [100 * each[bot.name] for each in losses]
        print(
            f"{bot.name:8} won {bot.explain_rate():>14} bb/100, and its mistakes cost"
            f" {mean(own):.0f} ± {stdev(own) / sqrt(len(own)):.0f}"
        )


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--bots", type=int, metavar="HANDS")
    parser.add_argument("files", nargs="*", type=Path)
    options = parser.parse_args()
    heading("The coach")
    if options.bots:
        rank_bots(options.bots)
    else:
        speed(list(hands_in(options.files) if options.files else sample_histories()))
