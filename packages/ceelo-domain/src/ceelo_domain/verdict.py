"""Who won a set of throws, and why."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from ceelo_domain import sentences
from ceelo_domain.checks import distinct_names, read_list, whole_number
from ceelo_domain.combinations import NO_SCORE, Combination
from ceelo_domain.errors import CeeloError
from ceelo_domain.limits import MAX_JUDGED_THROWS
from ceelo_domain.record import Record
from ceelo_domain.rules import Rules, RulesName, read_rules, scoring_of
from ceelo_domain.throw import Throw, ThrowLike, read_throw


@dataclass(frozen=True)
class Verdict(Record):
    """The outcome of a set of throws. At a table, a player who did not throw has None.

    For a pot, `winners` holds the best throw, or the leaders who must `rethrow`. With a banker, it
    holds the players who beat the bank; failing those the banker, unless every stake is a push.
    `multiples` then gives the stakes that each player wins or loses, and 0 for the banker.
    """

    rules: Rules
    names: tuple[str, ...] | None
    throws: tuple[Throw | None, ...]
    combinations: tuple[Combination | None, ...]
    winners: tuple[int, ...]
    rethrow: bool
    banker: int | None
    multiples: tuple[int, ...]

    def explain(self, lang: str = "en") -> str:
        return explain_pot(self, lang) if self.banker is None else explain_bank(self, lang)

    def name_of(self, player: int, lang: str = "en") -> str:
        """Return a player's name, or "Player 1" and so on where none was given."""
        seat = whole_number(player, 0, len(self.throws) - 1, "number", argument="player")
        numbered = sentences.say(lang, "player", number=seat + 1)
        return self.names[seat] if self.names else numbered


def explain_pot(verdict: Verdict, lang: str) -> str:
    made = {seat: made for seat, made in enumerate(verdict.combinations) if made}
    names = sentences.join(lang, [verdict.name_of(seat, lang) for seat in verdict.winners])
    best = made.pop(verdict.winners[0]).explain(lang)
    if verdict.rethrow:
        return sentences.say(lang, "tie", names=names, made=best)
    second = max(made.values(), key=scoring_of(verdict.rules).ranks.__getitem__)
    return sentences.say(lang, "win", name=names, made=best, beaten=second.explain(lang))


def explain_bank(verdict: Verdict, lang: str, unpaid: Collection[int] = ()) -> str:
    """Say how each player fared. The multiple is left out for the `unpaid` seats."""
    made = {seat: made for seat, made in enumerate(verdict.combinations) if made}
    banker = verdict.banker or 0

    def clause(role: str, seat: int, multiple: int, paid: bool) -> str:
        verb = "wins" if multiple > 0 else "loses" if multiple < 0 else "level"
        count = abs(multiple)
        times = sentences.say(lang, "times", count=count) if paid and count > 1 else ""
        name, combination = verdict.name_of(seat, lang), made[seat].explain(lang)
        return sentences.say(lang, f"{role}_{verb}", name=name, times=times, made=combination)

    at_once = scoring_of(verdict.rules).multiples[made[banker]]
    clauses = [clause("banker", banker, at_once, not unpaid)]
    for seat in () if at_once else sorted(made.keys() - {banker}):
        role = "tied" if made[seat] == made[banker] and verdict.multiples[seat] else "player"
        clauses.append(clause(role, seat, verdict.multiples[seat], seat not in unpaid))
    return sentences.say(lang, "semicolon").join(clauses)


def judge(
    throws: Iterable[ThrowLike],
    rules: Rules | str = "one-throw",
    names: Iterable[str] | None = None,
) -> Verdict:
    """Judge each player's last throw. Under banked rules the first is the banker's.

    A throw that does not score is an error where the rules would have it thrown again.
    """
    rules = read_rules(rules)
    given = read_list(throws, 2, MAX_JUDGED_THROWS, "throws", argument="throws")
    thrown = [read_throw(throw, "throws", item) for item, throw in enumerate(given)]
    players = None
    if names is not None:
        one_each = read_list(names, len(thrown), len(thrown), "names", argument="names")
        players = distinct_names(one_each, "names")

    scoring = scoring_of(rules)
    settled_by_banker = scoring.multiples[scoring.score(thrown[0])]
    if rules.max_throws is None:
        for item, throw in enumerate(thrown):
            if scoring.score(throw) is NO_SCORE and not (item and settled_by_banker):
                raise CeeloError(
                    "must_throw_again",
                    argument="throws",
                    item=item,
                    given=str(throw),
                    rules=RulesName(rules.name),
                )
    if rules.banked:
        return judge_bank(rules, players, thrown, 0, range(1, len(thrown)))
    return judge_pot(rules, players, thrown)


def judge_pot(
    rules: Rules, names: tuple[str, ...] | None, throws: Sequence[Throw | None]
) -> Verdict:
    scoring = scoring_of(rules)
    made = tuple(scoring.score(throw) if throw else None for throw in throws)
    best = max(filter(None, made), key=scoring.ranks.__getitem__)
    leaders = tuple(seat for seat, combination in enumerate(made) if combination == best)
    return Verdict(rules, names, tuple(throws), made, leaders, len(leaders) > 1, None, ())


def judge_bank(
    rules: Rules,
    names: tuple[str, ...] | None,
    throws: Sequence[Throw | None],
    banker: int,
    players: Iterable[int],
) -> Verdict:
    scoring = scoring_of(rules)
    made = tuple(scoring.score(throw) if throw else None for throw in throws)
    multiples = [0] * len(throws)
    for seat in players:
        # Players have not thrown where the banker settles at once, and their score is ignored.
        multiples[seat] = scoring.against_bank(made[banker] or NO_SCORE, made[seat] or NO_SCORE)
    winners = tuple(seat for seat, multiple in enumerate(multiples) if multiple > 0)
    if not winners and any(multiples):
        winners = (banker,)
    return Verdict(rules, names, tuple(throws), made, winners, False, banker, tuple(multiples))
