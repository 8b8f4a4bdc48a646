"""Resuming a saved table from an untrusted source.

The balances are wound back to the oldest round in the document, and the rounds are played again
by the code that first played them. The game that results must save as the very same document,
so a table is loaded only if its rounds, totals and transfers of chips all agree.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ceelo_domain.chance import SplitMix64
from ceelo_domain.checks import distinct_names, read_name
from ceelo_domain.combinations import NO_SCORE
from ceelo_domain.document import Node, compare
from ceelo_domain.errors import CeeloError, SavedTableError
from ceelo_domain.game import Game
from ceelo_domain.json_text import read_object
from ceelo_domain.ledger import LedgerEntry, added_up
from ceelo_domain.limits import (
    HISTORY_LENGTH,
    MAX_CHIPS,
    MAX_JSON_SIZE,
    MAX_PLAYERS,
    MAX_ROUNDS,
    TIES_KEPT,
)
from ceelo_domain.migration import upgraded
from ceelo_domain.players import Player
from ceelo_domain.quoting import quote
from ceelo_domain.rounds import RoundInPlay
from ceelo_domain.rules import Rules, RulesName, rules_from
from ceelo_domain.saving import document_of
from ceelo_domain.throw import read_throw

# More than all the visitors that a saved table has room for could have bought.
ALL_CHIPS = MAX_CHIPS * MAX_JSON_SIZE


def load(text: object) -> Game:
    try:
        decoded = read_object(text)
    except CeeloError as why:
        raise SavedTableError("unreadable", argument="text", why=why) from None
    return load_document(decoded)


def load_document(decoded: dict[str, Any]) -> Game:
    document = upgraded(Node(decoded))
    rounds_played = document["rounds_played"].number(0, MAX_ROUNDS)
    kept = min(rounds_played, HISTORY_LENGTH)
    history = document["history"].items(kept, kept)
    players, rules = read_players(document["players"]), read_saved_rules(document["rules"])
    carried_over = read_carried_over(document["carried_over"])
    check_balance(document["players"], [*map(LedgerEntry.of, players), *carried_over.values()])

    rounds_before = rounds_played - kept
    first_banker = 0
    if rounds_before and history[0]["banker"].value is not None:
        first_banker = history[0]["banker"].number(0, len(players) - 1)
    earlier = wind_back(document, players, history, rounds_before)
    game = Game(rules, earlier, read_generator(document), rounds_before, first_banker)
    game.carried_over = carried_over

    for record in history:
        reseat(game, players_of(record, players, len(game.players)), record["transfers"])
        game.rules = rules_of(record, rules)
        replay_finished_round(game, record)
    reseat(game, players, document["transfers"])
    if document["round"].value is None:
        game.rules = rules
        game.open_round(game.ready_seats())
    else:
        game.rules = rules_of(document["round"], rules)
        replay_open_round(game, document["round"])
        game.rules = rules

    game.apply_changes()
    check_absent_players(game, document["players"])
    compare(document, document_of(game))
    return game


def wind_back(
    document: Node, players: Sequence[Player], history: list[Node], rounds_before: int
) -> list[Player]:
    """Check the players' totals, and return them with their chips before the oldest round kept."""
    gains = [read_amounts(record["gains"], len(players)) for record in history]
    transfers = [read_amounts(node["transfers"], len(players)) for node in (*history, document)]
    seated = len(history[0]["gains"].items(2, len(players))) if history else len(players)
    earlier = []
    for seat, player in enumerate(players):
        # Someone who sat down after the oldest round cannot have played before it.
        rounds = rounds_before if seat < seated else 0
        own_gains, own_transfers = ([row[seat] for row in rows] for rows in (gains, transfers))
        chips = player.chips - sum(own_gains) - sum(own_transfers)
        won = player.rounds_won - sum(gain > 0 for gain in own_gains)
        follows = (
            0 <= won <= rounds
            and (rounds or (player.gain == sum(own_gains) and chips in (0, player.starting_chips)))
            and sum(max(amount, 0) for amount in own_transfers) <= player.bought_in
            and sum(max(-amount, 0) for amount in own_transfers) <= player.cashed_out
        )
        # Once every seat has been used, a seat's past rounds may have been another player's.
        may_be_reused = len(players) == MAX_PLAYERS and player.rounds_won <= rounds + len(history)
        if not (0 <= chips <= (ALL_CHIPS if seat < seated else 0) and (follows or may_be_reused)):
            raise document["players"].damaged("totals_disagree")
        earlier.append(replace(player, chips=chips))
    return earlier[:seated]


