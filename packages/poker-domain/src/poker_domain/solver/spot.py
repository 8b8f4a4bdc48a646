"""A spot to solve: the two ranges, the board, the money and the sizes, all checked."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from poker_domain.base.checks import read_list
from poker_domain.base.errors import (
    ArgumentError,
    CardCountError,
    ImpossibleDealError,
    Location,
    PokerError,
    RangeError,
    quote,
)
from poker_domain.base.money import Amount, Unit, multiply_amount, read_amount
from poker_domain.base.record import Record
from poker_domain.limits import MAX_PRIZE_PLAYERS, MAX_STACK_TO_POT
from poker_domain.odds.icm import Number, check_tournament, read_numbers
from poker_domain.odds.pot_odds import read_positive
from poker_domain.odds.preflop import HOLDEM
from poker_domain.ranges.range import Range
from poker_domain.ranges.weights import Weights
from poker_domain.rules.card_checks import BOARD, checked_mask
from poker_domain.rules.cards import Cards, CardsLike, read_cards, write_cards
from poker_domain.rules.variants import FLOP
from poker_domain.showdown.pots import read_rake
from poker_domain.solver.payoffs import Payoffs
from poker_domain.solver.shares import float_or_nan, share_of
from poker_domain.solver.sizes import read_sizes
from poker_domain.solver.tree import TreeRules

USUAL_BETS, USUAL_RAISES = "66%", "100%"

# From a line to the one move that every hand makes there, or else to how often each move is made.
Locks = Mapping[str, str | Mapping[str, float | str | Range]]


@dataclass(frozen=True, init=False)
class Spot(Record):
    """Two players of no-limit hold'em on a flop, a turn or a river. The first range acts first."""

    ranges: tuple[Range, ...]
    board: Cards
    pot: Amount
    stacks: tuple[Amount, ...]
    bets: str
    raises: str
    add_all_in: float
    force_all_in: float
    rake: Amount | str
    rake_cap: Amount | None
    prizes: tuple[Number, ...]
    other_stacks: tuple[Amount, ...]
    locks: Locks

    def __init__(
        self,
        ranges: Iterable[str | Range],
        board: CardsLike,
        pot: Amount,
        stack: Amount | Iterable[Amount],
        bets: str | None = None,
        raises: str | None = None,
        *,
        add_all_in: float = 0,
        force_all_in: float = 0,
        rake: Amount | str = 0,
        rake_cap: Amount | None = None,
        prizes: Iterable[Number] | None = None,
        other_stacks: Iterable[Amount] = (),
        locks: Locks | None = None,
    ) -> None:
        """`stack` is what each has behind, or the two players' stacks. Raises `PokerError`."""
        given = read_list(ranges, "ranges", 2, 2)
        stacks = (
            stack if isinstance(stack, Iterable) and not isinstance(stack, str) else [stack] * 2
        )
        others = read_list(other_stacks, "other_stacks", 0, MAX_PRIZE_PLAYERS - 2)
        fixed_rake, percentage = read_rake(rake)
        vars(self).update(
            ranges=tuple([read_range(each, player) for player, each in enumerate(given)]),
            board=read_board(board),
            pot=read_positive(pot, "pot"),
            stacks=tuple(
                [read_amount(s, Location("stack")) for s in read_list(stacks, "stack", 2, 2)]
            ),
            bets=USUAL_BETS if bets is None else bets,
            raises=USUAL_RAISES if raises is None else raises,
            add_all_in=read_pots(add_all_in, "add_all_in"),
            force_all_in=read_pots(force_all_in, "force_all_in"),
            rake=f"{percentage}%" if percentage else fixed_rake,
            rake_cap=None if rake_cap is None else read_amount(rake_cap, Location("rake_cap")),
            prizes=() if prizes is None else read_numbers(prizes, "prizes"),
            other_stacks=tuple([read_positive(each, "other_stacks") for each in others]),
            locks=read_locks({} if locks is None else locks),
        )
        self._check_money()
        self._check_deal()
        _ = self._tree_rules  # It reads the sizes.

    def _check_money(self) -> None:
        if min(self.stacks) > multiply_amount(self.pot, MAX_STACK_TO_POT):
            raise ArgumentError("solver.too_deep", argument="stack", limit=MAX_STACK_TO_POT)
        if self.prizes:
            check_tournament((self.pot, self.pot, *self.other_stacks), self.prizes)
            if self.rake:
                raise ArgumentError("solver.rake_and_prizes", argument="rake")
            if self._payoffs.pot_worth() <= 1e-9 * float(self.prizes[0]):
                raise ArgumentError("solver.equal_prizes", argument="prizes")
        elif self.other_stacks:
            raise ArgumentError("solver.others_without_prizes", argument="other_stacks")
        self._payoffs.rake_on(0)  # It refuses a rake that is more than the pot.

    def _check_deal(self) -> None:
        for player, hands in enumerate(self._hands):
            if not hands:
                details = {
                    "given": quote(str(self.ranges[player])),
                    "board": write_cards(self.board),
                }
                raise Location("ranges", player).error(RangeError, "solver.empty_range", **details)
        first, second = self._hands
        if all(own & other for own in first for other in second):
            raise ImpossibleDealError("solver.ranges_clash", argument="ranges")

    @cached_property
    def _board_mask(self) -> int:
        return checked_mask(HOLDEM, self.board, BOARD)

    @cached_property
    def _hands(self) -> tuple[Weights, ...]:
        """Each player's hands that the board leaves, by their masks in ascending order."""
        left = [each.without(self.board)._weights for each in self.ranges]
        return tuple([dict(sorted(weights.items())) for weights in left])

    @cached_property
    def _unit(self) -> Unit:
        rake = 0 if isinstance(self.rake, str) else self.rake
        return Unit.of([self.pot, *self.stacks, *self.other_stacks, rake, self.rake_cap or 0])

    @cached_property
    def _tree_rules(self) -> TreeRules:
        unit = self._unit
        return TreeRules(
            street=len(self.board) - FLOP,
            pot=unit.units(self.pot),
            stack=unit.units(min(self.stacks)),
            unit=unit,
            bets=read_sizes(self.bets, "bets", USUAL_BETS, unit.places),
            raises=read_sizes(self.raises, "raises", USUAL_RAISES, unit.places),
            add_all_in=Fraction(str(self.add_all_in)),
            force_all_in=Fraction(str(self.force_all_in)),
        )

    @cached_property
    def _payoffs(self) -> Payoffs:
        unit, prizes = self._unit, tuple(map(float, self.prizes))
        stacks = tuple(map(unit.units, (*self.stacks, *self.other_stacks)))
        return Payoffs(unit, unit.units(self.pot), stacks, self.rake, self.rake_cap, prizes)

    def __eq__(self, other: object) -> bool:
        """A pot of 100 equals one of 100.00, but bets in cents make another tree."""
        if not isinstance(other, Spot):
            return NotImplemented
        names = *self.__dataclass_fields__, "_unit"
        return all(getattr(self, name) == getattr(other, name) for name in names)

    def __hash__(self) -> int:
        return hash((self.ranges, self.board, self.pot, self.stacks))

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"ranges": list(map(str, self.ranges)), "locks": self.locks}

    def arguments(self) -> dict[str, Any]:
        """Return the keywords that give this spot to `solve`, `memory_to_solve` or `Spot`."""
        return as_arguments({name: getattr(self, name) for name in self.__dataclass_fields__})


