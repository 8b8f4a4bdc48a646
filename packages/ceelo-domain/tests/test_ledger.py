import pickle
from collections import Counter

from hypothesis import example, given
from hypothesis import strategies as st

from ceelo_domain import LedgerEntry, Table
from ceelo_domain.ledger import settled


def ledger_with(nets):
    nets = [*nets, -sum(nets)]
    return settled(LedgerEntry(f"P{seat}", 999, 999 + net, net) for seat, net in enumerate(nets))


def fewest_payments(nets):
    """Try every way to pass the first player's balance on to another."""
    first, *rest = [net for net in nets if net] or [0]
    passed = ([*rest[:at], net + first, *rest[at + 1 :]] for at, net in enumerate(rest))
    return min((1 + fewest_payments(nets) for nets in passed), default=0)


def test_the_ledger_keeps_those_who_left_and_settles_the_night(play):
    table = Table(["Ana", "Bo", "Cy"])
    play(table, 30, 30, 30, "456", "123", "123")
    table.leave("Bo")
    table.add_chips("Cy", 50)
    table.join("Di", chips=200)
    ledger = table.ledger()
    assert ledger.explain().splitlines() == [
        "Ana is up 60 chips: bought 100, has 160",
        "Bo is down 30 chips: bought 100, has 70",
        "Cy is down 30 chips: bought 150, has 120",
        "Di is even: bought 200, has 200",
        "Bo pays Ana 30 chips",
        "Cy pays Ana 30 chips",
    ]
    assert ledger.to_dict()["payments"][0] == {"payer": "Bo", "payee": "Ana", "amount": 30}
    assert {pickle.loads(pickle.dumps(ledger))} == {ledger}


@given(st.lists(st.integers(-30, 30), max_size=25))
def test_the_payments_settle_everyone(nets):
    ledger, received = ledger_with(nets), Counter()
    for payment in ledger.payments:
        assert payment.amount > 0
        received.update({payment.payee: payment.amount, payment.payer: -payment.amount})
    assert all(received[entry.name] == entry.net for entry in ledger.entries)
    assert len(ledger.payments) <= len(nets)


@given(st.lists(st.integers(-9, 9), max_size=6))
@example([7, 6, -5, -2, -3])
def test_a_small_table_settles_in_the_fewest_payments(nets):
    ledger = ledger_with(nets)
    assert len(ledger.payments) == fewest_payments([entry.net for entry in ledger.entries])


def test_a_night_that_poker_also_settles_takes_six_payments():
    assert len(ledger_with([25, -10, 20, 15, -10, 35, -45, 30]).payments) == 6


def test_the_csv_suits_the_readers_spreadsheet_and_holds_no_formula(play):
    table = Table(["=1+1", "＠Zoé"])
    play(table, 30, 30, "456", "123")
    assert table.ledger().to_csv("fr").decode().splitlines() == [
        "\ufeffJoueur;Achetés;Jetons;Gain;Paie à",
        "'=1+1;100;130;30;",
        "'＠Zoé;100;70;-30;'=1+1: 30",
    ]
    assert Table(["Ana"]).ledger().to_csv() == b"Player,Bought,Chips,Gain,Pays\nAna,100,100,0,\n"
