"""Who pays whom. Gains add up to zero, and nobody pays more than they hold."""

from collections.abc import Sequence
from typing import NamedTuple


class Shortfall(NamedTuple):
    seat: int
    owed: int
    paid: int


def pay_pot(stakes: Sequence[int], winner: int) -> list[int]:
    gains = [-stake for stake in stakes]
    gains[winner] += sum(stakes)
    return gains


def pay_bank(
    dues: dict[int, int], chips: Sequence[int], banker: int
) -> tuple[list[int], list[Shortfall]]:
    """Settle what each player is due, negative for a debt. `dues` starts at the banker's left.

    The banker collects before paying, so that the losers' chips can go to the winners.
    """
    gains = [0] * len(chips)
    shortfalls = []
    for seat, due in dues.items():
        if due < 0:
            gains[seat] = -min(-due, chips[seat])
            if gains[seat] != due:
                shortfalls.append(Shortfall(seat, -due, chips[seat]))

    claims = {seat: due for seat, due in dues.items() if due > 0}
    owed, funds = sum(claims.values()), chips[banker] - sum(gains)
    if owed > funds:
        shortfalls.append(Shortfall(banker, owed, funds))
        claims = divide_in_proportion(funds, claims)
    for seat, claim in claims.items():
        gains[seat] = claim
    gains[banker] = -sum(gains)
    return gains, shortfalls


def divide_in_proportion(funds: int, claims: dict[int, int]) -> dict[int, int]:
    """Divide in proportion to the claims. Odd chips go one each, in the order of the claims."""
    owed = sum(claims.values())
    shares = {seat: claim * funds // owed for seat, claim in claims.items()}
    for seat in list(shares)[: funds - sum(shares.values())]:
        shares[seat] += 1
    return shares
