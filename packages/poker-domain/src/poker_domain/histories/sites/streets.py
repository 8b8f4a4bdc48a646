"""Marking the streets of a record that does not mark them itself."""

from collections import Counter
from collections.abc import Iterator, Sequence

from poker_domain.betting import forced_bets
from poker_domain.betting.betting import Betting
from poker_domain.betting.moves import BETTING
from poker_domain.histories.transcript import Action, Transcript
from poker_domain.rules.cards import Cards

FIRST_STUD_CARDS = 3


def with_cards_gathered(actions: Sequence[Action], *, is_stud: bool) -> list[Action]:
    """Make one deal of each seat's cards on a street. In stud, the cards mark the streets."""
    gathered: list[Action] = []
    held: Counter[int] = Counter()
    deals: dict[int, int] = {}  # Where each seat's deal on this street is.
    most = FIRST_STUD_CARDS
    for kind, seat, value in actions:
        if kind == "card":
            held[seat] += len(value)
            if is_stud and held[seat] > most:
                most, deals = most + 1, {}
                gathered.append(("street", 0, ()))
            if (at := deals.setdefault(seat, len(gathered))) < len(gathered):
                gathered[at] = "deal", seat, gathered[at][2] + value
            else:
                gathered.append(("deal", seat, value))
        elif not (is_stud and kind == "street" and not value):
            gathered.append((kind, seat, value))
    return gathered


def with_board_dealt(hand: Transcript, board: Cards, sizes: Sequence[int]) -> Iterator[Action]:
    """Deal a summary's board, each street after the round of betting that leads to it."""
    streets = [("street", 0, board[:size]) for size in sizes if 0 < size <= len(board)]
    betting = Betting(list(hand.stacks), hand.stakes)
    for kind, poster, amount in hand.posts:
        if poster is not None:
            forced_bets.pay(betting, poster, kind, amount)
    first, blind, _ = forced_bets.blinds_owed(hand.posts, hand.big_blind)
    betting.begin_round(first, hand.big_blind, blind)
    for kind, seat, value in hand.actions:
        if kind in BETTING and seat in betting.live and len(betting.live) > 1:
            if not betting.to_act and streets and betting.can_go_on():
                yield streets.pop(0)
                betting.end_round()
                betting.begin_round(0, hand.big_blind)
            make_move(betting, kind, seat, value)
        elif kind in ("show", "collect"):
            yield from streets
            streets = []
        yield kind, seat, value


def make_move(betting: Betting, kind: str, seat: int, amount: int) -> None:
    if kind == "fold":
        betting.fold(seat)
        return
    total = amount if kind == "raise" else betting.bets[seat] + amount
    if total > max(betting.bets):
        betting.raise_to(seat, total)
    else:
        betting.call(seat, total - betting.bets[seat])
