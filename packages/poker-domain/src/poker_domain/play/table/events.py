"""A table's own events."""

from __future__ import annotations

from dataclasses import dataclass

from poker_domain.base.money import Amount, write_amount
from poker_domain.base.record import Record
from poker_domain.base.sentences import say
from poker_domain.betting.stakes import Stakes
from poker_domain.play.table.settings import Settings
from poker_domain.rules.cards import Cards
from poker_domain.rules.variants import Variant

# These kinds have another phrase when they come with no amount.
MAY_LACK_AMOUNT = ("leave", "finished", "won")


@dataclass(frozen=True)
class GameChoice(Record):
    """A variant and its stakes."""

    variant: str
    wild: Cards
    hand_size: int
    stakes: Stakes
    runs: int

    @classmethod
    def of(cls, settings: Settings) -> GameChoice:
        rules, stakes, runs = settings
        return cls(rules.name, rules.wild, rules.hand_size, stakes, runs)

    @property
    def rules(self) -> Variant:
        return Variant.named(self.variant).with_hand_size(self.hand_size).with_wild(self.wild)

    def explain(self, lang: str = "en") -> str:
        rules = self.rules
        return f"{rules.explain(lang)}, {self.stakes.in_use(rules).explain(lang)}"


@dataclass(frozen=True)
class TableEvent(Record):
    """Something that happened at the table, outside the play of a hand."""

    kind: str
    name: str | None = None
    amount: Amount = 0  # Chips, or in a tournament a prize or the pool.
    number: int = 0  # Of the hand, the level or the finishing place.
    game: GameChoice | None = None

    def explain(self, lang: str = "en") -> str:
        amount, game = write_amount(lang, self.amount), self.game and self.game.explain(lang)
        is_bare = self.kind in MAY_LACK_AMOUNT and not self.amount
        phrase = f"table.{self.kind}" + ".bare" * is_bare
        stakes = self.game and self.game.stakes.in_use(self.game.rules).explain_amounts(lang)
        return say(
            lang,
            phrase,
            name=self.name,
            amount=amount,
            number=self.number,
            game=game,
            stakes=stakes,
        )
