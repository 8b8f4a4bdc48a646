"""A run of a match's deals that one worker plays. The bots learn each other's habits anew in it."""

from traceback import walk_tb
from typing import Any, NamedTuple

from poker_domain.base.errors import BotError, PokerError, quote
from poker_domain.base.money import Amount, write_amount
from poker_domain.base.sentences import name_of, say
from poker_domain.betting.stakes import Stakes
from poker_domain.play.bots import Bot, choose_move
from poker_domain.play.dealer import write_held
from poker_domain.play.events import Turn
from poker_domain.play.game import Game
from poker_domain.play.habits import Habits
from poker_domain.play.shuffle import derived_key
from poker_domain.play.views import View
from poker_domain.rules.cards import write_cards
from poker_domain.rules.variants import Variant


class Session(NamedTuple):
    bots: tuple[str | Bot, ...]
    names: tuple[str, ...]
    rules: Variant
    stakes: Stakes
    stack: Amount
    key: bytes
    deals: range


def play_session(session: Session) -> list[list[float]]:
    """Play each deal once from every seat. Return, by deal, the big blinds that each bot won."""
    players, big_blind = len(session.bots), float(session.stakes.big_blind)
    habits, results = [Habits()] * players, []
    for deal in session.deals:
        won: list[Amount] = [0] * players
        for rotation in range(players):
            seated = [(seat + rotation) % players for seat in range(players)]
            game = play_hand(session, deal, rotation, tuple([habits[bot] for bot in seated]))
            for seat, (bot, stack) in enumerate(zip(seated, game.stacks, strict=True)):
                won[bot] += stack - session.stack
                habits[bot] = habits[bot].after(game.events, seat)
        results.append([float(amount) / big_blind for amount in won])
    return results


def play_hand(session: Session, deal: int, rotation: int, habits: tuple[Habits, ...]) -> Game:
    bots = session.bots[rotation:] + session.bots[:rotation]
    names = session.names[rotation:] + session.names[:rotation]
    stacks, key = [session.stack] * len(bots), derived_key(session.key, f"deal {deal}")
    game = Game(stacks, session.stakes, session.rules, names=names, _key=key)
    number, moves = deal * len(bots) + rotation + 1, 0
    while turn := game.turn:
        view, moves = game.view(turn.seat, habits), moves + 1
        try:
            move = choose_move(bots[turn.seat], view, turn, derived_key(key, f"{rotation} {moves}"))
        except Exception as error:
            raise bot_error("bot_failed", number, view, turn, failure=describe(error)) from error
        try:
            game.act(move)
        except PokerError as error:
            raise bot_error(
                "bot_broke_rule", number, view, turn, given=quote(move), error=error
            ) from None
    return game


def describe(error: Exception) -> str:
    """Name an error and the last line of the bot's own code, since a worker's traceback is lost."""
    lines = [
        f" ({frame.f_code.co_filename}:{line})"
        for frame, line in walk_tb(error.__traceback__)
        if not frame.f_globals.get("__name__", "").startswith("poker_domain.")
    ]
    return f"{type(error).__name__}: {quote(str(error))}{''.join(lines[-1:])}"


class Spot(NamedTuple):
    """Where a bot went wrong, written once the language is known."""

    view: View
    turn: Turn

    def explain(self, lang: str) -> str:
        view = self.view
        return say(
            lang,
            "bot_spot_with_board" if view.board else "bot_spot",
            street=name_of(lang, "street", view.street),
            cards=write_held(view.cards),
            board=write_cards(view.board),
            pot=write_amount(lang, view.pot),
            choices=self.turn.explain_choices(lang),
        )


def bot_error(cause: str, hand: int, view: View, turn: Turn, **details: Any) -> BotError:
    spot, name = Spot(view, turn), quote(turn.name)
    return BotError(cause, argument="bots", name=name, hand=hand, view=view, spot=spot, **details)
