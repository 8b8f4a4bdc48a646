"""Generated decks."""

from collections.abc import Sequence
from dataclasses import replace

from battle_domain import chance
from battle_domain.card import Card
from battle_domain.names import CREATURES, GENERATED_NAMES, TEMPERS, GeneratedName

GENERATED_CARDS = 30


def generate_cards(seed: int | None) -> list[Card]:
    """Pair lives with damages at random, using each number from 1 to 10 equally often.

    That gives all decks a similar share of knockouts, which freely drawn pairs do not.
    """
    rng = chance.stream(seed, chance.Purpose.GENERATE)
    lives = [1 + place % len(CREATURES) for place in range(GENERATED_CARDS)]
    damages = lives.copy()
    pairs: list[tuple[int, int]] = []
    while len(set(pairs)) < GENERATED_CARDS:
        chance.shuffle(damages, rng)
        pairs = list(zip(lives, damages, strict=True))
    chance.shuffle(pairs, rng)
    return [
        Card(GeneratedName(f"{TEMPERS[damage - 1]} {CREATURES[life - 1]}"), life, damage)
        for life, damage in pairs
    ]


def recognise_generated(cards: Sequence[Card]) -> Sequence[Card]:
    """Mark the names of a generated deck that was saved, even if its numbers were edited.

    One name of the designer's own makes it their deck, and then none is translated.
    """
    if not all(card.name in GENERATED_NAMES for card in cards):
        return cards
    return [replace(card, name=GeneratedName(card.name)) for card in cards]
