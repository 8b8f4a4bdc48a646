"""Our verdicts against another library's. tox runs this in an environment of its own."""

import pytest

from poker_domain import deal, judge

pytestmark = pytest.mark.peer

DEALS = 2000


def places(hands):
    ranked = [hand for hand in hands if hand is not None]
    return tuple(None if h is None else 1 + sum(other > h for other in ranked) for h in hands)


@pytest.mark.parametrize(
    ("variant", "sizes", "high", "low"),
    [
        ("five-card", [5], "StandardHighHand", None),
        ("holdem", [2], "StandardHighHand", None),
        ("omaha", [4, 4, 5, 6], "OmahaHoldemHand", None),
        ("omaha-hi-lo", [4, 4, 4, 5], "OmahaHoldemHand", "OmahaEightOrBetterLowHand"),
        ("short-deck", [2], "ShortDeckHoldemHand", None),
        ("stud", [7], "StandardHighHand", None),
        ("stud-hi-lo", [7], "StandardHighHand", "EightOrBetterLowHand"),
        ("razz", [7], "RegularLowHand", None),
        ("deuce-to-seven", [5], "StandardLowHand", None),
        ("five-card-draw", [5], "StandardHighHand", None),
        ("triple-draw", [5], "StandardLowHand", None),
        ("badugi", [4], "BadugiHand", None),
        ("courchevel", [5], "OmahaHoldemHand", None),
        ("courchevel-hi-lo", [5], "OmahaHoldemHand", "OmahaEightOrBetterLowHand"),
        ("pineapple", [2], "StandardHighHand", None),
    ],
)
def test_places_and_best_hands_agree_with_pokerkit(variant, sizes, high, low):
    import pokerkit

    for seed in range(DEALS):
        dealt = deal(3, variant, seed, sizes[seed % len(sizes)])
        board = dealt.board[: 5 - seed % 7 // 5 - seed % 7 // 6]
        ours = judge(dealt.hands, board, variant)
        texts = ["".join(map(str, cards)) for cards in (*dealt.hands, board)]
        for kind, our_places, our_hands in (
            (high, ours.places, ours.hands),
            (low, ours.low_places, ours.low_hands),
        ):
            find = getattr(pokerkit, kind).from_game_or_none if kind else None
            theirs = [find(hole, texts[-1]) for hole in texts[:-1] if find]
            assert our_places == places(theirs), dealt.explain()
            assert [hand and sorted(str(card)[0] for card in hand.cards) for hand in our_hands] == [
                hand and sorted(card.rank.value for card in hand.cards) for hand in theirs
            ], dealt.explain()
