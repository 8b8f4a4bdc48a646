"""The battle's settings, as they were typed and as a link holds them."""

from dataclasses import dataclass
from typing import ClassVar, Self

from starlette.datastructures import QueryParams

from battle_domain import DEFAULT_HEALTH, Battle, Deck, new_seed
from battle_domain.limits import MAX_FILE_BYTES
from croupier_web.battle.decks import unpacked_deck
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import numbered_player
from croupier_web.http.links import Query


@dataclass
class BattleForm:
    """`deck` is a packed deck, or empty for the one that the seed generates."""

    names: list[str]
    seed: str = ""
    health: str = ""
    deck: str = ""

    default_health: ClassVar[int] = DEFAULT_HEALTH
    file_limit: ClassVar[int] = MAX_FILE_BYTES

    def __post_init__(self) -> None:
        self.names = [name.strip() for name in [*self.names, "", ""][:2]]
        self.seed, self.health = self.seed.strip(), self.health.strip()

    @classmethod
    def read(cls, query: QueryParams) -> Self:
        options = (query.get(key, "") for key in ("seed", "health", "deck"))
        return cls(query.getlist("name"), *options)

    def query(self, *, seeded: bool = True) -> Query:
        """Write the shortest link to this game, or without its seed, to another like it."""
        pairs = [("seed", self.seed or str(new_seed()))] if seeded else []
        if any(self.names):
            pairs += [("name", name) for name in self.names]
        if self.health not in ("", str(DEFAULT_HEALTH)):
            pairs.append(("health", self.health))
        return [*pairs, ("deck", self.deck)] if self.deck else pairs

    def dealt(self, mistakes: Mistakes, most_cards: int) -> tuple[Battle, Deck] | None:
        """Return the battle before its first round with the whole deck, or note what is wrong."""
        seed = mistakes.number("seed", self.seed, 0)
        health = mistakes.number("health", self.health, DEFAULT_HEALTH)
        names = [name or numbered_player(mistakes.lang, at) for at, name in enumerate(self.names)]
        with mistakes.beside("file", names="name-{}", health="health", seed="seed"):
            deck = unpacked_deck(self.deck, most_cards) if self.deck else Deck(seed=seed)
            cards = deck if self.deck else None
            battle = Battle.deal(cards, seed=seed, health=health, names=names)
            if not mistakes:
                return battle, deck
        return None
