"""The fast form of the rule book: a C module, or its portable twin where that was not built."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from poker_domain.engine.reading import read_five_to_seven
from poker_domain.rules.cards import DECK

if TYPE_CHECKING:
    from poker_domain.engine.interface import Kernel


def load() -> tuple[str, Kernel]:
    if os.environ.get("POKER_DOMAIN_ENGINE", "").lower() != "portable":
        try:
            import poker_domain.engine._native as native
        except ImportError:
            pass
        else:
            native.bind(DECK, read_five_to_seven)
            return "native", native
    from poker_domain.engine import portable

    return "portable", portable


ENGINE, kernel = load()
strength = kernel.strength
