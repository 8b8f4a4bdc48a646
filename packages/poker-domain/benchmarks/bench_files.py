"""`croupier poker judge --file`, against another installed version of the command.

    python bench_files.py [OTHER_CROUPIER [LINES]]

Without another version, it only times this one. A million lines take several minutes.
"""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from race import duration, heading, race, timed

from poker_domain import Deal, deal

ROUNDS = 3


def cards(dealt: Deal) -> list[str]:
    return [" ".join(map(str, held)) for held in (*dealt.hands, dealt.board) if held]


# For each layout: its header, its variant, and how it writes a deal.
LAYOUTS = {
    "labelled hold'em": ("", "holdem", Deal.explain),
    "a sheet of hold'em": ("Ana,Bo,Board\n", "holdem", lambda dealt: ",".join(cards(dealt))),
    "ten bare cards": ("", "five-card", lambda dealt: " ".join(cards(dealt))),
}


def judge_file(command: str, file: Path, output: Path) -> None:
    with output.open("wb") as printed:
        arguments = [command, "poker", "judge", "--file", file, "--lang", "en"]
        subprocess.run(arguments, stdout=printed, check=True)


def main(other: str | None = None, lines: str = "50000") -> None:
    if not (command := shutil.which("croupier", path=Path(sys.executable).parent)):
        print("\njudge --file: skipped, since the command is not installed")
        return
    heading(f"judge --file, a line of {int(lines):,}, with start-up")
    with TemporaryDirectory() as folder:
        file, our_output, their_output = (Path(folder, name) for name in ("in", "ours", "theirs"))
        for label, (header, variant, write) in LAYOUTS.items():
            with file.open("w") as written:
                written.write(header)
                written.writelines(f"{write(deal(2, variant, n))}\n" for n in range(int(lines)))
            ours = partial(judge_file, command, file, our_output)
            if other is None:
                seconds = median(timed(ours) for _ in range(ROUNDS))
                print(f"{label:46}{duration(seconds / int(lines)):>10}")
                continue
            theirs = partial(judge_file, other, file, their_output)
            race(label, ours, theirs, "3x", ROUNDS, int(lines))
            assert our_output.read_bytes() == their_output.read_bytes()


if __name__ == "__main__":
    main(*sys.argv[1:])
