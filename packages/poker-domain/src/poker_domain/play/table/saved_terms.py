"""Reading what several parts of a saved table hold: a game, its stakes and a player's name."""

from poker_domain.betting.stakes import AMOUNTS, Stakes
from poker_domain.limits import MAX_PLAYERS
from poker_domain.play.table.players import Roster
from poker_domain.play.table.saved_json import Saved
from poker_domain.play.table.settings import Settings, checked_settings
from poker_domain.rules.cards import CARDS_BY_NUMBER
from poker_domain.rules.variants import Variant


def read_settings(game: Saved) -> Settings:
    variant, wild, size, stakes, runs = game.fields(
        "variant", "wild", "hand_size", "stakes", "runs"
    )
    wild_cards = [card.of_type(str) for card in wild.items(len(CARDS_BY_NUMBER))]
    with game.checked():
        rules = Variant.named(variant.value).with_hand_size(size.value).with_wild(wild_cards)
        return checked_settings(rules, read_stakes(stakes), runs.value)


def read_stakes(stakes: Saved) -> Stakes:
    blinds, limit, cap, *amounts = stakes.fields("blinds", "limit", "cap", *AMOUNTS)
    named = {name: saved.amount() for name, saved in zip(AMOUNTS, amounts, strict=True)}
    with stakes.checked():
        posted = [blind.amount() for blind in blinds.items(MAX_PLAYERS)]
        return Stakes(posted, limit.value, cap=cap.value, **named)


def known_name(name: Saved, roster: Roster) -> str:
    player = roster.by_name.get(name.of_type(str).casefold())
    if player is None or player.name != name.value:
        raise name.error()
    return player.name
