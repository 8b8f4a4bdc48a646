"""What one hand says of each seat: its position, its statistics, and what happened to it.

The definitions are in docs/tracker.md. The "flop" of a stud or draw game is its second round.
"""

from typing import NamedTuple

from poker_domain.betting.positions import BLINDS, BUTTON_POSITIONS, positions_of
from poker_domain.histories.history import History
from poker_domain.histories.replay import Choice, Replay

POSITIONS = (*BUTTON_POSITIONS, "stud")
STEALS_FROM = ("cutoff", "button", "small-blind")
STATISTICS = (
    "vpip", "pfr", "three_bet", "went_to_showdown", "won_at_showdown", "fold_to_three_bet",
    "steal", "fold_to_steal", "continuation_bet", "fold_to_continuation_bet", "check_raise",
    "aggression",
)  # fmt: skip
EVENTS = ("raised-first", "faced-three-bet", "saw-flop", "all-in", "showdown", "won")
INDEX = {name: index for index, name in enumerate(STATISTICS)}


class SeatFacts(NamedTuple):
    position: str
    times: list[int]  # How often the seat did each of the `STATISTICS`, in their order.
    chances: list[int]  # How often it could have.
    events: set[str]  # Those of the `EVENTS` that happened to it.

    def add_chance(self, statistic: str, done: bool) -> None:
        index = INDEX[statistic]
        self.chances[index] += 1
        self.times[index] += done


def facts_of(hand: History) -> list[SeatFacts]:
    """Return the facts of every seat of a finished hand."""
    replay, size = hand._replay, len(STATISTICS)
    seats = [SeatFacts(name, [0] * size, [0] * size, set()) for name in positions_in(replay)]
    first_round, *later_rounds = replay.choices
    raiser = count_first_round(seats, first_round, has_steals=has_steals(replay))
    if later_rounds and raiser is not None and replay.rules.streets[1].board:
        count_continuation_bet(seats, later_rounds[0], raiser)
    for choices in later_rounds:
        count_later_round(seats, choices)
    count_ending(seats, hand)
    return seats


def positions_in(replay: Replay) -> list[str]:
    seats, posts = len(replay.hands), replay.transcript.posts
    if replay.rules.is_stud:
        return ["stud"] * seats
    is_bomb_pot = not replay.choices[0] and all(kind == "ante" for kind, _, _ in posts)
    return positions_of(seats, posts, is_bomb_pot=is_bomb_pot)


def has_steals(replay: Replay) -> bool:
    """A steal is aimed at the blinds. A straddle changes who is left to act, so allows none."""
    kinds = {kind for kind, _, _ in replay.transcript.posts}
    return "big_blind" in kinds and "straddle" not in kinds


def count_first_round(
    seats: list[SeatFacts], choices: list[Choice], *, has_steals: bool
) -> int | None:
    """Return the seat that raised last. One that had no choice, as in a walk, has no chances."""
    raisers: list[int] = []
    acted, paid = set(), set()
    is_unopened, faces_steal = True, False
    for kind, seat, could_raise in choices:
        facts, raises, folds = seats[seat], kind == "raise", kind == "fold"
        if is_unopened:
            if raises:
                facts.events.add("raised-first")
            if has_steals and could_raise and facts.position in STEALS_FROM:
                facts.add_chance("steal", raises)
                faces_steal = raises
            is_unopened = folds
        elif faces_steal:
            if facts.position in BLINDS:
                facts.add_chance("fold_to_steal", folds)
            faces_steal = folds
        if len(raisers) == 1 and could_raise:
            facts.add_chance("three_bet", raises)
        elif len(raisers) == 2 and seat == raisers[0]:
            facts.add_chance("fold_to_three_bet", folds)
            facts.events.add("faced-three-bet")
        acted.add(seat)
        if raises:
            raisers.append(seat)
        if raises or kind == "call":
            paid.add(seat)
    for seat in acted:
        seats[seat].add_chance("vpip", seat in paid)
        seats[seat].add_chance("pfr", seat in raisers)
    return raisers[-1] if raisers else None


def count_continuation_bet(seats: list[SeatFacts], flop: list[Choice], raiser: int) -> None:
    """Any other bet or raise ends the chances: a bet into the raiser, or a raise of theirs."""
    has_bet = False
    for kind, seat, could_raise in flop:
        if has_bet:
            seats[seat].add_chance("fold_to_continuation_bet", kind == "fold")
        elif seat == raiser and could_raise:
            seats[seat].add_chance("continuation_bet", has_bet := kind == "raise")
            if has_bet:
                continue
        if kind == "raise":
            return


def count_later_round(seats: list[SeatFacts], choices: list[Choice]) -> None:
    checked = set()
    for kind, seat, could_raise in choices:
        if kind == "check":
            checked.add(seat)
            continue
        seats[seat].add_chance("aggression", kind == "raise")
        if seat in checked and could_raise:
            seats[seat].add_chance("check_raise", kind == "raise")
        checked.discard(seat)


def count_ending(seats: list[SeatFacts], hand: History) -> None:
    replay, won = hand._replay, hand._outcome.won
    betting = replay.betting
    shown_down = betting.live if len(betting.live) > 1 else ()
    is_all_in = shown_down and not betting.can_go_on()
    for seat, facts in enumerate(seats):
        at_showdown = seat in shown_down
        if at_showdown or replay.folded_on.get(seat, replay.flow.street):
            facts.events.add("saw-flop")
            facts.add_chance("went_to_showdown", at_showdown)
        if at_showdown:
            facts.events.add("showdown")
            if not hand._cashed_out(seat):
                facts.add_chance("won_at_showdown", won[seat] > 0)
        # A seat that has only what was returned to it had bet all its chips.
        if (at_showdown and is_all_in) or betting.stacks[seat] <= replay.uncalled[seat]:
            facts.events.add("all-in")
        if won[seat] > 0:
            facts.events.add("won")
