"""Reading the summary of a tournament, as PokerStars, GGPoker or Winamax writes it."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from poker_domain.base.errors import HistoryError, PokerError, quote
from poker_domain.histories.sites.header_time import split_time
from poker_domain.histories.sites.tournament_lines import (
    LONGEST_LINE,
    MONEY,
    NO_BUY_IN,
    PLACE,
    has_bounty,
    read_buy_in,
    read_count,
    read_money,
)
from poker_domain.histories.sites.values import SYMBOL
from poker_domain.histories.sites.winamax import DASH
from poker_domain.histories.tournament_note import FREE, Money, TournamentReport
from poker_domain.histories.transcript import PLAY_MONEY

POKERSTARS = r"PokerStars(?:\.[A-Za-z]{2,3})? (?:Zoom |Home Game )?Tournament #"
FIRST_LINES = {
    "PokerStars": re.compile(POKERSTARS + r"(?P<id>\d+)(?:,.*)?"),
    "GGPoker": re.compile(r"Tournament #(?P<id>\d+), (?:(?P<name>.*), )?.*"),
    "Winamax": re.compile(
        rf"Winamax Poker {DASH} Tournament summary ?: (?P<name>.*)\((?P<id>\d+)\)[^()]*"
    ),
}
START = re.compile(
    rf"(?P<site>{POKERSTARS}\d|Winamax Poker {DASH} Tournament summary)"
    r"|Tournament #\d+, "
)
COUNT = r"[0-9][0-9,. ]{0,8}"
# What each line says, by its groups' names. The sites' lines differ too little to keep apart.
LINES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"Buy-in ?: ?(?P<buy_in>.+)",
        f"(?P<buy_in>{NO_BUY_IN})",
        r"(?:Total Prize Pool|Prizepool) ?: ?(?P<pool>.*)",
        rf"(?P<entrants>{COUNT}) players",
        rf"Registered players ?: (?P<entrants>{COUNT})",
        r"Tournament started(?P<time>.*)",
        r"Player ?: (?P<player>.+)",
        r"Dear (?P<player>.+),",
        r"Target Tournament .*Buy-in: (?P<target>.+)",
        r"Rebuy cost ?: (?P<rebuy_cost>.+)",
        r"Add-?on cost ?: (?P<add_on_cost>.+)",
        r"Your rebuys ?: (?P<rebuys>[0-9]{1,4})",
        r"Your add-?ons ?: (?P<add_ons>[0-9]{1,4})",
        r"You played (?P<played>.*)",
        rf"You finished (?:the tournament )?in (?:a tie for )?{PLACE} place"
        rf"(?:.* (?:received|won) (?P<won>.+?)\.?|(?:(?!{SYMBOL}).)*)",
        r"You (?:finished in \.\.\.|are still playing|have advanced)(?P<playing>.*)",
        r"You (?:made (?P<re_entries>[0-9]{1,4}) re-?entr(?:y|ies) and )?"
        r"(?:received a total of|won) (?P<won>.+?)\.?",
        r"You made (?P<re_entries>[0-9]{1,4}) re-?entr(?:y|ies)(?: for a total of .+|\.)",
        r"You made (?=.*(?:re-?buy|add-?on)).+ for a total of (?P<paid>.+?)\.?",
        r"You (?:collected|won|received) \d+ bount(?:y|ies) for a total of (?P<bounties>.+?)\.?",
        r"An? (?P<won>.+) award has been credited.*",
        rf"{PLACE.replace('place', 'rank')} : (?P<player>.+?), (?P<award>.*)",
    )
][::-1]  # The later patterns are the more particular.
# A line that no pattern reads is passed over unless it is like this.
MAY_MATTER = re.compile(
    rf"(?i)Buy-in|Your (?:rebuy|add)|You (?:fin|made|rec|won|col|.*{SYMBOL})|You ?\w{{0,2}}$"
)
# PokerStars lists everyone, with their country, the number of any later entry, and what they won.
IS_STANDING = re.compile(r"[0-9]{1,7}: ")
STANDING = re.compile(
    r"([0-9]+): (.+?)(?: \[([0-9]{1,4})\])?(?: \((?:[^()]|\([^()]*\))*\)(?:, ?|$)|, |,?$)(.*)"
)
SHARE_OF_POOL = re.compile(r" ?\([0-9.,]+ ?%\)")
BOUNTY = re.compile(r"(?i) ?(?:in )?bount(?:y|ies) ?:? ?")
TICKET = re.compile(r"(?i) ?(?:\ban? )?(?:tournament )?(?:ticket|entry|seat) ?:? ?")

Event = tuple[str, Any]


class Standing(NamedTuple):
    place: int
    player: str
    entry: int
    award: str


class TournamentSummary:
    """Raises `HistoryError` for a line that cannot be read, with its index as the `item`."""

    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.found: dict[str, str] = {}
        self.line_of: dict[str, int] = {}
        self.places: list[int] = []  # One for each entry that has ended.
        self.passed_over = [""] * len(self.lines)
        self.read_first_line(self.lines[0][:LONGEST_LINE])
        for at, line in enumerate(self.lines[1:], 1):
            if line and not IS_STANDING.match(line):
                self.read_line(at, line[:LONGEST_LINE])
        if not self.found.keys() & {"time", "place", "playing"}:
            raise HistoryError("summary.cut_short", item=0)
        self.buy_in = self.read_price("buy_in")
        self.own_report = self.report_of_owner()

    def read_first_line(self, line: str) -> None:
        for self.site, pattern in FIRST_LINES.items():
            if first := pattern.fullmatch(line):
                self.id, self.name = first["id"], first.groupdict().get("name")
                return
        raise HistoryError("summary.cut_short", item=0)

    def read_line(self, at: int, line: str) -> None:
        found = next(filter(None, (pattern.fullmatch(line) for pattern in LINES)), None)
        if not found:
            if MAY_MATTER.match(line):
                raise HistoryError("summary.unknown_line", item=at, given=quote(line))
            self.passed_over[at] = line
            return
        for name, value in found.groupdict().items():
            if name == "place":
                self.places.append(read_count(value))
            if value is not None and name not in self.found:
                self.found[name], self.line_of[name] = value.strip(), at

    def read_price(self, name: str) -> Money | None:
        """A price in words, such as "Ticket only", is not known."""
        text = self.found.get(name, "")
        if not (re.fullmatch(NO_BUY_IN, text) or re.search("[0-9]", text)):
            return None
        try:
            return read_buy_in(TICKET.sub("", text))
        except PokerError:
            raise self.unreadable(name) from None

    def unreadable(self, name: str) -> HistoryError:
        at = self.line_of.get(name, 0)
        return HistoryError("summary.unknown_line", item=at, given=quote(self.lines[at]))

    def report_of(self, player: str | None) -> TournamentReport | None:
        """Return what it says of a player, or with no name of its owner. None if it lacks them."""
        own = self.own_report
        if player is None or player == own.player:
            return own
        if not (standings := self.standings_of(player)):
            return None
        try:
            events = list(self.events_in(standings))
        except HistoryError:  # Only the owner's line had to be sound.
            events = [("out", standings[0].place), ("prize", None)]
        if own.player is None and standings[0].place in self.places:
            events += self.own_costs()
        elif "paid" in self.found:  # It has rebuys, and lists only the owner's.
            events.append(("rebuy", None))
        return self.report(player, events)

    def report_of_owner(self) -> TournamentReport:
        player, place = self.found.get("player"), min(self.places, default=None)
        if place is None and "rank" in self.found and "won" in self.found:
            place = read_count(self.found["rank"])
        tied = [] if player else list(self.standings(f"{place}: "))
        player = tied[0].player if len(tied) == 1 else player
        if standings := self.standings_of(player) if player else tied[:1]:
            events = list(self.events_in(standings))
            if len({standing.award for standing in tied}) > 1:  # Any of them may be the owner.
                events = [("out", place), ("prize", None)]
        elif place is None or "playing" in self.found:
            events = []
        else:
            events = [("out", place), *self.own_winnings(place)]
        return self.report(player, [*events, *self.own_costs()])

    def own_winnings(self, place: int) -> list[Event]:
        names = [name for name in ("award", "won") if name in self.found]
        if not names and (above := [each for each in self.standings("") if each.place < place]):
            # The list of places stops early, and perhaps before the prizes do.
            return [("prize", None)] if all(each.award for each in above) else []
        # GGPoker gives it twice. The second may be cut short, or leave out a ticket.
        readings = [self.read_award(self.found[name], name) for name in names]
        events = max(readings, key=worth_of, default=[])
        # Winamax lists bounties whenever there are any.
        return [*events, ("bounty", FREE)] if self.site == "Winamax" else events

    def own_costs(self) -> Iterator[Event]:
        """Yield what only the owner is told: their further payments, and their bounties."""
        found = self.found
        yield "entries", max(int(found.get("re_entries", 0)) + 1, len(set(self.places)))
        for count, cost in (("rebuys", "rebuy_cost"), ("add_ons", "add_on_cost")):
            if times := int(found.get(count, 0)):
                price = self.read_price(cost)
                yield "rebuy", price and price._replace(cents=price.cents * times)
        for kind, name in (("rebuy", "paid"), ("bounty", "bounties")):
            if name in found:
                yield kind, self.read_money(found[name], name)

    def standings(self, text: str) -> Iterator[Standing]:
        """Yield PokerStars' lines that hold a name, or if it ends in a colon start with a place."""
        for line in self.lines:
            is_wanted = line.startswith(text) if text.endswith(": ") else text in line
            if is_wanted and (found := STANDING.fullmatch(line[:LONGEST_LINE])):
                yield Standing(int(found[1]), found[2], int(found[3] or 1), found[4])

    def standings_of(self, player: str) -> list[Standing]:
        return sorted([each for each in self.standings(player) if each.player == player])

    def events_in(self, standings: list[Standing]) -> Iterator[Event]:
        """Yield the events in one player's standings, of which the best comes first."""
        yield "entries", max(len(standings), *(each.entry for each in standings))
        if not any("still playing" in each.award for each in standings):
            yield "out", standings[0].place
            for each in standings:
                self.line_of["standing"] = self.index_of(each)
                yield from self.read_award(each.award, "standing")

    def index_of(self, standing: Standing) -> int:
        start = f"{standing.place}: {standing.player}"
        return next((at for at, line in enumerate(self.lines) if line.startswith(start)), 0)

    def read_award(self, text: str, name: str) -> list[Event]:
        """Read "$9.66 (35%)" or "27€ + Bounty 3€". One in words is a ticket of unknown worth."""
        events: list[Event] = []
        for part in filter(None, re.split(r" ?\+ ?| and ", SHARE_OF_POOL.sub("", text).strip())):
            if "qualified" in part:
                events.append(("ticket", self.read_price("target")))
            elif BOUNTY.search(part) and not TICKET.search(part):
                events.append(("bounty", self.read_money(BOUNTY.sub("", part), name)))
            elif part.endswith(" chips") and self.site == "GGPoker":  # Taken on to the next day.
                events.append(("prize", None))
            elif re.fullmatch(MONEY, part) or not re.search(r"[^\W\d]{4}", part):
                events.append(("prize", self.read_money(part, name)))
            elif re.fullmatch(MONEY, worth := TICKET.sub("", part)) and not worth.isdigit():
                events.append(("ticket", self.read_money(worth, name)))
            else:
                events.append(("ticket", None))
        return events

    def read_money(self, text: str, name: str) -> Money:
        try:
            money = read_money(text, self.found.get("buy_in", ""))
        except PokerError:
            raise self.unreadable(name) from None
        is_for_money = re.search(SYMBOL, self.found.get("buy_in", "") + self.found.get("pool", ""))
        if money.currency == PLAY_MONEY and is_for_money:  # It was cut before its sign.
            raise self.unreadable(name)
        return money

    def report(self, player: str | None, events: list[Event]) -> TournamentReport:
        found, pool = self.found, re.fullmatch(MONEY, self.found.get("pool", ""))
        is_knockout = has_bounty(found.get("buy_in", ""))
        is_ggpoker = self.site == "GGPoker"
        try:
            currency = pool and read_money(pool[0], found.get("buy_in", "")).currency
        except PokerError:
            raise self.unreadable("pool") from None
        return TournamentReport(
            site=self.site,
            id=self.id,
            player=player,
            time=split_time(found.get("time", ""))[1].clock,
            buy_in=self.buy_in,
            is_knockout=is_knockout or (is_ggpoker and "bounty" in (self.name or "").lower()),
            events=tuple(events),
            is_whole=True,
            name=self.name,
            currency=currency,
            entrants=read_count(found["entrants"]) if "entrants" in found else None,
            # Winamax writes a summary for each entry.
            entry=f"{self.places} {found.get('played')}" if self.site == "Winamax" else "",
            prize_has_bounties=is_ggpoker,
        )


def worth_of(events: list[Event]) -> tuple[int, int]:
    known = [money.cents for _, money in events if money]
    return sum(known), len(events) - len(known) + sum(kind == "ticket" for kind, _ in events)


class SummaryError(HistoryError):
    """Tells a program that expects hands of a summary. `review` takes the summary from it."""

    summary: TournamentSummary
