"""PHH, the open format for poker hand histories."""

from poker_domain.play.stakes import FIXED_LIMIT, NO_LIMIT, POT_LIMIT

# Each of PHH's variants: ours, and its limit.
VARIANTS = {
    "NT": ("holdem", NO_LIMIT),
    "FT": ("holdem", FIXED_LIMIT),
    "NS": ("short-deck", NO_LIMIT),
    "PO": ("omaha", POT_LIMIT),
    "FO/8": ("omaha-hi-lo", FIXED_LIMIT),
    "F7S": ("stud", FIXED_LIMIT),
    "F7S/8": ("stud-hi-lo", FIXED_LIMIT),
    "FR": ("razz", FIXED_LIMIT),
    "N2L1D": ("deuce-to-seven", NO_LIMIT),
    "F2L3D": ("triple-draw", FIXED_LIMIT),
    "FB": ("badugi", FIXED_LIMIT),
}
