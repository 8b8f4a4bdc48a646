"""Who sits where in a hand, and the other labels under which they play."""

from typing import NamedTuple

from poker_domain.histories.sites.pokernow import entries
from poker_domain.histories.sites.pokernow.entries import identifier_of, name_of
from poker_domain.histories.sites.seating import check_count

IN_TURN = ("small_blind", "big_blind", "straddle", "fold", "check", "call_to", "raise")


class Seats(NamedTuple):
    labels: list[str]  # From the dealer's left.
    stacks: dict[str, str]  # The oldest logs give none.
    aliases: dict[str, str]  # The listed label of a player who acts under another.

    def listed_label(self, label: str) -> str:
        """A player may change their name or their identifier within a hand."""
        if label not in self.labels:
            for part_of in (identifier_of, name_of):
                alike = [each for each in self.labels if part_of(each) == part_of(label)]
                if len(alike) == 1:
                    return alike[0]
        return self.aliases.get(label, label)


def seats_in(hand: list[str]) -> Seats:
    moves = [move for move in map(entries.read_move, hand) if move]
    antes = list(dict.fromkeys([label for kind, label, _ in moves if kind == "ante"]))
    turns = list(dict.fromkeys([label for kind, label, _ in moves if kind in IN_TURN]))
    listed = next(filter(None, map(entries.STACKS.fullmatch, hand)), None)
    stacks = dict(entries.STACK.findall(listed[1])) if listed else {}
    seats = Seats(list(stacks) or list(dict.fromkeys(turns + antes)), stacks, {})
    check_count(len(seats.labels), 0)
    if len(seats.labels) == 2 and any(kind == "small_blind" for kind, _, _ in moves):
        turns.reverse()  # Heads-up, the button posts the small blind.
    # Whoever is all in on the ante has no turn, but the antes go round the table too.
    order = [seats.listed_label(each) for each in (antes if len(antes) > len(turns) else turns)]
    order = list(dict.fromkeys(order))
    labels = from_dealers_left(seats.labels, entries.PLAYER.findall(hand[0]), order)
    return Seats(labels, stacks, aliases_by_position(labels, order))


def from_dealers_left(labels: list[str], dealers: list[str], order: list[str]) -> list[str]:
    """Where the button is dead, the order of play shows who is first."""
    firsts = [labels.index(label) + 1 for label in dealers if label in labels]
    firsts += [labels.index(label) - at for at, label in enumerate(order) if label in labels]
    return labels[firsts[0] :] + labels[: firsts[0]] if firsts else labels


def aliases_by_position(labels: list[str], order: list[str]) -> dict[str, str]:
    """In a tournament, a player may act under a label that has nothing of their seat's.

    Their turn shows whose it is, if every other player's turn is in its place.
    """
    aliases = {acts: sits for acts, sits in zip(order, labels, strict=False) if acts != sits}
    return aliases if len(order) == len(labels) and aliases.keys().isdisjoint(labels) else {}
