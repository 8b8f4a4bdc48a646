"""What the odds are: exact where that is quick, and sampled without bias elsewhere."""

from poker_domain.odds.equity import chances, equity

__all__ = ["chances", "equity"]
