"""Bots that do not look at their cards."""

from random import Random

from poker_domain.play.bots.decision import Choice
from poker_domain.play.dealer import write_held
from poker_domain.play.events import Turn
from poker_domain.play.views import View


def caller(view: View, turn: Turn, rng: Random) -> Choice:
    """Check or call, and keep the cards."""
    if turn.kind == "discard":
        return Choice(f"discard {write_held(view.hands[turn.seat][: turn.discards])}", "caller")
    return Choice({"draw": "stand pat", "show": "muck"}.get(turn.kind, "call"), "caller")


def random(view: View, turn: Turn, rng: Random) -> Choice:
    """Make any kind of move that is allowed, but never fold for nothing."""
    if not turn.is_betting:
        count = turn.discards if turn.kind == "discard" else rng.randint(0, turn.discards)
        cards = write_held(rng.sample(view.cards, count))
        return Choice(f"discard {cards}" if count else "stand pat", "random")
    moves = ["call", "fold"] if turn.call and turn.kind != "bring_in" else ["call"]
    if (total := view.pot_raise_to(rng.uniform(0, 1.5))) is not None:
        moves.append(f"raise {total}")
    return Choice(rng.choice(moves), "random")
