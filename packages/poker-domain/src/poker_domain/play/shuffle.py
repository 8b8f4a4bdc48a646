"""A shuffled deck whose order follows from a key.

The order comes from a cryptographic hash, so the cards that were seen say nothing of the rest. It
is part of the saved format: a key must deal the same cards in every release.
"""

from hashlib import blake2b
from os import urandom

from poker_domain.base.checks import read_seed
from poker_domain.rules.cards import Card, Cards

KEY_BYTES = 32


def new_key(seed: int | None, purpose: str = "hand") -> bytes:
    """Return a key from the operating system, or the one that a seed has for this purpose."""
    number = read_seed(seed)
    if number is None:
        return urandom(KEY_BYTES)
    return derived_key(number.to_bytes(number.bit_length() // 8 + 1), purpose)


def derived_key(key: bytes, purpose: str) -> bytes:
    """Return another key, from which the first cannot be worked out."""
    return blake2b(purpose.encode() + b":" + key, digest_size=KEY_BYTES).digest()


class Deck:
    def __init__(self, cards: list[Card], key: bytes) -> None:
        self.cards, self.key = cards, key
        # Each draw takes one digit of this number, in the base of the cards left. Its 512 bits
        # are far more than the 238 that 54 cards need, so no order is measurably favoured.
        self.number = int.from_bytes(blake2b(key).digest())

    def draw(self, count: int) -> Cards:
        cards, number, drawn = self.cards, self.number, []
        for _ in range(count):
            number, at = divmod(number, len(cards))
            drawn.append(cards.pop(at))
        self.number = number
        return tuple(drawn)

    def reshuffled(self, cards: list[Card]) -> "Deck":
        return Deck(cards, derived_key(self.key, "reshuffle"))
