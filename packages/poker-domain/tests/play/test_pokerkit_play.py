"""Random hands, played move by move here and in PokerKit.

POKERKIT_HANDS sets how many hands each game plays. Where the two differ, the hand must be in one of
the situations that `ruling` names, and test_betting.py holds our answer in each of those.
"""

import os
import warnings
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from poker_domain import Game, Stakes

pytestmark = pytest.mark.peer

HANDS = int(os.environ.get("POKERKIT_HANDS", "150"))
# Every amount is a multiple of this, so that no pot leaves an odd chip: PokerKit gives them all to
# one player, where we give one to each.
CHIP = 5040
GAMES = {
    "NoLimitTexasHoldem": ("holdem", "no-limit"),
    "FixedLimitTexasHoldem": ("holdem", "fixed-limit"),
    "NoLimitShortDeckHoldem": ("short-deck", "no-limit"),
    "PotLimitOmahaHoldem": ("omaha", "pot-limit"),
    "FixedLimitOmahaHoldemHighLowSplitEightOrBetter": ("omaha-hi-lo", "fixed-limit"),
    "FixedLimitSevenCardStud": ("stud", "fixed-limit"),
    "FixedLimitSevenCardStudHighLowSplitEightOrBetter": ("stud-hi-lo", "fixed-limit"),
    "FixedLimitRazz": ("razz", "fixed-limit"),
    "NoLimitDeuceToSevenLowballSingleDraw": ("deuce-to-seven", "no-limit"),
    "FixedLimitDeuceToSevenLowballTripleDraw": ("triple-draw", "fixed-limit"),
    "FixedLimitBadugi": ("badugi", "fixed-limit"),
}


def start(name, seed, rng):
    import pokerkit

    variant, limit = GAMES[name]
    is_stud, players = variant in ("stud", "stud-hi-lo", "razz"), rng.randint(2, 6)
    stacks = [CHIP * rng.choice([rng.randint(1, 20), *[rng.randint(8, 120)] * 3]) for _ in range(players)]  # fmt: skip
    ante = CHIP * (is_stud or rng.random() < 0.3)
    blinds = [2 * CHIP, 4 * CHIP] + [8 * CHIP] * (players > 3 and rng.random() < 0.1)
    bets = [4 * CHIP, 8 * CHIP] if limit == "fixed-limit" else [4 * CHIP]
    forced = {"bring_in": CHIP} if is_stud else {"blinds": blinds}
    stakes = Stakes(limit=limit, ante=ante, small_bet=4 * CHIP, **forced)
    by_hand = {"CARD_BURNING", "HOLE_DEALING", "BOARD_DEALING"}
    automations = tuple(step for step in pokerkit.Automation if step.name not in by_hand)
    kind = getattr(pokerkit, name)
    if variant == "omaha-hi-lo":  # Despite its name, this class plays pot limit.
        kind = type(name, (pokerkit.FixedLimitPokerMixin, kind), {})
    theirs = kind.create_state(automations, True, ante, *forced.values(), *bets, stacks, players)
    return Game(stacks, stakes, variant, seed), theirs


def deal_our_cards(game, theirs, given):
    """Give PokerKit the cards that it waits for. `given` counts those of each seat so far."""
    while True:
        if theirs.can_burn_card("??"):
            theirs.burn_card("??")
        elif (seat := theirs.hole_dealee_index) is not None and theirs.can_deal_hole("??"):
            count = len(theirs.hole_dealing_statuses[seat])
            theirs.deal_hole(text(game.view(seat).dealt[given[seat] :][:count]), seat)
            given[seat] += count
        elif count := theirs.board_dealing_count:
            theirs.deal_board(text(game.board[len(theirs.board_cards) :][:count]))
        else:
            return


def text(cards):
    return "".join(map(str, cards))


def their_turn(theirs):
    if (seat := theirs.stand_patter_or_discarder_index) is not None:
        return seat, 0, None, None
    if theirs.actor_index is None:
        return None
    bring_in = theirs.effective_bring_in_amount
    return (
        theirs.actor_index,
        theirs.checking_or_calling_amount if bring_in is None else bring_in,
        theirs.min_completion_betting_or_raising_to_amount,
        theirs.max_completion_betting_or_raising_to_amount,
    )


