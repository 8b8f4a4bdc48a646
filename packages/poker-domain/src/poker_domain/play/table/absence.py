"""The moves that a table makes for a player who is away, or out of time."""

from random import Random

from poker_domain.play.bots.simple import caller
from poker_domain.play.events import Event, Turn
from poker_domain.play.table.hand import TableHand
from poker_domain.play.table.players import Roster


def absent_move(hand: TableHand, turn: Turn, roster: Roster) -> str:
    is_leaving = roster.find(hand.names[turn.seat]).leaving
    # Once nobody can bet, a fold would only give up a side pot that is already won.
    gives_up = is_leaving and turn.max_raise_to is not None
    if turn.is_betting and turn.kind != "bring_in" and (turn.call or gives_up):
        return "fold"
    return caller(hand.game.view(turn.seat), turn, Random(0)).move


def move_for_those_away(hand: TableHand, roster: Roster) -> list[Event]:
    """Play on until it is the turn of someone who is there, or the hand is over."""
    events: list[Event] = []
    while (turn := hand.game.turn) and turn.name in hand.away:
        events += hand.act(absent_move(hand, turn, roster))
    return events
