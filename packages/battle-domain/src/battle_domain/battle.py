"""The rules of the battle."""

from collections.abc import Iterable, Sequence
from typing import Self

from battle_domain import sentences
from battle_domain.card import Card, name_key
from battle_domain.chance import new_seed
from battle_domain.checks import check_name, check_seed
from battle_domain.deck import Deck
from battle_domain.errors import BattleError, BattleOverError
from battle_domain.limits import MAX_NAME_LENGTH
from battle_domain.player import DEFAULT_HEALTH, Player, check_opponents
from battle_domain.quoting import quote
from battle_domain.results import BattleResult, Round


class Battle:
    """Two players, who lose their cards and their health as the rounds are played."""

    def __init__(self, first: Player, second: Player) -> None:
        check_opponents(first, second)
        self.players = (first, second)
        self.seed: int | None = None
        self._rounds: list[Round] = []

    @classmethod
    def deal(
        cls,
        cards: Iterable[Card] | None = None,
        *,
        seed: int | None = None,
        health: int = DEFAULT_HEALTH,
        names: Sequence[str] | None = None,
        lang: str = "en",
    ) -> Self:
        """Shuffle and deal a copy of `cards`, or a generated deck, to two new players.

        The battle's `seed`, drawn here if none is given, deals the same game again.
        Players without `names` are numbered in `lang`, and two of one name get (1) and (2).
        """
        seed = new_seed() if seed is None else check_seed(seed)
        first, second = (Player(name, health) for name in player_names(names, lang))
        Deck(cards, seed).distribute_cards(first, second)
        battle = cls(first, second)
        battle.seed = seed
        return battle

    @property
    def names(self) -> tuple[str, str]:
        return self.players[0].name, self.players[1].name

    @property
    def health(self) -> tuple[int, int]:
        return self.players[0].health, self.players[1].health

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The rounds played so far."""
        return tuple(self._rounds)

    @property
    def is_over(self) -> bool:
        return any(player.health == 0 or not player.cards for player in self.players)

    def play_round(self) -> Round:
        """Both top cards strike at once, and are spent. Raises BattleOverError after the end."""
        if self.is_over:
            raise BattleOverError("battle_over")
        before = self.health
        cards = first, second = self.players[0].cards[0], self.players[1].cards[0]
        taken = first.overflow(second), second.overflow(first)
        for player, damage in zip(self.players, taken, strict=True):
            player.health = max(player.health - damage, 0)
            del player.cards[0]
        played = Round(len(self._rounds) + 1, self.names, cards, taken, before, self.health)
        self._rounds.append(played)
        return played

    def play(self) -> BattleResult:
        """Play whatever rounds are left, and return the result."""
        while not self.is_over:
            self.play_round()
        health = self.health
        return BattleResult(
            leader(*health), 0 in health, self.names, health, self.rounds, self.seed
        )


def leader(first_health: int, second_health: int) -> int | None:
    """The higher health wins, whether the battle ends by knockout or for want of cards."""
    if first_health == second_health:
        return None
    return 0 if first_health > second_health else 1


def player_names(names: Sequence[str] | None, lang: str) -> Sequence[str]:
    numbered = [sentences.say(lang, "player", number=number) for number in (1, 2)]
    if names is None:
        return numbered
    if not isinstance(names, list | tuple):
        raise BattleError("bad_names", argument="names", given=quote(names))
    if len(names) != 2:
        raise BattleError("bad_names", argument="names", given=len(names))
    for item, name in enumerate(names):
        check_name(name, "names", item)
    if name_key(names[0]) != name_key(names[1]):
        return names
    return [f"{name[: MAX_NAME_LENGTH - 4]} ({number})" for number, name in enumerate(names, 1)]
