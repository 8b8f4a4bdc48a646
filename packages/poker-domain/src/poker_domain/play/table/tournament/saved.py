"""A tournament's part of a saved table, written and read."""

from bisect import bisect_left
from dataclasses import fields
from typing import Any

from poker_domain.base.money import sum_amounts
from poker_domain.base.record import jsonable
from poker_domain.limits import MAX_HANDS_DEALT, MAX_ICM_PLAYERS, MAX_LEVELS, MAX_PLAYERS
from poker_domain.play.table.players import Roster
from poker_domain.play.table.saved_json import Saved
from poker_domain.play.table.saved_terms import known_name, read_stakes
from poker_domain.play.table.settings import Settings
from poker_domain.play.table.tournament.clock import Clock
from poker_domain.play.table.tournament.state import Tournament, Vote
from poker_domain.play.table.tournament.structure import Structure, read_structure

KEYS = ("id", "structure", "clock", "level_dealt", "entries", "stack", "forfeited", "vote")
LONGEST_ID = 20


def tournament_as_json(tournament: Tournament) -> dict[str, Any]:
    vote = tournament.vote
    amounts = {name: jsonable(each) for name, each in vote.amounts.items()} if vote else {}
    return {
        "id": tournament.id,
        "structure": tournament.structure.to_dict(),
        "clock": tournament.clock._asdict(),
        "level_dealt": tournament.level_dealt,
        "entries": tournament.entries,
        "stack": jsonable(tournament.stack),
        "forfeited": jsonable(tournament.forfeited),
        "vote": vote and vote._asdict() | {"amounts": amounts},
    }


def read_tournament(
    saved: Saved, first: Settings, roster: Roster, *, has_started: bool
) -> Tournament:
    name, structure, clock, level_dealt, entries, stack, forfeited, vote = saved.fields(*KEYS)
    if not (name.of_type(str).isalnum() and len(name.value) <= LONGEST_ID):
        raise name.error()
    tournament = Tournament(name.value, read_saved_structure(structure, first), roster)
    tournament.clock = read_clock(clock, tournament.structure)
    tournament.level_dealt = level_dealt.whole(has_started, tournament.clock.level * has_started)
    entered = [player.name for player in roster if player.seat is not None or player.place]
    counts = [count.whole(1, MAX_HANDS_DEALT) for count in entries.fields(*entered)]
    tournament.entries = dict(zip(entered, counts, strict=True))
    tournament.stack, tournament.forfeited = stack.amount(), forfeited.amount()
    if entered and not tournament.stack:
        raise stack.error()
    if not has_sound_places(tournament):
        raise saved.error("saved.standings")
    if vote.value is not None:
        tournament.vote = read_vote(vote, roster)
        if not is_sound_vote(tournament, tournament.vote):
            raise vote.error("saved.standings")
    return tournament


def read_saved_structure(saved: Saved, first: Settings) -> Structure:
    names = [field.name for field in fields(Structure)]
    terms = dict(zip(names, saved.fields(*names), strict=True))
    levels = list(map(read_stakes, terms.pop("levels").items(MAX_LEVELS)))
    prizes = [number_in(prize) for prize in terms.pop("prizes").items(MAX_ICM_PLAYERS)]
    options = {name: number_in(term) for name, term in terms.items()}
    with saved.checked():
        structure = read_structure(first, levels, prizes=prizes or None, **options)
    if structure is None:
        raise saved.error()
    return structure


def number_in(saved: Saved) -> object:
    """Money is saved as text. The rules check any other value."""
    return saved.amount() if isinstance(saved.value, str) else saved.value


def read_clock(saved: Saved, structure: Structure) -> Clock:
    level, on_break, hands, seconds, is_announced = saved.fields(*Clock._fields)
    most_hands = (structure.hands_per_level or MAX_HANDS_DEALT) - 1
    clock = Clock(
        level.whole(1, MAX_HANDS_DEALT), on_break.of_type(bool), hands.whole(0, most_hands)
    )
    passed, length = seconds.value, clock.seconds_left(structure) or 0
    if type(passed) not in (int, float) or not (passed == 0 or 0 < passed < length):
        raise seconds.error()
    return clock._replace(seconds=float(passed), is_announced=is_announced.of_type(bool))


def read_vote(saved: Saved, roster: Roster) -> Vote:
    amounts, exact, waiting = saved.fields(*Vote._fields)
    names = [known_name(Saved(name, amounts.path), roster) for name in amounts.of_type(dict)]
    return Vote(
        {name: each.amount() for name, each in zip(names, amounts.fields(*names), strict=True)},
        exact.of_type(bool),
        tuple([known_name(name, roster) for name in waiting.items(MAX_PLAYERS)]),
    )


def has_sound_places(tournament: Tournament) -> bool:
    """Could play have left these places? If so, their prizes add up to the pool."""
    left, places = tournament.still_in, sorted(tournament.places.values())
    return (
        all(place == len(left) + 1 + bisect_left(places, place) for place in places)
        and all(player.chips for player in left)
        and (tournament.is_over or not any(p.place and p.chips for p in tournament.roster))
        and sum_amounts([tournament.paid_by(player) for player in tournament.roster]) >= 0
    )


def is_sound_vote(tournament: Tournament, vote: Vote) -> bool:
    """Is it among the best-placed players, and does it share just their prizes?"""
    pool, count = tournament.pool(), len(vote.amounts)
    best = {name for name in tournament.entries if tournament.places.get(name, 0) <= count}
    return (
        set(vote.waiting) <= set(vote.amounts) == best
        and len(tournament.still_in) == (count if vote.waiting else 0)
        and all(map(pool.unit.divides, vote.amounts.values()))
        and sum(map(pool.unit.units, vote.amounts.values())) == sum(pool.by_place[:count])
    )


def from_sit_and_go(levels: Saved, roster: Roster, hands_dealt: int) -> dict[str, Any]:
    """Rewrite the `levels` of versions 1 and 2. There the winner took all the chips."""
    later, hands_each = levels.fields("later", "hands_each")
    each = hands_each.whole(1, MAX_HANDS_DEALT)
    entered = [player for player in roster if player.seat is not None or player.place]
    clock = Clock(level=hands_dealt // each + 1, hands=hands_dealt % each, is_announced=False)
    tournament = Tournament("1", Structure(prizes=(100,), hands_per_level=each), roster, clock)
    tournament.level_dealt = (hands_dealt - 1) // each + 1
    tournament.entries = {player.name: 1 for player in entered}
    tournament.stack = entered[0].bought_in if entered else 0
    saved = tournament_as_json(tournament)
    saved["structure"]["levels"] = later.value
    return saved
