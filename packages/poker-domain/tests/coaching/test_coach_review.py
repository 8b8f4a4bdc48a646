"""The coach over a store: what it reports, what it keeps, and what it never shows again."""

import json
import pickle
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from poker_domain import (
    ArgumentError,
    Filters,
    HistoryFile,
    StartingRanges,
    StoppedError,
    Store,
    StoreError,
    coach,
    coach_hand,
    coach_review,
    read_histories,
)
from poker_domain.coaching import gradebook
from poker_domain.tracker.store import database

NUTS, NOTHING = "Ah Kh", "4c 3d"
TOURNAMENT = "Tournament #7, $1+$0 USD Hold'em No Limit - Level I (1/2)"
NARROW = StartingRanges().with_player("Bo", "QQ,JJ,99").with_player("Ana", "AKs,TT")


def river(number, cards=NUTS, move="folds", game="Hold'em No Limit ($1/$2 USD)"):
    """Ana checks to the river, and then faces Bo's all-in of 18 into 44."""
    calls = move != "folds"
    text = f"""\
PokerStars Hand #{number}:  {game} - 2024/03/01 20:{number % 60:02}:00 ET
Table 'Vesta' 2-max Seat #2 is the button
Seat 1: Ana ($40 in chips)
Seat 2: Bo ($40 in chips)
Bo: posts small blind $1
Ana: posts big blind $2
*** HOLE CARDS ***
Dealt to Ana [{cards}]
Bo: raises $20 to $22
Ana: calls $20
*** FLOP *** [Qh Jh 7s]
Ana: checks
Bo: checks
*** TURN *** [Qh Jh 7s] [8d]
Ana: checks
Bo: checks
*** RIVER *** [Qh Jh 7s 8d] [Th]
Ana: checks
Bo: bets $18 and is all-in
Ana: {move}
"""
    if calls:
        text += "*** SHOW DOWN ***\nBo: shows [Qs Qd]\nAna: mucks hand\n"
    else:
        text += "Uncalled bet ($18) returned to Bo\n"
    pot = 80 if calls else 44
    text += f"Bo collected ${pot} from pot\n*** SUMMARY ***\nTotal pot ${pot} | Rake $0\n\n\n"
    return text.replace(" $", " ").replace("($", "(") if game == TOURNAMENT else text


def folded(number, game="Hold'em No Limit ($1/$2 USD)", cards="7c 2d"):
    """Ana folds her small blind, too deep for any grade."""
    return f"""\
PokerStars Hand #{number}:  {game} - 2024/03/02 20:00:00 ET
Table 'Vesta' 2-max Seat #1 is the button
Seat 1: Ana ($200 in chips)
Seat 2: Bo ($200 in chips)
Ana: posts small blind $1
Bo: posts big blind $2
*** HOLE CARDS ***
Dealt to Ana [{cards}]
Ana: folds
Uncalled bet ($1) returned to Bo
Bo collected $2 from pot
*** SUMMARY ***
Total pot $2 | Rake $0


"""


HANDS = river(1) + river(2, NOTHING, "calls $18 and is all-in") + river(3) + folded(4)


def add(store, text, name="hands.txt"):
    store.add([HistoryFile(name, read_histories(text.encode(), name), name, str(hash(text)))])


def report_of(store, player=None, filters=None, **options):
    return coach_review(store, player, filters, **{"ranges": NARROW} | options)


def leaks_in(report):
    return {leak.name: leak for leak in report.leaks}


@pytest.fixture(autouse=True)
def coached(monkeypatch):
    """The numbers of the hands that were graded. Like hands share one solve."""
    numbers = []

    def spy(hand, seat, prizes, *, known={}, **terms):  # noqa: B006
        numbers.append(hand.id)
        alike = hand.source.partition("\n")[2], seat, prizes, *terms.values()
        if alike not in known:
            known[alike] = coach(hand, seat, prizes, **terms)
        return known[alike]

    monkeypatch.setattr(gradebook, "coach", spy)
    return numbers


@pytest.fixture
def opened(tmp_path):
    def open_store(mode="rwc"):
        return Store(sqlite3.connect(f"{(tmp_path / 'hands.db').as_uri()}?mode={mode}", uri=True))

    return open_store


@pytest.fixture
def store(opened):
    with opened() as store:
        add(store, HANDS)
        yield store


def test_the_report_adds_up_the_grades_of_each_hand(store):
    report = report_of(store, count=100)
    grades = [g for each in store.hands() for g in coach(each.history, ranges=NARROW).grades]
    mistakes = sorted([g for g in grades if g.is_mistake], key=lambda g: -g.loss)
    assert (report.hands, report.pending, report.choices) == (4, 0, len(grades))
    assert report.graded == sum(g.loss is not None for g in grades)
    assert report.graded + sum(report.ungraded.values()) == report.choices
    assert report.ungraded["deep-preflop"] == sum(g.cause == "deep-preflop" for g in grades) > 0
    assert [choice.grade for choice in report.costliest] == mistakes
    assert report.mistakes == len(mistakes) == sum(leak.count for leak in report.leaks)
    assert report.loss == pytest.approx(sum(g.loss for g in mistakes))
    assert f"{report.graded} of {report.choices}" in report.explain()


