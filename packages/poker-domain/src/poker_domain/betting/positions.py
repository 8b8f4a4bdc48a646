"""The names of the seats in a game with a button."""

from collections.abc import Sequence

from poker_domain.betting.forced_bets import Post

BLINDS = ("small-blind", "big-blind")
BUTTON_POSITIONS = ("early", "middle", "cutoff", "button", *BLINDS)


def positions_of(seats: int, posts: Sequence[Post], *, is_bomb_pot: bool = False) -> list[str]:
    """Of the seats before the cutoff, the later half are in the middle and the rest are early."""
    middle = ["middle"] * max((seats - 3) // 2, 1)
    positions = [*["early"] * seats, *middle, "cutoff", "button"][-seats:]
    if is_bomb_pot:  # The blinds keep their names, though none is paid.
        positions[:2] = BLINDS if seats > 2 else BLINDS[::-1]
    for kind, seat, _ in reversed(posts):
        if seat is not None and kind in ("small_blind", "big_blind"):
            positions[seat] = kind.replace("_", "-")
    return positions
