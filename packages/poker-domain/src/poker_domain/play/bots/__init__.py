"""Bots. A bot is a function from a view to a move, as text that `Game.act` reads."""

from collections.abc import Callable
from random import Random

from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.play.bots import simple
from poker_domain.play.events import Turn
from poker_domain.play.views import View

Bot = Callable[[View], str]

# These also get their turn, and a generator for whatever they leave to chance.
BUILT_IN: dict[str, Callable[[View, Turn, Random], str]] = {
    "caller": simple.caller,
    "random": simple.random,
}
BOTS = tuple(BUILT_IN)


def read_bot(bot: object, location: Location) -> str | Bot:
    if callable(bot) or (isinstance(bot, str) and bot in BUILT_IN):
        return bot
    raise location.error(ArgumentError, "unknown_bot", given=quote(bot), known=", ".join(BOTS))


def choose_move(bot: str | Bot, view: View, turn: Turn, key: bytes) -> str:
    """Ask a bot for its move. A built-in bot makes the same move from the same view and key."""
    return BUILT_IN[bot](view, turn, Random(key)) if isinstance(bot, str) else bot(view)
