from itertools import count

import pytest

import poker_domain as poker

STAKES = poker.Stakes(blinds=(50, 100))
LARGE_WORK = {
    "equity": lambda: poker.equity(["AsKs", "random"], trials=10**9, threads=2),
    "grid": lambda: poker.grid("QQ+", trials=10**9),
    "range": lambda: poker.Range("AA**,KK**,QQ**,JJ**", "omaha"),
    "icm": lambda: poker.icm(range(1, 40), [3, 2, 1], trials=10**7),
}


def at_third_look():
    looks = count(1)
    return lambda: next(looks) >= 3


@pytest.mark.parametrize("work", LARGE_WORK)
def test_large_work_stops_when_asked_and_later_work_does_not(work):
    with pytest.raises(poker.StoppedError), poker.stop_when(at_third_look()):
        LARGE_WORK[work]()
    assert poker.equity(["AsKs", "random"], trials=10).total == 10


@pytest.mark.usefixtures("native")
def test_a_chart_stops_for_its_own_reason_or_its_callers():
    with pytest.raises(poker.StoppedError):
        poker.push_fold([1000] * 9, STAKES, should_stop=at_third_look())
    with pytest.raises(poker.StoppedError), poker.stop_when(at_third_look()):
        poker.push_fold([1000] * 9, STAKES, should_stop=lambda: False)
