"""A bot's move, with its reason."""

from dataclasses import dataclass
from typing import NamedTuple

from poker_domain.base.record import Record
from poker_domain.base.sentences import player, say, whole_percent
from poker_domain.rules.cards import Cards, write_cards


class Choice(NamedTuple):
    """What a built-in bot returns: the fields of a `Decision` that only the bot knows."""

    move: str
    reason: str
    equity: float | None = None
    std_error: float | None = None
    pot_odds: float | None = None
    kept: Cards = ()
    maniac: bool = False


@dataclass(frozen=True)
class Decision(Record):
    """Its reason gives the bot's cards away, so show it only once the hand is over."""

    seat: int
    name: str | None
    street: str
    cards: Cards  # What the bot held.
    move: str  # As `Game.act` reads it.
    reason: str  # The manual lists them.
    equity: float | None  # An estimate, against the hands that the bot thinks likely.
    std_error: float | None
    pot_odds: float | None  # The equity at which a call breaks even.
    kept: Cards  # In a draw or a discard.
    maniac: bool  # Did it doubt a bet because that player bets in nearly every hand?

    def explain(self, lang: str = "en") -> str:
        """Say why the bot moved as it did."""
        sentence = say(
            lang,
            f"why.{self.reason}",
            name=player(lang, self.seat, self.name),
            equity=whole_percent(lang, min(max(self.equity or 0, 0.01), 0.99)),
            needed=whole_percent(lang, self.pot_odds or 0),
            cards=write_cards(self.kept),
        )
        return say(lang, "why.maniac", sentence=sentence) if self.maniac else sentence
