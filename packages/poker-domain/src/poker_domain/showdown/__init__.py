"""Who wins a showdown, why, and what each seat is paid."""

from poker_domain.showdown.judge import Showdown, judge

__all__ = ["Showdown", "judge"]
