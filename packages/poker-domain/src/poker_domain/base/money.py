"""Amounts: whole chips as `int`, or money as `Decimal`. Sums are done in whole smallest units."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple, Self

from poker_domain.base.checks import as_integer
from poker_domain.base.errors import AmbiguousAmountError, ArgumentError, Location, language, quote
from poker_domain.limits import MAX_CHIPS, MAX_DECIMAL_PLACES, MAX_NUMBER_LENGTH

Amount = int | Decimal

CENT_PLACES = 2
# A currency's sign only says that a number is money. The cent sign would change its size.
CURRENCY = "[$€£¥₹₩₽₮]"
SCALE = "[kKmM]"
ZEROS_OF_SCALE = {"": 0, "k": 3, "m": 6}
NUMBER = re.compile(
    rf"""
    (?P<sign>[-+−]?)
    ((?P<before>{CURRENCY}) [ ]?)?
    (?P<whole>
        [1-9][0-9]{{0,2}} (?P<separator>[ ,.]) [0-9]{{3}} ((?P=separator) [0-9]{{3}})*
        | [0-9]+
        | (?=[.][0-9])
    )
    ((?!(?P=separator)) [.,] (?P<decimals>[0-9]+))?
    ([ ]? (?P<scale>{SCALE}))?
    (?(before) | ([ ]? (?P<after>{CURRENCY}))?)
    """,
    re.VERBOSE,
)
NEAR_NUMBER = re.compile(rf"-?({CURRENCY}\s?)?[.]?[0-9][0-9.,\s]*({SCALE}\s?)?{CURRENCY}?")
# The only form that has two readings: the mark in "1,500" or "1.500" may start the decimals.
AMBIGUOUS = re.compile(r"([1-9][0-9]{0,2})([.,])([0-9]{3})")
# What a shell leaves of 1 000, which it cuts at the space, or of $100, whose $1 it expands.
LEADING_ZERO = re.compile("0[0-9]+")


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


def parse_amount(
    text: str, argument: str = "amount", *, lang: str | None = "en", places: int = CENT_PLACES
) -> Amount:
    """Read whole chips or money, as `parse_number` does, but with no sign and up to `MAX_CHIPS`."""
    match = match_number(text)
    if not match or match["sign"]:
        raise ArgumentError("not_amount_text", argument=argument, given=quote(text))
    if LEADING_ZERO.fullmatch(match["whole"]):
        raise ArgumentError("leading_zero", argument=argument, given=quote(text))
    return read_amount(parse_number(text, argument, lang=lang, places=places), Location(argument))


def parse_factor(text: str, argument: str, lang: str | None = "en") -> Amount:
    """Read the number of "12.5%" or "2.5x", which is no money and has any decimals."""
    if (match := match_number(text)) and is_marked_as_amount(match):
        raise ArgumentError("not_a_factor", argument=argument, given=quote(text))
    return parse_amount(text, argument, lang=lang, places=MAX_DECIMAL_PLACES)


def parse_number(
    text: str, argument: str = "number", *, lang: str | None = "en", places: int = CENT_PLACES
) -> Amount:
    """Read "-10 000", "$500" or "1.5k" as an `int`, and ".5" or "1.000,50 €" as a `Decimal`.

    "1.500" is refused as ambiguous. So is "1,500", unless `lang` prints thousands that way, or the
    amounts in use have no decimal `places`. Where they are finer than cents, a point or the
    language's own decimal mark starts the decimals. A `lang` of None is a language not known.
    Before k or M, both are always refused.
    """
    if not (match := match_number(text)):
        raise ArgumentError("not_amount_text", argument=argument, given=quote(text))
    whole, decimals = re.sub("[ ,.]", "", match["whole"]), match["decimals"] or ""
    scale = match["scale"] or ""
    if not decimals and (ambiguous := AMBIGUOUS.fullmatch(match["whole"])):
        before, mark, after = ambiguous.groups()
        words = language(lang or "en")
        may_be_decimals = places > CENT_PLACES and mark in (".", words.decimal_point)
        if may_be_decimals and not is_marked_as_amount(match):
            whole, decimals = before, after
        elif scale or mark == "." or (places and (lang is None or mark != words.thousands)):
            # Any number of decimals but three is clear.
            decimal = before + mark + (after[:2] if after.endswith("0") else after + "0")
            raise Location(argument).error(
                AmbiguousAmountError,
                "ambiguous_amount",
                given=quote(text),
                mark=mark,
                thousands=whole + scale,
                decimal=decimal + scale,
            )
    if zeros := ZEROS_OF_SCALE[scale.lower()]:
        whole, decimals = whole + decimals[:zeros].ljust(zeros, "0"), decimals[zeros:].rstrip("0")
    sign = match["sign"].replace("−", "-")
    return Decimal(f"{sign}{whole}.{decimals}") if decimals else int(sign + whole)


def match_number(text: object) -> re.Match[str] | None:
    if isinstance(text, str) and len(text) <= MAX_NUMBER_LENGTH:
        return NUMBER.fullmatch(" ".join(text.split()))
    return None


def is_marked_as_amount(number: re.Match[str]) -> bool:
    """Has it a currency's sign, a k or an M?"""
    return any(number.group("before", "scale", "after"))


