"""How large a deck may be for each use, and how it travels in a link."""

import json
from collections.abc import Sized
from contextlib import AbstractContextManager

from battle_domain import DEFAULT_GAMES, Deck, read_deck
from croupier_web.battle.files import read_file
from croupier_web.http.errors import RequestError
from croupier_web.http.links import pack, unpack
from croupier_web.http.workload import Job, deck_work, long_work
from croupier_web.limits import (
    MAX_BALANCED_CARDS,
    MAX_DEALT_CARDS,
    MAX_LINK_LENGTH,
    MAX_SIMULATED_CARDS,
    MAX_SMALL_DECK_CARDS,
    MAX_UNPACKED_BYTES,
)

# The rest of a link: two names at their longest, each character escaped as four bytes, and numbers.
OTHER_PARAMETERS_LENGTH = 5_000
# And what a link with a file needs for its name, how to read it, and the goals of a plan.
SOURCE_PARAMETERS_LENGTH = 4_000
# How `packed_deck` starts. Any other deck in a link is read as an upload is.
OWN_START = b'{"cards":['


def page_work(deck: Deck) -> AbstractContextManager[Job]:
    """A small deck's page is quick, so it never waits behind long work."""
    return deck_work() if len(deck) <= MAX_SMALL_DECK_CARDS else long_work()


def check_size(deck: Sized, limit: int = MAX_SIMULATED_CARDS) -> None:
    if len(deck) > limit:
        raise RequestError(
            "the deck has %(count)s cards, and the limit here is %(limit)s: "
            "the command croupier battle takes larger decks",
            argument="cards",
            count=len(deck),
            limit=limit,
        )


def games_for(cards: int, asked: int | None, default: int = DEFAULT_GAMES, share: int = 1) -> int:
    """Return how many games to simulate with so many cards, or refuse what was asked."""
    most = MAX_DEALT_CARDS // max(share * cards, 1)
    if asked is None:
        return min(default, most)
    if asked > most:
        raise RequestError(
            "too many games for %(count)s cards: expected at most %(limit)s",
            argument="games",
            count=cards,
            limit=most,
        )
    return asked


def balance_games(deck: Deck, asked: int | None) -> int:
    """Return the games for each of a plan's two reports, which share one simulation's bound."""
    check_size(set(deck), MAX_BALANCED_CARDS)
    return games_for(len(deck), asked, share=2)


def fits_in_link(deck: str, source: str) -> bool:
    room = MAX_LINK_LENGTH - OTHER_PARAMETERS_LENGTH - SOURCE_PARAMETERS_LENGTH
    return len(deck) + len(source) <= room


def packed_deck(deck: Deck) -> str:
    # In a CSV, a last card called "Total" could be read back as the sum of the others.
    content = json.dumps(deck.to_dict(), separators=(",", ":")).encode()
    packed = pack(content)
    if (
        len(content) >= MAX_UNPACKED_BYTES
        or len(packed) > MAX_LINK_LENGTH - OTHER_PARAMETERS_LENGTH
    ):
        raise RequestError("the deck is too large to travel in a link: shorten its names")
    return packed


def unpacked_deck(packed: str) -> Deck:
    content = unpack(packed)
    return read_deck(content) if content.startswith(OWN_START) else read_file(content, {})
