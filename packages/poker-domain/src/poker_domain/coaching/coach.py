"""`coach`: checking its arguments, and giving each choice to the method that can grade it."""

from collections.abc import Iterable
from dataclasses import replace

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import ArgumentError, Location, OutOfReachError, quote
from poker_domain.base.plain_text import printable
from poker_domain.base.workers import ShouldStop, stop_if_asked, stop_when
from poker_domain.betting.stakes import NO_LIMIT
from poker_domain.coaching.grade import Coaching, Grade
from poker_domain.coaching.heads_up import HeadsUp
from poker_domain.coaching.preflop import grade_before_flop
from poker_domain.coaching.proofs import cause_of, grade_by_pot_odds, without_grade
from poker_domain.coaching.starting_ranges import StartingRanges
from poker_domain.coaching.terms import Terms
from poker_domain.histories.history import History
from poker_domain.limits import MAX_EFFORT
from poker_domain.odds.icm import Number, check_tournament, read_numbers
from poker_domain.odds.preflop import HOLDEM
from poker_domain.play.views import View


def coach(
    hand: History,
    player: str | int | None = None,
    prizes: Iterable[Number] | None = None,
    *,
    ranges: StartingRanges | None = None,
    effort: int = 1,
    should_stop: ShouldStop | None = None,
) -> Coaching:
    """Grade each choice of a player, by default the hero, from what they knew when they made it.

    With `prizes`, players seek their Malmuth-Harville value. `effort` multiplies the solver's work.
    Raises `PokerError`, or `StoppedError` once `should_stop()` is true.
    """
    seat = read_seat(hand, player)
    terms = read_terms(ranges, prizes, effort)
    terms = terms._replace(prizes=terms.prizes[: len(hand.names)])
    turns, heads_up = enumerate(hand.seen_by(seat).turns()), HeadsUp(terms)
    with stop_when(should_stop):
        grades = [
            replace(grade_choice(view, move, heads_up, None not in hand.stacks), turn=turn)
            for turn, (view, move) in turns
            if view.seat == seat
        ]
    return Coaching(seat, hand.names[seat], tuple(grades))


def read_seat(hand: History, player: str | int | None) -> int:
    if not isinstance(hand, History):
        raise ArgumentError("coach.not_a_hand", argument="hand", given=quote(hand))
    if not hand.finished:
        raise ArgumentError("coach.not_finished", argument="hand")
    if player is not None:
        return hand.seat_of(player)
    if hand.hero is None:
        names = printable(", ".join(hand.labels))
        raise ArgumentError("review.no_hero", argument="player", names=names)
    return hand.hero


def read_terms(
    ranges: StartingRanges | None, prizes: Iterable[Number] | None, effort: int
) -> Terms:
    if not isinstance(ranges, StartingRanges | None):
        raise ArgumentError("coach.not_ranges", argument="ranges", given=quote(ranges))
    paid = () if prizes is None else read_numbers(prizes, "prizes")
    if paid:
        check_tournament((1,) * len(paid), paid)
    effort = whole_number(effort, Location("effort"), 1, MAX_EFFORT)
    return Terms(ranges or StartingRanges(), paid, effort)


def grade_choice(view: View, move: str, heads_up: HeadsUp, stacks_are_known: bool) -> Grade:
    stop_if_asked()
    terms, move = heads_up.terms, move.replace("raise to", "raise")  # As the solver writes it.
    if not view.cards or None in view.hands[view.seat or 0]:
        return without_grade(view, move, "unknown-cards")
    if not view.wild and len({*view.cards, *view.board}) < len(view.cards) + len(view.board):
        return without_grade(view, move, "repeated-card")
    if terms.prizes.count(max(terms.prizes, default=0)) == len(view.names):
        return without_grade(view, move, "equal-prizes")
    if view.rules != HOLDEM or view.stakes.limit != NO_LIMIT or len(view.boards) > 1:
        return grade_by_pot_odds(view, move, terms, "other-game")
    if not stacks_are_known:
        return grade_by_pot_odds(view, move, terms, "unknown-stacks")
    if view.board:
        return heads_up.grade(view, move)
    try:
        return grade_before_flop(view, move, terms)
    except OutOfReachError as error:
        return grade_by_pot_odds(view, move, terms, cause_of(error))
