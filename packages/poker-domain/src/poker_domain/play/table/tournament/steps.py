"""The steps that change a tournament. Each returns its events, and if refused changes nothing.

A place is one more than the players who are still in or who went out later. So while entry is open,
each new entry moves those who are out down a place.
"""

from collections.abc import Mapping
from contextlib import suppress

from poker_domain.base.errors import TableError, quote
from poker_domain.base.money import Amount, sum_amounts
from poker_domain.play.table.events import GameChoice, TableEvent
from poker_domain.play.table.players import Player
from poker_domain.play.table.settings import Settings
from poker_domain.play.table.tournament.state import Tournament, Vote

Events = list[TableEvent]

# A level with less than this left has ended, whatever the rounding of the seconds that have passed.
SHORTEST_WAIT = 0.001
# Without a limit, bots would play for ever in a level that nobody ends.
MOST_BOT_REBUYS = 3


def check_running(tournament: Tournament, argument: str | None = None) -> None:
    if tournament.is_over:
        raise TableError("tournament_over", argument=argument)


def check_ready(tournament: Tournament) -> None:
    """Refuse a hand that the tournament does not allow now."""
    check_running(tournament)
    if awaited := tournament.awaited:
        raise TableError("rebuy_awaited", names=", ".join(awaited))
    if tournament.clock.on_break:
        raise TableError("on_break")


def check_entry(tournament: Tournament, known: Player | None) -> None:
    """Refuse chips to a newcomer, or to a `known` player, who may not buy them now."""
    check_running(tournament, "chips")
    structure = tournament.structure
    if known and known.place:
        if not structure.rebuys_until:
            raise TableError("no_rebuys", argument="chips", given=quote(known.name))
        if not tournament.takes_rebuys:
            raise TableError("rebuys_closed", argument="chips", level=structure.rebuys_until)
    elif known and known.chips and structure.buy_in is not None:
        raise TableError("still_has_chips", argument="chips", given=quote(known.name))
    elif not tournament.takes_newcomers:
        raise TableError("entry_closed", argument="chips")


def enter(tournament: Tournament, player: Player, chips: Amount) -> None:
    """Count the buy-in of a player who has just been given these chips."""
    roster = tournament.roster
    for other in list(roster):
        if other.place and other.place <= (player.place or other.place):
            roster.update(other, place=other.place + 1)
    roster.update(player, place=None, sitting_out=False)
    tournament.stack = tournament.stack if tournament.entries else chips
    tournament.entries[player.name] = tournament.entries.get(player.name, 0) + 1
    tournament.vote = None


def add_chips(tournament: Tournament, player: Player, chips: Amount) -> Events:
    """Make a rebuy. Without a buy-in, a player who has chips may also buy more."""
    check_entry(tournament, player)
    bought = tournament.roster.buy(player, chips)
    if player.chips:
        tournament.vote = None
        return [TableEvent("add_chips", player.name, chips)]
    enter(tournament, bought, chips)
    return [TableEvent("rebuy", player.name, chips)]


def rebuy(tournament: Tournament, player: Player) -> Events:
    if player.chips:
        raise TableError("still_has_chips", argument="name", given=quote(player.name))
    return add_chips(tournament, player, tournament.stack)


def next_level(tournament: Tournament, first: Settings, *, is_in_hand: bool) -> Events:
    check_running(tournament)
    clock = tournament.clock = tournament.clock.following(tournament.structure)
    if clock.on_break:  # During a hand, the break is announced when that ends.
        return [] if is_in_hand else [TableEvent("break")]
    settings = first._replace(stakes=tournament.stakes_at(clock.level, first.stakes))
    return [TableEvent("level", number=clock.level, game=GameChoice.of(settings))]


def run_clock(tournament: Tournament, seconds: float, *, is_in_hand: bool) -> bool:
    """Return whether the time of the level, or of the break, is up."""
    if not tournament.is_clock_running(is_in_hand=is_in_hand):
        return False
    clock = tournament.clock
    if seconds >= (clock.seconds_left(tournament.structure) or 0) - SHORTEST_WAIT:
        return True
    tournament.clock = clock._replace(seconds=clock.seconds + seconds)
    return False


def start_hand(tournament: Tournament, settings: Settings, *, has_risen: bool) -> Events:
    was_closed, clock, events = tournament.is_closed, tournament.clock, []
    if has_risen and not clock.is_announced:
        events.append(TableEvent("level", number=clock.level, game=GameChoice.of(settings)))
    tournament.level_dealt, tournament.vote = clock.level, None
    tournament.clock = clock._replace(hands=clock.hands + 1, is_announced=True)
    if tournament.clock.hands_left(tournament.structure) == 0:
        tournament.clock = clock.following(tournament.structure)._replace(is_announced=False)
    if tournament.is_closed and not was_closed:
        pool = tournament.pool()
        [total] = tournament.as_amounts(pool, [sum(pool.by_place)])
        events.append(TableEvent("entries_closed", amount=total))
    return events


