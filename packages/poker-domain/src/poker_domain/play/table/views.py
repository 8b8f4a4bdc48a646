"""A table's own events, and each player's view of it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from poker_domain.base.money import Amount, write_amount
from poker_domain.base.record import Record, jsonable
from poker_domain.base.sentences import say
from poker_domain.betting.stakes import Stakes
from poker_domain.play.table.players import Player
from poker_domain.play.table.settings import Settings
from poker_domain.play.views import View
from poker_domain.rules.cards import Cards
from poker_domain.rules.variants import Variant

PRIVATE_FIELDS = ("name", "seat", "cards", "hands", "dealt", "discarded")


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
    amount: Amount = 0
    number: int = 0  # Of the hand, the level or the finishing place.
    game: GameChoice | None = None

    def explain(self, lang: str = "en") -> str:
        amount, game = write_amount(lang, self.amount), self.game and self.game.explain(lang)
        phrase = f"table.{self.kind}"
        return say(lang, phrase, name=self.name, amount=amount, number=self.number, game=game)


@dataclass(frozen=True)
class TableView(View):
    """A player's view of the current or the last hand, and of the table around it.

    Before the first hand, the fields of the hand are empty.
    """

    name: str | None = None  # Whose view this is. `seat` is None if they are not in the hand.
    players: tuple[Player, ...] = ()  # Those at the table, clockwise.
    hand_number: int = 0
    level: int | None = None  # In a sit-and-go, that of the next hand.
    next_game: GameChoice | None = None

    def private_dict(self) -> dict[str, Any]:
        """Return the keys of `to_dict` that differ from viewer to viewer. The rest is public."""
        return {name: jsonable(getattr(self, name)) for name in PRIVATE_FIELDS}

    def explain(self, lang: str = "en") -> str:
        """Describe the hand, and then anyone who is not in it."""
        lines = [super().explain(lang)] if self.names else []
        for player in self.players:
            if player.name not in self.names:
                facts = [say(lang, "view.stack", amount=write_amount(lang, player.chips))]
                facts.append(
                    say(lang, "view.sitting_out" if player.sitting_out else "view.waiting")
                )
                lines.append(say(lang, "view.seat", name=player.name, facts=", ".join(facts)))
        return "\n".join(lines) or say(lang, "view.empty_table")


def view_before_any_hand(settings: Settings) -> View:
    rules, stakes, _ = settings
    return View(
        seat=None, cards=(), board=(), turn=None, street=rules.streets[0].name, pot=0, names=(),
        stacks=(), bets=(), put_in=(), folded=(), hands=(), boards=((),), dealt=(), discarded=(),
        variant=rules.name, wild=rules.wild, stakes=stakes, events=(), _variant=rules.reference,
    )  # fmt: skip
