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
NUMBER = re.compile(r"^\d+$|\(\d+\)$")
Reports = list[TournamentReport]


def split_name(tournament: str) -> tuple[str | None, str]:
    """Return the name, if there is one, and the number in a hand's `tournament`."""
    named = NAME_AND_NUMBER.fullmatch(tournament)
    return (named[1], named[2]) if named else (None, tournament)


def note_of(hand: History, player: str) -> TournamentNote | None:
    """Return a tournament hand's note with only one player's events, and without their name."""
    # A hand with no site is from our own table, whose ledger has the result that its hands lack.
    if not (hand.tournament and (hand.site or hand._transcript.tournament_note)):
        return None
    # A name alone may stand for any number of tournaments.
    if hand._transcript.tournament_note == TournamentNote() and not NUMBER.search(hand.tournament):
        return None
    note = hand._transcript.tournament_note or TournamentNote()
    own: Any = tuple([(kind, value) for kind, whose, value in note.events if whose == player])
    return note._replace(events=own)


def merge_reports(reports: Iterable[TournamentReport]) -> tuple[Tournament, ...]:
    """Return the tournaments by their times. A summary may be repeated, but not a hand."""
    groups = defaultdict[tuple[str | None, str], dict[str | None, Reports]](dict)
    for report in sorted(reports, key=lambda each: (each.player is None, each.player or "")):
        players = groups[report.site, report.id]
        # A summary that names no owner belongs to the player who is known.
        players.setdefault(report.player or next(iter(players), None), []).append(report)
    merged = [merge(own) for players in groups.values() for own in players.values()]
    return tuple(sorted(merged, key=lambda each: (each.time or "", each.site or "", each.id)))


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
    hands.sort(key=lambda hand: (hand.order, bool(values_in([hand], "out")), repr(hand)))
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
        player=reports[0].player,
        time=min(filter(None, [report.time for report in reports]), default=None),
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
