"""Bots that do not look at their cards."""

from random import Random

from poker_domain.play.events import Turn
from poker_domain.play.views import View
from poker_domain.rules.cards import write_cards


def caller(view: View, turn: Turn, rng: Random) -> str:
    """Check or call, and keep the cards."""
    if turn.kind == "discard":
        return f"discard {write_cards(sorted(view.cards)[: turn.discards])}"
    return "stand pat" if turn.kind == "draw" else "call"


def random(view: View, turn: Turn, rng: Random) -> str:
    """Make any kind of move that is allowed, but never fold for nothing."""
    if not turn.is_betting:
        count = turn.discards if turn.kind == "discard" else rng.randint(0, turn.discards)
        return f"discard {write_cards(rng.sample(view.cards, count))}" if count else "stand pat"
    moves = ["call", "fold"] if turn.call and turn.kind != "bring_in" else ["call"]
    if (total := view.pot_raise_to(rng.uniform(0, 1.5))) is not None:
        moves.append(f"raise {total}")
    return rng.choice(moves)
