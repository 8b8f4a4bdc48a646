"""The sizes of a street's tree: those that were really used so far, and a few usual ones."""

from fractions import Fraction

from poker_domain.base.money import Amount
from poker_domain.base.record import jsonable
from poker_domain.betting.sizes import BetSize
from poker_domain.play.views import View

# Shares of the pot, by street. The later the street, the less a further size costs to solve.
USUAL_BETS = {"flop": (0.5,), "turn": (0.66,), "river": (0.33, 0.75, 1.5)}
USUAL_RAISE = 0.66
LATER_BETS = "75%"
# A usual size is left out if the real one is within this ratio of it: the two would only tie.
NEAR = {"flop": 1.7, "turn": 1.4, "river": 1.25}
# A usual size that would put in more of the stack than this is made all in.
MOST_SHORT_OF_ALL_IN = 0.6
PLAYERS = ("oop", "ip")


def sizes_for(street: str, line: tuple[str, ...], weighed: tuple[Amount, ...]) -> tuple[str, str]:
    """Return the solver's `bets` and `raises`, for the moves of `line` and then these totals."""
    usual = ", ".join([f"{share:.0%}" for share in USUAL_BETS[street]])
    bets = [LATER_BETS, f"{street}: {usual}"]
    raises = ["none", f"{street}: all in"]
    faced = ""
    steps = [move.split()[1:] for move in line] + [[str(jsonable(total)) for total in weighed]]
    for at, totals in enumerate(steps):
        if not totals:
            continue
        where = f"{PLAYERS[at % 2]} {street}"
        if faced:
            raises.append(f"{where} vs {faced}: {', '.join([f'raise {to}' for to in totals])}")
        else:
            bets.append(f"{where}: {', '.join([f'bet {to}' for to in totals])}")
            raises.append(f"{PLAYERS[1 - at % 2]} {street}: {USUAL_RAISE:.0%}")
        faced = totals[0]
    if line and line[0] != "check":
        # Good play seldom leads out on some boards, and a move that is never made has no range.
        # So the first player is taken to have bet because a check would have ended the street.
        bets.append(f"ip {street}: none")
    return "; ".join(bets), "; ".join(raises)


def totals_to_weigh(view: View, most: Amount, real: Amount | None) -> tuple[Amount, ...]:
    """Return what the player might bet or raise to. `most` is all that the opponent can call."""
    shares = (USUAL_RAISE,) if any(view.bets) else USUAL_BETS[view.street]
    usual = [view.sized_raise_to(BetSize(Fraction(str(share)))) for share in shares]
    totals = {most if to > MOST_SHORT_OF_ALL_IN * float(most) else to for to in usual if to}
    if real is None:
        return tuple(sorted(totals))
    real = min(real, most)
    far = {to for to in totals if max(to, real) > NEAR[view.street] * float(min(to, real))}
    return tuple(sorted({real, *far}))
