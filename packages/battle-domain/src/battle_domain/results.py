"""What happened in a round, and in a whole battle."""

from dataclasses import dataclass

from battle_domain import sentences
from battle_domain.card import Card
from battle_domain.record import Record


@dataclass(frozen=True)
class Round(Record):
    """One clash of cards. Rounds count from 1, and each pair holds the first player's value first.

    `damage_taken` is the whole overflow, even where the player had less health than that to lose.
    """

    number: int
    names: tuple[str, str]
    cards: tuple[Card, Card]
    damage_taken: tuple[int, int]
    health_before: tuple[int, int]
    health: tuple[int, int]

    def explain(self, lang: str = "en") -> str:
        first, second = (card.explain(lang) for card in self.cards)
        sides = zip(self.names, self.cards, reversed(self.cards), self.damage_taken, strict=True)
        hits = [
            sentences.say(lang, "hit", player=name, damage=enemy.damage, life=own.life, taken=taken)
            for name, own, enemy, taken in sides
            if taken
        ]
        clash = sentences.say(lang, "round", number=self.number, first=first, second=second)
        return sentences.join(lang, [clash, *(hits or [sentences.say(lang, "no_hit")])])


@dataclass(frozen=True)
class BattleResult(Record):
    """How a battle ended. `winner` is 0, 1 or None for a draw; `seed` is that of `Battle.deal`."""

    winner: int | None
    knockout: bool
    names: tuple[str, str]
    health: tuple[int, int]
    rounds: tuple[Round, ...]
    seed: int | None

    def explain(self, lang: str = "en") -> str:
        facts = {"round": len(self.rounds), "health": max(self.health), "other": min(self.health)}
        if self.winner is None:
            return sentences.say(lang, "double_knockout" if self.knockout else "level", **facts)
        ending = "knockout" if self.knockout else "on_health"
        return sentences.say(lang, ending, winner=self.names[self.winner], **facts)
