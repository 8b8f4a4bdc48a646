"""Any text or bytes give a result or a `PokerError`. Takes libFuzzer's arguments."""

import sys
from contextlib import suppress
from fractions import Fraction

import atheris

with atheris.instrument_imports(include=["poker_domain"]):
    from poker_domain import (
        VARIANTS,
        Card,
        PokerError,
        Range,
        Seat,
        equity,
        judge,
        judge_file,
        parse_amount,
        settle,
        strength,
        strengths,
    )
    from poker_domain.engine import portable

# Bytes from 128 up stand for whole words, or the fuzzer would rarely get past the first card.
WORDS = [str(Card(number)) for number in range(52)]
WORDS += ["??", "random", "QQ+", "AKs", "A2o+", "99-55", ":0.5", "Board:", "Ana:", "♠", "10", "/"]
CHOICES = (*VARIANTS, None)
WILDS = (None, "2", "Jk Js", "A 7")


def spell(raw: bytes) -> str:
    return "".join(
        chr(byte) if byte < 128 else WORDS[byte % 64] + " " * (byte >= 192) for byte in raw
    )


def cards(raw: bytes) -> None:
    assert strength(spell(raw)) == portable.strength(spell(raw))


def rows(raw: bytes) -> None:
    width = 5 + len(raw) % 3
    if count := len(raw) // width:
        packed = raw[: count * width] * 600
        ranked = strengths(memoryview(packed).cast("B", (count * 600, width)))
        assert ranked[0] == portable.strength(list(raw[:width]))


def ranges(raw: bytes) -> None:
    hands = Range(spell(raw))
    assert Range(str(hands)) == hands


def showdown(raw: bytes) -> None:
    board, *hands = spell(raw).split("/")
    variant, wild = CHOICES[len(raw) % len(CHOICES)], WILDS[sum(raw) % len(WILDS)]
    assert judge(hands, board, variant, wild=wild).explain("fr")


def payouts(raw: bytes) -> None:
    boards, *entries = spell(raw).split("/")
    bets = [entry.partition("=")[::2] for entry in entries]
    seats = [Seat(hand, parse_amount(bet or "7")) for hand, bet in bets]
    variant = CHOICES[len(raw) % len(CHOICES)]
    result = settle(seats, variant=variant, boards=boards.split("|"), rake="5%")
    assert sum(map(Fraction, (*result.payouts, result.rake))) == sum(map(Fraction, result.bets))
    assert result.explain("es")


def odds(raw: bytes) -> None:
    board, *hands = spell(raw).split("/")
    variant = CHOICES[len(raw) % len(CHOICES)]
    result = equity(hands, board, variant=variant, seed=1, threads=1, max_seconds=0.002)
    assert abs(sum(player.equity for player in result.players) - 1) < 1e-9
    assert result.explain("es")


def spelled_file(raw: bytes) -> None:
    saved_file(spell(raw).encode())


def saved_file(raw: bytes) -> None:
    for line in judge_file(raw):
        assert "\n" not in line.result.explain()


TARGETS = (cards, rows, ranges, showdown, payouts, odds, spelled_file, saved_file)


def try_one(raw: bytes) -> None:
    if raw:
        with suppress(PokerError):
            TARGETS[raw[0] % len(TARGETS)](raw[1:])


if __name__ == "__main__":
    atheris.Setup(sys.argv, try_one)
    atheris.Fuzz()
