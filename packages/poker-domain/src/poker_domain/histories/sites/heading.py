"""What the lines before a hand's seats say of its game, its table and its time."""

import re
from typing import NamedTuple

from poker_domain.histories.sites import lines as patterns
from poker_domain.histories.sites.games import TOURNAMENT, GameOffered, read_currency, read_game
from poker_domain.histories.sites.header_time import read_time, split_time
from poker_domain.histories.times import RecordedTime
from poker_domain.histories.transcript import PLAY_MONEY, TOURNAMENT_CHIPS

# What a site's `header` and `heading` have found, by the names of their groups:
#
#   id, table, tournament, button, time
#   brand                    the name of a skin, which stands for that of the site
#   title                    the game, the stakes in brackets and the time, as PokerStars has them
#   game, limit              the game's name, and its limit if that stands apart
#   stakes, blinds           two amounts. In fixed limit, `stakes` are the bets and not the blinds.
#   play_money, capped, jackpot, aliases      only whether they are there counts
Facts = dict[str, str]


class Heading(NamedTuple):
    game: GameOffered
    time: RecordedTime
    currency: str
    table: str | None
    tournament: str | None
    button: int | None
    gives_blinds: bool  # Also in fixed limit.

    @property
    def has_cents(self) -> bool:
        return not self.tournament and self.currency != PLAY_MONEY


def facts_of(found: re.Match[str]) -> Facts:
    return {name: text for name, text in found.groupdict().items() if text is not None}


def read_heading(facts: Facts, first_line: str, stack: str, usual_currency: str | None) -> Heading:
    """Where the stakes have no currency's sign, a `stack` may have it."""
    table, tournament = facts.get("table"), facts.get("tournament")
    if "title" in facts:
        title, time = split_time(facts["title"])
        game, named = read_game(title), TOURNAMENT.search(first_line)
        tournament, currency = named and (named[1] or named[2] or "?"), game.currency
        if tournament and (number := patterns.TOURNAMENT_NUMBER.search(table or "")):
            tournament += number[1]
    else:
        name = f"{facts.get('game', first_line)} {facts.get('limit', '')}".strip()
        game = read_game(name, facts.get("blinds") or facts.get("stakes", ""))
        time = read_time(facts.get("time", ""))
        currency = game.currency or read_currency(stack) or usual_currency
        if tournament and table and table.isdigit():  # Every tournament has a table 1.
            table = f"{tournament} {table}"
    if "play_money" in facts or not currency:
        currency = PLAY_MONEY
    button = int(facts["button"]) if "button" in facts else None
    currency = TOURNAMENT_CHIPS if tournament else currency
    return Heading(game, time, currency, table, tournament, button, "blinds" in facts)
