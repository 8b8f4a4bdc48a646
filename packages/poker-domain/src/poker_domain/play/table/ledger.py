"""Who is up or down, and who pays whom at the end of the night."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations

from poker_domain.base.money import Amount, Unit, sum_amounts, write_amount
from poker_domain.base.record import Record
from poker_domain.base.sentences import say
from poker_domain.play.table.players import Player

# Groups of up to this many players are looked for, while there are few enough sets to try.
LARGEST_GROUP, MOST_SEARCHED = 6, 16


@dataclass(frozen=True)
class LedgerEntry(Record):
    name: str
    bought_in: Amount
    chips: Amount  # All that the player holds, or took away.
    net: Amount

    def explain(self, lang: str = "en") -> str:
        phrase = "ledger.up" if self.net > 0 else "ledger.down" if self.net else "ledger.even"
        net = write_amount(lang, self.net).removeprefix("-")
        bought, chips = write_amount(lang, self.bought_in), write_amount(lang, self.chips)
        return say(lang, phrase, name=self.name, net=net, bought_in=bought, chips=chips)


@dataclass(frozen=True)
class Payment(Record):
    payer: str
    payee: str
    amount: Amount

    def explain(self, lang: str = "en") -> str:
        amount = write_amount(lang, self.amount)
        return say(lang, "ledger.payment", payer=self.payer, payee=self.payee, amount=amount)


@dataclass(frozen=True)
class Ledger(Record):
    """An entry for everyone who has sat at the table, and the payments that settle them."""

    entries: tuple[LedgerEntry, ...]
    payments: tuple[Payment, ...]

    def explain(self, lang: str = "en") -> str:
        lines = [entry.explain(lang) for entry in self.entries]
        return "\n".join(lines + [payment.explain(lang) for payment in self.payments])


def ledger_of(players: Iterable[Player]) -> Ledger:
    entries = []
    for player in players:
        chips = sum_amounts([player.chips, player.cashed_out])
        net = sum_amounts([chips], less=[player.bought_in])
        entries.append(LedgerEntry(player.name, player.bought_in, chips, net))
    unit = Unit.of(entry.net for entry in entries)
    nets = {entry.name: unit.units(entry.net) for entry in entries if entry.net}
    payments = [
        Payment(payer, payee, unit.amount(units))
        for group in groups_that_balance(nets)
        for payer, payee, units in payments_within(group)
    ]
    return Ledger(tuple(entries), tuple(payments))


def groups_that_balance(nets: dict[str, int]) -> Iterator[dict[str, int]]:
    """Split off small groups whose nets add up to 0. Each one saves a payment."""
    left = dict(nets)
    for size in range(2, LARGEST_GROUP + 1):
        for group in (
            combinations(list(left), size) if size == 2 or len(left) <= MOST_SEARCHED else ()
        ):
            if not sum([nets[name] for name in group]) and left.keys() >= set(group):
                yield {name: left.pop(name) for name in group}
    yield left


def payments_within(nets: dict[str, int]) -> Iterator[tuple[str, str, int]]:
    """Have whoever owes most pay whoever is owed most, until all are even."""
    while any(nets.values()):
        ranked = sorted(nets, key=nets.__getitem__)
        payer, payee = ranked[0], ranked[-1]
        units = min(-nets[payer], nets[payee])
        nets[payer], nets[payee] = nets[payer] + units, nets[payee] - units
        yield payer, payee, units
