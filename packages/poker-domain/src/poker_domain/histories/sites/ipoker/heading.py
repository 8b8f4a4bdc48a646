"""What a session's heading says, and how it writes amounts and cards."""

import re
from contextlib import suppress

from poker_domain.base.errors import HistoryError, quote
from poker_domain.betting.stakes import FIXED_LIMIT, NO_LIMIT, POT_LIMIT
from poker_domain.histories.sites import games
from poker_domain.histories.sites.blinds import usual_limit
from poker_domain.histories.sites.locales import read_local_units
from poker_domain.histories.sites.values import CURRENCIES, SYMBOL, read_held
from poker_domain.histories.tournament_note import Money, TournamentEvent, TournamentNote
from poker_domain.play.dealer import Held
from poker_domain.rules.streets import STUD, Street
from poker_domain.rules.variants import WITH_A_BOARD, Variant

# The limits, as the client shortens them in each language.
LIMITS = {
    **dict.fromkeys(("NL", "SL", "БЛ"), NO_LIMIT),
    **dict.fromkeys(("PL", "LP", "ПЛ"), POT_LIMIT),
    **dict.fromkeys(("L", "LZ", "Л"), FIXED_LIMIT),
}
FIVE_CARD_STUD = Variant(
    "5 Card Stud",
    (
        Street("deal", down=1, up=1),
        Street("third-street", up=1),
        *STUD[1:3],
    ),
)
DIGITS = r"\d(?:[\d.,'\s]{0,30}\d)?"
# A currency is a sign or a few letters, before or after.
MONEY = re.compile(rf"[^\d-]{{0,6}}({DIGITS})\D{{0,6}}")
STAKES = re.compile(rf"({DIGITS})[^\d/]{{0,6}}/\D{{0,6}}({DIGITS})")


def read_game(title: str, hand_size: int) -> tuple[Variant, str]:
    """The title of Omaha with more cards may name no game, so the cards that are dealt decide."""
    limit = next((LIMITS[word] for word in title.split() if word in LIMITS), None)
    if title.startswith("5 Card Stud"):
        return FIVE_CARD_STUD, limit or FIXED_LIMIT
    if title.partition(" ")[0] in LIMITS and hand_size in WITH_A_BOARD:
        title = f"{WITH_A_BOARD[hand_size]} {title}"
    game = games.read_game(title, "")
    is_larger = game.rules.two_from_hand and hand_size in game.rules.hand_sizes
    rules = game.rules.with_hand_size(hand_size) if is_larger else game.rules
    return rules, limit or game.limit or usual_limit(rules)


def read_currency(heading: dict[str, str]) -> str | None:
    """The heading's `currency` is that of the player's account, which may not be the table's."""
    symbol = re.search(SYMBOL, heading.get("gametype", ""))
    codes = heading.get("tablecurrency"), symbol and CURRENCIES[symbol[0]], heading.get("currency")
    return next((code for code in codes if code and re.fullmatch("[A-Z]{3}", code)), None)


def collects_uncalled(heading: dict[str, str]) -> bool:
    """Before version 20, the client counted an uncalled bet in what a player wins."""
    is_newer = re.match(r"[2-9]\d\.", heading.get("client_version", ""))
    return not (is_newer or heading.get("uncalled_bet_enabled") == "true")


def read_money(text: str, places: int) -> int:
    if not (amount := MONEY.fullmatch(text.strip())):
        raise HistoryError("history.not_an_amount", given=quote(text))
    return read_local_units(amount[1], places)


def read_note(heading: dict[str, str]) -> TournamentNote:
    """The heading gives the player's place and prize once they are out. What is unclear, such as
    an invitation or a ticket for a buy-in, stays unknown."""

    def money(text: str) -> Money | None:
        stated = heading.get("tournamentcurrency")
        currency = games.read_currency(text) or stated or heading.get("currency") or None
        with suppress(HistoryError):
            return Money(currency, sum([read_money(part, 2) for part in text.split("+")]))
        return None

    name, place = heading.get("nickname", ""), heading.get("place", "")
    buy_in = money(heading.get("totalbuyin", "")) or money(heading.get("buyin", ""))
    events: list[TournamentEvent] = []
    for count, cost in (("rebuys", "totalrebuycost"), ("addon", "totaladdoncost")):
        if heading.get(count, "0") not in ("", "0"):
            events.append(("rebuy", name, money(heading.get(cost, ""))))
    if re.fullmatch("[1-9][0-9]{0,8}", place):
        events.append(("out", name, int(place)))
        if not (prize := money(heading.get("win", ""))) or prize.cents:
            events.append(("prize", name, prize))
    return TournamentNote(buy_in, events=tuple(events), is_whole=True)


def read_cards(text: str | None) -> Held:
    """A card is its suit and then its rank, as in H10."""
    words = (text or "").split()
    return read_held(" ".join([w[1:] + w[0].lower() if w[0] in "CDHScdhs" else w for w in words]))
