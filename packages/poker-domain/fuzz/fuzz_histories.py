"""Any bytes give hands or errors, and each hand can be told, written and reviewed.

Random bytes would never get past a first line, so most inputs are edits to a sound file.
Takes libFuzzer's arguments.
"""

import io
import json
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["poker_domain"]):
    from poker_domain import HistoryError, PokerError, is_history, read_histories, review

HOLDEM = """\
PokerStars Hand #1:  Hold'em No Limit ($1/$2 USD) - 2024/03/01 20:00:00 ET
Table 'Vesta' 6-max Seat #3 is the button
Seat 1: A ($20 in chips)
Seat 2: B ($60 in chips)
Seat 3: C ($90 in chips)
A: posts the ante $1
A: posts small blind $1
B: posts big blind $2
C: posts small & big blinds $3
*** HOLE CARDS ***
Dealt to A [As Ah]
C: raises $78 to $80
A: calls $18 and is all-in
B: calls $58 and is all-in
Uncalled bet ($20) returned to C
*** FLOP *** [2c 7d 9h]
*** TURN *** [2c 7d 9h] [3s]
*** FIRST RIVER *** [2c 7d 9h 3s] [Kd]
*** SECOND RIVER *** [2c 7d 9h 3s] [4d]
A: shows [As Ah]
B: shows [Ks Kh]
C: mucks hand
A cashed out the hand for $30
B collected $110 from pot
*** SUMMARY ***
Total pot $141 | Rake $1
Seat 3: C mucked [Qs Qh]
"""
STUD = """\
Winamax Poker - CashGame - HandId: #1-2-3 - 7-Card Stud Hi/Lo fixed limit (1€/4€/8€)
Seat 1: A (50€)
Seat 2: B (5€)
A posts ante 1€
B posts ante 1€
*** 3rd STREET ***
Dealt to A [As 2s 3s]
Dealt to B [X X Kd]
A brings in 2€
B raises 2€ to 4€ and is all-in
A calls 2€
*** 4th STREET ***
*** 5th STREET ***
*** 6th STREET ***
*** 7th STREET ***
A shows [As 2s 3s 4d 8c 9c Jd]
B shows [Ks Kh Kd 5c 6c Td Qd]
A collected 5€ from pot(LO)
B collected 5€ from pot(HI)
*** SUMMARY ***
Total pot 10€ | No rake
"""
DRAW = """\
[1]
variant = 'N2L1D'
antes = [0, 1, 0]
blinds_or_straddles = [1, 2, -2]
min_bet = 2
starting_stacks = [9, 20.5, inf]
players = ['A', 'B', 'C']
actions = [
'd dh p1 2c3d4h7sKd',
'p3 f',
'p1 cbr 9',
'p2 cc',
'p1 sd Kd',
'p2 sd',
'd dh p1 5c',
'p1 sm -',
'p2 sm 8c6d4s3h2d',
]
winnings = [20, 0, 0]
"""
SUMMARIES = """\
PokerStars Tournament #7, No Limit Hold'em
Buy-In: $4/$4/$1 USD
Tournament started 2024/03/01 19:30:00 ET
  1: A [2] (Peru), $21.60 (60%)
  2: B (Peru), (qualified for the target tournament)
You finished in 2nd place.
You made 1 rebuys and 1 addons for a total of USD 8.00.
Tournament #8, Bounty $9, Hold'em No Limit
Buy-in: $4+$1+$4
1,200 Players
3rd : A, $1,500.5
You finished the tournament in 3rd place.
You made 2 re-entries and received a total of $1,500.5.
Winamax Poker - Tournament summary : Night(9)
Player : A
Rebuy cost : 1€ + 0,10€
Your rebuys : 2
You finished in 1st place
You won Ticket 5€ + Bounty 1.35€
"""
MORE_SITES = Path(__file__).parents[1] / "tests" / "histories" / "more_sites.txt"
COIN = """\
CoinPoker Hand #1: NLH (₮1/₮2) 2026/06/07 19:20:28 CEST
Seat 1: A (₮20 in chips)
Seat 2: B (₮60 in chips)
SPLASH dropped ₮5
A: posts small blind ₮1
B: posts auto big blind ₮2
*** HOLE CARDS ***
A: ALLIN ₮19
B: folds
A: RETURN ₮18
A collected ₮4 from pot
*** SUMMARY ***
Total pot ₮9 | Rake ₮0
Seat 1: A won (₮4)
"""
SKIN = """\
ClubPoker Hand #ring_1: Omaha No Limit ($1/$2) - 2026/05/04 10:20:30
Seat 1: A ($20 in Chips)
Seat 2: B ($20 in Chips)
A: posts a small blind of $1
B: posts big blind $2
A: Bet & Muck $19
B: calls $18 and is all-in
A: shows [As Ah Qs Jh]
B: shows [9s 9d 7s 7c]
*** TURN *** [9c 7d 9h] [3s]
*** RIVER *** [9c 7d 9h 3s] [Kd]
B collected $39 from pot
*** SUMMARY ***
Total pot: $40 | Rake $1 | Tax $0.10
"""
TEXTS = [HOLDEM, STUD, DRAW, SUMMARIES, *MORE_SITES.read_text("utf-8").split("\n\n\n"), COIN, SKIN]
FILES = [text.encode().splitlines(keepends=True) for text in TEXTS]
LINES = [line for lines in FILES for line in lines]
LINES += [b"A: folds\n", b"B: discards 2 cards\n", b"'d db 2s3s4s',\n", b"Hand cancelled\n"]
GAMES = [b"Razz", b"Badugi", b"6+ Hold'em", b"Omaha Hi/Lo", b"Courchevel", b"Fusion"]
CODES = [b"NT", b"F7S/8", b"FB", b"PO", b"F2L3D", b"NS"]


