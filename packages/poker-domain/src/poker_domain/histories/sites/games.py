"""Reading the game and the stakes from a hand's first line."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from poker_domain.base.errors import HistoryError, quote
from poker_domain.betting.stakes import FIXED_LIMIT, NO_LIMIT, POT_LIMIT
from poker_domain.histories.sites.values import AMOUNT, CURRENCIES, SYMBOL
from poker_domain.rules import streets
from poker_domain.rules.ranking import ACE_TO_FIVE
from poker_domain.rules.variants import TRIPLE_DRAW, Variant

HI_LO = r"[ -]?(?:Hi[/ -]?Lo|H/L|8\b)"
OMAHA = r"(?:[56][ -]Card )?(?:Omaha|\b[PN]LO)(?:[ -]?[56]\b)?"
STUD = r"(?:7[ -]Card )?Stud"
# Two games that only PokerStars has dealt.
FUSION = Variant(
    "Fusion",
    (
        streets.HOLDEM[0],
        replace(streets.FLOP, down=1),
        replace(streets.TURN, down=1),
        streets.RIVER,
    ),
    two_from_hand=True,
)
ACE_TO_FIVE_DRAW = Variant("A-5 Triple Draw", TRIPLE_DRAW, ACE_TO_FIVE)
# A longer name comes before one that it starts with.
GAMES: dict[str, str | Variant] = {
    r"(?:6\+|Six Plus|Short ?Deck)(?: Hold['’]?em)?": "short-deck",
    r"Hold['’]?em|\bNLH\b": "holdem",
    OMAHA + HI_LO: "omaha-hi-lo",
    OMAHA: "omaha",
    "Courchevel" + HI_LO: "courchevel-hi-lo",
    "Courchevel": "courchevel",
    STUD + HI_LO: "stud-hi-lo",
    STUD: "stud",
    "Razz": "razz",
    "Triple Draw 2-7|2-7 Triple Draw|Lowball27": "triple-draw",
    "Single Draw 2-7|2-7 Single Draw": "deuce-to-seven",
    "5[ -]Card Draw": "five-card-draw",
    "Badugi": "badugi",
    "Fusion": FUSION,
    "Triple Draw A-5": ACE_TO_FIVE_DRAW,
}
GAME = re.compile("|".join(f"({pattern})" for pattern in GAMES), re.IGNORECASE)
LIMIT = re.compile(r"(No[ -]Limit|\bNL)|(Pot[ -]Limit|\bPL)|(Limit|\bFL\b)", re.IGNORECASE)
# The last brackets that hold a number. GGPoker puts an ante in brackets inside them.
STAKES = re.compile(r"\(([^()]*\d[^()]*)(?:\([^()]*\))?\)[^()]*$")
TOURNAMENT = re.compile(r'T(?:ournament|OURNAMENT) (?:#(\d+)|"(.*)")')


class GameOffered(NamedTuple):
    rules: Variant
    limit: str
    stakes: tuple[str, ...]  # The last two amounts: the blinds, or in fixed limit the bets.
    currency: str | None  # None if the stakes have no sign.
    capped: bool


@lru_cache(256)
def read_game(text: str) -> GameOffered:
    """A club's or a tournament's name may mention any game, so the last one named counts."""
    games, stakes = list(GAME.finditer(text)), STAKES.search(text)
    if not (games and stakes):
        raise HistoryError("history.unknown_game", given=quote(text))
    game = games[-1]
    rules = Variant.named(list(GAMES.values())[(game.lastindex or 1) - 1])
    if rules.name.startswith("omaha") and (size := re.search("[56]", game[0])):
        rules = rules.with_hand_size(int(size[0]))
    limits = [match.lastindex or 1 for match in LIMIT.finditer(text, game.start())]
    limit = (NO_LIMIT, POT_LIMIT, FIXED_LIMIT)[limits[-1] - 1] if limits else NO_LIMIT

    amounts = re.findall(AMOUNT, stakes[1].split(" - ")[0])
    if not amounts:
        raise HistoryError("history.unknown_game", given=quote(text))
    code, symbol = re.search(r"\b(?!CAP)[A-Z]{3}\b", stakes[1]), re.search(SYMBOL, stakes[1])
    currency = code[0] if code else CURRENCIES[symbol[0]] if symbol else None
    return GameOffered(rules, limit, tuple(amounts[-2:]), currency, "cap" in stakes[1].lower())
