"""The rounds of betting after the flop, as one view shows them."""

from typing import NamedTuple, Self

from poker_domain.base.money import Amount, Unit, sum_amounts
from poker_domain.base.record import jsonable
from poker_domain.betting.moves import BETS, BETTING, kind_of, total_of
from poker_domain.play.events import Event
from poker_domain.play.views import View
from poker_domain.rules.cards import Cards
from poker_domain.solver.sizes import street_of


class Round(NamedTuple):
    """A street as it began, and the moves that have been made on it."""

    board: Cards
    pot: Amount
    stacks: tuple[Amount, ...]
    seats: tuple[int, ...]  # Those who had not folded.
    moves: tuple[Event, ...]

    @property
    def street(self) -> str:
        return street_of(self.board)

    def effective_stack(self, pair: tuple[int, ...]) -> Amount:
        return min([self.stacks[seat] for seat in pair])

    def in_coarsest_unit(self, *others: Amount) -> Self:
        """Count the pot and stacks in the largest unit that suits the round and other amounts.

        A record may have decimals only because of what came later, such as a split pot. They would
        round the solver's sizes more finely, and so let the result move a grade.
        """
        unit = Unit.coarsest([self.pot, *self.stacks, *[m.amount for m in self.moves], *others])
        pot, *stacks = map(unit.convert, (self.pot, *self.stacks))
        return self._replace(pot=pot, stacks=tuple(stacks))

    def line_of(self, seat: int, pair: tuple[int, ...]) -> tuple[str, ...]:
        """Write the round as if only the pair had played it, with this seat's part as it was.

        Among three or more, a seat checked, made the last bet, or called it.
        """
        bets = [move for move in self.moves if move.kind in BETS]
        if self.seats == pair:
            line = [f"{m.kind} {jsonable(m.total)}" if m in bets else m.kind for m in self.moves]
        elif bets:
            bettor = pair.index(seat) if bets[-1].seat == seat else 1 - pair.index(seat)
            line = [*["check"] * bettor, f"bet {jsonable(bets[-1].total)}", "call"]
        else:
            line = ["check", "check"]
        return tuple([cut_to(self.effective_stack(pair), move) for move in line])


def cut_to(stack: Amount, move: str) -> str:
    """Write a bet as the solver's tree has it: up to the shorter stack, and in its unit."""
    if total := total_of(move):
        return f"{kind_of(move)} {jsonable(Unit.of([stack]).convert(min(total, stack)))}"
    return move


def rounds_of(view: View, made: str) -> list[Round]:
    """Undo the events, from the last one back to the flop. `made` is the viewer's move now."""
    board, pot, stacks = view.board, view.pot, list(view.stacks)
    seats = {seat for seat, has_folded in enumerate(view.folded) if not has_folded}
    rounds, moves = list[Round](), list[Event]()
    for event in reversed(view.events):
        if event.kind == "street" and event.cards:
            rounds.append(Round(board, pot, tuple(stacks), (*sorted(seats),), (*reversed(moves),)))
            board, moves = board[: -len(event.cards)], []
        elif event.seat is not None and event.kind in BETTING:
            moves.append(event)
            seats.add(event.seat)
            pot = sum_amounts([pot], less=[event.amount])
            stacks[event.seat] = sum_amounts([stacks[event.seat], event.amount])
    blind, (current, *earlier) = view.stakes.big_blind, rounds
    return [
        *[played.in_coarsest_unit(blind) for played in reversed(earlier)],
        current.in_coarsest_unit(blind, total_of(made) or 0),
    ]
