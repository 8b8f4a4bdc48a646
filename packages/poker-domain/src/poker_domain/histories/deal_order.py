"""How far a variant's deal has come."""

from poker_domain.rules.variants import Variant


def cards_dealt_by(rules: Variant, street: int) -> tuple[int, int]:
    """Return the size of a hand and of the board, once a street has been dealt."""
    streets = rules.streets[: street + 1]
    return sum([s.down + s.up - s.discard for s in streets]), sum([s.board for s in streets])


def faces_up(rules: Variant) -> list[bool]:
    """Say for each of a hand's cards, in the order of the deal, whether it lies face up."""
    return [up for s in rules.streets for up in [False] * s.down + [True] * s.up]