@pytest.mark.usefixtures("native")
def test_a_leak_has_its_count_its_chances_its_cost_and_its_hands(store):
    leaks = leaks_in(report_of(store))
    folds, calls = leaks["river-folds"], leaks["river-calls"]
    assert (folds.rate, calls.rate) == ((2, 3), (1, 3))
    assert (folds.loss, calls.loss) == pytest.approx((2 * 62 / 2, 18 / 2))
    assert [each.hand for each in folds.hands] == ["3", "1"]
    assert store.find(calls.hands[0].key)[calls.hands[0].key].id == "2"


def test_one_leaks_choices_come_a_page_at_a_time(store):
    [choice] = report_of(store, leak="river-folds", start=1, count=5).costliest
    assert (choice.hand.history.id, choice.leak, choice.grade.move) == ("1", "river-folds", "fold")
    assert "River, big blind. Pot: 62.00, with 18.00 to call" in choice.explain()
    assert report_of(store, leak="wide-pushes").costliest == ()


def test_a_report_is_plain_json_picklable_and_in_every_language(store):
    report = report_of(store)
    written = json.loads(json.dumps(report.to_dict()))
    assert written["ungraded"] == report.ungraded
    assert written["costliest"][0]["key"] == written["leaks"][0]["hands"][0]["key"]
    assert pickle.loads(pickle.dumps(report)) == report
    assert len({report.explain(lang) for lang in ("en", "es", "fr")}) == 3


def test_files_a_store_and_an_executor_give_the_same_report(store):
    with (
        Store.temporary(read_histories(HANDS.encode(), "hands.txt")) as files,
        ThreadPoolExecutor(2) as pool,
    ):
        assert report_of(files, executor=pool).to_dict() == report_of(store).to_dict()


def test_a_second_run_grades_only_new_hands(store, opened, coached):
    first = report_of(store)
    with opened() as again:
        assert report_of(again) == report_of(again, "Ana") == first
        add(again, river(5), "more.txt")
        assert report_of(again).hands == 5
    assert coached == ["4", "3", "2", "1", "5"]


def test_filters_choose_the_hands_that_are_graded(store, coached):
    assert report_of(store, filters=Filters(cards="43o")).hands == 1
    assert coached == ["2"]


def test_a_stopped_run_says_so_and_the_next_goes_on(store, coached):
    seen = []
    partial = report_of(store, progress=lambda *p: seen.append(p), should_stop=lambda: seen[2:])
    assert seen == [(0, 4), (1, 4), (2, 4)]
    assert (partial.done, partial.pending, partial.complete) == (2, 2, False)
    assert "partial" in partial.explain()
    assert report_of(store, kept_only=True) == partial
    assert report_of(store).complete
    assert coached == ["4", "3", "2", "1"]


@pytest.mark.usefixtures("native")
def test_a_stop_within_a_solve_is_no_failure(store):
    asked = []
    report = report_of(
        store,
        filters=Filters(cards="43o"),
        effort=3,
        should_stop=lambda: asked.append(1) or asked[1:],
    )
    assert (report.pending, report.failures) == (1, ())


def test_a_stop_does_not_wait_for_a_busy_executor(store):
    asked, release = [], threading.Event()
    with ThreadPoolExecutor(1) as pool:
        busy = pool.submit(release.wait, 20)
        report = report_of(store, executor=pool, should_stop=lambda: asked.append(1) or asked[2:])
        release.set()
    assert (report.pending, busy.result()) == (4, True)


def test_each_hand_is_saved_at_once_while_others_use_the_store(store, opened):
    def look(done, total):
        with opened() as other:
            assert report_of(other, kept_only=True).done == done
            add(other, folded(10 + done), f"{done}.txt")

    report = report_of(store, progress=look)
    assert (report.done, report.pending) == (4, 5)


@pytest.mark.parametrize(
    "other",
    [{"player": "Bo"}, {"effort": 2}, {"ranges": NARROW.with_player("Bo", "QQ")}],
)
def test_grades_hold_only_for_their_own_terms(store, other):
    report_of(store)
    assert report_of(store, **other, kept_only=True).pending == 4


@pytest.mark.parametrize(("name", "value"), [("GRADING", 0), ("ENGINE", "another")])
def test_another_coach_grades_again(store, monkeypatch, name, value):
    first = report_of(store)
    monkeypatch.setattr(gradebook, name, value)
    assert report_of(store, kept_only=True).pending == 4
    assert report_of(store) == first


def test_another_reader_grades_again(store, opened, monkeypatch):
    report_of(store)
    monkeypatch.setattr(database, "DERIVATION", "another")
    with opened() as later:
        assert report_of(later, kept_only=True).pending == 4


def test_a_better_copy_is_graded_again(opened):
    with opened() as store:
        add(store, river(1).replace("Dealt to Ana [Ah Kh]\n", ""), "observed.txt")
        assert report_of(store, "Ana").ungraded == {"unknown-cards": 5}
        add(store, river(1))
        assert report_of(store, "Ana", kept_only=True).pending == 1
        assert "river-folds" in leaks_in(report_of(store, "Ana"))


