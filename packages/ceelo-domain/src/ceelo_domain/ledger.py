"""Who is up or down, and who pays whom at the end of the night."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ceelo_domain import sentences
from ceelo_domain.players import Player
from ceelo_domain.record import Record

# The search for the fewest payments doubles with each player.
MOST_SEARCHED = 12


@dataclass(frozen=True)
class LedgerEntry(Record):
    """`chips` is all that a player holds or took away, and `net` is that less `bought_in`."""

    name: str
    bought_in: int
    chips: int
    net: int

    def explain(self, lang: str = "en") -> str:
        phrase = "ledger_up" if self.net > 0 else "ledger_down" if self.net else "ledger_even"
        net = sentences.count(lang, "chip", abs(self.net))
        return sentences.say(
            lang, phrase, name=self.name, net=net, bought_in=self.bought_in, chips=self.chips
        )


@dataclass(frozen=True)
class Payment(Record):
    payer: str
    payee: str
    amount: int

    def explain(self, lang: str = "en") -> str:
        chips = sentences.count(lang, "chip", self.amount)
        return sentences.say(lang, "payment", payer=self.payer, payee=self.payee, chips=chips)


@dataclass(frozen=True)
class Ledger(Record):
    """An entry for everyone who has sat at the table, and the payments that settle them."""

    entries: tuple[LedgerEntry, ...]
    payments: tuple[Payment, ...]

    def plus(self, other: "Ledger") -> "Ledger":
        """Add another table's ledger to this one, name by name, and settle the sum."""
        totals: dict[str, tuple[int, int]] = {}
        for entry in (*self.entries, *other.entries):
            bought_in, chips = totals.get(entry.name, (0, 0))
            totals[entry.name] = bought_in + entry.bought_in, chips + entry.chips
        return settled(
            LedgerEntry(name, bought_in, chips, chips - bought_in)
            for name, (bought_in, chips) in totals.items()
        )

    def explain(self, lang: str = "en") -> str:
        """Give one line to each entry and each payment."""
        lines = [entry.explain(lang) for entry in self.entries]
        return "\n".join(lines + [payment.explain(lang) for payment in self.payments])


def ledger_of(players: Iterable[Player]) -> Ledger:
    return settled(
        LedgerEntry(player.name, player.bought_in, player.bought_in + player.gain, player.gain)
        for player in players
    )


def settled(given: Iterable[LedgerEntry]) -> Ledger:
    entries = tuple(given)
    groups = balanced_groups([entry for entry in entries if entry.net])
    return Ledger(entries, tuple(payment for group in groups for payment in settle(group)))


def balanced_groups(entries: list[LedgerEntry]) -> list[list[LedgerEntry]]:
    """Split the players into groups that each net to zero.

    A group of n settles in n - 1 payments, so each further group saves one.
    """
    pairs: list[list[LedgerEntry]] = []
    rest: list[LedgerEntry] = []
    for entry in entries:
        if opposite := next((other for other in rest if other.net == -entry.net), None):
            rest.remove(opposite)
            pairs.append([opposite, entry])
        else:
            rest.append(entry)
    return pairs + (most_groups(rest) if len(rest) <= MOST_SEARCHED else [rest])


def most_groups(entries: list[LedgerEntry]) -> list[list[LedgerEntry]]:
    """Find the split into the most groups. A set of entries is a bitmask of their indexes."""
    totals = [0]
    for entry in entries:
        totals += [total + entry.net for total in totals]
    balanced = [members for members, total in enumerate(totals) if total == 0]
    best: dict[int, list[int]] = {0: []}
    for members in balanced[1:]:
        splits = ([*best[members ^ group], group] for group in best if 0 < group == group & members)
        best[members] = max(splits, key=len, default=[members])
    return [
        [entry for index, entry in enumerate(entries) if group >> index & 1]
        for group in best[balanced[-1]]
    ]


def settle(group: list[LedgerEntry]) -> Iterator[Payment]:
    """Have the largest debtor pay the largest creditor, until nobody owes anything."""
    nets = {entry.name: entry.net for entry in group}
    while any(nets.values()):
        payer, payee = min(nets, key=nets.__getitem__), max(nets, key=nets.__getitem__)
        amount = min(-nets[payer], nets[payee])
        nets[payer] += amount
        nets[payee] -= amount
        yield Payment(payer, payee, amount)
