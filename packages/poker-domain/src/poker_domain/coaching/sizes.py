"""The sizes of a street's tree: those that were really used so far, and a few usual ones."""

from fractions import Fraction

from poker_domain.base.money import Amount, Unit
from poker_domain.base.record import jsonable
from poker_domain.betting.moves import total_of
from poker_domain.betting.sizes import read_share
from poker_domain.betting.stakes import Stakes
from poker_domain.coaching.rounds import Round

# Shares of the pot. The later the street, the less a further size costs to solve.
USUAL_BETS = {"flop": (0.5,), "turn": (0.66,), "river": (0.33, 0.75, 1.5)}
USUAL_RAISE = 0.66
# The bets and raises of the streets to come. Of the small trees that were tried, these gave the
# values nearest to those of a large one.
LATER_SIZES = {"flop": ("100%", "none"), "turn": ("75%", "all in"), "river": ("75%", "all in")}
# A usual size is left out if the real one is within this ratio of it, since the two would tie.
NEAR = {"flop": 1.7, "turn": 1.4, "river": 1.25}
# A usual size that would put in more of the stack than this is made all in.
MOST_SHORT_OF_ALL_IN = Fraction(3, 5)
PLAYERS = ("oop", "ip")


def sizes_for(
    played: Round, line: tuple[str, ...], most: Amount, stakes: Stakes, graded: str = ""
) -> tuple[str, str]:
    """Return the solver's `bets` and `raises` for a round, whose effective stack is `most`.

    A move of `line` has only its real size. The `graded` move after them has the usual ones too.
    Without one, the tree is only for narrowing the ranges, and no raise is added.
    """
    street, unit = played.street, Unit.of([played.pot])
    smallest_bet = max(stakes.big_blind, stakes.small_bet if street == "flop" else stakes.big_bet)
    pot, stack, least = map(unit.units, (played.pot, most, smallest_bet))

    def usual(faced: int) -> set[int]:
        amounts = {"pot": pot + faced, "faced": faced, "call": faced, "least": least, "most": stack}
        shares = (USUAL_RAISE,) if faced else USUAL_BETS[street]
        totals = [read_share(share).raise_to(**amounts) for share in shares]
        return {stack if total > MOST_SHORT_OF_ALL_IN * stack else total for total in totals}

    # By the player and the bet that they face, which is 0 for the first bet.
    totals, faced = {(0, 0): usual(0), (1, 0): usual(0)}, 0
    for at, move in enumerate(line):
        if total := total_of(move):
            totals[at % 2, faced], faced = {unit.units(total)}, unit.units(total)
    if line and total_of(line[0]):
        # On some boards good play never leads out, and a move that is never made has no range.
        # So the first player is taken to have bet because a check would have ended the street.
        totals[1, 0] = set()
    if graded:
        real = {unit.units(total)} if (total := total_of(graded)) else set()
        near = {a for a in usual(faced) for b in real if max(a, b) <= NEAR[street] * min(a, b)}
        totals[len(line) % 2, faced] = usual(faced) - near | real
        for player in (0, 1):
            for bet in totals[player, 0]:
                totals.setdefault((1 - player, bet), usual(bet))

    bets = [LATER_SIZES[street][0]]
    raises = [LATER_SIZES[street][1], f"{street}: all in"] if graded else ["none"]
    for (player, faced), each in sorted(totals.items()):
        kind, place = "raise" if faced else "bet", f"{PLAYERS[player]} {street}"
        sizes = ", ".join([f"{kind} {jsonable(unit.amount(total))}" for total in sorted(each)])
        if not faced:
            bets.append(f"{place}: {sizes or 'none'}")
        elif faced < stack:
            raises.append(f"{place} vs {jsonable(unit.amount(faced))}: {sizes}")
    return "; ".join(bets), "; ".join(raises)
