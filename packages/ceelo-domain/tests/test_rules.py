import dataclasses
import json
from fractions import Fraction

import pytest

from ceelo_domain import RULE_SETS, Case, Rules, RulesError, Table, banker_edge, judge, win_chance

STREET, BANK, CHINCHIRORIN = (RULE_SETS[name] for name in ("street", "bank", "chinchirorin"))


def test_triplets_above_456_change_the_verdict_the_words_and_the_odds():
    house = STREET.derive(ranking=[Case.TRIPLET, "456", "doublet", "1-2-3"])
    assert judge(["456", "111"], house).explain() == "Player 2 wins with a triple 1 against 4-5-6"
    assert "best first: triplets, 4-5-6, points, 1-2-3" in house.explain()
    assert win_chance("456", rules=house) == Fraction(99, 108)
    assert judge(["456", "111"], STREET).winners == (0,)


def test_one_combination_can_leave_its_family():
    house = STREET.derive(ranking=["4-5-6", "triplet", "point", "1-2-3", "6-6-6"])
    assert judge(["666", "123"], house).winners == (1,)
    assert judge(["555", "226"], house).winners == (0,)


def test_other_multiples_change_the_payouts_and_the_edge(play):
    house = BANK.derive(multiples={"4-5-6": 2})
    table = Table(["Ana", "Bo"], house)
    play(table, 10, "456")
    assert [player.chips for player in table.players] == [120, 80]
    assert banker_edge(house) == Fraction(4, 81)


def test_a_multiple_of_zero_sends_a_combination_to_the_ranking():
    assert judge(["226", "456"], BANK.derive(multiples={"point-6": 0})).winners == (1,)


def test_a_player_who_runs_out_of_throws_ranks_last_unless_placed(play):
    table = Table(["Ana", "Bo"], STREET.derive(max_throws=2))
    play(table, 10, 10, "135", "246", "123")
    assert table.history[0].verdict.winners == (1,)
    placed = table.rules.derive(ranking=["4-5-6", "triplet", "point", "no-score", "1-2-3"])
    assert judge(["246", "123"], placed).winners == (0,)


def test_leaving_the_bank_out_leaves_its_multiples_out():
    assert BANK.derive("street", banked=False) == STREET


def test_rules_are_values():
    assert dataclasses.replace(CHINCHIRORIN, max_throws=2) == CHINCHIRORIN.derive(
        "chinchirorin", max_throws=2
    )
    assert Rules.named(" One_Throw ") is RULE_SETS["one-throw"]


def test_rules_survive_json(rules):
    assert Rules.from_json(json.dumps(rules.to_dict())) == rules


def test_a_file_may_give_a_base_and_what_differs():
    text = b'\xef\xbb\xbf{"base": "chinchirorin", "max_throws": null, "multiples": {"111": 10}}'
    assert Rules.from_json(text) == CHINCHIRORIN.derive(max_throws=None, multiples={"1-1-1": 10})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{}", "expected the key 'base' or the key 'ranking'"),
        ('{"base": "bank", "payouts": 1}', "unknown key 'payouts'"),
        ('{"base": "casino"}', "unknown rules 'casino'"),
        ("base = bank", "line 1, column 1"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(text, cause):
    with pytest.raises(RulesError, match=cause):
        Rules.from_json(text)


@pytest.mark.parametrize(
    ("base", "change", "cause"),
    [
        (STREET, {"ranking": ["4-5-6"]}, "cannot break a tie"),
        (STREET, {"ranking": ["4-5-6", "no-score"]}, "cannot break a tie"),
        (STREET, {"ranking": ["point", "doublet"]}, "'doublet' is listed twice"),
        (STREET, {"ranking": ["point", "flush"]}, "unknown combination 'flush'"),
        (STREET, {"ranking": "point"}, "not 'point'"),
        (STREET, {"max_throws": 0}, "1 to 20 throws"),
        (STREET, {"max_throws": 21}, "1 to 20 throws"),
        (STREET, {"banked": "yes"}, "true or false"),
        (STREET, {"name": ""}, "not a name"),
        (STREET, {"multiples": {"4-5-6": 2}}, "only a banker pays"),
        (BANK, {"multiples": {"straight": 2}}, "does not score"),
        (BANK, {"multiples": {"triplet": 1.5}}, "not 1.5"),
        (BANK, {"multiples": {"triplet": 1001}}, "-1000 to 1000"),
        (BANK, {"multiples": ["triplet"]}, "a multiple for each"),
    ],
)
def test_a_rule_that_cannot_be_played_is_refused(base, change, cause):
    with pytest.raises(RulesError, match=cause) as refusal:
        base.derive(**change)
    assert refusal.value.argument in change


def test_a_throw_scores_only_if_the_rules_rank_it():
    assert Rules.named("one-throw").score("2-3-4").name == "2-3-4"
    assert Rules.named("street").score((2, 3, 4)).name == "no-score"


@pytest.mark.parametrize(
    ("ties", "multiple", "clause", "edge"),
    [
        # Each of the points 2 to 5 ends 15 turns in 108, so both make the same one 25 times in 324.
        ("push", 0, "Player 2 pushes with a point of 4", Fraction(8, 324)),
        ("banker", -1, "Player 2 ties with a point of 4, and the banker wins the tie", Fraction(8 + 25, 324)),
        ("player", 1, "Player 2 ties with a point of 4, and wins the tie", Fraction(8 - 25, 324)),
    ],
)  # fmt: skip
def test_a_house_rule_says_who_takes_a_tie_against_the_banker(ties, multiple, clause, edge):
    house = Rules.from_json(f'{{"base": "bank", "ties": "{ties}"}}')
    verdict = judge(["224", "554"], house)
    assert verdict.multiples == (0, multiple)
    assert verdict.explain().endswith(clause)
    assert banker_edge(house) == edge
    assert ("tie" in house.explain()) == bool(multiple)
    assert Table.from_json(Table(["Ana", "Bo"], house).to_json()).rules == house


def test_a_rule_for_ties_needs_a_banker_and_goes_when_the_banker_does():
    with pytest.raises(RulesError, match="without a banker"):
        Rules.named("street").derive(ties="banker")
    with pytest.raises(RulesError, match="expected one of push, banker, player"):
        Rules.named("bank").derive(ties="house")
    assert Rules.named("bank").derive(ties="banker").derive(banked=False).ties == "push"
