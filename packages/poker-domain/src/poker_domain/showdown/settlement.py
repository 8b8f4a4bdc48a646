"""What `settle` and `pots` return, and how it is explained."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from poker_domain.base.checks import Names
from poker_domain.base.money import Amount, sum_amounts, write_amount
from poker_domain.base.record import NamedPlayers, Record
from poker_domain.base.sentences import listed, player, say
from poker_domain.rules.cards import Cards, write_cards
from poker_domain.rules.variants import Variant
from poker_domain.showdown.explanation import Contender, verdict
from poker_domain.showdown.hand import Hand, SeatsHands


@dataclass(frozen=True)
class Runout(Record):
    """One of several boards, with each seat's best hands on it."""

    board: Cards
    hands: tuple[Hand | None, ...]
    low_hands: tuple[Hand | None, ...]


@dataclass(frozen=True)
class PotPart(Record):
    """The part of a pot that is played for on one of several boards."""

    board: Cards
    amount: Amount
    winners: tuple[int, ...]
    low_winners: tuple[int, ...]
    payouts: tuple[Amount, ...]
    _field: tuple[Contender, ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Pot(Record):
    amount: Amount  # After the rake, so the payouts add up to it.
    eligible: tuple[int, ...]
    winners: tuple[int, ...]  # On any of the boards. From `pots`, there are none yet.
    low_winners: tuple[int, ...]
    payouts: tuple[Amount, ...]  # For every seat at the table.
    _names: Names = field(default=(), repr=False)
    # The eligible seats that showed their hands.
    _field: tuple[Contender, ...] = field(default=(), repr=False)
    _variant: str | Variant = field(default="holdem", repr=False)
    rake: Amount = 0
    parts: tuple[PotPart, ...] = ()  # With several boards, one for each.

    def explain(self, lang: str = "en") -> str:
        """Say who could win this pot, who did and why. Each of several boards gets a line."""
        names = [player(lang, seat, name) for seat, name in enumerate(self._names)]
        if len(self.eligible) == 1:
            return say(lang, "uncontested", name=names[self.eligible[0]])
        between = say(lang, "between", names=listed(lang, [names[at] for at in self.eligible]))
        if not self.winners:
            return between
        shown = [contender.seat for contender in self._field]
        sentences = [between]
        if unseen := [names[seat] for seat in self.eligible if seat not in shown]:
            phrase = "unseen" if len(unseen) == 1 else "unseens"
            sentences.append(say(lang, phrase, who=listed(lang, unseen)))
        rules = Variant.named(self._variant)
        if not self.parts:
            return ". ".join([*sentences, outcome(self._field, self.payouts, names, rules, lang)])
        lines = [
            say(
                lang,
                "on_board",
                number=number,
                cards=write_cards(part.board),
                chips=write_amount(lang, part.amount),
                outcome=outcome(part._field, part.payouts, names, rules, lang),
            )
            for number, part in enumerate(self.parts, 1)
        ]
        return "\n".join([". ".join(sentences), *lines])


def outcome(
    field: tuple[Contender, ...],
    payouts: tuple[Amount, ...],
    names: list[str],
    rules: Variant,
    lang: str,
) -> str:
    """Give the verdict, and the shares if there are several."""
    if len(field) == 1:
        return say(lang, "wins", name=names[field[0].seat], hand=field[0].hand.explain(lang))
    shares = [
        say(lang, "share", name=name, chips=write_amount(lang, chips))
        for name, chips in zip(names, payouts, strict=True)
        if chips
    ]
    said = verdict(field, rules, lang)
    return said if len(shares) < 2 else f"{said}. {listed(lang, shares)}"


class TableMoney(NamedPlayers):
    """Where a hand's money is: in the pots, back with those whom nobody called, or raked."""

    pots: tuple[Pot, ...]
    returned: tuple[Amount, ...]
    rake: Amount

    @property
    def in_pots(self) -> Amount:
        return sum_amounts([pot.amount for pot in self.pots])

    def explain(self, lang: str = "en") -> str:
        """Give a line for each pot, for each bet that goes back, and for the rake."""
        lines = [
            say(
                lang,
                "side_pot" if number else "main_pot" if len(self.pots) > 1 else "only_pot",
                number=number,
                chips=write_amount(lang, pot.amount),
                outcome=pot.explain(lang),
            )
            for number, pot in enumerate(self.pots)
        ]
        lines += explain_returned(self.player_names(lang), self.returned, lang)
        if self.rake:
            lines.append(say(lang, "rake", chips=write_amount(lang, self.rake)))
        return "\n".join(lines) or say(lang, "no_pot")

    def explain_total(self, lang: str = "en") -> str:
        """Give all that was put in, and its parts if the pots do not hold it all."""
        parts = {
            "total.pots": self.in_pots,
            "total.returned": sum_amounts(self.returned),
            "total.rake": self.rake,
        }
        total = sum_amounts(list(parts.values()))
        if total == self.in_pots:
            return say(lang, "total", chips=write_amount(lang, total))
        each = [
            say(lang, key, chips=write_amount(lang, part)) for key, part in parts.items() if part
        ]
        return say(lang, "total.parts", chips=write_amount(lang, total), parts=listed(lang, each))


def explain_returned(names: Sequence[str], returned: Sequence[Amount], lang: str) -> list[str]:
    return [
        say(lang, "returned", name=name, chips=write_amount(lang, chips))
        for name, chips in zip(names, returned, strict=True)
        if chips
    ]


@dataclass(frozen=True)
class Settlement(Record, TableMoney, SeatsHands):
    """The result of `settle`. The payouts and the rake add up to the bets and the dead money."""

    variant: str
    names: Names
    board: Cards  # With several boards this is the first, and the hands are those on it.
    hands: tuple[Hand | None, ...]  # None for a seat that folded, did not show, or was unopposed.
    low_hands: tuple[Hand | None, ...]
    bets: tuple[Amount, ...]
    dead_money: Amount
    pots: tuple[Pot, ...]  # The main pot first.
    returned: tuple[Amount, ...]  # What nobody called.
    winnings: tuple[Amount, ...]  # What each seat takes from the pots.
    payouts: tuple[Amount, ...]  # The winnings, and what is returned.
    rake: Amount = 0
    runouts: tuple[Runout, ...] = ()  # With several boards, one for each.
    wild: Cards = ()
    cards_to_come: int = 0  # If there are any, the pots are paid as the hands stand.

    def explain(self, lang: str = "en") -> str:
        """Say where the money goes, and first that the hand is not over, if it is not."""
        if not self.cards_to_come:
            return super().explain(lang)
        phrase = "card_to_come" if self.cards_to_come == 1 else "cards_to_come"
        return f"{say(lang, phrase, count=self.cards_to_come)}\n{super().explain(lang)}"


@dataclass(frozen=True)
class PotLayout(Record, TableMoney):
    """The result of `pot_layout`. Its fields are those of a `Settlement` that need no cards."""

    names: Names
    bets: tuple[Amount, ...]
    dead_money: Amount
    pots: tuple[Pot, ...]
    returned: tuple[Amount, ...]
    rake: Amount
