import pickle
from decimal import Decimal
from fractions import Fraction
from functools import reduce

import pytest

import ceelo_domain as ceelo
from ceelo_domain import CeeloError, Rules, Table, Throw

PAIR = ["Ana", "Bo"]
BANK = Rules.named("bank")


class TwoLines:
    def __repr__(self):
        return "two\nlines\x1b"


NONSENSE = [
    float("nan"),
    float("inf"),
    -1.5,
    Decimal("sNaN"),
    Fraction(-(10**5000), 3),
    "x\n\x1b" * 100_000,
    "\ud800",
    b"\xff",
    [[10**5000]] * 20_000,
    {10**5000: None},
    reduce(lambda inner, _: [inner], range(5000), []),
    TwoLines(),
]

ENTRY_POINTS = {
    "die": lambda value: Throw(1, 2, value),
    "parse": Throw.parse,
    "roll": Throw.roll,
    "compare_throws": Throw(1, 2, 3).compare_throws,
    "on_same_case": Throw(1, 2, 3).on_same_case,
    "throws": ceelo.judge,
    "throw": lambda value: ceelo.judge(["226", value]),
    "rules": lambda value: ceelo.judge(["226", "662"], value),
    "names": lambda value: ceelo.judge(["226", "662"], names=value),
    "name_of": ceelo.judge(["226", "662"]).name_of,
    "lang": ceelo.judge(["226", "662"]).explain,
    "win_chance": ceelo.win_chance,
    "opponents": lambda value: ceelo.odds_table(opponents=value),
    "banker_edge": ceelo.banker_edge,
    "format_percent": ceelo.format_percent,
    "rules_name": BANK.derive,
    "ranking": lambda value: BANK.derive(ranking=value),
    "combination": lambda value: BANK.derive(ranking=["point", value]),
    "max_throws": lambda value: BANK.derive(max_throws=value),
    "banked": lambda value: BANK.derive(banked=value),
    "multiples": lambda value: BANK.derive(multiples=value),
    "multiple": lambda value: BANK.derive(multiples={"point": value}),
    "rules_file": Rules.from_json,
    "players": Table,
    "name": lambda value: Table(["Ana", value]),
    "chips": lambda value: Table(PAIR, chips=value),
    "computers": lambda value: Table(PAIR, computers=value),
    "player": lambda value: Table(PAIR).stake(value, 1),
    "stake": lambda value: Table(PAIR).stake("Ana", value),
    "saved_table": Table.from_json,
}


@pytest.mark.parametrize("call", ENTRY_POINTS.values(), ids=ENTRY_POINTS)
def test_nonsense_gets_one_short_printable_line_in_each_language(call):
    for value in [*NONSENSE, 10**5000, -(10**5000)]:
        with pytest.raises(CeeloError) as refusal:
            call(value)
        error = pickle.loads(pickle.dumps(refusal.value))
        assert (type(error), error.to_dict()) == (refusal.type, refusal.value.to_dict())
        for lang in ("en", "es", "fr"):
            assert error.explain(lang).replace("\N{NO-BREAK SPACE}", " ").isprintable()
            assert len(error.explain(lang)) < 300


@pytest.mark.parametrize("lang", ["de", "", None])
def test_an_unknown_language_is_refused_by_everything_that_explains(lang):
    table = Table(PAIR)
    results = [Throw(1, 2, 3), BANK, ceelo.odds_table(), table.turn, *table.step()]
    for result in [*results, table.players[0], CeeloError("missing")]:
        with pytest.raises(CeeloError, match="expected one of en, es, fr"):
            result.explain(lang)
