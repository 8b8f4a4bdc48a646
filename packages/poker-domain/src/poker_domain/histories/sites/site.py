"""What a site is: the patterns of its lines, and its habits."""

import re
from collections import ChainMap
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from poker_domain.histories.sites import lines as usual
from poker_domain.histories.sites.heading import Facts, facts_of
from poker_domain.histories.sites.moves import ENDING, plainly
from poker_domain.histories.sites.values import AMOUNT, CACHED, CARDS, read_held, read_units
from poker_domain.histories.transcript import Transcript

Move = tuple[str, Any]  # The kind and the value of an action or a post.
Found = dict[str, str | None]  # The groups of a match.

# These take money from the player, though the line gives no sign.
COSTS = {"cash_out_cost": "cash_out", "insurance_cost": "insurance"}
UNIT = "(?: (?-i:[A-Z]{3})| chips)?"
FIELDS = {
    # A bracket must be closed, or the amount may have lost digits too.
    "amount": rf"(?P<bracket>[\[(] ?)?(?P<amount>{AMOUNT}){UNIT}(?(bracket) ?[\])])",
    "dead": f"(?P<dead>{AMOUNT})",
    "rake": f"(?P<rake>{AMOUNT})",
    "fee": f"(?P<fee>{AMOUNT})",
    "other": rf"[\[(]?-?{AMOUNT}{UNIT}[\])]?",
    "cards": rf"\[(?P<cards>{CARDS})\]",
    "shown": rf"\[(?P<shown>{CARDS})\]",
    "count": "(?P<count>[0-9])",
    "name": f"(?P<name>{usual.NAME})",
}


