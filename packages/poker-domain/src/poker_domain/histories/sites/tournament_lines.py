"""Reading what a hand's text says of its tournament: the buy-in, and who went out with what."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from poker_domain.base.errors import HistoryError, quote
from poker_domain.histories.sites.values import AMOUNT, CURRENCIES, SYMBOL, read_units
from poker_domain.histories.tournament_note import FREE, Money, TournamentEvent, TournamentNote
from poker_domain.histories.transcript import PLAY_MONEY

# A currency, or a site's loyalty points.
CODE = r"(?<![A-Za-z])(?!GTD|PLO|NLH|PKO)(?:[A-Z]{3}|SC)(?=s?(?![A-Za-z]))"
# T$ and C$ are a site's own dollars, which are worth a dollar each.
MONEY = rf"(?:{CODE} ?|[CT](?=\$))?{AMOUNT}(?: ?{CODE}s?)?"
NO_BUY_IN = "(?i:free(?:roll)?|gratuit)"
BUY_IN = rf"{NO_BUY_IN}|{MONEY}(?: ?[+/] ?{MONEY}){{0,3}}"
PLACE = r"(?P<place>[0-9][0-9,]{0,8})(?:st|nd|rd|th)?"

# Where a hand's first lines give it. GGPoker's give only a name, whose amounts may be anything.
BUY_INS = [
    re.compile(pattern.replace("{buy_in}", f"({BUY_IN})"))
    for pattern in (
        r"\A(?!(?:GG)?Poker Hand).*Tournament #\d+, {buy_in} ",  # PokerStars
        r"buyIn: {buy_in} level",  # Winamax
        r"(?m)^Tournament #\d+ {buy_in} (?:- Table|\d+ Max)",  # 888poker
        r" {buy_in} Buy-in Trny",  # partypoker
        r"\(Buyin {buy_in}\)",
    )
]
FIRST_LINES = 5
# What may follow a player's name, with its kind. Money beside a place is a prize.
EVENTS = [
    (re.compile(pattern.replace("{money}", f"(?P<money>{MONEY})")), kind)
    for pattern, kind in {
        rf" finished in {PLACE}\.$": "placed",  # partypoker's later hands never give the prize.
        rf" finished (?:the tournament|in)(?:(?: in)? {PLACE}(?: place)?)?"
        r"(?: and received {money})?\.?$": "out",
        r" wins the tournament(?: and receives {money})?(?: - congratulations!)?$": "first",
        rf" ?: Ranking {PLACE}$": "out",
        r" ?: Prize Cash \[{money}\]$": "prize",
        r" wins (?:the )?{money} (?:bounty )?for (?:eliminating|splitting) ": "bounty",
        r" ?: BOUNTY PRIZE \[{money}\]$": "bounty",
        r" (?:wins|finished .* received) an? '?(?:{money} )?.*(?i:entry|ticket|seat)": "ticket",
        r" (?:re-?buys|takes the add-on|adds? on)(?:.* for {money})?": "rebuy",
    }.items()
]
SHARED_BOUNTY = re.compile(rf"(.+) split the ({MONEY}) bounty for eliminating ")
# Few hands have any of those lines, and this is quick to tell.
EVENT_WORDS = ("finished ", "wins ", " : ", "split the", "buys", "add")
HAS_EVENT = re.compile("|".join(EVENT_WORDS))
# Enough for any of them, and little enough that no pattern can take long.
LONGEST_LINE = 400


def read_note(lines: Sequence[str], names: Sequence[str]) -> TournamentNote:
    """Read the lines of a tournament's hand, whose players have these names."""
    heading = "\n".join([line[:LONGEST_LINE] for line in lines[:FIRST_LINES]])
    written = next((found[1] for pattern in BUY_INS if (found := pattern.search(heading))), "")
    buy_in = None
    with suppress(HistoryError):  # It is then unknown, and the hand itself is no less sound.
        buy_in = read_buy_in(written) if written else None
    has_event = any(map("\n".join(lines).__contains__, EVENT_WORDS))
    events = [
        event
        for line in (filter(HAS_EVENT.search, lines) if has_event else ())
        for event in events_in(line[:LONGEST_LINE], names, written)
    ]
    return TournamentNote(buy_in, has_bounty(written), tuple(events))


def events_in(line: str, names: Sequence[str], buy_in: str) -> Iterator[TournamentEvent]:
    for name in sorted(names, key=len, reverse=True):
        # partypoker may put a word before the name.
        start = next((s for s in (name, f"Player {name}") if line.startswith(s)), None)
        for pattern, kind in EVENTS if start else ():
            if found := pattern.match(line, len(start or "")):
                yield from events_of(kind, name, found.groupdict(), buy_in)
                return
    if shared := SHARED_BOUNTY.match(line):
        winners, money = re.split(", | and ", shared[1]), money_if_sound(shared[2], buy_in)
        share = money and money._replace(cents=money.cents // len(winners))
        yield from (("bounty", name, share) for name in winners if name in names)


def events_of(
    kind: str, name: str, found: dict[str, str | None], buy_in: str
) -> Iterator[TournamentEvent]:
    if kind in ("out", "first", "placed"):
        place = found.get("place")
        yield "out", name, 1 if kind == "first" else read_count(place) if place else None
        if kind == "out" and not found.get("money"):
            return
        kind = "prize"
    yield kind, name, money_if_sound(found.get("money") or "", buy_in)


def money_if_sound(text: str, buy_in: str) -> Money | None:
    try:
        return read_money(text, buy_in)
    except HistoryError:
        return None


def read_count(text: str) -> int:
    return int(re.sub(r"\D", "", text))


def has_bounty(buy_in: str) -> bool:
    """A knockout's buy-in has three parts: for the prizes, the bounty and the fee."""
    return len(re.split("[+/]", buy_in)) > 2


@lru_cache(256)
def read_buy_in(text: str) -> Money:
    """Add up the parts of a buy-in, such as "$4.60/$0.40 USD"."""
    if re.fullmatch(NO_BUY_IN, text):
        return FREE
    parts = [read_money(part.strip(), text) for part in re.split("[+/]", text)]
    currencies = {part.currency for part in parts} - {None, PLAY_MONEY}
    if len(currencies) > 1:
        raise HistoryError("history.not_an_amount", given=quote(text))
    currency = currencies.pop() if currencies else parts[0].currency
    return Money(currency, sum([part.cents for part in parts]))


def read_money(text: str, buy_in: str = "") -> Money:
    """Without a code of its own, a sign such as $ means what it does in the `buy_in`."""
    amount = re.search(AMOUNT, text) if re.fullmatch(MONEY, text) else None
    if not amount:
        raise HistoryError("history.not_an_amount", given=quote(text))
    cents, code, sign = read_units(amount[0], 2), re.search(CODE, text), re.search(SYMBOL, text)
    if not code and sign and sign[0] in buy_in:
        code = re.search(CODE, buy_in)
    currency = code[0] if code else CURRENCIES[sign[0]] if sign else PLAY_MONEY if cents else None
    return Money(currency, cents)
