import pytest

from poker_domain import (
    History,
    Stakes,
    StoppedError,
    Table,
    odds_by_street,
    review,
    stop_when,
)
from poker_domain.play.estimates import equities

NAMES = ["Ana", "Bo", "Cy", "Di"]


def all_in(seed, runs=1, **game):
    """Four unequal stacks go all in, and so make three pots."""
    table = Table(Stakes(blinds=(1, 2)), seed=seed, runs=runs, **game)
    for at, name in enumerate(NAMES, 1):
        table.join(name, 50 * at)
    table.deal()
    while turn := table.turn:
        table.act(turn.name, "all in" if turn.max_raise_to else "call")
    return table


@pytest.mark.parametrize("game", [{"wild": "2"}, {"variant": "omaha", "runs": 2}])
def test_the_table_the_replays_and_every_review_share_their_equities(monkeypatch, game):
    asked, equity = [], equities.equity

    def counted(hands, **options):
        odds = equity(hands, **options)
        asked.append((frozenset(map(tuple, hands)), repr(options)))
        return odds

    monkeypatch.setattr(equities, "equity", counted)
    table = all_in(901, **game)
    odds_by_street(table.view())
    for name in NAMES * 2:
        hand = History.from_view(table.view(name))
        assert review([hand], name).hands == 1
        assert hand.frames
    assert asked
    assert len(asked) == len(set(asked))


def test_luck_can_be_stopped_and_is_then_not_taken_for_none():
    hand = History.from_view(all_in(902, wild="2").view())
    with pytest.raises(StoppedError), stop_when(lambda: True):
        review([hand], "Ana")
    assert hand.all_in_street == "preflop"
