"""Why one hand plays as it does at a node, in a player's words."""

from __future__ import annotations

from math import fsum
from typing import TYPE_CHECKING

from poker_domain.base.errors import ArgumentError, quote
from poker_domain.base.sentences import player, say
from poker_domain.odds.hit_classes import Board
from poker_domain.odds.preflop import HOLDEM
from poker_domain.rules.cards import CardsLike
from poker_domain.solver.cells import write_hand
from poker_domain.solver.classes import DRAWS, sort_by_kind, write_kind
from poker_domain.solver.reasons.bets import write_bet, write_check
from poker_domain.solver.reasons.certainty import RARE, cautions, locked_hands
from poker_domain.solver.reasons.matchup import Matchup
from poker_domain.solver.reasons.of_range import write_state
from poker_domain.solver.reasons.phrases import write_mix, write_move
from poker_domain.solver.reasons.standing import write_blockers, write_part, write_standing
from poker_domain.solver.reasons.worth import CALL, write_price, write_worth

if TYPE_CHECKING:
    from poker_domain.solver.node import Node

OFTEN = 0.2  # A hand that bets or raises this often is told in full what that does.


def explain_hand(node: Node, lang: str, given: CardsLike) -> list[str]:
    if node.player is None:
        return explain_without_move(node, lang, given)
    hand, values = node._place.read_hand(given), node.values(given)
    strategy, matchup = node._strategies[hand], Matchup(node, hand, node._opposing)
    holding = write_holding(node, lang, hand)
    # The solve learns no strategy for a hand that never gets here, but its values are sound.
    if has_strategy := node._reach(node.player)[hand] > 0 or hand in locked_hands(node):
        lines = [f"{holding} {write_mix(node, lang, strategy)}"]
    else:
        best = values.index(max(values))
        strategy = tuple([float(at == best) for at in range(len(values))])
        move = write_move(node, lang, best, "doing")
        lines = [say(lang, "reason.never_here", hand=holding, move=move)]
    lines += cautions(node, lang, hand) + write_arrival(node, lang, hand)
    lines.append(write_standing(node, lang, matchup, 1 - node.player))
    bets = range(CALL + 1 if node.call else 1, len(strategy))
    betting = fsum(strategy[bets.start :])
    if node.call:
        lines += write_price(node, lang, values, matchup.equity(matchup.reach))
    elif betting <= 0.5 and has_strategy:
        lines += write_check(node, lang, matchup)
    better, worse = matchup.better(matchup.reach), matchup.worse(matchup.reach)
    if node.call and betting <= 0.5:
        lines += write_part(node, lang, "reason.beats", matchup, worse)

    if betting >= OFTEN:
        lines += write_bet(node, lang, matchup, max(bets, key=strategy.__getitem__), is_made=True)
    elif bets and not node.call:  # What the best bet would meet is the reason for a check.
        lines += write_bet(node, lang, matchup, max(bets, key=values.__getitem__), is_made=False)
    else:
        lines += write_part(node, lang, "reason.loses_to", matchup, better)
        lines.append(write_blockers(node, lang, matchup, "showdown", better, worse))
    return [*lines, write_worth(node, lang, hand, strategy, values)] if len(values) > 1 else lines


def write_arrival(node: Node, lang: str, hand: int) -> list[str]:
    """Warn if the hand hardly gets here, or if its opponent has to be imagined."""
    mover, lines = node._place.mover(), []
    if not any(w and not other & hand for other, w in node._reach(1 - mover).items()):
        lines.append(say(lang, "reason.supposed", rival=player(lang, 1 - mover)))
    if 0 < node._reach(mover)[hand] < RARE * node._spot._hands[mover][hand]:
        lines.append(say(lang, "reason.rarely_here"))
    return lines


def explain_without_move(node: Node, lang: str, given: CardsLike) -> list[str]:
    """Say how the hand stands, for each player whose first range has it."""
    hand, lines = (
        node._place.read_two_cards(given),
        [write_state(node, lang), *cautions(node, lang)],
    )
    if not (seats := [seat for seat in (0, 1) if hand in node._spot._hands[seat]]):
        raise ArgumentError("reason.in_neither_range", argument="hand", given=quote(given))
    for seat in seats:
        reach = node._reach(1 - seat)
        if any(weight and not other & hand for other, weight in reach.items()):
            holding = write_holding(node, lang, hand)
            standing = write_standing(node, lang, Matchup(node, hand, reach), 1 - seat)
            lines += [say(lang, "reason.held_by", who=player(lang, seat), hand=holding), standing]
    return lines


def write_holding(node: Node, lang: str, hand: int) -> str:
    kinds = ", ".join([write_kind(lang, kind) for kind in kinds_of(node, hand)])
    return f"{write_hand(hand)} ({kinds})"


def kinds_of(node: Node, hand: int) -> list[str]:
    """Return the hand's kind, and any draws that the kind does not tell."""
    (kind,) = sort_by_kind([hand], node._board_mask)
    classes = Board(HOLDEM, node._board_mask).classes_of(hand)
    flush = [name for name in ("nut_flush_draw", "flush_draw") if name in classes][:1]
    extras = ("open_ended", "gutshot", "overcards", "backdoor_flush_draw")
    draws = [*flush, *[name for name in extras if name in classes]]
    return draws if kind in DRAWS or (kind == "air" and draws) else [kind, *draws]
