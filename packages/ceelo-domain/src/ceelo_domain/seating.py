"""Joining a game, leaving it and buying more chips, at any time."""

from collections.abc import Sequence
from dataclasses import replace

from ceelo_domain.checks import integer, name_key, read_name, whole_number
from ceelo_domain.errors import CeeloError, TurnError
from ceelo_domain.events import Event, EventKind
from ceelo_domain.game import Game
from ceelo_domain.limits import MAX_CHIPS, MAX_NAME_LENGTH, MAX_PLAYERS
from ceelo_domain.players import Player
from ceelo_domain.quoting import quote


def find_seat(player: object, names: Sequence[str]) -> int | None:
    if not isinstance(player, str):
        seat = integer(player)
        return seat if seat is not None and 0 <= seat < len(names) else None
    key = name_key(player) if len(player) <= 4 * MAX_NAME_LENGTH else None
    return next((seat for seat, name in enumerate(names) if name_key(name) == key), None)


def seated_player(game: Game, given: object, argument: str) -> Player:
    seat = find_seat(given, game.round.names)
    if seat is None:
        raise TurnError("unknown_player", argument=argument, given=quote(given))
    if game.players[seat].left:
        raise TurnError("has_left", argument=argument, name=game.players[seat].name)
    return game.players[seat]


def join(game: Game, given_name: object, given_chips: object, computer: object) -> list[Event]:
    name = read_name(given_name, "name")
    chips = whole_number(given_chips, 1, MAX_CHIPS, "chips", argument="chips")
    if not isinstance(computer, bool):
        raise CeeloError("true_or_false", argument="computer", given=quote(computer))
    seat = find_seat(name, game.round.names)
    if seat is None:
        if len(game.players) == MAX_PLAYERS:
            raise CeeloError("table_full", argument="name", given=quote(name), high=MAX_PLAYERS)
        seat = game.add_seat(name, computer, chips)
    elif game.players[seat].left:
        game.update(replace(buy(game.players[seat], chips), computer=computer, left=False))
    else:
        raise CeeloError("already_seated", argument="name", given=quote(name))
    return announce_chips(game, "join", seat, chips)


def add_chips(game: Game, given_player: object, given_chips: object) -> list[Event]:
    player = seated_player(game, given_player, "name")
    chips = whole_number(given_chips, 1, MAX_CHIPS, "chips", argument="chips")
    game.update(buy(player, chips))
    return announce_chips(game, "add_chips", player.seat, chips)


def leave(game: Game, given_player: object) -> list[Event]:
    player = seated_player(game, given_player, "name")
    game.update(replace(player, left=True))
    if not player.chips:
        return [game.cash_out(player.seat)]
    if game.round.dice_thrown:
        return [Event("leaving", player.seat, player.name), *game.throw_for_leavers()]
    return game.apply_changes()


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
