import copy
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from ceelo_domain import RULE_SETS, CeeloError, Table, Throw

DICE = st.tuples(*[st.integers(1, 6)] * 3)
RULES = [
    *RULE_SETS.values(),
    RULE_SETS["street"].derive(max_throws=2),
    RULE_SETS["bank"].derive(max_throws=1, multiples={"point": 7, "1-2-3": -9}, ties="player"),
]


class Evening(RuleBasedStateMachine):
    """Plays one table, and a twin that is never saved nor sent an illegal step."""

    @initialize(
        rules=st.sampled_from(RULES), chips=st.lists(st.integers(1, 30), min_size=2, max_size=5)
    )
    def sit_down(self, rules, chips):
        self.table = Table(list("ABCDE"[: len(chips)]), rules, chips=chips, seed=sum(chips))
        self.twin = copy.deepcopy(self.table)
        self.held = Counter(dict(enumerate(chips)))

    def both(self, action, *arguments):
        events = getattr(self.table, action)(*arguments)
        assert events == getattr(self.twin, action)(*arguments)
        for event in events:
            assert event.explain("fr")
            if event.kind in ("payout", "join", "add_chips"):
                self.held[event.player] += event.chips
            elif event.kind == "leave":
                self.held[event.player] -= event.chips

    @precondition(lambda self: self.table.turn)
    @rule(moves=st.lists(st.tuples(st.integers(1, 30), st.none() | DICE), min_size=1, max_size=8))
    def legal_steps(self, moves):
        for stake, dice in moves:
            if (turn := self.table.turn) is None:
                return
            if turn.action == "stake":
                self.both("stake", turn.name, min(stake, turn.max_stake))
            else:
                self.both("throw", turn.player, dice)

    @rule(player=st.integers(-1, 5), stake=st.integers(-1, 200))
    def any_stake(self, player, stake):
        turn = self.table.turn
        if turn and turn.player == player and 1 <= stake <= (turn.max_stake or 0):
            self.both("stake", player, stake)
        else:
            with pytest.raises(CeeloError):
                self.table.stake(player, stake)

    @rule(player=st.integers(-1, 5), dice=st.sampled_from([None, "111", "123", "127", "11"]))
    def any_throw(self, player, dice):
        turn = self.table.turn
        if turn and (turn.player, turn.action) == (player, "throw") and dice not in ("127", "11"):
            self.both("throw", player, dice)
        else:
            with pytest.raises(CeeloError):
                self.table.throw(player, dice)

    @rule(name=st.sampled_from("ABCDEF"), chips=st.integers(1, 30), stays=st.booleans())
    def come_buy_or_go(self, name, chips, stays):
        if not any(player.name == name and not player.left for player in self.table.players):
            self.both("join", name, chips)
        elif stays:
            self.both("add_chips", name, chips)
        else:
            self.both("leave", name)

    @rule(name=st.sampled_from("ABCDEF"), verb=st.sampled_from(["sit_out", "sit_in", "rejoin"]))
    def rest_or_come_back(self, name, verb):
        try:
            getattr(self.table.copy(), verb)(name)
        except CeeloError:
            return
        self.both(verb, name)

    @rule(rules=st.sampled_from(RULES))
    def change_the_rules(self, rules):
        self.both("change", rules)

    @rule()
    def save_and_load(self):
        self.table = Table.from_json(self.table.to_json())

    @invariant()
    def no_chip_is_made_or_lost(self):
        for player in self.table.players:
            assert player.chips + player.waiting_chips == self.held[player.seat]
            assert player.chips >= 0
        assert sum(entry.net for entry in self.table.ledger().entries) == 0

    @invariant()
    def saves_and_refusals_leave_no_trace(self):
        assert self.table.to_dict() == self.twin.to_dict()
        assert Table.from_json(self.twin.to_json()).turn == self.twin.turn


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=60, stateful_step_count=30)


@given(DICE)
def test_a_throws_text_reads_back_as_the_same_dice(dice):
    assert Throw.parse(str(Throw(*dice))).dice == dice
