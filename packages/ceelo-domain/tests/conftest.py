import pytest

from ceelo_domain import RULE_SETS, Rules

HOUSE_RULES = [
    Rules.named("street").derive(
        "triplets-first", ranking=["triplet", "4-5-6", "point", "1-2-3"], max_throws=2
    ),
    Rules.named("chinchirorin").derive(
        "steep", max_throws=2, multiples={"4-5-6": 4, "point-6": 1, "1-2-3": -3}, ties="banker"
    ),
]


@pytest.fixture(params=[*RULE_SETS.values(), *HOUSE_RULES], ids=str)
def rules(request):
    """Each rule set, and two house rules."""
    return request.param


@pytest.fixture
def play():
    """Act for whoever's turn it is: a number is a stake, and text is a throw."""

    def steps(table, *moves):
        events = []
        for move in moves:
            act = table.stake if isinstance(move, int) else table.throw
            events += act(table.turn.player, move)
        return events

    return steps
