"""The phrases of each language. A language is one module, and one entry in `LANGUAGES`."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from types import ModuleType

from battle_domain import limits
from battle_domain.wording import en, es, fr

MAX_LISTED = 5
HALVES_UP = Context(MAX_PREC, ROUND_HALF_UP)
# Any phrase may name one of these, so that a message cannot drift from the limit that it states.
LIMITS = {
    "max_cards": limits.MAX_CARDS,
    "max_name_length": limits.MAX_NAME_LENGTH,
    "max_points": limits.MAX_POINTS,
    "max_megabytes": limits.MAX_FILE_BYTES // 10**6,
    "max_rows": limits.MAX_ROWS,
}


@dataclass(frozen=True)
class Language:
    """One language's module, with the means to fill in its phrases."""

    words: ModuleType

    def say(self, phrase: str, /, **values: object) -> str:
        template: str = self.words.PHRASES[phrase]
        for name, limit in LIMITS.items():
            if name in template:
                values[name] = self.number(limit)
        return template.format(**values)

    def count(self, phrase: str, amount: int, /, **values: object) -> str:
        """Say a phrase in the singular or the plural, as `amount` requires."""
        form = "one" if amount in self.words.SINGULAR else "many"
        return self.say(f"{phrase}.{form}", count=self.number(amount), **values)

    def listed(self, items: Sequence[str]) -> str:
        shown, unlisted = ", ".join(items[:MAX_LISTED]), len(items) - MAX_LISTED
        if unlisted <= 0:
            return shown
        return self.say("and_more", names=shown, count=self.number(unlisted))

    def number(self, value: float, decimals: int = 0, *, in_percent: bool = False) -> str:
        """Write a number, or 100 times it, with halves rounded up."""
        # The float is taken as it is written, since 0.145 is stored as a little less than that.
        exact = Decimal(str(float(value))).scaleb(2 if in_percent else 0, HALVES_UP)
        rounded = exact.quantize(Decimal(f"1E-{decimals}"), context=HALVES_UP)
        marks = {ord(","): self.words.THOUSANDS_MARK, ord("."): self.words.DECIMAL_MARK}
        return f"{rounded:,f}".translate(marks)


LANGUAGES = {"en": Language(en), "es": Language(es), "fr": Language(fr)}