def edited(raw: bytes) -> bytes:
    """The first byte chooses a file, and each four after it one edit."""
    lines = FILES[raw[0] % len(FILES)].copy()
    for how, where, what, column in zip(*[iter(raw[1:])] * 4, strict=False):
        at = where % len(lines)
        line, column = lines[at], column % (len(lines[at]) + 1)
        lines[at] = [
            b"",
            line + LINES[(256 * column + what) % len(LINES)],
            line[:column] + bytes([what]) + line[column + 1 :],
            line[:column] + b"%d" % what + line[column:],
            line.replace(b"Hold'em", GAMES[what % 6]).replace(b"N2L1D", CODES[what % 6]),
        ][how % 5]
    return b"".join(lines)


def damaged_archive(raw: bytes) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("a.txt"), DRAW, zipfile.ZIP_DEFLATED)
    content = bytearray(file.getvalue())
    for where, what in zip(raw[::2], raw[1::2], strict=False):
        content[(where - 128) % len(content)] = what
    return bytes(content)


def try_file(content: bytes) -> None:
    is_history(content)
    lines = list(read_histories(content))
    assert lines
    for _, hand, *_ in lines:
        assert "\x1b" not in hand.explain("fr")
        if not isinstance(hand, PokerError):
            json.dumps(hand.to_dict(), allow_nan=False)
            if hand.finished and not hand.findings and not any(hand.insurance):
                assert hand.seen_by(0).net == hand.net
            with suppress(HistoryError):
                hand.to_phh()
    with suppress(PokerError):
        result = review(lines, "A")
        assert result.explain("es")
        json.dumps(result.to_dict(), allow_nan=False)


def try_one(raw: bytes) -> None:
    if len(raw) > 1:
        try_file((bytes, damaged_archive, edited, edited, edited)[raw[0] % 5](raw[1:]))


if __name__ == "__main__":
    atheris.Setup(sys.argv, try_one)
    atheris.Fuzz()
