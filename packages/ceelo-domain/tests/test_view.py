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


def test_two_tables_ledgers_add_up_by_name_and_settle_as_one():
    def ledger(winner, loser):
        table = Table([winner, loser])
        table.stake(winner, 10)
        table.stake(loser, 10)
        table.throw(winner, "2-2-6")
        table.throw(loser, "2-2-3")
        return table.ledger()

    night = ledger("Ana", "Bo").plus(ledger("Bo", "Cy"))
    assert [(entry.bought_in, entry.net) for entry in night.entries] == [
        (100, 10),
        (200, 0),
        (100, -10),
    ]
    assert [payment.explain() for payment in night.payments] == ["Cy pays Ana 10 chips"]
