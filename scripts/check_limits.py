"""Goes far past each limit, under a memory cap, and expects a refusal within a second.

Small workbooks that stand for much work must be read within that second too.
"""

import io
import itertools
import resource
import sys
import zipfile
from collections.abc import Callable
from time import perf_counter
from typing import Any

import numpy as np

import battle_domain as battle
import ceelo_domain as ceelo
import poker_domain as poker

MEMORY_CAP = 1 << 30
MOST_SECONDS = 1
MANY = 10_000_000


def workbook_bomb() -> bytes:
    file = io.BytesIO(battle.write_deck(battle.Deck(seed=1), "xlsx"))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", b" " * 100_000_000)
    return file.getvalue()


def workbook_with(rows: bytes = b"", after_rows: bytes = b"") -> bytes:
    """Return a generated deck's workbook, with more XML in its sheet."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(battle.write_deck(battle.Deck(seed=1), "xlsx"))) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            end = b"</sheetData>"
            new.writestr(name, old.read(name).replace(end, rows + end + after_rows))
    return file.getvalue()


def costly_workbooks() -> dict[str, bytes]:
    """Each is a few kilobytes, and takes minutes or gigabytes if a reader expands all it says."""
    formula = b'<f t="shared" si="0" ref="F50:F9999">' + b"+".join([b"B2"] * 200_000) + b"</f>"
    cells = [formula, *[b'<f t="shared" si="0"/>'] * 3_000]
    shared = b"".join(
        b'<row r="%d"><c r="F%d">%s</c></row>' % (row, row, cell)
        for row, cell in enumerate(cells, 50)
    )
    ranges = b'<conditionalFormatting sqref="' + b"B2:C3 " * 750_000 + b'"/>'
    return {
        "battle: shared formula": workbook_with(shared),
        "battle: long list of ranges": workbook_with(after_rows=ranges),
        "battle: merged sheet": workbook_with(
            after_rows=b'<mergeCells><mergeCell ref="E1:XFD1048576"/></mergeCells>'
        ),
        "battle: far cell": workbook_with(b'<row r="1000000"><c r="CU1000000"><v>1</v></c></row>'),
    }


def first_line(file: bytes) -> None:
    if isinstance(result := next(poker.judge_file(file)).result, poker.PokerError):
        raise result


def first_hand(file: bytes) -> None:
    if isinstance(result := next(poker.read_histories(file)).result, poker.PokerError):
        raise result


def cases() -> dict[str, Callable[[], object]]:
    text, huge, endless = "As" * MANY, 10**10_000, itertools.repeat
    rows = np.broadcast_to(np.arange(7), (10**12, 7))
    pair, bomb, card = ["AsKs", "QhQd"], workbook_bomb(), battle.Card("Ogre", 1, 1)
    table = ceelo.Table(["Ana", "Bo"])
    deep_flop = ["random", "random"], "Ks 9h 6d", 100, 2000
    cards: Any = endless(card)
    many_cards = [battle.Card(str(number), 1, 1) for number in range(10_000)]
    crowded = workbook_with(b"<row>" + b"<c/>" * 1_000_000 + b"</row>")
    return {
        "poker: text of cards": lambda: poker.strength(text),
        "poker: list of cards": lambda: poker.strength(endless("As")),
        "poker: rows": lambda: poker.strengths(rows),
        "poker: hands": lambda: poker.judge(endless("AsKsQsJsTs"), allow_shared=True),
        "poker: name": lambda: poker.judge(["AsKsQsJsTs"], names=[text]),
        "poker: seats": lambda: poker.settle(endless(poker.Seat(None, 1))),
        "poker: bet": lambda: poker.settle([poker.Seat("", huge)]),
        "poker: players dealt": lambda: poker.deal(huge),
        "poker: text of a range": lambda: poker.equity([text, "AA"]),
        "poker: words of a range": lambda: poker.Range("random," * 14_000),
        "poker: players in odds": lambda: poker.equity(endless("random")),
        "poker: trials": lambda: poker.equity(pair, trials=huge),
        "poker: threads": lambda: poker.equity(pair, threads=MANY),
        "poker: exact work": lambda: poker.equity(["random"] * 10, exact=True),
        "poker: exact Omaha": lambda: poker.equity(["??" * 6] * 2, variant="omaha", exact=True),
        "poker: operations on ranges": lambda: poker.Range("random|" * 2_000 + "AA"),
        "poker: text of an Omaha range": lambda: poker.Range("AAxx," * 10**6, "omaha"),
        "poker: stacks": lambda: poker.icm(range(1, 10**9), [1]),
        "poker: stacks in a chart": lambda: poker.push_fold(endless(9), poker.Stakes((1, 2))),
        "poker: clashing ranges": lambda: poker.equity(["A2+"] * 10),
        "poker: memory of a solve": lambda: poker.solve(*deep_flop, bets="33%, 75%"),
        "poker: memory past the cap": lambda: poker.solve(*deep_flop, max_memory=10**12),
        "poker: lines of a solve": lambda: poker.solve(*deep_flop, "10%, 30%, 50%", "min, 3x"),
        "poker: sizes": lambda: poker.solve(*deep_flop, bets="33%," * MANY),
        "poker: saved solution": lambda: poker.Solution.load(b"poker-solution 1\n" + text.encode()),
        "poker: starting ranges": lambda: poker.StartingRanges.load(text.encode()),
        "poker: line": lambda: first_line(text.encode()),
        "poker: line of a history": lambda: first_hand(b"variant = " + text.encode()),
        "poker: unpacked histories": lambda: first_hand(bomb),
        "ceelo: text of a throw": lambda: ceelo.Throw.parse("1" * MANY),
        "ceelo: throws": lambda: ceelo.judge(["226"] * MANY),
        "ceelo: opponents": lambda: ceelo.win_chance("226", huge),
        "ceelo: players": lambda: ceelo.Table([f"P{n}" for n in range(100_000)]),
        "ceelo: name": lambda: ceelo.Table([text, "Bo"]),
        "ceelo: chips": lambda: ceelo.Table(["Ana", "Bo"], chips=huge),
        "ceelo: stake": lambda: table.stake("Ana", huge),
        "ceelo: saved table": lambda: ceelo.Table.from_json(text),
        "ceelo: nested JSON": lambda: ceelo.Table.from_json("[" * 1_000_000),
        "ceelo: throws to score": lambda: ceelo.Rules.named("bank").derive(max_throws=MANY),
        "battle: cards": lambda: battle.Deck(cards),
        "battle: name": lambda: battle.Card(text, 1, 1),
        "battle: points": lambda: battle.Card("Ogre", huge, 1),
        "battle: health": lambda: battle.Player("Ana", huge),
        "battle: games": lambda: battle.simulate(battle.Deck(), huge),
        "battle: trials": lambda: battle.live_odds(battle.Battle.deal(), trials=huge),
        "battle: file": lambda: battle.read_deck(text.encode()),
        "battle: rows": lambda: battle.read_deck(b"name,life,damage\n" + b"a,1,1\n" * 800_000),
        "battle: columns": lambda: battle.read_deck(b"a," * 2_000_000),
        "battle: nested JSON": lambda: battle.read_deck(b"[" * 1_000_000),
        "battle: copies": lambda: battle.read_deck(b"name,life,damage,copies\na,1,1,999999999"),
        "battle: cards to balance": lambda: battle.balance(many_cards),
        "battle: workbook's cells": lambda: battle.read_deck(crowded),
        "battle: unpacked workbook": lambda: battle.read_deck(bomb),
    }


def main() -> int:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    failures = 0
    for name, attempt in cases().items():
        start, refusal = perf_counter(), ""
        try:
            attempt()
        except (poker.PokerError, ceelo.CeeloError, battle.BattleError) as error:
            refusal = str(error)
        seconds = perf_counter() - start
        passed = bool(refusal) and seconds < MOST_SECONDS
        failures += not passed
        print(f"{'ok  ' if passed else 'FAIL'} {name:28}{1000 * seconds:6.0f} ms  {refusal[-70:]}")
    for name, content in costly_workbooks().items():
        start = perf_counter()
        deck = battle.read_deck(content)
        battle.rewrite_deck(content, [battle.Card(deck.cards[0].name, 0, 0)])
        seconds = perf_counter() - start
        passed = deck.cards == battle.Deck(seed=1).cards and seconds < MOST_SECONDS
        failures += not passed
        print(
            f"{'ok  ' if passed else 'FAIL'} {name:28}{1000 * seconds:6.0f} ms  read and rewritten"
        )
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
