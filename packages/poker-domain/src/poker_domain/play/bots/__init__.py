"""Bots. A bot is a function from a view to a move, as text that `Game.act` reads."""

from collections.abc import Callable
from random import Random

from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.play.bots import simple, strategy
from poker_domain.play.bots.decision import Choice, Decision
from poker_domain.play.estimates.situation import own_turn
from poker_domain.play.events import Turn
from poker_domain.play.shuffle import derived_key, new_key
from poker_domain.play.views import View

Bot = Callable[[View], str]

# These also get their turn, and a generator for whatever they leave to chance.
BUILT_IN: dict[str, Callable[[View, Turn, Random], Choice]] = {
    "caller": simple.caller,
    "random": simple.random,
    "steady": strategy.steady,
}
BOTS = tuple(BUILT_IN)


def decide(view: View, bot: str = "steady", seed: int = 0) -> Decision:
    """Return a built-in bot's move and its reason, from the view of the seat whose turn it is.

    The same view and seed give the same decision.
    """
    if not isinstance(bot, str) or bot not in BUILT_IN:
        known = ", ".join(BOTS)
        raise ArgumentError("not_built_in", argument="bot", given=quote(bot), known=known)
    turn = own_turn(view)
    seen = repr((view.dealt, view.boards, view.stacks, view.habits, len(view.events)))
    return decision_of(bot, view, turn, derived_key(new_key(seed, "bot"), seen))


def steady(view: View) -> str:
    """The bot `steady` as a plain function, for a bot of your own to fall back on."""
    return decide(view).move


def read_bot(bot: object, location: Location) -> str | Bot:
    if callable(bot) or (isinstance(bot, str) and bot in BUILT_IN):
        return bot
    raise location.error(ArgumentError, "unknown_bot", given=quote(bot), known=", ".join(BOTS))


def choose_move(bot: str | Bot, view: View, turn: Turn, key: bytes) -> str:
    """Ask a bot for its move. A built-in bot makes the same move from the same view and key."""
    return decision_of(bot, view, turn, key).move if isinstance(bot, str) else bot(view)


def decision_of(bot: str, view: View, turn: Turn, key: bytes) -> Decision:
    # Cards that were given as unknown leave nothing to decide by.
    play = simple.caller if None in view.hands[turn.seat] else BUILT_IN[bot]
    return Decision(turn.seat, turn.name, view.street, view.cards, *play(view, turn, Random(key)))