def read_saved_rules(saved: Node) -> Rules:
    saved.mapping()  # It refuses anything but an object.
    return saved.read(rules_from)


def rules_of(record: Node, table_rules: Rules) -> Rules:
    return read_saved_rules(record["rules"]) if "rules" in record.mapping() else table_rules


def players_of(record: Node, players: Sequence[Player], fewest: int) -> list[Player]:
    """Return a past round's seats. Its transfers stand for all that was waiting or leaving."""
    seats = len(record["gains"].items(max(fewest, 2), len(players)))
    names = [player.name for player in players[:seats]]
    if "names" in record.value:
        names = [name.read(read_name, "name") for name in record["names"].items(seats, seats)]
    return [
        replace(player, name=name, waiting_chips=0, left=False)
        for player, name in zip(players, names, strict=False)
    ]


def read_carried_over(saved: Node) -> dict[str, LedgerEntry]:
    entries = []
    for row in saved.items(0, MAX_JSON_SIZE):
        name, *amounts = row.items(3, 3)
        bought_in, chips = (amount.number(-ALL_CHIPS, ALL_CHIPS) for amount in amounts)
        entries.append(
            LedgerEntry(name.read(read_name, "name"), bought_in, chips, chips - bought_in)
        )
    return added_up(entries)


def check_balance(saved: Node, entries: Sequence[LedgerEntry]) -> None:
    issued = sum(entry.bought_in for entry in entries)
    if surplus := sum(entry.net for entry in entries):
        raise saved.damaged("chips_disagree", held=issued + surplus, issued=issued)


def read_amounts(saved: Node, seats: int) -> list[int]:
    """Read an amount for each seat. Seats that were not yet taken have 0."""
    amounts = [node.number(-ALL_CHIPS, ALL_CHIPS) for node in saved.items(0, seats)]
    return amounts + [0] * (seats - len(amounts))


def read_players(saved: Node) -> list[Player]:
    entries = saved.items(0, MAX_PLAYERS)
    given_names = Node([entry["name"].value for entry in entries], saved.path)
    stored = {entry["name"].read(read_name, "name") for entry in entries}
    names = given_names.read(distinct_names, "players", stored)
    return [read_player(entry, seat, names[seat]) for seat, entry in enumerate(entries)]


def read_player(entry: Node, seat: int, name: str) -> Player:
    starting_chips = entry["starting_chips"].number(1, MAX_CHIPS)
    added_chips = entry["added_chips"].number(0, MAX_CHIPS - starting_chips)
    return Player(
        seat,
        name,
        entry["computer"].value is True,
        starting_chips,
        entry["chips"].number(0, ALL_CHIPS),
        entry["rounds_won"].number(0, MAX_ROUNDS),
        added_chips,
        entry["waiting_chips"].number(0, starting_chips + added_chips),
        entry["cashed_out"].number(0, ALL_CHIPS),
        entry["left"].value is True,
        entry["sitting_out"].value is True and entry["left"].value is not True,
    )


def read_generator(document: Node) -> SplitMix64 | None:
    if "generator" not in document.value:
        return None
    state = document["generator"]
    if not (isinstance(state.value, str) and re.fullmatch("[0-9a-f]{16}", state.value)):
        raise state.damaged("generator")
    return SplitMix64(int(state.value, 16))


