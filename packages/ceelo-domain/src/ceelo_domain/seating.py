"""Joining a game, sitting out, leaving it and buying more chips, at any time."""

from collections.abc import Sequence
from dataclasses import replace

from ceelo_domain.checks import check_new_name, integer, read_name, whole_number
from ceelo_domain.errors import CeeloError, TurnError
from ceelo_domain.events import Event, EventKind
from ceelo_domain.game import Game
from ceelo_domain.ledger import LedgerEntry, add_entry, added_up
from ceelo_domain.limits import MAX_CHIPS, MAX_NAME_LENGTH, MAX_PLAYERS
from ceelo_domain.lookalikes import name_key
from ceelo_domain.players import Player
from ceelo_domain.quoting import quote


def find_seat(player: object, names: Sequence[str]) -> int | None:
    if not isinstance(player, str):
        seat = integer(player)
        return seat if seat is not None and 0 <= seat < len(names) else None
    key = name_key(player) if len(player) <= 4 * MAX_NAME_LENGTH else None
    return next((seat for seat, name in enumerate(names) if name_key(name) == key), None)


def name_like(game: Game, name: str) -> str | None:
    if (seat := find_seat(name, game.round.names)) is not None:
        return game.players[seat].name
    visitor = game.carried_over.get(name_key(name))
    return visitor.name if visitor else game.name_index.like(name)


def seated_player(game: Game, given: object, argument: str, *, or_leaving: bool = False) -> Player:
    seat = find_seat(given, game.round.names)
    if seat is None:
        raise TurnError("unknown_player", argument=argument, given=quote(given))
    player = game.players[seat]
    if player.left and not (or_leaving and player.chips):
        raise TurnError("has_left", argument=argument, name=player.name)
    return player


def join(game: Game, given_name: object, given_chips: object, computer: object) -> list[Event]:
    name = read_name(given_name, "name")
    chips = whole_number(given_chips, 1, MAX_CHIPS, "chips", argument="chips")
    if not isinstance(computer, bool):
        raise CeeloError("true_or_false", argument="computer", given=quote(computer))
    seat = find_seat(name, game.round.names)
    if seat is None:
        if name_key(name) not in game.carried_over:
            check_new_name(name, game.name_index, "name")
        seat = free_seat(game, name)
        game.give_seat(Player(seat, name, computer, chips, 0, 0, waiting_chips=chips))
    elif game.players[seat].left:
        game.update(replace(buy(game.players[seat], chips), computer=computer, left=False))
    else:
        raise CeeloError("already_seated", argument="name", given=quote(name))
    return announce_chips(game, "join", seat, chips)


def free_seat(game: Game, name: str) -> int:
    """Return a new seat while there is one, so that those who left can have theirs back."""
    if len(game.players) < MAX_PLAYERS:
        return len(game.players)
    for player in game.players:
        if player.left and not player.chips:
            return player.seat
    raise CeeloError("table_full", argument="name", given=quote(name), high=MAX_PLAYERS)


def rejoin(game: Game, given_name: object, computer: object) -> list[Event]:
    key = name_key(read_name(given_name, "name"))
    if any(name_key(each.name) == key and (each.chips or not each.left) for each in game.players):
        raise CeeloError("already_seated", argument="name", given=quote(given_name))
    entry = added_up(game.ledger_entries()).get(key)
    if not (entry and entry.chips):
        raise CeeloError("took_no_chips", argument="name", given=quote(given_name))
    events = join(game, entry.name, entry.chips, computer)
    add_entry(game.carried_over, LedgerEntry(entry.name, -entry.chips, -entry.chips, 0))
    return events


def add_chips(game: Game, given_player: object, given_chips: object) -> list[Event]:
    player = seated_player(game, given_player, "name")
    chips = whole_number(given_chips, 1, MAX_CHIPS, "chips", argument="chips")
    game.update(buy(player, chips))
    return announce_chips(game, "add_chips", player.seat, chips)


def leave(game: Game, given_player: object) -> list[Event]:
    player = seated_player(game, given_player, "name")
    game.update(replace(player, left=True, sitting_out=False))
    if not game.round.chips[player.seat]:
        return [game.cash_out(player.seat)]
    if game.round.dice_thrown:
        return [Event("leaving", player.seat, player.name), *game.throw_for_absent()]
    return game.apply_changes()


def sit_out(game: Game, given_player: object) -> list[Event]:
    player = seated_player(game, given_player, "name")
    game.update(replace(player, sitting_out=True))
    events = [Event("sit_out", player.seat, player.name), *game.apply_changes()]
    return events + game.throw_for_absent()


def sit_in(game: Game, given_player: object) -> list[Event]:
    player = seated_player(game, given_player, "name", or_leaving=True)
    game.update(replace(player, sitting_out=False, left=False))
    return [Event("sit_in", player.seat, player.name), *game.apply_changes()]


def buy(player: Player, chips: int) -> Player:
    if player.bought_in + chips > MAX_CHIPS:
        raise CeeloError(
            "bought_too_many", argument="chips", name=player.name, given=chips, high=MAX_CHIPS
        )
    added, waiting = player.added_chips + chips, player.waiting_chips + chips
    return replace(player, added_chips=added, waiting_chips=waiting)


def announce_chips(game: Game, kind: EventKind, seat: int, chips: int) -> list[Event]:
    name = game.players[seat].name
    events = [Event(kind, seat, name, chips), *game.apply_changes()]
    if waiting := game.players[seat].waiting_chips:
        events.append(Event("next_round", seat, name, waiting))
    return events
