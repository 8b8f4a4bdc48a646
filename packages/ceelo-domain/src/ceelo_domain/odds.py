"""Exact odds, worked out from the rule data."""

from dataclasses import dataclass
from fractions import Fraction
from typing import cast

from ceelo_domain import sentences
from ceelo_domain.checks import whole_number
from ceelo_domain.combinations import NO_SCORE, WAYS, Combination
from ceelo_domain.errors import CeeloError
from ceelo_domain.limits import MAX_OPPONENTS
from ceelo_domain.percent import format_percent
from ceelo_domain.record import Record
from ceelo_domain.rules import Rules, RulesName, read_rules, scoring_of
from ceelo_domain.throw import ThrowLike, read_throw


@dataclass(frozen=True)
class Odds(Record):
    """One combination's odds.

    `chance` is how often a player ends a turn with it. `multiple` is the stakes that it wins or
    loses at once, or 0. `win_chance` is what `win_chance()` returns, or None for no score.
    """

    rules: Rules
    opponents: int
    combination: Combination
    multiple: int
    chance: Fraction
    win_chance: Fraction | None

    def explain(self, lang: str = "en") -> str:
        made, chance = self.combination.explain(lang), format_percent(self.chance, lang)
        if self.win_chance is None:
            return sentences.say(lang, "odds_no_score", chance=chance)
        return sentences.say(
            lang,
            "odds_bank" if self.rules.banked else "odds_pot",
            made=made,
            chance=chance,
            win=format_percent(self.win_chance, lang),
            opponents=sentences.count(lang, "opponent", self.opponents),
        )


@dataclass(frozen=True)
class OddsTable(Record):
    """A rule set's odds, best combination first. `banker_edge` is None without a banker."""

    rules: Rules
    opponents: int
    rows: tuple[Odds, ...]
    banker_edge: Fraction | None

    def explain(self, lang: str = "en") -> str:
        """Say whom the rules favour."""
        rules = RulesName(self.rules.name).explain(lang)
        if not self.banker_edge:
            return sentences.say(lang, "fair", rules=rules)
        phrase = "banker_edge" if self.banker_edge > 0 else "players_edge"
        edge = format_percent(abs(self.banker_edge), lang)
        return sentences.say(lang, phrase, rules=rules, edge=edge)


def win_chance(throw: ThrowLike, opponents: int = 1, rules: Rules | str = "one-throw") -> Fraction:
    """Return the chance that a throw wins against opponents who have yet to throw.

    For a pot, the rethrows of ties are played out. Under banked rules the throw is the banker's,
    and it must beat every opponent: a push is not a win.
    """
    # Only a throw that does not score has no chance, and `throw_odds` refuses that.
    return cast(Fraction, throw_odds(throw, opponents, rules).win_chance)


def throw_odds(throw: ThrowLike, opponents: int = 1, rules: Rules | str = "one-throw") -> Odds:
    """Return a throw's `win_chance` with how rare it is, as a result that explains itself."""
    rules, thrown = read_rules(rules), read_throw(throw, "throw")
    made = rules.score(thrown)
    if made is NO_SCORE:
        raise CeeloError(
            "has_no_chances", argument="throw", given=str(thrown), rules=RulesName(rules.name)
        )
    return odds_of(made, read_opponents(opponents), rules, turn_chances(rules))


def odds_table(rules: Rules | str = "one-throw", opponents: int = 1) -> OddsTable:
    rules, opponents = read_rules(rules), read_opponents(opponents)
    turn = turn_chances(rules)
    rows = tuple(odds_of(made, opponents, rules, turn) for made in turn)
    return OddsTable(rules, opponents, rows, banker_edge(rules) if rules.banked else None)


def banker_edge(rules: Rules | str = "bank") -> Fraction:
    """Return the banker's mean gain for each chip staked, where every debt can be paid."""
    rules = read_rules(rules)
    if not rules.banked:
        raise CeeloError("no_banker", argument="rules", rules=RulesName(rules.name))
    scoring, turn = scoring_of(rules), turn_chances(rules)
    return -Fraction(
        sum(
            turn[banker] * turn[player] * scoring.against_bank(banker, player)
            for banker in turn
            for player in turn
        )
    )


def turn_chances(rules: Rules, misses: int = 0) -> dict[Combination, Fraction]:
    """Return the chance of each combination that a turn can end with, best first."""
    scoring = scoring_of(rules)
    miss = 1 - Fraction(scoring.scoring_ways, WAYS.total())
    never = Fraction(0) if rules.max_throws is None else miss ** (rules.max_throws - misses)
    each_way = (1 - never) / scoring.scoring_ways
    turn = {made: never if made is NO_SCORE else each_way * WAYS[made] for made in scoring.ranks}
    return {made: chance for made, chance in turn.items() if chance}


def chance_to_win(
    made: Combination, opponents: int, rules: Rules, turn: dict[Combination, Fraction]
) -> Fraction:
    scoring = scoring_of(rules)
    if rules.banked:
        beaten = sum(turn[other] for other in turn if scoring.against_bank(made, other) < 0)
        return Fraction(beaten) ** opponents
    below = sum(turn[other] for other in turn if scoring.ranks[other] < scoring.ranks[made])
    # Nobody may do better, and a tie with k others is then won once in k + 1, by symmetry.
    # The binomial sum over k has this closed form.
    players, level = opponents + 1, turn[made]
    return ((below + level) ** players - Fraction(below) ** players) / (players * level)


def odds_of(
    made: Combination, opponents: int, rules: Rules, turn: dict[Combination, Fraction]
) -> Odds:
    wins = None if made is NO_SCORE else chance_to_win(made, opponents, rules, turn)
    return Odds(rules, opponents, made, scoring_of(rules).multiples[made], turn[made], wins)


def read_opponents(given: object) -> int:
    return whole_number(given, 1, MAX_OPPONENTS, "opponents", argument="opponents")
