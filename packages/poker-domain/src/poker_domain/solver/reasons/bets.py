"""What the opponent does about a hand's check, bet or raise, and what that makes of the move."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from poker_domain.base.sentences import player, say
from poker_domain.odds.hit_classes import Board
from poker_domain.odds.preflop import HOLDEM
from poker_domain.ranges.weights import Weights
from poker_domain.solver.cells import mean_by_move
from poker_domain.solver.classes import DRAWS
from poker_domain.solver.reasons.certainty import RARE, error_at, line_frequency
from poker_domain.solver.reasons.matchup import Matchup
from poker_domain.solver.reasons.phrases import (
    LEAST_NAMED,
    write_mix,
    write_move,
    write_share,
)
from poker_domain.solver.reasons.standing import NOTABLE, write_blockers, write_part
from poker_domain.solver.reasons.worth import CALL, FOLD

if TYPE_CHECKING:
    from poker_domain.solver.node import Node

# With less equity than this against the hands that continue, a bet gets no value from them.
THIN_VALUE = 1 / 3


def write_check(node: Node, lang: str, matchup: Matchup) -> list[str]:
    """Tell of the bet that a check most often meets, and of what the hand then does."""
    reply = node.at("check")
    if len(reply.moves) < 2:
        return []
    mix = mean_by_move(matchup.chances(matchup.reach), reply._strategies)
    bet = max(range(1, len(mix)), key=mix.__getitem__)
    if mix[bet] < NOTABLE:
        return []
    answer = reply.at(reply.moves[bet])
    return [
        say(
            lang,
            "reason.after_check",
            rival=player(lang, reply._place.mover()),
            bets=write_move(reply, lang, bet, "does"),
            share=write_share(lang, mix[bet]),
            mix=write_mix(answer, lang, answer._strategies[matchup.hand]),
        )
    ]


def write_bet(node: Node, lang: str, matchup: Matchup, bet: int, *, is_made: bool) -> list[str]:
    """Say what folds to a bet or a raise, what continues, and what that makes of it."""
    reply = node.at(node.moves[bet])
    folds, stays = answers_to(reply, matchup)
    mix = mean_by_move(matchup.chances(matchup.reach), reply._strategies)
    is_rare = line_frequency(reply) < RARE <= line_frequency(node)
    lines = [
        say(
            lang,
            "reason.rough_reply" if is_rare else "reason.reply",
            move=write_move(node, lang, bet, "does"),
            rival=player(lang, reply._place.mover()),
            mix=write_mix(reply, lang, mix),
        )
    ]
    if is_made:
        lines += write_part(node, lang, "reason.worse_stay", matchup, matchup.worse(stays))
        lines += write_part(node, lang, "reason.better_stay", matchup, matchup.better(stays))
        lines += write_part(node, lang, "reason.better_fold", matchup, matchup.better(folds))
    if matchup.share(stays) >= LEAST_NAMED:
        purpose = purpose_of(node, matchup, folds, stays)
        it_is = say(lang, "reason.is" if is_made else "reason.would_be")
        equity = write_share(lang, matchup.equity(stays))
        lines.append(say(lang, f"reason.{purpose}", it_is=it_is, equity=equity))
        if purpose != "bluff" and is_lost_to_a_raise(reply, matchup.hand, mix):
            lines.append(say(lang, "reason.lost_to_a_raise"))
    return [*lines, write_blockers(node, lang, matchup, "bet", stays, folds)]


def answers_to(reply: Node, matchup: Matchup) -> tuple[Weights, Weights]:
    """Divide the opponent's range into what folds to a bet, and what continues."""
    folds = {other: w * reply._strategies[other][FOLD] for other, w in matchup.reach.items()}
    return folds, {other: w - folds[other] for other, w in matchup.reach.items()}


def is_lost_to_a_raise(reply: Node, hand: int, mix: Sequence[float]) -> bool:
    """Does the bet meet a raise, and is a fold then as good as any move?"""
    raises = [reply.at(reply.moves[at]) for at in range(CALL + 1, len(mix)) if mix[at] >= NOTABLE]
    return bool(raises) and all(
        (values := each._values.get(hand)) and max(values) - values[FOLD] <= error_at(each)
        for each in raises
    )


def purpose_of(node: Node, matchup: Matchup, folds: Weights, stays: Weights) -> str:
    equity, has_cards_to_come = matchup.equity(stays), len(node.board) < HOLDEM.board_size
    worse, better = matchup.share(matchup.worse(stays)), matchup.share(matchup.better(stays))
    is_favourite = equity > 0.5 + LEAST_NAMED
    is_thin = equity >= THIN_VALUE and worse >= NOTABLE
    has_draw = not {*DRAWS}.isdisjoint(Board(HOLDEM, node._board_mask).classes_of(matchup.hand))
    if is_favourite and worse >= better:
        return "value_bet"
    if matchup.share(matchup.better(folds)) >= NOTABLE:
        return "semi_bluff" if has_draw else "value_and_bluff" if is_thin else "bluff"
    if is_favourite:
        return "value_bet"
    denied = matchup.share(folds) and matchup.share(folds) * (1 - matchup.equity(folds))
    if has_cards_to_come and denied >= NOTABLE:
        return "protection"
    return "thin_bet" if is_thin else "no_purpose"
