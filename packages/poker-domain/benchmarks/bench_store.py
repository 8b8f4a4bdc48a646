"""The store: how an import scales, the bytes that a hand takes, and each review as a whole command.

    bench_store.py [HANDS] [--keep FOLDER] [--workers N] [--reviews-only]

Imports a hundredth, a tenth and all of so many hands, by default 15,000. `--keep` leaves the last
store in a folder, and with `--reviews-only` a later run times the reviews of that store alone.
"""

import argparse
import json
import os
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from written_hands import NAMES, as_pokerstars, play

DIFFERENT_HANDS, HANDS_IN_A_FILE, OPPONENTS = 2000, 500, 20_000
# At this rate a player is all in with cards to come in about 3 hands of 100.
SHOVES = 0.003
# The review of a store is raced against that of its files at this size.
RACED = 15_000
START = datetime(2020, 1, 1, 18)
REVIEWS = (
    "",
    "--since 2020-01-01 --until 2030-12-31",
    "--site PokerStars --stakes 0.25/0.50",
    "--position button --since 2020-01-10 --until 2025-08-31 --cards 22+",
    "--cards 50% --players 6 --happened not-all-in",
    "--opponent player0",
    "--by session",
    "--by cards",
    "--by opponent",
    "--hands",
)


def write_files(folder: Path, texts: list[str], hands: int) -> None:
    """Each file is an evening at one table. The play comes round again, with new opponents."""
    folder.mkdir()
    rng = Random(1)
    for evening, first in enumerate(range(0, hands, HANDS_IN_A_FILE)):
        written = []
        for number in range(first, min(first + HANDS_IN_A_FILE, hands)):
            time = START + timedelta(days=evening, seconds=30 * (number - first))
            game = "Hold'em No Limit ($0.25/$0.50 USD)"
            written.append(f"PokerStars Hand #{number + 1}:  {game} - {time:%Y/%m/%d %T} ET\n")
            written.append(texts[number % len(texts)])
        text = "".join(written)
        for name, other in zip(NAMES[1:], [0, *rng.sample(range(1, OPPONENTS), 4)], strict=True):
            text = text.replace(name, f"player{other}")
        (folder / f"{evening:05}.txt").write_text(text, "utf-8")


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_bytes: int
    result: dict[str, object]


def run(*arguments: object) -> Run:
    command = [sys.executable, "-m", "croupier_cli", "poker", *map(str, arguments), "--json"]
    start = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        *_, usage = os.wait4(process.pid, 0)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(perf_counter() - start, usage.ru_utime + usage.ru_stime, peak, json.loads(output))


def best_of_three(*arguments: object) -> Run:
    return min((run(*arguments) for _ in range(3)), key=lambda each: each.seconds)


def time_imports(folder: Path, store: Path, hands: int, workers: int) -> None:
    texts = [
        as_pokerstars(*play(seed, shoves=SHOVES), seed).partition("\n")[2]
        for seed in range(min(hands, DIFFERENT_HANDS))
    ]
    print("     Hands    CPU, s  µs a hand  peak MB  again, s  bytes a hand")
    for count in sorted({hands // 100, hands // 10, min(hands, RACED), hands} - {0}):
        write_files(files := folder / str(count), texts, count)
        store.unlink(missing_ok=True)
        _, seconds, peak, _ = run("import", files, "--store", store, "--workers", workers)
        again = run("import", files, "--store", store).cpu_seconds
        text = sum(file.stat().st_size for file in files.iterdir())
        print(
            f"{count:>10,} {seconds:>9.1f} {1e6 * seconds / count:>10.0f} {peak / 1e6:>8.0f}"
            f" {again:>9.2f}  {store.stat().st_size / count:.0f}, from {text / count:.0f} of text",
            flush=True,
        )
        if count == min(hands, RACED):
            slow, _, _, expected = run("review", files)
            quick, _, _, found = best_of_three("review", "--store", store)
            print(
                f"{'':10} The store's review is {slow / quick:.1f} times as fast as the files'"
                f" (target 5 at {RACED:,}): {quick:.2f} s. The same result: {found == expected}"
            )


def time_reviews(store: Path) -> None:
    print(f"\n{'Hands':>10} {'seconds':>9} {'peak MB':>8}  The best of three reviews (target 2 s)")
    for options in REVIEWS:
        seconds, _, peak, result = best_of_three("review", "--store", store, *options.split())
        print(f"{result['hands']:>10,} {seconds:>9.2f} {peak / 1e6:>8.0f}  {options}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("hands", type=int, nargs="?", default=RACED)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--reviews-only", action="store_true")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        store = Path(options.keep or folder, "bench_store.sqlite3")
        if not options.reviews_only:
            store.parent.mkdir(parents=True, exist_ok=True)
            time_imports(Path(folder), store, options.hands, options.workers)
        time_reviews(store)


if __name__ == "__main__":
    main()
