"""Ten times the work must take ten times as long, in the same memory."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from poker_domain import deal

READ = """
import poker_domain, sys
scoreboard = poker_domain.Scoreboard()
for line in poker_domain.judge_file(open(sys.argv[1], "rb")):
    scoreboard.add(line)
    line.result.explain()
assert scoreboard.showdowns == int(sys.argv[2])
"""
SAMPLE = (
    "import poker_domain, sys; poker_domain.equity(['AsKs', 'random'], trials=int(sys.argv[1]))"
)


def measure(code: str, *arguments: object) -> tuple[float, int]:
    """Return the seconds and the peak memory of a process of its own."""
    start = perf_counter()
    child = subprocess.Popen([sys.executable, "-c", code, *map(str, arguments)])
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return perf_counter() - start, usage.ru_maxrss


def compare(label: str, small: tuple, large: tuple) -> None:
    """Run the small one before and after the large, so that a drift in speed cancels."""
    before, (seconds, memory), after = measure(*small), measure(*large), measure(*small)
    time_ratio, memory_ratio = 2 * seconds / (before[0] + after[0]), memory / before[1]
    print(f"{label:46}{seconds:8.1f} s{time_ratio:8.2f}x time{memory_ratio:8.2f}x memory")


if __name__ == "__main__":
    print("\nTen times the work (target: 10x time, 1x memory)")
    compare("a billion trials", (SAMPLE, 10**8), (SAMPLE, 10**9))
    with TemporaryDirectory() as folder:
        small, large = Path(folder, "small.txt"), Path(folder, "large.txt")
        with small.open("w") as few, large.open("w") as many:
            for _ in range(100_000):
                line = deal().explain() + "\n"
                few.write(line)
                many.write(line * 10)
        compare("a file of a million lines", (READ, small, 10**5), (READ, large, 10**6))
