"""Hands played through a solution, which moves for the opponent."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from random import Random
from typing import NamedTuple

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.base.money import Amount, multiply_amount
from poker_domain.betting.moves import total_of
from poker_domain.coaching.drills.drill import Drill
from poker_domain.coaching.drills.picking import pick
from poker_domain.coaching.drills.question import DrillMove, DrillQuestion, DrillSeat, Setting
from poker_domain.coaching.grade import Grade
from poker_domain.coaching.node_grade import grade_at
from poker_domain.coaching.remarks import Remark, remark
from poker_domain.limits import USUAL_DRILL_HANDS
from poker_domain.odds.pot_odds import read_positive
from poker_domain.odds.preflop import HOLDEM
from poker_domain.play.events import Event, Events
from poker_domain.ranges.weights import Weights
from poker_domain.rules.cards import Cards, cards_in
from poker_domain.solver.measure import unblocked_weights
from poker_domain.solver.node import LEAST_CHANCE, Node
from poker_domain.solver.sizes import street_of
from poker_domain.solver.solution import Solution
from poker_domain.solver.spot import Spot
from poker_domain.solver.tree import Kind

POSITIONS = ("first", "last")


def drill_solution(
    solution: Solution,
    player: int | None = None,
    line: str | Iterable[str] = "",
    *,
    big_blind: Amount | None = None,
    hands: int = USUAL_DRILL_HANDS,
    seed: int | None = None,
) -> Drill:
    """Play hands from `line` to their end, as player 0 or 1, or by default as either.

    A spot has no big blind, so by default it gets its `usual_big_blind`. Raises `PokerError`.
    """
    if not isinstance(solution, Solution):
        raise ArgumentError("drill.not_a_solution", argument="solution", given=quote(solution))
    players = (0, 1) if player is None else (whole_number(player, Location("player"), 0, 1),)
    spot, start = solution.spot, solution.at(line)
    if start.player is None and not deals_on(start):
        raise ArgumentError("drill.line_is_over", argument="line", given=quote(start.line))
    blind = usual_big_blind(spot) if big_blind is None else read_positive(big_blind, "big_blind")
    ranges = [dealable(start, each, LEAST_CHANCE) for each in (0, 1)]
    scenes = [scene_of(spot, each, blind) for each in (0, 1)]

    def deal(_: int, chance: Random) -> SolvedChoice | None:
        own = chance.choice(players)
        return deal_at(start, scenes[own], pick(ranges[own], chance), chance)

    drill = Drill(deal, hands, seed)
    _ = drill.question  # It refuses a player who has no choice.
    return drill


def deals_on(node: Node) -> bool:
    """Say if a card comes next. A solution with only a sample of the rivers ends with the flop."""
    return bool(node.cards) and not node._engine.layout.is_sampled


def usual_big_blind(spot: Spot) -> Amount:
    """Return the power of ten that makes the pot 2 to 20 big blinds, and at least one chip."""
    power = Decimal(multiply_amount(spot.pot, 5)).adjusted() - 1
    return spot._unit.amount(10 ** max(power + spot._unit.places, 0))


class Scene(NamedTuple):
    """What surrounds a solution's tree, and stays the same from hand to hand."""

    player: int  # In the solution.
    seats: tuple[DrillSeat, ...]
    pair: tuple[int, ...]  # The seats of the solution's two players.
    earlier: Events  # Up to the start of the tree.
    setting: Setting
    ranges: tuple[Remark, ...]


def scene_of(spot: Spot, player: int, big_blind: Amount) -> Scene:
    seats = tuple([DrillSeat(None, position, 0, 0) for position in POSITIONS])
    written = [each.short_form(spot.board).replace(",", ", ") for each in spot.ranges]
    own, other = written[player], written[1 - player]
    ranges = remark("drill.own_range", hands=own), remark("drill.other_range", hands=other)
    setting = Setting("spot", big_blind, prizes=spot.prizes)
    street = street_event(spot.board, spot.board)
    return Scene(player, seats, (0, 1), (street,), setting, ranges)


def dealable(node: Node, player: int, least: float) -> Weights:
    """Weigh the hands that a player holds here, if they make each move at least this often."""
    own, others = node._reach(player, least), node._reach(1 - player, LEAST_CHANCE)
    # The sums leave a rounding error where a hand blocks every one of the opponent's.
    possible = {hand for hand in own if any(not hand & other for other in others)}
    if not possible:
        raise ArgumentError("drill.no_deal", argument="line", given=quote(node.line))
    return {
        hand: own[hand] * max(unblocked, min(others.values()))
        for hand, unblocked in zip(own, unblocked_weights(own, others), strict=True)
        if hand in possible
    }


