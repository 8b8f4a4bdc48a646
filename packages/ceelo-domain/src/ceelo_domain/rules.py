"""Rule sets, as data. Play, explanations and odds all read them from here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import lru_cache
from types import EllipsisType, MappingProxyType
from typing import Any, Literal

from ceelo_domain import sentences
from ceelo_domain.checks import first_items, read_list, read_name, whole_number
from ceelo_domain.combinations import NO_SCORE, SPELLINGS, Combination, label_of, members
from ceelo_domain.errors import CeeloError, RulesError, read_language
from ceelo_domain.json_text import read_object
from ceelo_domain.limits import MAX_MULTIPLE, MAX_THROWS_TO_SCORE
from ceelo_domain.quoting import quote
from ceelo_domain.scoring import Scoring
from ceelo_domain.throw import Case, Throw, read_throw

Ranking = Iterable[str | Case]
Multiples = Mapping[str, int] | Mapping[Case, int] | Iterable[tuple[str | Case, int]]

MAX_ENTRIES = len(set(SPELLINGS.values()))
# The stakes that a player wins by tying with the banker, for each value of `ties`.
TIE_MULTIPLES = {"push": 0, "banker": -1, "player": 1}


@dataclass(frozen=True, init=False)
class Rules:
    """A way to play. `derive` makes a house rule from it.

    `ranking` lists what scores, best first. `max_throws` is how often a player may try to score,
    or None for no end. With `banked`, each player plays against a banker, and `multiples` gives
    the stakes that a combination wins or loses at once. In both lists a single combination
    ("1-1-1") overrides its family ("triplet"). `ties` says who takes a tie against the banker:
    "push" (nobody), "banker" or "player".
    """

    name: str
    ranking: tuple[str, ...]
    max_throws: int | None
    banked: bool
    multiples: tuple[tuple[str, int], ...]
    ties: str

    def __init__(
        self,
        name: str,
        ranking: Ranking,
        max_throws: int | None = None,
        banked: bool = False,
        multiples: Multiples = (),
        ties: str = "push",
    ) -> None:
        if not isinstance(banked, bool):
            raise RulesError("true_or_false", argument="banked", given=quote(banked))
        object.__setattr__(self, "name", read_name(name, "name", error=RulesError))
        object.__setattr__(self, "ranking", read_ranking(ranking))
        object.__setattr__(self, "max_throws", read_max_throws(max_throws))
        object.__setattr__(self, "banked", banked)
        object.__setattr__(self, "multiples", tuple(sorted(read_multiples(multiples).items())))
        object.__setattr__(self, "ties", read_ties(ties))
        self._check_playable()

    @staticmethod
    def named(name: str) -> "Rules":
        """Return one of the `RULE_SETS`."""
        return read_rules(name, "name")

    def derive(
        self,
        name: str = "house",
        *,
        ranking: Ranking | EllipsisType = ...,
        max_throws: int | EllipsisType | None = ...,
        banked: bool | EllipsisType = ...,
        multiples: Multiples = (),
        ties: str | EllipsisType = ...,
    ) -> "Rules":
        """Change what is given and keep the rest. Multiples are merged, and 0 cancels one."""
        inherited = {} if banked is False else dict(self.multiples)
        inherited_ties = "push" if banked is False else self.ties
        return Rules(
            name,
            self.ranking if ranking is ... else ranking,
            self.max_throws if max_throws is ... else max_throws,
            self.banked if banked is ... else banked,
            inherited | read_multiples(multiples),
            inherited_ties if ties is ... else ties,
        )

    @staticmethod
    def from_json(text: str | bytes) -> "Rules":
        """Read the fields of `to_dict()`, or a "base" rule set with the fields that differ."""
        try:
            return rules_from(read_object(text))
        except CeeloError as error:
            raise RulesError("rules_file", argument="text", why=error) from None

    def score(self, throw: Throw | Iterable[int] | str) -> Combination:
        """Return what a throw makes under these rules: `no-score` if it does not count."""
        return scoring_of(self).score(read_throw(throw, "throw"))

    def explain(self, lang: str = "en") -> str:
        """State the rules in a few clauses."""
        tries = {None: "until_score", 1: "throw_once"}.get(self.max_throws, "throw_up_to")
        ranking = ", ".join(label_of(name, lang) for name in self.ranking)
        clauses = [
            sentences.say(lang, "rules_banked" if self.banked else "rules_pot"),
            sentences.say(lang, tries, count=self.max_throws),
            sentences.say(lang, "best_first", ranking=ranking),
        ]
        settling = sorted(self.multiples, key=lambda entry: -entry[1])
        if paid := [f"{label_of(name, lang)} ({multiple:+})" for name, multiple in settling]:
            clauses.append(sentences.say(lang, "at_once", multiples=", ".join(paid)))
        if self.ties != "push":
            clauses.append(sentences.say(lang, f"ties_to_{self.ties}"))
        return sentences.say(lang, "semicolon").join(clauses)

    def explain_name(self, lang: str = "en") -> str:
        """Give the name to show as a title. A house rule's own name is not translated."""
        return RulesName(self.name, "title").explain(lang)

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "ranking": list(self.ranking),
            "max_throws": self.max_throws,
            "banked": self.banked,
            "multiples": dict(self.multiples),
            "ties": self.ties,
        }

    def __str__(self) -> str:
        return self.name

    def _check_playable(self) -> None:
        ranked = scoring_of(self).ranks.keys()
        # With one way to score, every round would be a tie for ever.
        if len(ranked - {NO_SCORE}) < 2:
            raise RulesError("short_ranking", argument="ranking", given=quote(self.ranking))
        if self.ties != "push" and not self.banked:
            raise RulesError("ties_without_bank", argument="ties", given=quote(self.ties))
        for name, multiple in self.multiples:
            if multiple and not self.banked:
                raise RulesError("multiple_without_bank", argument="multiples", given=quote(name))
            if multiple and ranked.isdisjoint(members(name)):
                raise RulesError("multiple_not_ranked", argument="multiples", given=quote(name))


