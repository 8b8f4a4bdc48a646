"""What a hand needs from the rest of its log, written as entries of our own."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from poker_domain.base.errors import PokerError
from poker_domain.histories.sites.pokernow import entries
from poker_domain.histories.sites.pokernow.entries import identifier_of, name_of
from poker_domain.histories.sites.pokernow.seats import seats_in
from poker_domain.rules.cards import SPELLINGS

# Nobody plays under more labels in one night. It bounds the work on a log that claims otherwise.
MOST_LABELS = 10


class Evidence(NamedTuple):
    """What one hand tells of the log's owner. Players are given by their labels."""

    players: list[str]
    has_own_cards: bool
    owners: list[str]  # Those who show a card of "Your hand".
    others: list[str]  # Those who show another card.


def notes_for(hands: list[list[str]], times: list[str]) -> Iterator[list[str]]:
    """Take each hand's entries and time. Yield its notes, unless it has them already."""
    evidence = list(map(evidence_in, hands))
    namesakes = later_namesakes([each.players for each in evidence])
    proofs = Counter([label for each in evidence for label in each.owners]).most_common(MOST_LABELS)
    others = {identifier_of(label) for each in evidence for label in each.others}
    is_tournament = any(entries.IN_TOURNAMENT.search(entry) for hand in hands for entry in hand)
    for hand, seen, big_blind in zip(hands, evidence, big_blinds(hands), strict=True):
        owner = owner_in(seen, proofs, namesakes)
        ruled_out = [] if owner else [p for p in seen.players if identifier_of(p) in others]
        notes = {
            "owner": quoted(owner),
            "not the owner": quoted(ruled_out),
            "namesakes": quoted([label for label in seen.players if label in namesakes]),
            "big blind": big_blind,
            # A log names no tournament, so the time of its first hand does.
            "tournament": times[0][:16].replace("T", " ") if is_tournament else "",
        }
        is_noted = any(map(entries.NOTE.fullmatch, hand))
        yield [f"-- {key}: {text} --" for key, text in notes.items() if text and not is_noted]


def quoted(labels: Iterable[str]) -> str:
    return ", ".join([f'"{label}"' for label in labels])


def evidence_in(hand: list[str]) -> Evidence:
    own = {c for m in map(entries.OWN_CARDS.fullmatch, hand) if m for c in cards_in(m[1])}
    try:
        seats = seats_in(hand)
    except PokerError:  # It is reported when the hand is read.
        return Evidence([], False, [], [])
    shown = filter(None, map(entries.SHOW.fullmatch, hand if own else ()))
    shows = [(seats.listed_label(show[1]), cards_in(show[2])) for show in shown]
    owners = [label for label, cards in shows if cards and cards <= own]
    others = [label for label, cards in shows if not cards <= own]
    return Evidence(seats.labels, bool(own), owners, others)


def cards_in(text: str) -> set[str]:
    """A suit that was lost with the file's encoding proves nothing."""
    return {card for card in entries.CARD.findall(text) if card in SPELLINGS}


def later_namesakes(tables: list[list[str]]) -> set[str]:
    """Find those who sit with someone of their name who came first.

    Two identifiers of one name that never meet are one player, who came back on another device.
    """
    arrivals = dict.fromkeys([label for players in tables for label in players])
    ranks = {label: rank for rank, label in enumerate(arrivals)}
    later: set[str] = set()
    for players in tables:
        first = {name_of(p): p for p in sorted(players, key=ranks.__getitem__, reverse=True)}
        later.update(set(players).difference(first.values()))
    return later


def owner_in(hand: Evidence, proofs: list[tuple[str, int]], namesakes: set[str]) -> list[str]:
    """List the one player of a hand whom the log proves to be its owner, if there is one.

    They may have changed their name or their identifier. A faulty hand may point to someone else,
    so the most proofs count.
    """

    def is_same(label: str, proven: str) -> bool:
        by_name = hand.has_own_cards and namesakes.isdisjoint((label, proven))
        return identifier_of(label) == identifier_of(proven) or (
            by_name and name_of(label) == name_of(proven)
        )

    counts = {
        label: (sum([n for proven, n in proofs if is_same(label, proven)]), label in hand.owners)
        for label in hand.players
    }
    most = max(counts.values(), default=(0, False))
    owners = [label for label, count in counts.items() if count == most]
    return owners if most[0] and len(owners) == 1 else []


def big_blinds(hands: list[list[str]]) -> Iterator[str]:
    """Yield the big blind for a hand in which nobody pays it in full, such as a bomb pot."""
    found = [[m for m in map(entries.BIG_BLIND.search, hand) if m] for hand in hands]
    current = next((matches[0][1] for matches in found if matches), "")
    for matches in found:
        yield "" if any("posts" in match[0] for match in matches) else current
        current = matches[-1][1] if matches else current
