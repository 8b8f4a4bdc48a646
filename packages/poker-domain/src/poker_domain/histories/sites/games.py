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

HI_LO = r"[ -]?(?:Hi[/ -]?Lo|H/?L|8\b)"
OMAHA = r"(?:[56][ -]?Cards? )?(?:Omaha|Омаха|\b[PN]LO)(?:[ -]?[56]\b)?"
STUD = r"(?:(?:7[ -]Card )?Stud|7CARD)"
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
    r"Hold['’]?em|\bNLH\b|Холдем": "holdem",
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
LIMIT = re.compile(r"(No[ -]Limit|\bNL)|(Pot[ -]Limit|\bPL(?!us))|(Limit|\bFL\b)", re.IGNORECASE)
LIMIT_BEFORE_GAME = re.compile(r"(?:(?:No|Pot)[ -])?Limit (?:Texas )?$", re.IGNORECASE)
# The last brackets that hold a number. GGPoker puts an ante in brackets inside them.
STAKES = re.compile(r"\(([^()]*\d[^()]*)(?:\([^()]*\))?\)[^()]*$")
TOURNAMENT = re.compile(r'T(?:ournament|OURNAMENT) (?:#(\d+)|"(.*)")')


class GameOffered(NamedTuple):
    rules: Variant
    limit: str | None  # None if the blinds must tell.
    stakes: tuple[str, ...]  # The last two amounts: the blinds, or in fixed limit the bets.
    currency: str | None  # None if the stakes have no sign.
    capped: bool


@lru_cache(256)
def read_game(text: str, stakes: str | None = None) -> GameOffered:
    """Unless the `stakes` are given apart, they are in brackets after the game's name.

    A club's or a tournament's name may mention any game, so the last one named counts.
    """
    games, unnamed_limit = list(GAME.finditer(text)), None
    if stakes is None:
        brackets, unnamed_limit = STAKES.search(text), NO_LIMIT
        stakes = brackets[1] if brackets else ""
    amounts = re.findall(AMOUNT, stakes.split(" - ")[0])
    if not games or (unnamed_limit and not amounts):
        raise HistoryError("history.unknown_game", given=quote(text))
    game = games[-1]
    rules = Variant.named(list(GAMES.values())[(game.lastindex or 1) - 1])
    if rules.name.startswith("omaha") and (size := re.search("[56]", game[0])):
        rules = rules.with_hand_size(int(size[0]))
    before = LIMIT_BEFORE_GAME.search(text, 0, game.start())
    limits = [each.lastindex or 1 for each in LIMIT.finditer(text, (before or game).start())]
    limit = (NO_LIMIT, POT_LIMIT, FIXED_LIMIT)[limits[-1] - 1] if limits else unnamed_limit
    is_capped = "cap" in stakes.lower()
    return GameOffered(rules, limit, tuple(amounts[-2:]), read_currency(stakes), is_capped)


def read_currency(text: str) -> str | None:
    code, symbol = re.search(r"\b(?!CAP)[A-Z]{3}\b", text), re.search(SYMBOL, text)
    return code[0] if code else CURRENCIES[symbol[0]] if symbol else None
