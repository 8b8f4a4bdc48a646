"""Merging what summaries and hands say into one result for each tournament, in any order."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from poker_domain.base.money import CENT_PLACES, Amount, Unit
from poker_domain.histories.history import History
from poker_domain.histories.tournament_note import Money, TournamentNote, TournamentReport
from poker_domain.histories.transcript import PLAY_MONEY
from poker_domain.tracker.tournaments import Tournament

# Winamax's hands give a tournament's name and number as one.
NAME_AND_NUMBER = re.compile(r"(.*)\((\d+)\)")
Reports = list[TournamentReport]


def report_of(hand: History, seat: int) -> TournamentReport | None:
    """Return what a hand says of a seat's tournament, if it is part of one."""
    if not hand.tournament:
        return None
    note, player = hand._transcript.tournament_note or TournamentNote(), hand.labels[seat]
    named = NAME_AND_NUMBER.fullmatch(hand.tournament)
    name, number = named.groups() if named else (None, hand.tournament)
    events = tuple([(kind, value) for kind, whose, value in note.events if whose == player])
    facts = note.buy_in, note.is_knockout, events, note.is_whole
    return TournamentReport(hand.site, number, player, hand.time, *facts, name)


class TournamentTally:
    """Keeps only the reports that matter, so its memory does not grow with the hands."""

    def __init__(self) -> None:
        self.reports = defaultdict[tuple[str | None, str, str | None], Reports](list)

    def add(self, report: TournamentReport) -> None:
        """Take a summary any number of times, but each hand once."""
        kept = self.reports[report.site, report.id, report.player]
        if report.events and not report.is_whole:
            kept.append(report)
            return
        # Of those that differ only in time, the first and the last tell all.
        alike = [each for each in kept if each._replace(time=report.time) == report]
        ends = sorted([*alike, report], key=time_of)
        kept[:] = [each for each in kept if each not in alike] + [ends[0], ends[-1]]

    def tournaments(self) -> tuple[Tournament, ...]:
        """Return them in the order of their times."""
        by_number = defaultdict[tuple[str | None, str], list[Reports]](list)
        for key in sorted(self.reports, key=lambda key: (key[2] is None, key[2] or "")):
            players = by_number[key[:2]]
            if key[2] is None and players:  # A summary that names no owner is the known player's.
                players[0] = players[0] + self.reports[key]
            else:
                players.append(self.reports[key])
        merged = [merge(reports) for players in by_number.values() for reports in players]
        return tuple(sorted(merged, key=lambda each: (each.time or "", each.site or "", each.id)))


def time_of(report: TournamentReport) -> str:
    return report.time or ""


def values_in(reports: Reports, kind: str) -> list[Any]:
    return [value for report in reports for each, value in report.events if each == kind]


def cents_in(amounts: Iterable[Money | None]) -> int:
    return sum([money.cents for money in amounts if money])


def entries_in(summary: TournamentReport) -> int:
    return int(max(values_in([summary], "entries"), default=1))


def latest_summaries(reports: Reports) -> Reports:
    """Of one entry's summaries, keep the one that was written last, which tells the most."""

    def progress(summary: TournamentReport) -> tuple[object, ...]:
        paid = cents_in(values_in([summary], "rebuy"))
        is_over = bool(values_in([summary], "out"))
        return entries_in(summary), is_over, paid, len(summary.events), repr(summary)

    summaries = sorted([report for report in reports if report.is_whole], key=progress)
    latest = list({summary.entry: summary for summary in summaries}.values())
    # A summary of an entry that is still going on is outdated by any that has ended.
    return [summary for summary in latest if values_in([summary], "out")] or latest[-1:]


def merge(reports: Reports) -> Tournament:
    """A summary is believed before the hands, unless they show that more came after it."""
    summaries = latest_summaries(reports)
    hands = [report for report in reports if not report.is_whole]
    hands.sort(key=lambda hand: (time_of(hand), bool(values_in([hand], "out")), repr(hand)))
    told = [*summaries, *hands]
    is_still_in = bool(hands) and not values_in(hands[-1:], "out")
    played, listed = len(values_in(hands, "out")) + is_still_in, sum(map(entries_in, summaries))
    if values_in(summaries, "out") and listed >= played:
        ending = summaries
    else:
        ending = [] if is_still_in or listed > played else hands
    places = values_in(ending, "out")

    def first(field: str) -> Any:
        return next(filter(None, [getattr(report, field) for report in told]), None)

    def fullest(kind: str) -> list[Money | None]:
        lists = values_in(summaries, kind), values_in(hands, kind)
        return max(lists, key=lambda amounts: (cents_in(amounts), bool(amounts)))

    prizes, tickets = values_in(ending, "prize"), values_in(ending, "ticket")
    bounties, rebuys = fullest("bounty"), fullest("rebuy")
    buy_in, entries = first("buy_in"), max(played, listed)
    currencies = [money.currency for money in prizes if money and money.cents]
    currencies += [first("currency")]
    currencies += [money.currency for money in (buy_in, *rebuys, *bounties, *tickets) if money]
    currency = next(filter(None, currencies), None)
    is_knockout = bool(first("is_knockout"))
    are_together = is_knockout and bool(first("prize_has_bounties")) and not bounties
    # Hands that go on to the player's last one show every bounty.
    are_all_shown = bool(hands) and not is_still_in
    are_bounties_known = bounties or are_all_shown or (not is_knockout and (buy_in or places))
    return Tournament(
        site=first("site"),
        id=first("id"),
        name=first("name"),
        player=next(filter(None, sorted([report.player or "" for report in reports])), None),
        time=min(filter(None, map(time_of, reports)), default=None),
        currency=currency,
        cost=total_of([buy_in] * entries + rebuys, currency),
        prize=total_of(prizes, currency) if places else None,
        place=min(filter(None, places), default=None),
        entrants=first("entrants"),
        entries=entries,
        bounties=total_of(bounties, currency) if are_bounties_known and not are_together else None,
        tickets=total_of(tickets, currency) if places and None not in prizes else None,
        won_ticket=bool(tickets),
        prize_has_bounties=are_together,
    )


def total_of(amounts: list[Money | None], currency: str | None) -> Amount | None:
    """The total is unknown if any amount is, or is in another currency, such as loyalty points."""
    if any(money is None or (money.cents and money.currency != currency) for money in amounts):
        return None
    cents = cents_in(amounts)
    if currency == PLAY_MONEY and not cents % 100:
        return cents // 100
    return Unit(CENT_PLACES).amount(cents)
