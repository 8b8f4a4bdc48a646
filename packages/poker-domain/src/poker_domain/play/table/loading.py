"""From saved JSON back to a table. Every value is checked, and the hand is played again."""

import re
from dataclasses import fields
from typing import Any

from poker_domain.base.errors import SavedTableError, quote
from poker_domain.base.money import sum_amounts
from poker_domain.betting.forced_bets import BLINDS_IN_POSITION
from poker_domain.limits import (
    MAX_CHIPS,
    MAX_HANDS_DEALT,
    MAX_LEDGER_NAMES,
    MAX_PLAYERS,
    MAX_SAVED_MOVES,
    MAX_SEED,
)
from poker_domain.odds.icm import check_tournament
from poker_domain.play.bots import BOTS
from poker_domain.play.game import Game, check_players
from poker_domain.play.habits import Habits
from poker_domain.play.shuffle import KEY_BYTES
from poker_domain.play.table.hand import TableHand
from poker_domain.play.table.players import CUSTOM_BOT, Player, Roster, read_name
from poker_domain.play.table.rotation import BigBlind
from poker_domain.play.table.saved_json import Saved
from poker_domain.play.table.saved_terms import known_name, read_settings
from poker_domain.play.table.saving import FORMAT, VERSION
from poker_domain.play.table.state import TableState
from poker_domain.play.table.tournament.saved import from_sit_and_go, read_tournament


def read_document(text: object) -> Saved:
    document = Saved.parse(text)
    if not isinstance(document.value, dict) or document.value.get("format") != FORMAT:
        raise SavedTableError("saved.not_a_table", argument="text", format=FORMAT)
    if type(version := document.value.get("version")) is not int or not 1 <= version <= VERSION:
        raise SavedTableError("saved.version", argument="text", given=quote(version), known=VERSION)
    if version < 3:
        upgrade_players(document.value, version)
    if version < 4 and isinstance(hand := document.value.get("hand"), dict):
        hand.update(prizes=[])
    return document


def read_last_hand(text: object) -> Game:
    """Read the hand of a whole table, or one that was written alone, and none of the ledger."""
    document = read_document(text)
    hand, tournament = document.field("hand"), document.field("tournament")
    roster = Roster()
    for name in hand.field("names").items(MAX_PLAYERS):
        roster.update(Player(name.of_type(str), None, 0, 0))
    game = read_hand(hand, roster).game
    if tournament.value is not None:
        game._tournament = tournament.field("id").of_type(str)
    return game


def read_table(text: object) -> TableState:
    document = read_document(text)
    version = document.value["version"]
    _, _, seed, game, tournament, players, hands_dealt, big_blind, hand = document.fields(
        "format", "version", "seed", "game", "tournament" if version >= 3 else "levels", "players",
        "hands_dealt", "big_blind", "hand",
    )  # fmt: skip
    state = TableState(
        read_settings(game),
        seed.whole_or_none(-MAX_SEED, MAX_SEED),
        read_roster(players),
        hands_dealt.whole(0, MAX_HANDS_DEALT),
    )
    with players.checked():
        check_players(state.settings.rules, len(state.roster.seated()), state.settings.runs)
    if tournament.value is not None:
        if version < 3:
            upgraded = from_sit_and_go(tournament, state.roster, state.hands_dealt)
            tournament = tournament._replace(value=upgraded)
        state.tournament = read_tournament(
            tournament, state.settings, state.roster, has_started=state.hands_dealt > 0
        )
    if state.hands_dealt:
        seat, name = big_blind.fields("seat", "name")
        state.big_blind = BigBlind(seat.whole(0, MAX_PLAYERS - 1), known_name(name, state.roster))
        state.hand = read_hand(hand, state.roster)
        state.hand.game._tournament = state.tournament.id if state.tournament else None
        if version < 4 and state.tournament:  # The hand kept no prizes, so take the latest.
            state.hand.game.prizes = state.tournament.prizes_for(len(state.hand.names))
    elif hand.value is not None or big_blind.value is not None:
        raise hands_dealt.error()
    check_standings(state, players)
    return state


def upgrade_players(document: dict[str, Any], version: int) -> None:
    """Nobody waited for a blind before version 3, and version 1 kept no missed blinds.

    What is damaged is left for the reader to name.
    """
    players, hand = document.get("players"), document.get("hand")
    for player in players if isinstance(players, list) else ():
        if isinstance(player, dict):
            player.update(waits_for_big_blind=False)
            if version == 1:
                player.update(missed_blinds=[], last_seat=player.get("seat"))
    if version == 1 and isinstance(hand, dict):
        hand.update(missed_blinds={})


