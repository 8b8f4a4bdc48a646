import json

from ceelo_domain import Table


def test_a_view_keeps_the_moment_at_which_it_was_taken():
    table = Table(["Ana", "Bo"])
    table.stake("Ana", 10)
    table.stake("Bo", 10)
    table.throw("Ana", "2-2-6")
    view = table.view()
    table.throw("Bo", "2-2-3")
    assert (view.turn.name, view.pot, view.last_round) == ("Bo", 20, None)
    assert view.to_dict()["throws"] == ["2-2-6", None]
    assert table.view().last_round.gains == (10, -10)
    assert table.view().explain().splitlines()[0] == table.history[-1].explain()


def test_a_view_tells_nothing_of_the_seed():
    views = {json.dumps(Table(["Ana", "Bo"], seed=seed).view().to_dict()) for seed in (1, 2, None)}
    assert len(views) == 1