def finish_hand(tournament: Tournament, began_with: Mapping[str, Amount]) -> Events:
    """Place those who lost their chips or asked to leave. A bot first rebuys, if it may."""
    events: Events = []
    for player in tournament.still_in:
        wants_rebuy = player.bot and tournament.entries[player.name] <= MOST_BOT_REBUYS
        if wants_rebuy and not (player.chips or player.leaving) and tournament.takes_rebuys:
            with suppress(TableError):  # The table may have sold all the chips that it can.
                bought = tournament.roster.buy(player, tournament.stack)
                tournament.entries[bought.name] += 1
                events.append(TableEvent("rebuy", bought.name, tournament.stack))
    out = [player for player in tournament.still_in if not player.chips or player.leaving]
    events += knock_out(tournament, out, began_with)
    if tournament.clock.on_break and not tournament.is_over:
        events.append(TableEvent("break"))
    return events


def knock_out(
    tournament: Tournament, out: list[Player], began_with: Mapping[str, Amount]
) -> Events:
    """Of several, whoever leaves with more chips is higher, and then whoever began with more."""
    merit = {player.name: (player.chips, began_with.get(player.name, 0)) for player in out}
    give_places(tournament, merit)
    if out:
        tournament.vote = None
    winner = declare_winner(tournament)
    kind = "finished" if tournament.is_closed else "out"
    return announce(tournament, kind, sorted(merit, key=merit.__getitem__)) + winner


def give_places(tournament: Tournament, merit: Mapping[str, tuple[Amount, ...]]) -> None:
    above = len(tournament.still_in) - len(merit)
    for name, own in merit.items():
        place = above + 1 + sum(other > own for other in merit.values())
        tournament.roster.update(tournament.roster.find(name), place=place)


def declare_winner(tournament: Tournament) -> Events:
    """End the tournament if one player is left, and nobody may still rebuy against them."""
    left = tournament.still_in
    if len(left) != 1 or tournament.awaited or not tournament.level_dealt:
        return []
    tournament.roster.update(left[0], place=1)
    return announce(tournament, "won", [left[0].name])


def announce(tournament: Tournament, kind: str, names: list[str]) -> Events:
    """Only a final place comes with its number and its prize."""
    if kind == "out" or not names:
        return [TableEvent(kind, name) for name in names]
    pool, places = tournament.pool(), tournament.places
    won = tournament.prizes_won(pool)
    prizes = tournament.as_amounts(pool, [won[name] for name in names])
    return [
        TableEvent(kind, name, prize, places[name])
        for name, prize in zip(names, prizes, strict=True)
    ]


def leave(tournament: Tournament, player: Player) -> Events:
    """Before the first hand, the buy-in is given back. After it, the chips go out of play."""
    roster, events = tournament.roster, []
    if not tournament.level_dealt:
        del tournament.entries[player.name]
    else:
        events = [] if player.place else knock_out(tournament, [player], {})
        tournament.forfeited = sum_amounts([tournament.forfeited, player.chips])
        player = roster.update(roster.find(player.name), chips=0)
    roster.cash_out(player)
    return [*events, TableEvent("leave", player.name), *declare_winner(tournament)]


def propose_chop(tournament: Tournament, name: str) -> Events:
    check_running(tournament, "name")
    left, pool = tournament.still_in, tournament.pool()
    if tournament.vote:
        raise TableError("chop_proposed", argument="name")
    if len(left) < 2 or not tournament.level_dealt:
        raise TableError("nothing_to_chop", argument="name")
    worth, exact = pool.worth_of({player.name: player.chips for player in left})
    amounts = dict(zip(worth, tournament.as_amounts(pool, list(worth.values())), strict=True))
    people = tuple([player.name for player in left if not player.bot])
    return [
        TableEvent("chop_proposed", name),
        *count_votes(tournament, Vote(amounts, exact, people)),
    ]


def answer_chop(tournament: Tournament, name: str, *, agrees: bool) -> Events:
    check_running(tournament, "name")
    if not (vote := tournament.vote):
        raise TableError("no_chop", argument="name")
    if name not in vote.amounts:
        raise TableError("has_no_vote", argument="name", given=quote(name))
    if not agrees:
        tournament.vote = None
        return [TableEvent("chop_refused", name)]
    if name not in vote.waiting:
        raise TableError("has_agreed", argument="name", given=quote(name))
    vote = vote._replace(waiting=tuple([other for other in vote.waiting if other != name]))
    return [TableEvent("chop_agreed", name), *count_votes(tournament, vote)]


def count_votes(tournament: Tournament, vote: Vote) -> Events:
    """Once all have agreed, the places go by chips."""
    tournament.vote = vote
    if vote.waiting:
        return []
    merit = {player.name: (player.chips,) for player in tournament.still_in}
    give_places(tournament, merit)
    names = sorted(merit, key=merit.__getitem__)
    return [TableEvent("chopped"), *announce(tournament, "finished", names)]
