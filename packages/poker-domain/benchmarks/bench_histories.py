"""Reading and auditing hand histories, against PokerKit; and how a review scales.

Give paths to race on those files too. `--million` scales from 100,000 hands and not from 10,000,
and `--no-scale` leaves the scaling out.
"""

import multiprocessing
import resource
import sys
import warnings
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from pokerkit import HandHistory
from race import heading, race, report, timed
from written_hands import play, session

import poker_domain as poker

ROUNDS = 5


def read_and_audit(content: bytes) -> list[tuple[object, object]]:
    return [(line.result.net, line.result.findings) for line in poker.read_histories(content)]


def pokerkit_reads(text: str) -> bool:
    try:
        with redirect_stderr(StringIO()):  # It prints a traceback of its own.
            return len(list(HandHistory.from_pokerstars(text, error_status=True))) == 1
    except Exception:  # It fails in many ways, and each means the same here.
        return False


def race_pokerstars(label: str, hands: list[str]) -> None:
    """PokerKit plays each hand out as it reads it. Both get only the hands that it can read."""
    readable = [text for hand in hands if pokerkit_reads(text := hand.strip() + "\n\n\n\n")]
    text = "".join(readable)
    content = text.encode()
    race(
        f"{label}, {len(readable)} of {len(hands)} hands",
        lambda: read_and_audit(content),
        lambda: list(HandHistory.from_pokerstars(text)),
        "12x",
        ROUNDS,
        len(readable),
    )


def race_phh(label: str, text: str) -> None:
    def replay_in_pokerkit() -> None:
        for hand in HandHistory.loads_all(text):
            for _ in hand:
                pass

    content = text.encode()
    hands = len(read_and_audit(content))
    ours = lambda: read_and_audit(content)  # noqa: E731
    race(f"{label}, {hands} hands", ours, replay_in_pokerkit, "3x", ROUNDS, hands)


def race_files(paths: list[Path]) -> None:
    hands = []
    for path in paths:
        if path.suffix in (".phh", ".phhs"):
            race_phh(path.name, path.read_text("utf-8"))
            continue
        read = [line.result for line in poker.read_histories(path.read_bytes())]
        hands += [hand.source for hand in read if getattr(hand, "site", None) == "PokerStars"]
    if hands:
        race_pokerstars("PokerStars files", hands)


def review_file(path: Path, pool: ProcessPoolExecutor | None = None) -> None:
    with path.open("rb") as file:
        poker.review(poker.read_histories(file), executor=pool)


def cost_of_review(path: Path) -> tuple[float, int]:
    """Return the processor time, and the bytes by which this process grew at its largest."""

    def peak() -> int:
        size = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return size if sys.platform == "darwin" else 1024 * size

    start, before = process_time(), peak()
    review_file(path)
    return process_time() - start, peak() - before


def scale(folder: Path, hands: int) -> None:
    paths = {count: folder / f"{count}.txt" for count in (hands, 10 * hands)}
    for count, path in paths.items():
        with path.open("w", encoding="utf-8") as file:
            file.writelines(session(count))
    # A spawned process would start with this one's peak of memory as its own.
    context = multiprocessing.get_context("forkserver")
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as fresh:
        small, large = fresh.map(cost_of_review, [paths[hands], paths[10 * hands]])
    print(
        f"\n{10 * hands:,} hands take {large[0] / small[0]:.1f} times as long as {hands:,}"
        f" (target 10): {large[0]:.1f} s. Memory grows by"
        f" {(large[1] - small[1]) / (9 * hands):.0f} bytes a hand."
    )
    heading("Two workers, with one as the peer")
    with ProcessPoolExecutor(2, context) as pool:
        path = paths[hands]
        review_file(path, pool)  # The workers start up.
        turns = [
            (timed(lambda: review_file(path, pool)), timed(lambda: review_file(path)))
            for _ in range(3)
        ]
    report(f"Review of {hands:,} hands", turns, "1.6x")


def main(arguments: list[str]) -> None:
    warnings.simplefilter("ignore")  # PokerKit warns of each field that it does not know.
    heading("Reading and auditing a hand, against PokerKit")
    race_pokerstars("PokerStars, generated", list(session(300)))
    played = [poker.History.from_game(play(seed)[0], seed) for seed in range(500)]
    race_phh("PHH, generated", "".join(f"[{hand.id}]\n{hand.to_phh()}\n" for hand in played))
    race_files([Path(argument) for argument in arguments if not argument.startswith("--")])
    if "--no-scale" not in arguments:
        with TemporaryDirectory() as folder:
            scale(Path(folder), 100_000 if "--million" in arguments else 10_000)


if __name__ == "__main__":
    main(sys.argv[1:])