def deal_at(node: Node, scene: Scene, own: int, chance: Random) -> SolvedChoice | None:
    """Deal the opponent's hand and the later cards around the player's own."""
    others = node._reach(1 - scene.player, LEAST_CHANCE)
    other = pick({hand: weight for hand, weight in others.items() if not hand & own}, chance)
    unseen = cards_in(HOLDEM.deck_mask ^ own ^ other ^ node._board_mask)
    board = (*node.board, *chance.sample(unseen, HOLDEM.board_size - len(node.board)))
    deal = Deal(scene, cards_in(own), cards_in(other), board, chance.getrandbits(64))
    node = deal.advance(node)
    return SolvedChoice(deal, node) if deal.is_choice(node) else None


class Deal(NamedTuple):
    scene: Scene
    own: Cards
    other: Cards
    board: Cards  # All five cards.
    luck: int  # With the line, it seeds the opponent's moves.

    def is_choice(self, node: Node) -> bool:
        return node.player == self.scene.player and len(node.moves) > 1

    def advance(self, node: Node) -> Node:
        """Deal and move for the opponent, until the player has a choice or the hand is over."""
        while not self.is_choice(node):
            if node.moves:
                cards = self.own if node.player == self.scene.player else self.other
                chance = Random(f"{self.luck} {node.line}")
                node = node.at(chance.choices(node.moves, node.strategy(cards)))
            elif deals_on(node):
                node = node.at(str(self.board[len(node.board)]))
            else:
                break
        return node


class SolvedChoice:
    def __init__(self, deal: Deal, node: Node) -> None:
        self.deal, self.node, scene = deal, node, deal.scene
        events, seats = events_to(node, scene.pair), list(scene.seats)
        for player, seat in enumerate(scene.pair):
            bet = bet_of(node, player)
            seats[seat] = replace(seats[seat], stack=node.stacks[player], bet=bet)
        self.question = DrillQuestion(
            scene.pair[scene.player],
            deal.own,
            node.board,
            node.pot,
            tuple(seats),
            (*scene.earlier, *events),
            tuple([offer(node, move) for move in node.moves]),
            scene.setting,
            scene.ranges,
        )

    def play(self, move: str) -> tuple[Grade, SolvedChoice | Events]:
        deal, scene = self.deal, self.deal.scene
        grade = grade_at(self.node, deal.own, move, scene.setting.big_blind)
        node = deal.advance(self.node.at([move]))
        if deal.is_choice(node):
            return grade, SolvedChoice(deal, node)
        ending = events_to(node, scene.pair)[len(self.node._place.line) + 1 :]
        if node._place.branch.kind == Kind.SHOWDOWN:
            ending += (Event("show", scene.pair[1 - scene.player], cards=deal.other),)
        return grade, ending


def offer(node: Node, move: str) -> DrillMove:
    total = total_of(move)
    amount = total or (node.call if move == "call" else 0)
    share = float(amount) / float(node.pot) if total and not node.call else None
    put_in = node.at([move])._place.branch.put_in[node._place.mover()]
    return DrillMove(move, amount, bool(amount) and put_in == node._spot._tree_rules.stack, share)


def bet_of(node: Node, player: int) -> Amount:
    """Return what a player has bet on this street. The first player makes its first move."""
    own = node._place.played[player::2]
    return node._spot._unit.amount(own[-1].total if own else 0)


def street_event(board: Cards, cards: Cards) -> Event:
    return Event("street", cards=cards, street=street_of(board))


def events_to(node: Node, pair: tuple[int, ...]) -> Events:
    """Give an event for each move and card of the node's line."""
    if (before := node._before) is None:
        return ()
    if (player := before.player) is None:
        return *events_to(before, pair), street_event(node.board, node.board[-1:])
    amount = node._spot._unit.amount(
        sum(node._place.branch.put_in) - sum(before._place.branch.put_in)
    )
    kind, is_all_in = node._place.played[-1].kind, bool(amount) and not node.stacks[player]
    event = Event(kind, pair[player], None, amount, bet_of(node, player), is_all_in)
    return *events_to(before, pair), event