def read_roster(players: Saved) -> Roster:
    roster, seats = Roster(), set[int]()
    for saved in players.items(MAX_LEDGER_NAMES):
        player = read_player(saved)
        if player.name.casefold() in roster.by_name or player.seat in seats:
            raise saved.error("saved.player_twice")
        roster.update(player)
        seats.update([] if player.seat is None else [player.seat])
    return roster


def read_player(saved: Saved) -> Player:
    (
        name, seat, chips, bought_in, cashed_out, bot, sitting_out, leaving, place, habits,
        missed_blinds, last_seat, waits_for_big_blind,
    ) = saved.fields(*[field.name for field in fields(Player)])  # fmt: skip
    with name.checked():
        if read_name(name.value) != name.value:
            raise name.error()
    if bot.value not in (None, CUSTOM_BOT, *BOTS):
        raise bot.error()
    if seat.value is None and chips.amount():
        raise chips.error()
    return Player(
        name.value,
        seat.whole_or_none(0, MAX_PLAYERS - 1),
        chips.amount(),
        bought_in.amount(),
        cashed_out.amount(),
        bot.value,
        sitting_out.of_type(bool),
        leaving.of_type(bool),
        place.whole_or_none(1, MAX_LEDGER_NAMES),
        Habits(*[count.whole(0, MAX_HANDS_DEALT) for count in habits.fields(*Habits._fields)]),
        read_missed_blinds(missed_blinds),
        last_seat.whole_or_none(0, MAX_PLAYERS - 1),
        waits_for_big_blind.of_type(bool),
    )


def read_missed_blinds(saved: Saved) -> tuple[str, ...]:
    if any(kind.value not in BLINDS_IN_POSITION for kind in saved.items(len(BLINDS_IN_POSITION))):
        raise saved.error()
    return tuple(saved.value)


def read_hand(saved: Saved, roster: Roster) -> TableHand:
    game, names, stacks, dead_small_blind, missed_blinds, prizes, key, moves, away = saved.fields(
        "game", "names", "stacks", "dead_small_blind", "missed_blinds", "prizes", "key", "moves",
        "away",
    )  # fmt: skip
    players = [known_name(name, roster) for name in names.items(MAX_PLAYERS)]
    amounts = [stack.amount() for stack in stacks.items(MAX_PLAYERS)]
    if not len(players) == len(set(players)) == len(amounts):
        raise names.error()
    if not re.fullmatch(f"[0-9a-f]{{{2 * KEY_BYTES}}}", key.of_type(str)):
        raise key.error()
    owing = [name for name in players if name in missed_blinds.of_type(dict)]
    missed = dict(zip(owing, map(read_missed_blinds, missed_blinds.fields(*owing)), strict=True))
    with saved.checked():
        by_name, is_dead = dict(zip(players, amounts, strict=True)), dead_small_blind.of_type(bool)
        hand = TableHand(read_settings(game), by_name, is_dead, bytes.fromhex(key.value), missed)
    if paid := tuple([prize.amount() for prize in prizes.items(len(players))]):
        with prizes.checked():
            check_tournament(tuple(amounts), paid)
        hand.game.prizes = paid
    for move in moves.items(MAX_SAVED_MOVES):
        with move.checked():
            hand.act(move.value)
    hand.away = {known_name(name, roster) for name in away.items(MAX_PLAYERS)}
    if hand.game.turn and hand.game.turn.name in hand.away:
        raise away.error()
    return hand


def check_standings(state: TableState, players: Saved) -> None:
    """Check that the players are as the hand and the kind of table would have left them."""
    hand, tournament, roster = state.hand_in_play, state.tournament, state.roster
    held = [amount for player in roster for amount in (player.chips, player.cashed_out)]
    held.append(tournament.forfeited if tournament else 0)
    if not sum_amounts(held) == roster.bought_in <= MAX_CHIPS:
        raise players.error("saved.chips")
    for player, saved in zip(state.roster, players.items(MAX_LEDGER_NAMES), strict=True):
        stack = hand.stacks.get(player.name, 0) if hand else 0
        if stack > player.chips:
            raise saved.error("saved.chips")
        if player.leaving and not (hand and stack and player.name in hand.away):
            raise saved.error()
        if (player.place and (stack or not tournament)) or (
            stack and tournament and tournament.vote
        ):
            raise saved.error()
