"""One side of a battle."""

from collections.abc import Iterable

from battle_domain.card import Card, check_cards
from battle_domain.checks import check_name, check_number, check_type
from battle_domain.errors import BattleError
from battle_domain.limits import MAX_POINTS
from battle_domain.quoting import quote

DEFAULT_HEALTH = 30


class Player:
    """A name, the health left, and the cards still to play, `cards[0]` first."""

    def __init__(self, name: str, health: int = DEFAULT_HEALTH, cards: Iterable[Card] = ()) -> None:
        check_name(name)
        self.name = name
        self.health = check_health(health)
        self.cards = check_cards(cards)

    def __repr__(self) -> str:
        return f"Player({self.name!r}, health={self.health!r}, cards={self.cards!r})"


def check_health(given: object) -> int:
    return check_number(given, "health", 1, MAX_POINTS)


def check_opponents(first: Player, second: Player) -> None:
    """Check two players as they are now, since their attributes are open to change."""
    for argument, player in (("first", first), ("second", second)):
        check_type(player, Player, argument)
        check_name(player.name, argument)
        check_number(player.health, "health", 0, MAX_POINTS)
        check_type(player.cards, list, "cards")
        check_cards(player.cards)
    if first is second:
        raise BattleError("same_player", argument="second", given=quote(first.name))
