"""Any text gives a range that reads back, or a `PokerError`. Takes libFuzzer's arguments."""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["poker_domain.ranges", "poker_domain.rules"]):
    from poker_domain import PokerError, Range, StartingRanges, grid, hits, is_range
    from poker_domain.ranges import omaha  # noqa: F401  # It is loaded late, but must be covered.

# Bytes from 128 up stand for whole words, or the fuzzer would rarely get past the first.
SIGNS = [",", " ", " - ", "|", "&", ":0.5", ":0", "@50", "[25]", "[/25]", "75: ", "%", "+", "-"]
HOLDEM = [*SIGNS, "QQ", "AKs", "A2o", "99-55", "Axs", "15%", "10", "22", "AsKs", "A♥ K♥", "random"]
# Patterns are kept narrow, since listing a wide one takes as long as a thousand other inputs.
OMAHA = [*SIGNS, "AAKK", "AAKx", "JT98", "8765", "ds", "ss", "r", "AsAhKsKh", "As Ks Qs Js", "QQQ*"]
ENTRIES = [*HOLDEM, "[raised]\n", "[players]\n", "limped", ".short", ".call", ' = "', '"\n']


def spell(raw: bytes, words: list[str]) -> str:
    return "".join(chr(byte) if byte < 128 else words[byte % len(words)] for byte in raw)


def reads_back(text: str, variant: str) -> None:
    is_range(text)
    hands = Range(text, variant)
    assert Range(str(hands), variant) == hands
    assert Range(hands.short_form("As Kh"), variant).without("As Kh") == hands.without("As Kh")


def holdem_range(raw: bytes) -> None:
    reads_back(spell(raw, HOLDEM), "holdem")


def omaha_range(raw: bytes) -> None:
    reads_back(spell(raw, OMAHA), "omaha")


def study(raw: bytes) -> None:
    hand, _, against = spell(raw, HOLDEM).partition("/")
    board = list(dict.fromkeys(byte % 52 for byte in raw))[: 3 + len(raw) % 3]
    found = hits(hand, board)
    made = [each.share for each in found.classes.values() if each.kind == "made"]
    assert abs(sum(made) - 1) < 1e-2  # Combinations are rounded, which shows at the least weight.
    assert grid(against or hand, board, seed=1, threads=1, max_seconds=0.02).explain("fr")


def ranges_file(raw: bytes) -> None:
    assert StartingRanges.load(spell(raw, ENTRIES).encode()).digest


TARGETS = (*[holdem_range] * 4, *[omaha_range] * 3, study, ranges_file)


def try_one(raw: bytes) -> None:
    if raw:
        with suppress(PokerError):
            TARGETS[raw[0] % len(TARGETS)](raw[1:])


if __name__ == "__main__":
    atheris.Setup(sys.argv, try_one)
    atheris.Fuzz()
