"""Changing a table's game: what stays as it was, and what is refused."""

from poker_domain.base.errors import TableError
from poker_domain.betting.stakes import Stakes, read_stakes
from poker_domain.play.game import check_players
from poker_domain.play.table.settings import STAKES, checked_settings
from poker_domain.play.table.state import TableState
from poker_domain.rules.variants import Variant, with_wild_cards
from poker_domain.rules.wilds import WildLike


def change_game(
    state: TableState,
    variant: str | Variant | None,
    stakes: Stakes | None,
    wild: WildLike | None,
    runs: int | None,
) -> None:
    """Carry out `Table.change`. The state is touched only once every check has passed."""
    old, tournament = state.settings, state.tournament
    if stakes is not None and tournament:
        raise TableError("stakes_follow_levels", argument="stakes")
    structure = tournament.structure if tournament else None
    rules = old.rules if variant is None else Variant.named(variant)
    if variant is None and wild is not None:
        rules = Variant.named(rules.name).with_hand_size(rules.hand_size)
    if stakes is not None:
        stakes = read_stakes(stakes, STAKES).for_variant(variant or rules, old.stakes.limit)
    elif variant is not None:
        stakes = old.stakes.switched_to(variant)
        structure = structure and structure.switched_to(variant)
    settings = checked_settings(
        with_wild_cards(rules, wild, ()), stakes or old.stakes, old.runs if runs is None else runs
    )
    check_players(settings.rules, len(state.roster.seated()), settings.runs, "variant")
    if tournament and structure:
        structure.check_playable(settings.rules)
        tournament.structure = structure
    state.settings = settings
