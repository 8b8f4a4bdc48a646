"""Throws that rank alike, such as every point of 6, and the names that rule sets call them by."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import product

from ceelo_domain import sentences
from ceelo_domain.throw import Case, Throw

FAMILIES = {
    Case.AUTOMATIC_WIN_456: "4-5-6",
    Case.TRIPLET: "triplet",
    Case.DOUBLET: "point",
    Case.STRAIGHT_234_345: "straight",
    Case.OTHERS: "total",
    Case.AUTOMATIC_LOSE_123: "1-2-3",
}


@dataclass(frozen=True)
class Combination:
    """What a throw counts as. `case` is None for a player who ran out of throws."""

    name: str
    case: Case | None = field(compare=False)
    value: int = field(compare=False)

    @property
    def family(self) -> str:
        return FAMILIES[self.case] if self.case else self.name

    def explain(self, lang: str = "en") -> str:
        """Name it within a sentence, as in "a point of 6"."""
        return sentences.say(lang, f"a_{self.case or 'no_score'}", value=self.value, run=self.name)

    def label(self, lang: str = "en") -> str:
        """Name it in a list or a table, as in "point 6"."""
        return sentences.say(lang, str(self.case or "no_score"), value=self.value, run=self.name)

    def __str__(self) -> str:
        return self.name


def classify(throw: Throw) -> Combination:
    case = throw.which_case
    if case in (Case.DOUBLET, Case.OTHERS):
        return Combination(f"{FAMILIES[case]}-{throw.value}", case, throw.value)
    return Combination(str(Throw(*sorted(throw.dice))), case, throw.value)


NO_SCORE = Combination("no-score", None, 0)
COMBINATION_OF = {dice: classify(Throw(*dice)) for dice in product(range(1, 7), repeat=3)}
WAYS = Counter(COMBINATION_OF.values())
BY_NAME = {made.name: made for made in (*WAYS, NO_SCORE)}

# Each way to name a combination or a family, and its usual spelling.
SPELLINGS = {
    spelling: name
    for name in (*BY_NAME, *FAMILIES.values())
    for spelling in (name, name.replace("-", ""), name.replace("-", " "))
} | {str(case): family for case, family in FAMILIES.items()}


def members(name: str) -> list[Combination]:
    """Return the combination of that name, or those of that family, best first."""
    named = (made for made in BY_NAME.values() if name in (made.name, made.family))
    return sorted(named, key=lambda made: -made.value)


def label_of(name: str, lang: str) -> str:
    return BY_NAME[name].label(lang) if name in BY_NAME else sentences.say(lang, f"any_{name}")