@dataclass
class Site:
    """One layout of a site's text. What it leaves out is as PokerStars has it.

    `moves` maps the pattern of all that may follow a player's name to its kind, and `lines` that
    of any other line. In both, letter case is ignored. `{amount}` is the amount that counts, in
    brackets or not, and `{other}` one that does not count. `{cards}` are cards, and `{count}` is a
    number of them. A blind may have a `{dead}` part.

    A move's kind is that of an action or a post, or else:

        nothing      it moves no money and no cards
        card         some of the cards that a seat gets on a street
        all_in       the chips added, which before the deal are a forced bet
        result       a seat's line in a summary: its `{shown}` or other `{cards}`, and what it won
    """

    name: str
    start: str  # The pattern of how a hand's first line begins.
    openings: tuple[str, ...]  # The same as plain text, by which a scrap of that line is known.
    header: str  # That of the whole line. `heading.Facts` lists its groups.
    after_name: str  # What usually ends the name in a player's line.
    moves: dict[str, str]
    separator: str = " ?:? "  # The pattern of all that may stand between a name and a move.
    layout: str = ""  # What tells this from the site's other layout.
    heading: tuple[str, ...] = usual.HEADING  # Each is sought in each other line before the seats.
    seat: re.Pattern[str] = usual.SEAT
    street: re.Pattern[str] = usual.STREET  # Its `run` is empty if the site never numbers a board.
    before_name: str = ""
    lines: dict[str, str] = field(default_factory=usual.OTHERS.copy)
    # The line that opens a `Summary`. Without one, any summary is read by `moves` and `lines`.
    summary: str | None = usual.SUMMARY
    cut_ending: str | None = None  # Matches a hand's text if it stops within an amount.
    read_amount: Callable[[str, int], int] = read_units
    rewrite: Callable[[str], str] | None = None  # Respells a hand for the patterns, line for line.
    amend: Callable[[Transcript], Transcript] | None = None  # Adds what no line of a hand says.
    currency: str | None = None  # That of amounts without a sign, if it is not play money.
    positions: tuple[str, ...] = ()  # The players' names in order, if they are named by position.
    lasting_names: bool = True  # False if the opponents' names change from hand to hand.
    states_whole_pot: bool = True  # Is its "Total pot" before the rake?
    sums_up_split_pots: bool = True  # Is its summary right where there are several payments?
    collects_uncalled: bool = False  # Is an uncalled bet always part of what is collected?
    jackpot_fee: int = 0  # The cents that a jackpot's table may take without saying so.
    lists_newcomers_empty: bool = False  # Is whoever is still buying in listed with no chips?
    omits_blinds: bool = False  # May a tournament's blinds have no lines?
    late_small_blind: str = "dead_blind"  # What a small blind is when it is out of position.

    def __post_init__(self) -> None:
        self.format = f"{self.name} {self.layout}".rstrip()
        self.marks_end = "end" in self.lines.values()
        self.first_words, self.move_start = re.compile(self.start), re.compile(self.separator)
        # Most lines end in the same few ways, so each way is worked out once.
        self.read_move = lru_cache(CACHED)(self._read_move)
        self.facts_in = lru_cache(256)(self._facts_in)

    # Most files are from one site, so the others' patterns are never compiled.
    @cached_property
    def first_line(self) -> re.Pattern[str]:
        return re.compile(self.header)

    @cached_property
    def heading_patterns(self) -> list[re.Pattern[str]]:
        return [re.compile(pattern, re.IGNORECASE) for pattern in self.heading]

    @cached_property
    def move_patterns(self) -> list[tuple[re.Pattern[str], str]]:
        return [(compile_line(pattern, ENDING), kind) for pattern, kind in self.moves.items()]

    @cached_property
    def line_patterns(self) -> list[tuple[re.Pattern[str], str]]:
        return [(compile_line(pattern), kind) for pattern, kind in self.lines.items()]

    def _facts_in(self, line: str) -> Facts | None:
        """Return what a line of the heading says, or None if it is no such line."""
        found = [match for pattern in self.heading_patterns if (match := pattern.search(line))]
        return dict(ChainMap(*map(facts_of, found))) if found else None

    def _read_move(self, text: str, places: int) -> Move | None:
        if not (start := self.move_start.match(text := plainly(text))):
            return None
        for pattern, kind in self.move_patterns:
            if match := pattern.fullmatch(text, start.end()):
                found = match.groupdict()
                amount = self.amount_in(found, places)
                if kind == "result":
                    named = [("show", found.get("shown")), ("seen", found.get("cards"))]
                    cards = [(k, read_held(c)) for k, c in named if c]
                    return "several", (*cards, (kind, amount or 0))
                if dead := found.get("dead"):
                    dead_blind = "dead_blind", self.read_amount(dead, places)
                    return "several", (dead_blind, (kind, amount))
                value = cards_in(kind, found) if amount is None else amount
                return (COSTS[kind], -value) if kind in COSTS else (kind, value)
        return None

    def find_line(self, line: str) -> tuple[str, Found] | None:
        for pattern, kind in self.line_patterns if len(line) < usual.LONGEST_LINE else ():
            if match := pattern.fullmatch(line):
                return kind, match.groupdict()
        return None

    def is_idle_line(self, line: str) -> bool:
        found = self.find_line(line)
        return found is not None and found[0] == "nothing"

    def amount_in(self, found: Found, places: int) -> int | None:
        return self.read_amount(text, places) if (text := found.get("amount")) else None


def compile_line(pattern: str, ending: str = "") -> re.Pattern[str]:
    return re.compile(pattern.format_map(FIELDS) + ending, re.IGNORECASE)


def cards_in(kind: str, found: Found) -> Any:
    """Return the value of a move that has no amount."""
    # A word that was dealt in the place of a card may be discarded too.
    cards = read_held(found.get("cards") or "", strict=kind != "discard")
    if kind == "discard":
        count = int(found.get("count") or len(cards))
        return cards if len(cards) == count else (None,) * count
    if kind == "card":
        return cards or (None,)
    if cards or kind in ("show", "seen"):
        return cards
    return 0 if kind == "check" else None