def ruling(game, ours, theirs):
    """Name our ruling that covers a turn on which the two differ, or return None."""
    view, stakes = game.view(), game.stakes
    streets = [at for at, event in enumerate(view.events) if event.kind == "street"]
    this_round = view.events[streets[-1] if len(streets) > 1 else 0 :]
    raises = [event for event in this_round if event.kind in ("bet", "complete", "raise")]
    owed = dict(zip(("small_blind", "big_blind", "straddle"), stakes.blinds, strict=False))
    posted = {event.kind: event.amount for event in view.events}
    if stakes.bring_in:
        is_short = any(e.all_in and e.kind in ("ante", "bring_in") for e in view.events)
    else:
        is_short = any(posted.get(kind, 0) < blind for kind, blind in owed.items())
    if is_short and (len(streets) == 1 or ours is None):
        return "a short blind or bring-in counts in full"
    if ours is None or theirs is None or ours[:2] != theirs[:2]:
        return None
    if game.turn.kind == "bring_in" and ours[2] is None:
        others = view.stacks[: ours[0]] + view.stacks[ours[0] + 1 :]
        if min(view.stacks[ours[0]], max(others)) <= stakes.bring_in:
            return "no raise that nobody could call"
    bet = (
        stakes.big_bet
        if len(streets) > max(len(game.variant.streets) // 2, 1)
        else stakes.small_bet
    )
    totals = [max(stakes.blinds, default=0) * (len(streets) == 1), *(e.total for e in raises)]
    increases = [bet, *(after - before for before, after in pairwise(totals))]
    if any(increase < max(increases[:at]) for at, increase in enumerate(increases[1:], 1)):
        return "short all-ins, and the half-bet rule"
    if "straddle" in owed and len(streets) == 1:
        return "a straddle is the new minimum"
    if stakes.limit == "fixed-limit" and len(raises) >= 3 and ours[2] is None:
        return "a bet and three raises"
    return None


def move_in_both(game, theirs, their_bounds, rng):
    turn, chance = game.turn, rng.random()
    if not turn.is_betting:
        cards = rng.sample(game.view(turn.seat).cards, rng.choice([0, 1, 1, 2, 3]))
        game.discard(cards), theirs.stand_pat_or_discard(text(cards))
        return
    bounds = [turn.min_raise_to, turn.max_raise_to, *their_bounds]
    if chance < 0.3 and None not in bounds and (least := max(bounds[::2])) <= min(bounds[1::2]):
        most = min(bounds[1::2])
        total = rng.choice([least, least, most, rng.randrange(least, most + 1, CHIP)])
        game.raise_to(total), theirs.complete_bet_or_raise_to(total)
    elif theirs.can_post_bring_in():
        game.call(), theirs.post_bring_in()
    elif chance < 0.5 and turn.call:
        game.fold(), theirs.fold()
    else:
        game.call(), theirs.check_or_call()


def play_in_both(name, seed, counts):
    rng, given = Random(f"{name}{seed}"), Counter()
    game, theirs = start(name, seed, rng)
    while True:
        deal_our_cards(game, theirs, given)
        ours, other = game.turn and game.turn[:4], their_turn(theirs)
        if ours != other:
            reason = ruling(game, ours, other)
            assert reason, (seed, ours, other, [event.explain() for event in game.events])
            counts[reason] += 1
            if not (ours and other and ours[:2] == other[:2]):
                return  # The chips would differ from here on.
        if ours is None:
            break
        counts["turns"] += 1
        move_in_both(game, theirs, other[2:], rng)
    if list(game.stacks) == theirs.stacks:
        counts["payouts"] += 1
    else:
        # PokerKit halves a side pot in which nobody has a low, if someone outside it has one.
        lows = [bool(pot.low_winners) for pot in game.result.pots if len(pot.eligible) > 1]
        assert True in lows and False in lows, (seed, theirs.stacks, game.result.explain())  # noqa: PT018
        counts["a side pot without a low goes whole to the high"] += 1


@pytest.mark.parametrize("name", GAMES)
def test_every_turn_and_payout_agrees_with_pokerkit_or_has_a_ruling(name):
    counts = Counter()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # It warns of cards that come from reshuffled discards.
        for seed in range(HANDS):
            play_in_both(name, seed, counts)
    print(name, dict(counts))
    assert counts["payouts"] > 0.85 * HANDS
