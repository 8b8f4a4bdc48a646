"""One place in a solution: who is to move, what each hand does, and what that is worth."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, reduce
from math import fsum
from operator import mul
from typing import Any

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.base.money import Amount
from poker_domain.base.record import jsonable
from poker_domain.limits import MAX_MEMORY, MIN_WEIGHT
from poker_domain.odds.preflop import HOLDEM
from poker_domain.ranges.range import Range, range_of, read_mask
from poker_domain.ranges.weights import Weights
from poker_domain.rules.cards import Cards, CardsLike, cards_in
from poker_domain.solver.advantage import Advantage, advantage_of, equities_against
from poker_domain.solver.cells import NodeCell, cells_of, mean_by_move, write_hand
from poker_domain.solver.choice_of_engine import new_engine
from poker_domain.solver.classes import NodeClass, classes_of
from poker_domain.solver.engine import Engine, Mode
from poker_domain.solver.lines import Place, steps_in
from poker_domain.solver.measure import LEAST_UNBLOCKED, unblocked_weights
from poker_domain.solver.reasons.of_hand import explain_hand
from poker_domain.solver.reasons.of_range import explain_range
from poker_domain.solver.spot import Spot
from poker_domain.solver.tree import Kind

ByHand = dict[int, tuple[float, ...]]  # From a hand's mask to a number for each move.

# In working out values, every move is taken to be made at least this often. So there is a range
# to play against, even after a move that no hand makes.
LEAST_CHANCE = 1e-9
# A range's weights are rounded to this many places, so that it can be written and read back.
RANGE_PLACES = 4


class Node:
    """The result of `Solution.at`. Players are 0, who acts first on each street, and 1."""

    def __init__(
        self, engine: Engine, exploitability: float, place: Place, before: Node | None = None
    ) -> None:
        self._engine, self._exploitability = engine, exploitability
        self._place, self._before, self._spot = place, before, place.spot

    def __repr__(self) -> str:
        return f"<Node {self.line!r}>"

    def __reduce__(self) -> tuple[object, ...]:
        table = self._engine.layout.is_wide, bytes(self._engine.averages)
        return unpickle_node, (self._spot, *table, self._exploitability, self.line)

    def at(self, line: str | Iterable[str]) -> Node:
        """Go on by these moves and cards. Raises `PokerError` if they are not in the tree."""
        return reduce(Node._after, steps_in(line), self)

    def _after(self, step: str) -> Node:
        return Node(self._engine, self._exploitability, self._place.after(step), self)

    @property
    def line(self) -> str:
        return ", ".join(self._place.line)

    @property
    def board(self) -> Cards:
        return self._place.board

    @property
    def player(self) -> int | None:
        """Who is to move. It is None if a card is to come, or if the hand is over."""
        return self._place.player

    @property
    def moves(self) -> tuple[str, ...]:
        return self._place.moves

    @property
    def cards(self) -> Cards:
        """The cards that may come next. It is empty unless one is to come."""
        is_dealing = self._place.branch.kind == Kind.DEAL
        return cards_in(HOLDEM.deck_mask ^ self._board_mask) if is_dealing else ()

    @property
    def pot(self) -> Amount:
        """All that is in the middle, with this street's bets."""
        return self._spot._unit.amount(self._spot._payoffs.pot + sum(self._place.branch.put_in))

    @property
    def stacks(self) -> tuple[Amount, ...]:
        starts, put_in = self._spot._payoffs.stacks, self._place.branch.put_in
        return tuple([self._spot._unit.amount(starts[at] - put_in[at]) for at in (0, 1)])

    @property
    def call(self) -> Amount:
        """What it costs the player to call: 0 if there is no bet to answer."""
        first, second = self._place.branch.put_in
        return self._spot._unit.amount(abs(first - second) if self.moves else 0)

    def strategy(self, hand: CardsLike) -> tuple[float, ...]:
        """Return how often a hand makes each of `moves`, also if it never gets here."""
        return self._strategies[self._place.read_hand(hand)]

    def values(self, hand: CardsLike) -> tuple[float, ...]:
        """Return what each of `moves` is worth to a hand, if both then keep to the solution.

        That is what it takes from the pot, less what it bets from here on, so a fold is worth 0.
        With prizes, it is the player's expected prize.
        """
        mask = self._place.read_hand(hand)
        if mask in self._values:
            return self._values[mask]
        others = {other: weight for other, weight in self._opposing.items() if not other & mask}
        if not others:
            raise ArgumentError("solver.blocks_every_hand", argument="hand", given=quote(hand))
        return self._values_against(others)[mask]

    def range(self, player: int) -> Range:
        """Return the hands with which a player gets here, each weighted by how often it does."""
        reach = self._reach(whole_number(player, Location("player"), 0, 1))
        rounded = {hand: round(weight, RANGE_PLACES) for hand, weight in reach.items()}
        return range_of(
            {h: weight for h, weight in rounded.items() if weight >= MIN_WEIGHT}, HOLDEM
        )

    @property
    def frequencies(self) -> tuple[float, ...] | None:
        """How often the player's whole range makes each move. None if the line is never played."""
        if self.player is None:
            return None
        return mean_by_move(self._chances(self.player), self._strategies) or None

    @cached_property
    def cells(self) -> dict[str, NodeCell]:
        """Each starting hand of the mover's first range that the board leaves, in chart order."""
        return {} if self.player is None else cells_of(self, self.player)

    @cached_property
    def classes(self) -> dict[str, NodeClass]:
        """Each kind of hand that the mover holds here, such as "top_pair", the best first."""
        return classes_of(self, self.player) if self.player is not None and self.advantage else {}

    @cached_property
    def advantage(self) -> Advantage | None:
        """How the two ranges compare here. None if the line is never played."""
        return advantage_of(self)

    def explain(self, lang: str = "en", hand: CardsLike | None = None) -> str:
        """Say what the range does here, or what one of its hands does and why."""
        lines = explain_range(self, lang) if hand is None else explain_hand(self, lang, hand)
        return "\n".join(lines)

    def to_dict(self) -> dict[str, Any]:
        names = "line", "board", "pot", "stacks", "call", "player", "moves", "cards", "frequencies"
        found = {name: jsonable(getattr(self, name)) for name in names}
        found["ranges"] = [str(self.range(player)) for player in (0, 1)]
        reach = {} if self.player is None else self._reach(self.player)
        found["hands"] = {
            write_hand(hand): {
                "weight": weight,
                "strategy": list(self._strategies[hand]),
                "values": list(self._values[hand]) if hand in self._values else None,
            }
            for hand, weight in reversed(reach.items())
        }
        found["advantage"] = jsonable(self.advantage)
        found["classes"] = {name: each.to_dict() for name, each in self.classes.items()}
        found["cells"] = {name: cell.to_dict() for name, cell in self.cells.items()}
        return found

    @property
    def _pot_worth(self) -> float:
        """What the pot here is worth in the units of `values`."""
        return self._engine.pot_worth * (float(self.pot) / float(self._spot.pot))

    @cached_property
    def _board_mask(self) -> int:
        return read_mask(self.board, "board")

    def _by_hand(self, rows: Iterable[Iterable[float]]) -> ByHand:
        """Turn the engine's rows, one for each move, into the mover's hands on the real board."""
        hands = self._spot._hands[self._place.mover()]
        solved = dict(zip(hands, zip(*rows, strict=True), strict=True))
        return {h: solved[self._place.as_solved(h)] for h in hands if not h & self._board_mask}

    @cached_property
    def _strategies(self) -> ByHand:
        hands = len(self._spot._hands[self._place.mover()])
        return self._by_hand(self._engine.strategy(self._place.path, hands))

    def _reach(self, player: int, least: float = 0.0) -> Weights:
        if self._before is None:
            return self._spot._hands[player]
        reach = self._before._reach(player, least)
        if self._before.player != player:
            return {hand: weight for hand, weight in reach.items() if not hand & self._board_mask}
        move, strategies = self._place.path[-1], self._before._strategies
        return {hand: weight * max(strategies[hand][move], least) for hand, weight in reach.items()}

    def _chances(self, player: int) -> Weights:
        """Return the chance that a player holds each hand here. Empty if the line is never played.

        Unlike the reach, it counts that the two players cannot hold the same card.
        """
        own = self._reach(player)
        deals = list(map(mul, own.values(), unblocked_weights(own, self._reach(1 - player))))
        total = fsum(deals)
        return {hand: part / total for hand, part in zip(own, deals, strict=True) if part}

    @cached_property
    def _equities(self) -> dict[int, float]:
        """Those of the hands that the mover holds here, or with no mover the first player."""
        player = self.player or 0
        return equities_against(self._chances(player), self._reach(1 - player), self.board)

    @cached_property
    def _opposing(self) -> Weights:
        return self._reach(1 - self._place.mover(), LEAST_CHANCE)

    @cached_property
    def _values(self) -> ByHand:
        """Those of the mover's hands, except any that block nearly all of the opponent's."""
        return self._values_against(self._opposing) if self._opposing else {}

    def _values_against(self, others: Weights) -> ByHand:
        engine, place, player = self._engine, self._place, self._place.mover()
        total = fsum(others.values())
        others = {hand: weight / total for hand, weight in others.items()}
        solved = {place.as_solved(hand): weight for hand, weight in others.items()}
        reach = [solved.get(hand, 0.0) for hand in self._spot._hands[1 - player]]
        paths = [place.path + bytes([move]) for move in range(len(self.moves))]
        sums = self._by_hand(
            [engine.run_pass(Mode.FOLLOW_AVERAGE, player, reach, p) for p in paths]
        )
        # The engine counts from the start of the tree, but what is in the pot by now is spent.
        spent = 0 if self._spot.prizes else self._spot._unit.amount(place.branch.put_in[player])
        zero = engine.even_split[player] + float(spent)
        return {
            hand: tuple([zero + engine.pot_worth * value / weight for value in sums[hand]])
            for hand, weight in zip(sums, unblocked_weights(sums, others), strict=True)
            if weight >= LEAST_UNBLOCKED
        }


def unpickle_node(
    spot: Spot, is_wide: bool, averages: bytes, exploitability: float, line: str
) -> Node:
    engine = new_engine(spot, is_wide=is_wide, threads=1, max_memory=MAX_MEMORY)
    engine.averages[:] = averages
    return Node(engine, exploitability, engine.layout.start).at(line)
