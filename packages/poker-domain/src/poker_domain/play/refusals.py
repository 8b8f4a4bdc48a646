"""Why a move is not allowed, in the player's words."""

from typing import NamedTuple

from poker_domain.base.errors import MoveError
from poker_domain.base.money import Amount, WrittenAmount
from poker_domain.betting.betting import Betting
from poker_domain.play.events import Turn
from poker_domain.play.flow import Flow


class Choices(NamedTuple):
    """A turn's choices, to be worded in the language of the error that holds them."""

    turn: Turn

    def explain(self, lang: str) -> str:
        return self.turn.explain_choices(lang)


def wrong_moment(turn: Turn | None) -> MoveError:
    if turn is None:
        return MoveError("hand_is_over", argument="move")
    return MoveError("not_now", argument="move", choices=Choices(turn))


def refuse_raise(betting: Betting, turn: Turn) -> MoveError:
    seat = turn.seat
    if betting.stacks[seat] + betting.bets[seat] <= betting.highest:
        cause = "no_chips_to_raise"
    elif not betting.could_be_called(seat):
        cause = "nobody_to_raise"
    else:
        cause = "betting_capped" if betting.is_capped() else "not_reopened"
    return MoveError(cause, argument="move", choices=Choices(turn))


def refuse_amount(flow: Flow, turn: Turn, total: Amount) -> MoveError:
    """Say which bound a bet or a raise breaks, in a turn that allows one."""
    least, most = turn.min_raise_to or 0, turn.max_raise_to or 0
    all_in = flow.amount(flow.betting.stacks[turn.seat] + flow.betting.bets[turn.seat])
    kind = "bet" if turn.kind == "bet" else "raise"
    if total > most == all_in:
        cause, bound = "more_than_stack", most
    elif least == most:
        cause, bound = f"{kind}_is_fixed", least
    elif total < least:
        cause, bound = f"{kind}_too_small", least
    elif total > most:
        cause, bound = f"{kind}_over_pot", most
    else:
        cause, bound = "finer_than_unit", flow.amount(1)
    return MoveError(cause, argument="amount", amount=WrittenAmount(bound))
