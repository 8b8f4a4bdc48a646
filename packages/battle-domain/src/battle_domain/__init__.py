"""A two-player card battle, with live odds and a lab that balances decks."""

from battle_domain.errors import BattleError

__all__ = ["BattleError"]