def looks_like_number(text: str) -> bool:
    """Tell what is meant as a number from a word. `parse_number` may still refuse it."""
    return NEAR_NUMBER.fullmatch(text) is not None


def places_in(amount: Decimal) -> int:
    return max(-int(amount.as_tuple().exponent), 0)


class Unit(NamedTuple):
    """The smallest amount that can be paid: a chip, a cent, or a finer unit that was given."""

    places: int  # After the decimal point. With none, amounts are whole chips.

    @classmethod
    def of(cls, amounts: Iterable[Amount]) -> Self:
        places = [places_in(amount) for amount in amounts if isinstance(amount, Decimal)]
        return cls(max(CENT_PLACES, *places) if places else 0)

    @classmethod
    def coarsest(cls, amounts: Sequence[Amount]) -> Self:
        """Like `of`, but zeros at the end of the decimals do not count."""
        units = map(cls, (0, *range(CENT_PLACES, MAX_DECIMAL_PLACES + 1)))
        return next(unit for unit in units if all(map(unit.divides, amounts)))

    # None of these does arithmetic on a Decimal, which the caller's context might round.
    def units(self, amount: Amount) -> int:
        if not self.places:
            return int(amount)
        numerator, denominator = amount.as_integer_ratio()
        return numerator * int(10**self.places) // denominator

    def divides(self, amount: Amount) -> bool:
        return int(10**self.places) % amount.as_integer_ratio()[1] == 0

    def amount(self, units: int) -> Amount:
        return Decimal(f"{units}E-{self.places}") if self.places else units

    def convert(self, amount: Amount) -> Amount:
        """Return the same amount with this unit's decimals."""
        return self.amount(self.units(amount))


def sum_amounts(amounts: Sequence[Amount], less: Sequence[Amount] = ()) -> Amount:
    """Add and subtract exactly, whatever the caller's decimal context."""
    unit = Unit.of([*amounts, *less])
    return unit.amount(sum(map(unit.units, amounts)) - sum(map(unit.units, less)))


def multiply_amount(amount: Amount, factor: int) -> Amount:
    unit = Unit.of([amount])
    return unit.amount(unit.units(amount) * factor)


class WrittenAmount(NamedTuple):
    """An amount in an error, which is written once the language is known."""

    amount: Amount | float

    def explain(self, lang: str) -> str:
        return write_amount(lang, self.amount)


def write_amount(lang: str, amount: Amount | float) -> str:
    """Write an amount in a language's way. A float, which is a mean, gets two decimals."""
    words = language(lang)
    digits = "d" if isinstance(amount, int) else "f" if isinstance(amount, Decimal) else ".2f"
    sign = "z" * isinstance(amount, float)  # Never -0.00.
    text = format(amount, sign + digits if -10_000 < amount < 10_000 else f",{digits}")
    return text.translate({ord(","): words.thousands, ord("."): words.decimal_point})


def write_briefly(lang: str, number: float) -> str:
    """Write a number that is not negative in four characters, such as 0.25, 1234 or 12k."""
    for scale, suffix in ((1, ""), (1e3, "k"), (1e6, "M"), (1e9, "G"), (1e12, "T")):
        for places in (2, 1, 0):
            digits = f"{number / scale:.{places}f}".removesuffix("." + "0" * places)
            if len(digits + suffix) <= 4:
                return digits.replace(".", language(lang).decimal_point) + suffix
    return f"{number:.0e}".replace("+", "")