def reseat(game: Game, players: Sequence[Player], saved: Node) -> None:
    """Seat these players, with the chips that the replay and the transfers give.

    Their other totals stay as saved, since a seat's past rounds may have been another player's.
    """
    transfers = read_amounts(saved, len(players))
    held = [player.chips for player in game.players] + [0] * (len(players) - len(game.players))
    game.players = tuple(
        replace(player, chips=chips + transfer)
        for player, chips, transfer in zip(players, held, transfers, strict=True)
    )
    if any(player.chips < 0 for player in game.players):
        raise saved.damaged("totals_disagree")
    game.moved_chips = Counter(dict(enumerate(transfers)))


def check_absent_players(game: Game, saved: Node) -> None:
    """Refuse a player who is awaited though away, or who has left but has chips out of play."""
    awaited = None if game.stopped else game.round.seat
    for player, entry in zip(game.players, saved.items(0, MAX_PLAYERS), strict=True):
        idle_chips = (player.chips or player.waiting_chips) and not game.round.chips[player.seat]
        if (player.is_away and player.seat == awaited) or (player.left and idle_chips):
            flag = entry["left" if player.left else "sitting_out"]
            raise flag.damaged("unexpected", expected=quote(False))


def open_saved_round(game: Game, record: Node, seats: list[Any]) -> RoundInPlay:
    game.open_round(seats)
    if game.stopped:
        raise record.damaged("too_few_throwers")
    return game.round


def replay_finished_round(game: Game, record: Node) -> None:
    seats = len(game.players)
    staked = [seat for seat, stake in enumerate(read_amounts(record["stakes"], seats)) if stake]
    play = open_saved_round(game, record, [record["banker"].value, *staked])
    replay(play, record, seats_that_threw(record["throws"], seats))
    if play.verdict is None:
        raise record.damaged("unfinished_round")
    game.settle()


def replay_open_round(game: Game, record: Node) -> None:
    playing = [seat.value for seat in record["players"].items(2, MAX_PLAYERS)]
    play = open_saved_round(game, record, playing)
    throwers = record["throwers"].items(2, len(play.chips))
    replay(play, record, [seat.number(0, MAX_PLAYERS) for seat in throwers])
    if play.verdict:
        raise record.damaged("finished_round")
    if play.throws_left and not play.to_stake:
        can_miss = play.scoring.scoring_ways < 6**3
        play.misses = record["misses"].number(0, can_miss * (play.throws_left - 1))


def replay(play: RoundInPlay, record: Node, last_throwers: list[int]) -> None:
    """Make a record's stakes and throws, as far as they go."""
    seats = len(play.chips)
    stakes, ties = record["stakes"].items(seats, seats), record["ties"].items(0, TIES_KEPT)
    while play.to_stake:
        stake = stakes[play.seat]
        if stake.value == 0:
            return
        stake.read(play.stake)

    if play.banker is None:
        # Ties that were not recorded may have left only some of the players to throw.
        throwers = seats_that_threw(ties[0], seats) if ties else last_throwers
        leaders = [seat for seat in play.throwers if seat in throwers]
        if len(leaders) < 2:
            raise record.damaged("too_few_throwers")
        play.start_throwing(leaders)
    for earlier_ties, tie in enumerate(ties):
        replay_throws(play, tie)
        if len(play.ties) == earlier_ties:
            raise tie.damaged("not_a_tie")
    replay_throws(play, record["throws"])


def replay_throws(play: RoundInPlay, saved: Node) -> None:
    throws = saved.items(len(play.chips), len(play.chips))
    for seat in play.throwers:
        if play.verdict or throws[seat].value is None:
            return
        throw = throws[seat].read(read_throw, "throws")
        if play.throws_left is None and play.scoring.score(throw) is NO_SCORE:
            raise throws[seat].damaged("must_throw_again", rules=RulesName(play.rules.name))
        play.end_turn(throw)


def seats_that_threw(saved: Node, seats: int) -> list[int]:
    return [seat for seat, throw in enumerate(saved.items(seats, seats)) if throw.value]