def as_arguments(fields: dict[str, Any]) -> dict[str, Any]:
    arguments = fields | {"stack": fields["stacks"], "prizes": fields["prizes"] or None}
    del arguments["stacks"]
    return arguments


def read_range(given: object, player: int) -> Range:
    try:
        found = given if isinstance(given, Range) else Range(given)  # type: ignore[arg-type]
    except PokerError as error:
        error.argument, error.item = "ranges", player
        raise
    if found.variant != HOLDEM.name:
        raise Location("ranges", player).error(RangeError, "solver.not_holdem", game=found.variant)
    return found


def read_board(board: CardsLike) -> Cards:
    cards = read_cards(board, BOARD)
    checked_mask(HOLDEM, cards, BOARD)
    if not FLOP <= len(cards) <= HOLDEM.board_size:
        raise BOARD.error(CardCountError, "solver.not_a_board", count=len(cards))
    return cards


def read_pots(given: object, argument: str) -> float:
    """Read a threshold, as a number of pots."""
    if 0 <= (pots := float_or_nan(given)) <= MAX_STACK_TO_POT:
        return pots
    raise ArgumentError(
        "solver.not_pots", argument=argument, given=quote(given), limit=MAX_STACK_TO_POT
    )


def read_locks(locks: object) -> Locks:
    """Copy the locks as plain JSON. Their lines and moves are checked once there is a tree."""

    def read_strategy(strategy: object) -> str | dict[str, float | str]:
        if isinstance(strategy, str):
            return strategy
        return {move: read_share(share) for move, share in read_mapping(strategy).items()}

    def read_share(share: object) -> float | str:
        if isinstance(share, str) and share.strip().endswith("%"):
            share = share_of(share.strip(), "en")
        if isinstance(share, str | Range):
            return str(share)
        if 0 <= (chance := float_or_nan(share)) <= 1:
            return chance
        raise ArgumentError("solver.not_a_lock", argument="locks", given=quote(share))

    def read_mapping(given: object) -> Mapping[str, object]:
        if isinstance(given, Mapping) and all(isinstance(key, str) for key in given):
            return given
        raise ArgumentError("solver.not_a_lock", argument="locks", given=quote(given))

    return {line: read_strategy(strategy) for line, strategy in read_mapping(locks).items()}
