"""Amounts: whole chips as `int`, or money as `Decimal`. Sums are done in whole smallest units."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple, Self

from poker_domain.base.checks import as_integer
from poker_domain.base.errors import ArgumentError, Location, language, quote
from poker_domain.limits import MAX_CHIPS, MAX_DECIMAL_PLACES

Amount = int | Decimal

CENT_PLACES = 2
AMOUNT_TEXT = re.compile(r"([0-9]{1,30})(?:[.,]([0-9]{1,30}))?")
# "1,000" and "1.000" are each a thousand in one language, and one in another.
AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


def read_amount(value: object, location: Location, cause: str = "not_an_amount") -> Amount:
    """Check an amount. A float is refused, since it cannot hold most cents exactly."""
    amount: Amount | None = as_integer(value)
    if isinstance(value, Decimal) and value.is_finite() and places_in(value) <= MAX_DECIMAL_PLACES:
        amount = value if value else value.copy_abs()  # Not -0, which JSON would write so.
    if amount is None or not 0 <= amount <= MAX_CHIPS:
        cause = "float_amount" if isinstance(value, float) else cause
        shown = quote(str(value) if isinstance(value, Decimal) else value)
        raise location.error(ArgumentError, cause, given=shown, highest=MAX_CHIPS)
    return amount


def parse_amount(text: str, argument: str = "amount", *, from_program: bool = False) -> Amount:
    """Read "100" as whole chips, and "12.50" or "12,50" as money.

    "1.000" is refused as ambiguous, unless a program wrote it: its point is a decimal point.
    """
    location = Location(argument)
    if not (isinstance(text, str) and (match := AMOUNT_TEXT.fullmatch(text.strip()))):
        raise location.error(ArgumentError, "not_amount_text", given=quote(text))
    if AMBIGUOUS.fullmatch(match[0]) and not (from_program and "." in text):
        # Any number of decimals but three is clear.
        decimals = match[2][:2] if match[2].endswith("0") else match[2] + "0"
        thousands, decimal = "".join(match.groups()), f"{match[1]}.{decimals}"
        details = {"given": quote(text), "thousands": thousands, "decimal": decimal}
        raise location.error(ArgumentError, "ambiguous_amount", **details)
    whole, fraction = match.groups()
    return read_amount(Decimal(f"{whole}.{fraction}") if fraction else int(whole), location)


def places_in(amount: Decimal) -> int:
    return max(-int(amount.as_tuple().exponent), 0)


class Unit(NamedTuple):
    """The smallest amount that can be paid: a chip, a cent, or a finer unit that was given."""

    places: int  # After the decimal point. With none, amounts are whole chips.

    @classmethod
    def of(cls, amounts: Iterable[Amount]) -> Self:
        places = [places_in(amount) for amount in amounts if isinstance(amount, Decimal)]
        return cls(max(CENT_PLACES, *places) if places else 0)

    # Neither of these does arithmetic on a Decimal, which the caller's context might round.
    def units(self, amount: Amount) -> int:
        numerator, denominator = amount.as_integer_ratio()
        return numerator * int(10**self.places) // denominator

    def divides(self, amount: Amount) -> bool:
        return int(10**self.places) % amount.as_integer_ratio()[1] == 0

    def amount(self, units: int) -> Amount:
        return Decimal(f"{units}E-{self.places}") if self.places else units


def sum_amounts(amounts: Sequence[Amount], less: Sequence[Amount] = ()) -> Amount:
    """Add and subtract exactly, whatever the caller's decimal context."""
    unit = Unit.of([*amounts, *less])
    return unit.amount(sum(map(unit.units, amounts)) - sum(map(unit.units, less)))


class WrittenAmount(NamedTuple):
    """An amount in an error, which is written once the language is known."""

    amount: Amount

    def explain(self, lang: str) -> str:
        return write_amount(lang, self.amount)


def write_amount(lang: str, amount: Amount | float) -> str:
    """Write an amount in a language's way. A float, which is a mean, gets two decimals."""
    words = language(lang)
    digits = "d" if isinstance(amount, int) else "f" if isinstance(amount, Decimal) else ".2f"
    text = format(amount, digits if -10_000 < amount < 10_000 else f",{digits}")
    return text.translate({ord(","): words.thousands, ord("."): words.decimal_point})
