"""What is certain about a finished hand against an opponent, whatever their hidden cards are."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from poker_domain.engine.rule_book import rank
from poker_domain.engine.tables import best_strength
from poker_domain.play.dealer import Held, known
from poker_domain.play.views import View
from poker_domain.rules.cards import BITS, Cards, numbers_in
from poker_domain.rules.ranking import Ranking

# Stud's hidden cards. With more, as in a draw game, an opponent is taken to hold anything.
MOST_TRIED = 3


class Standing(NamedTuple):
    """A hand's strength, and bounds on an opponent's. A low that does not qualify has 0."""

    own: int
    least: int
    most: int


# By seat: the standing for the high hand, and in a split game for the low.
Standings = dict[int, list[Standing]]


def standings_of(view: View, opponents: Sequence[int]) -> list[Standings]:
    """Return those on each board. There are none before the last bets, or with wild cards."""
    rules, boards = view.rules, view.boards
    seen = [*view.cards, *[card for board in boards for card in board]]
    if rules.is_stud:
        others = [event for event in view.events if event.seat != view.seat]
        seen += [card for event in others if event.kind == "up_cards" for card in event.cards]
    size = len(view.cards) + (len(view.board) if rules.is_stud else 0)
    is_whole = size in rules.hand_sizes and min(map(len, boards)) >= rules.board_size
    is_possible = len(set(seen)) == len(seen) and set(seen) <= set(rules.deck)
    if view.street != rules.streets[-1].name or rules.wild or not (is_whole and is_possible):
        return []
    deck = rules.deck_mask & ~mask_of((*seen, *(view.discarded if rules.discards else ())))
    unseen = [1 << number for number in numbers_in(deck)]
    rankings = list(filter(None, (rules.ranking, rules.low)))
    # Outside stud, any two of an opponent's cards may play, or in a draw game all of them.
    hidden: Held = (None,) * (2 if rules.board_size else len(view.cards))
    hands = {seat: view.hands[seat] if rules.is_stud else hidden for seat in opponents}
    found = []
    for board in map(mask_of, boards):
        by_hand = {
            hand: [standing(view, ranking, board, hand, unseen) for ranking in rankings]
            for hand in set(hands.values())
        }
        found.append({seat: by_hand[hand] for seat, hand in hands.items()})
    return found


def standing(view: View, ranking: Ranking, board: int, hand: Held, unseen: list[int]) -> Standing:
    """Try the opponent's hidden cards, until a better hand and one no better have turned up."""
    rules, shown, hidden = view.rules, mask_of(known(hand)), hand.count(None)
    own = rank(rules, ranking, mask_of(view.cards), board)
    if hidden > MOST_TRIED:
        return Standing(own, 0, best_strength(ranking))
    least, most = best_strength(ranking), 0
    for cards in combinations(unseen, hidden):
        strength = rank(rules, ranking, shown + sum(cards), board)
        least, most = min(least, strength), max(most, strength)
        if least <= own < most:
            return Standing(own, 0, best_strength(ranking))
    return Standing(own, least, most)


def sure_share(boards: list[Standings], opponents: Sequence[int]) -> float:
    """Return the least share that the hand takes of a pot that these opponents can also win."""
    shares = []
    for board in boards:
        high, *low = zip(*[board[seat] for seat in opponents], strict=True)
        halves = [high, *[each for each in low if any(one.own or one.most for one in each)]]
        shares.append(sum(map(sure_share_of_half, halves)) / len(halves))
    return sum(shares) / len(shares)


def sure_share_of_half(standings: Sequence[Standing]) -> float:
    if any(each.most > each.own for each in standings):
        return 0.0
    return 1 / (1 + sum([each.most == each.own for each in standings]))


def is_beaten_by(boards: list[Standings], seat: int) -> bool:
    """Is the hand sure to get nothing of a pot that this seat can also win?"""
    return all(each.least > each.own or not each.own for board in boards for each in board[seat])


def mask_of(cards: Cards) -> int:
    return sum({BITS[card] for card in cards})