def test_prizes_apply_to_tournament_hands_alone(store):
    assert "not used" in report_of(store, prizes=[65, 35]).notes()[0]
    add(store, river(5, game=TOURNAMENT), "tournament.txt")
    assert "in chips" in report_of(store).notes()[0]
    assert report_of(store, prizes=[65, 35], kept_only=True).pending == 1
    assert "by the prizes" in report_of(store, prizes=[65, 35]).notes()[0]
    assert report_of(store, prizes=[50, 50]).ungraded["equal-prizes"] == 5


def test_unfinished_hands_are_left_out(store):
    add(store, folded(5).partition("*** HOLE")[0] + "Hand cancelled\n*** SUMMARY ***\n", "void.txt")
    assert report_of(store).hands == store.review().hands == 4
    with pytest.raises(ArgumentError, match="no finished hand"):
        coach_hand(store, *store.find("5"))


@pytest.mark.usefixtures("native")
def test_a_rate_needs_a_hundred_hands_of_one_game(store):
    assert report_of(store).loss_per_100 is None
    add(store, "".join([*map(river, range(5, 15)), *map(folded, range(15, 101))]), "more.txt")
    report = report_of(store)
    assert report.loss_per_100 == pytest.approx(report.loss)
    assert "per 100 hands" in report.explain_loss()
    add(store, folded(101, "Omaha Pot Limit ($1/$2 USD)", "7c 2d 3h 9s"), "omaha.txt")
    assert report_of(store).loss_per_100 is None


def test_a_hand_that_fails_is_named_and_tried_again(store, monkeypatch):
    working = gradebook.coach
    monkeypatch.setattr(
        gradebook,
        "coach",
        lambda hand, *a, **k: 1 / 0 if hand.id == "2" else working(hand, *a, **k),
    )
    report = report_of(store)
    assert (report.done, report.pending, len(report.failures)) == (3, 0, 1)
    assert "hand 2, which is left out: ZeroDivisionError" in report.explain()
    assert report_of(store, kept_only=True) == report
    assert replace(report, failures=report.failures * 21).notes()[-1].endswith("21")
    monkeypatch.setattr(gradebook, "coach", working)
    assert report_of(store).done == 4


def test_a_store_that_cannot_be_written_gives_its_report_and_says_so(store, opened):
    with opened("ro") as read_only:
        report = report_of(read_only)
    assert "not kept" in report.notes()[0]
    assert report_of(store, kept_only=True).pending == 4
    assert replace(report, unsaved=None) == report_of(store)


@pytest.mark.usefixtures("native")
def test_one_hands_grades_come_back_whole_and_count_as_kept(store, coached):
    [(key, hand)] = store.find("1").items()
    assert coach_hand(store, key, ranges=NARROW, kept_only=True) is None
    assert coach_hand(store, key, ranges=NARROW) == coach(hand, ranges=NARROW)
    assert coach_hand(store, key, "Ana", ranges=NARROW, kept_only=True).grades[-1].spot
    assert (coached, report_of(store, kept_only=True).pending) == (["1"], 3)
    with pytest.raises(StoppedError):
        coach_hand(store, key, ranges=NARROW, effort=3, should_stop=lambda: True)


@pytest.mark.parametrize("damage", ["summary = '['", "packed = x'00'"])
def test_damaged_grades_are_an_error_of_the_store(store, damage):
    report_of(store)
    store._database.execute(f"UPDATE grades SET {damage}")
    with pytest.raises(StoreError, match="damaged"):
        report_of(store)


@pytest.mark.parametrize(
    ("ask", "argument"),
    [
        (lambda store: coach_review([]), "store"),
        (lambda store: coach_review(store, "Zed"), "player"),
        (lambda store: coach_review(store, filters={}), "filters"),
        (lambda store: coach_review(store, leak="tilt"), "leak"),
        (lambda store: coach_review(store, effort=0), "effort"),
        (lambda store: coach_review(store, count=-1), "count"),
        (lambda store: coach_review(store, executor=2), "executor"),
        (lambda store: coach_hand(store, "1"), "key"),
        (lambda store: coach_hand(store, "0" * 16), "key"),
        (lambda store: coach_hand(store, *store.find("1"), "Zed"), "key"),
    ],
)
def test_bad_arguments_are_refused_before_any_work(store, coached, ask, argument):
    with pytest.raises(ArgumentError) as refusal:
        ask(store)
    assert (refusal.value.argument, coached) == (argument, [])


def test_a_store_takes_the_grades_of_the_hands_that_another_has_too():
    def store_of(text):
        return Store.temporary(read_histories(text.encode()))

    later = folded(1) + folded(2, cards="8c 2d") + folded(3)
    with store_of(folded(1) + folded(2)) as first, store_of(later) as second:
        second.copy_grades_from(first)
        assert coach_review(second, kept_only=True).done == 0
        coach_review(first)
        second.copy_grades_from(first)
        assert coach_review(second, kept_only=True).done == 1