@dataclass(frozen=True)
class RulesName:
    """A rule set's name, to be translated as a title or within a sentence."""

    name: str
    form: Literal["title", "called"] = "called"

    def explain(self, lang: str = "en") -> str:
        return read_language(lang).PHRASES.get(f"{self.form}_{self.name}", self.name)


@lru_cache(maxsize=64)
def scoring_of(rules: Rules) -> Scoring:
    return Scoring(rules.ranking, dict(rules.multiples), TIE_MULTIPLES[rules.ties])


def read_max_throws(given: object) -> int | None:
    if given is None:
        return None
    return whole_number(
        given, 1, MAX_THROWS_TO_SCORE, "max_throws", argument="max_throws", error=RulesError
    )


def read_ties(given: object) -> str:
    name = given.strip().lower() if isinstance(given, str) else ""
    if name not in TIE_MULTIPLES:
        known = ", ".join(TIE_MULTIPLES)
        raise RulesError("ties", argument="ties", given=quote(given), known=known)
    return name


def read_combinations(names: list[Any], argument: str) -> tuple[str, ...]:
    found: list[str] = []
    for item, given in enumerate(names):
        name = SPELLINGS.get(str(given).strip().lower()) if isinstance(given, str | Case) else None
        if name is None or name in found:
            cause = "repeated" if name else "combination"
            raise RulesError(cause, argument=argument, item=item, given=quote(given))
        found.append(name)
    return tuple(found)


def read_ranking(given: object) -> tuple[str, ...]:
    names = read_list(given, 1, MAX_ENTRIES, "ranking", argument="ranking", error=RulesError)
    return read_combinations(names, "ranking")


def read_multiples(given: object) -> dict[str, int]:
    entries = iter(given.items()) if isinstance(given, Mapping) else given
    pairs = first_items(entries, MAX_ENTRIES + 1)
    if pairs is None or not all(isinstance(pair, tuple) and len(pair) == 2 for pair in pairs):
        raise RulesError("multiples", argument="multiples", given=quote(given))
    names = read_combinations([name for name, _ in pairs], "multiples")
    return {
        names[item]: whole_number(
            multiple,
            -MAX_MULTIPLE,
            MAX_MULTIPLE,
            "multiple",
            argument="multiples",
            item=item,
            error=RulesError,
        )
        for item, (_, multiple) in enumerate(pairs)
    }


def rules_from(document: Mapping[str, Any]) -> Rules:
    known = ["base", *(field.name for field in fields(Rules))]
    for key in document:
        if key not in known:
            raise RulesError("rules_key", given=quote(key), known=", ".join(known))
    changes = {"name": "house", **document}
    if "base" in changes:
        return read_rules(changes.pop("base"), "base").derive(**changes)
    if "ranking" not in changes:
        raise RulesError("rules_incomplete")
    return Rules(**changes)


def read_rules(given: object, argument: str = "rules") -> Rules:
    if isinstance(given, Rules):
        return given
    name = given.strip().lower().replace("_", "-") if isinstance(given, str) else ""
    if name not in RULE_SETS:
        raise RulesError("rules", argument=argument, given=quote(given), known=", ".join(RULE_SETS))
    return RULE_SETS[name]


RULE_SETS: Mapping[str, Rules] = MappingProxyType(
    {
        rules.name: rules
        for rules in (
            Rules("one-throw", ranking=Case, max_throws=1),
            Rules("street", ranking=["4-5-6", "triplet", "point", "1-2-3"]),
            Rules(
                "bank",
                ranking=["4-5-6", "triplet", "point", "1-2-3"],
                banked=True,
                multiples={"4-5-6": 1, "triplet": 1, "point-6": 1, "point-1": -1, "1-2-3": -1},
            ),
            Rules(
                "chinchirorin",
                ranking=["1-1-1", "triplet", "4-5-6", "point", "no-score", "1-2-3"],
                max_throws=3,
                banked=True,
                multiples={"1-1-1": 5, "triplet": 3, "4-5-6": 2, "no-score": -1, "1-2-3": -2},
            ),
        )
    }
)
