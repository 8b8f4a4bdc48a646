"""Poker Now's CSV and iPoker's XML give hands or errors, and each hand can be read again alone.

Each input is a list of edits to a sound file. Takes libFuzzer's arguments.
"""

import sys

import atheris
from fuzz_histories import read_histories, try_file

ENTRIES = """\
-- starting hand #1 (id: a1) (No Limit Texas Hold'em) (dealer: C) --
Player stacks: #1 A (20) | #2 B (60) | #5 C (90.50)
Your hand is A♠, A♥
A posts an ante of 1
A posts a small blind of 1
B posts a big blind of 2
C posts a missed big blind of 2
C raises to 80
A calls 19 and go all in
B folds
Uncalled bet of 61 returned to C
A shows a A♠, A♥.
C shows a K♠, K♥.
Flop:  [2♣, 7♦, 9♥]
Turn: 2♣, 7♦, 9♥ [3♠]
River: 2♣, 7♦, 9♥, 3♠ [K♦]
River (second run): 2♣, 7♦, 9♥, 3♠ [4♦]
A collected 20.50 from pot with Pair on the second run
C collected 20.50 from pot
-- ending hand #1 --
B paid 2 for the 7-2 bounty to A
-- starting hand #2 (Pot Limit Omaha Hi/Lo) (dead button) --
Player stacks: #1 A (20) | #2 B (60)
A posts a bet of 5 (bomb pot bet)
B calls 5 (bomb pot bet)
Flop:  [2♣, 7♦, 9♥]
A folds
B gained 10
-- ending hand #2 --
The player B was moved to table #2.
"""
XML = """\
<?xml version="1.0"?><session sessioncode="1"><general>
<gametype>Holdem NL €1/€2</gametype><nickname>A</nickname>
</general><game gamecode="1"><general><startdate>18.05.2021 18:26:13</startdate><players>
<player seat="1" name="A" chips="€20" dealer="0" bet="€20" win="€41"/>
<player seat="3" name="B" chips="€60" dealer="0" bet="€2" win="€0"/>
<player seat="6" name="C" chips="€90" dealer="1" bet="€80" win="€60"/>
</players></general><round no="0">
<action no="1" player="A" type="1" sum="€1"/>
<action no="2" player="B" type="2" sum="€2"/>
</round><round no="1">
<cards type="Pocket" player="A">SA HA</cards>
<cards type="Pocket" player="C">SK HK</cards>
<action no="3" player="C" type="23" sum="€80"/>
<action no="4" player="A" type="7" sum="€19"/>
<action no="5" player="B" type="0" sum="€0"/>
</round><round no="2"><cards player="">C2 D7 H9</cards>
</round><round no="3"><cards player="">S3</cards>
</round><round no="4"><cards player="">D4</cards></round>
</game></session>
"""


def row(number: int, entry: str) -> str:
    words = [f'""{word} @ x{word}""' if word in tuple("ABC") else word for word in entry.split(" ")]
    said = " ".join(words).replace(": C)", ': ""C @ xC"")')
    return f'"{said}",2025-03-04T20:00:{number:02}.000Z,1741118{400 + number}00000\n'


LOG = ["entry,at,order\n", *[row(*each) for each in enumerate(ENTRIES.splitlines())][::-1]]
FILES = [[line.encode() for line in lines] for lines in (LOG, XML.splitlines(keepends=True))]
GAMES = [b"7 Card Stud L", b"5 Card Stud L", b"Omaha HiLow PL", b"PL", b"Razz", b"Badugi"]


def edited(raw: bytes) -> bytes:
    """The first byte chooses a file, and each four after it one edit."""
    lines = (sound := FILES[raw[0] % len(FILES)]).copy()
    for how, where, what, column in zip(*[iter(raw[1:])] * 4, strict=False):
        at = where % len(lines)
        line, column = lines[at], column % (len(lines[at]) + 1)
        lines[at] = [
            b"",
            line + sound[what % len(sound)],
            line[:column] + bytes([what]) + line[column + 1 :],
            line[:column] + b"%d" % what + line[column:],
            line[:column] + line[column + what % 8 :],
            line.replace(b"Holdem NL", GAMES[what % 6]).replace(b"Texas Hold'em", GAMES[what % 6]),
        ][how % 6]
    return b"".join(lines)


def try_one(raw: bytes) -> None:
    if raw:
        try_file(content := edited(raw))
        for _, hand, *_ in read_histories(content):
            if getattr(hand, "site", None) in ("Poker Now", "iPoker") and not hand.findings:
                [again] = read_histories(hand.source.encode(), encoding="utf-8")
                assert again.result.net == hand.net


if __name__ == "__main__":
    atheris.Setup(sys.argv, try_one)
    atheris.Fuzz()
