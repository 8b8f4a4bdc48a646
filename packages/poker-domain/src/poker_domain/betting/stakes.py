"""The forced bets, and how much may be bet."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from poker_domain.base.checks import read_list, whole_number
from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.base.money import Amount, Unit, multiply_amount, read_amount, write_amount
from poker_domain.base.record import Record
from poker_domain.base.sentences import say
from poker_domain.limits import MAX_CAP, MAX_PLAYERS
from poker_domain.rules.variants import Variant

NO_LIMIT, POT_LIMIT, FIXED_LIMIT = LIMITS = ("no-limit", "pot-limit", "fixed-limit")
SHORT_NAMES = {"nl": NO_LIMIT, "pl": POT_LIMIT, "fl": FIXED_LIMIT, "limit": FIXED_LIMIT}
USUAL_CAP = 4
# The fields that hold one amount each.
AMOUNTS = ("ante", "big_blind_ante", "button_blind", "bring_in", "small_bet", "big_bet")
USUAL_BIG_BLINDS = 100


@dataclass(frozen=True, init=False)
class Stakes(Record):
    """What a game is played for. One `Stakes` can serve every variant of a mixed game."""

    blinds: tuple[Amount, ...]  # The small and the big blind, then any straddles.
    limit: str
    ante: Amount  # From each player.
    big_blind_ante: Amount  # From the big blind alone, for the whole table.
    button_blind: Amount
    bring_in: Amount  # In stud it takes the place of the blinds.
    small_bet: Amount  # The smallest bet, and in fixed limit the only one.
    big_bet: Amount  # The same, on the later half of the streets.
    cap: int | None  # The most bets in a round of fixed limit: 4 is a bet and three raises.

    def __init__(
        self,
        blinds: Iterable[Amount] = (),
        limit: str | None = None,
        *,
        ante: Amount = 0,
        big_blind_ante: Amount = 0,
        button_blind: Amount = 0,
        bring_in: Amount | None = None,
        small_bet: Amount | None = None,
        big_bet: Amount | None = None,
        cap: int | None = USUAL_CAP,
    ) -> None:
        """By default the small bet is the big blind. In fixed limit the big bet is twice that.

        A limit or a bring-in that is left out depends on the variant: see `for_variant`.
        """
        optional = {"limit": limit, "bring_in": bring_in, "big_bet": big_bet}
        self._left_out: dict[str, Any]
        vars(self)["_left_out"] = {name: None for name in optional if optional[name] is None}
        blinds = read_blinds(blinds)
        limit = NO_LIMIT if limit is None else read_limit(limit)
        ante = read_amount(ante, Location("ante"))
        big_blind_ante = read_amount(big_blind_ante, Location("big_blind_ante"))
        button_blind = read_amount(button_blind, Location("button_blind"))
        bring_in = 0 if bring_in is None else read_amount(bring_in, Location("bring_in"))
        if small_bet is None:
            small_bet = max(blinds[:2], default=0) or button_blind or 2 * bring_in or ante
        small_bet = read_amount(small_bet, Location("small_bet"))
        if big_bet is None:
            big_bet = 2 * small_bet if limit == FIXED_LIMIT else small_bet
        big_bet = read_amount(big_bet, Location("big_bet"))
        if cap is not None:
            cap = whole_number(cap, Location("cap"), 1, MAX_CAP)

        if not small_bet:
            raise ArgumentError("no_stakes", argument="blinds")
        if big_blind_ante and not blinds:
            raise ArgumentError("no_big_blind", argument="big_blind_ante")
        if bring_in >= small_bet:
            raise ArgumentError("bring_in_too_high", argument="bring_in", bet=str(small_bet))
        if big_bet < small_bet:
            raise ArgumentError("big_bet_too_low", argument="big_bet", bet=str(small_bet))
        amounts = ante, big_blind_ante, button_blind, bring_in, small_bet, big_bet
        vars(self).update(zip(AMOUNTS, amounts, strict=True), blinds=blinds, limit=limit, cap=cap)

    @property
    def big_blind(self) -> Amount:
        """The unit in which results are given. Without blinds, it is the small bet."""
        return max(self.blinds[:2], default=0) or self.button_blind or self.small_bet

    @property
    def usual_stack(self) -> Amount:
        return self.unit.amount(USUAL_BIG_BLINDS * self.unit.units(self.big_blind))

    @cached_property
    def unit(self) -> Unit:
        return Unit.of(self.amounts())

    def amounts(self) -> list[Amount]:
        return [*self.blinds, *(getattr(self, name) for name in AMOUNTS)]

    def for_variant(self, variant: str | Variant, usual_limit: str = NO_LIMIT) -> Stakes:
        """Fill in what was left out: the limit in a name such as "plo", and stud's bring-in."""
        terms: dict[str, Any] = {}
        if "limit" in self._left_out:
            limit = Variant.limit_in_name(variant) or usual_limit
            terms |= {"limit": limit} if limit != self.limit else {}
        has_small_blind = len(self.blinds) > 1 and self.blinds[0] < self.small_bet
        if "bring_in" in self._left_out and has_small_blind and Variant.named(variant).is_stud:
            terms["bring_in"] = self.blinds[0]
        return self._with(**terms) if terms else self

    def in_use(self, rules: Variant) -> Stakes:
        """Drop the forced bets that only other variants of a mixed game post."""
        if self.bring_in and rules.is_stud:
            return replace(self, blinds=(), button_blind=0, big_blind_ante=0)
        return replace(self, bring_in=0)

    def switched_to(self, variant: str | Variant) -> Stakes:
        """Carry these stakes over to another variant, whose own limit and bring-in then hold."""
        stakes = self.with_limit(Variant.limit_in_name(variant) or self.limit)
        return stakes._with(bring_in=self.bring_in or None).for_variant(variant)

    def with_limit(self, limit: str) -> Stakes:
        """Another limit comes with its usual big bet."""
        is_same = read_limit(limit) == self.limit
        return self._with(limit=limit, big_bet=self.big_bet if is_same else None)

    def with_blinds(self, blinds: Iterable[Amount]) -> Stakes:
        """The bets and the bring-in follow the new blinds."""
        return self._with(blinds=blinds, bring_in=None, small_bet=None, big_bet=None)

    def with_big_blind_ante(self, amount: Amount) -> Stakes:
        return self._with(big_blind_ante=amount)

    def times(self, factor: int) -> Stakes:
        return self._each_amount(lambda amount: multiply_amount(amount, factor))

    def in_units(self, unit: Unit) -> Stakes:
        """Return these stakes as whole numbers of a unit, such as cents."""
        return self._each_amount(unit.units) if unit.places else self

    def _each_amount(self, change: Callable[[Amount], Amount]) -> Stakes:
        amounts: dict[str, Any] = {name: change(getattr(self, name)) for name in AMOUNTS}
        return self._with(blinds=map(change, self.blinds), **(amounts | self._left_out))

    def _with(self, **terms: Any) -> Stakes:
        """Change some terms. Those that were left out stay so."""
        return replace(self, **(self._left_out | terms))

    def explain(self, lang: str = "en") -> str:
        """Name the stakes as a card room would: "no limit, blinds 1/2"."""
        return ", ".join([self.explain_limit(lang), *self._forced_bets(lang)])

    def explain_limit(self, lang: str = "en") -> str:
        limit = say(lang, f"limit.{self.limit}")
        if self.limit == FIXED_LIMIT:
            limit += f" {slashed(lang, self.small_bet, self.big_bet)}"
        return limit

    def explain_amounts(self, lang: str = "en") -> str:
        """Leave out a limit that has no amounts of its own: "blinds 1/2"."""
        forced = self._forced_bets(lang)
        return ", ".join(forced) if forced and self.limit != FIXED_LIMIT else self.explain(lang)

    def _forced_bets(self, lang: str) -> list[str]:
        amounts = {"blinds": self.blinds} | {
            name: (getattr(self, name),)
            for name in ("button_blind", "ante", "big_blind_ante", "bring_in")
        }
        return [
            say(lang, f"stakes.{name}", amount=slashed(lang, *each))
            for name, each in amounts.items()
            if any(each)
        ]


def slashed(lang: str, *amounts: Amount) -> str:
    return "/".join([write_amount(lang, amount) for amount in amounts])


def read_stakes(stakes: object, location: Location) -> Stakes:
    if not isinstance(stakes, Stakes):
        raise location.error(ArgumentError, "not_stakes", given=quote(stakes))
    return stakes


def read_blinds(blinds: Iterable[Amount]) -> tuple[Amount, ...]:
    entries = enumerate(read_list(blinds, "blinds", 0, MAX_PLAYERS))
    amounts = [read_amount(blind, Location("blinds", item)) for item, blind in entries]
    if amounts != sorted(amounts) or 0 in amounts[1:] or amounts == [0]:
        raise ArgumentError(
            "blinds_out_of_order", argument="blinds", given=", ".join(map(str, amounts))
        )
    return tuple(amounts)


def read_limit(limit: object) -> str:
    name = limit.strip().lower().replace(" ", "-") if isinstance(limit, str) else ""
    if SHORT_NAMES.get(name, name) not in LIMITS:
        known = ", ".join(LIMITS)
        raise ArgumentError("unknown_limit", argument="limit", given=quote(limit), known=known)
    return SHORT_NAMES.get(name, name)
