"""Filters and breakdowns, against what each hand says when it is read alone."""

import json
import pickle
from datetime import date
from decimal import Decimal
from math import sqrt
from statistics import stdev

import pytest

from poker_domain import (
    BREAKDOWNS,
    Filters,
    Game,
    History,
    PokerError,
    Range,
    Stakes,
    Store,
    join_phh,
    read_histories,
    review,
)
from poker_domain.tracker.seat_facts import STATISTICS, facts_of
from poker_domain.tracker.store import spans, totalling

TOURNAMENT = "Tournament #{}, Hold'em No Limit - Level I (1/2)"


@pytest.fixture(scope="module")
def content(mixed):
    return "".join(join_phh(mixed)).encode()


@pytest.fixture(scope="module")
def store(content):
    with Store.temporary(read_histories(content)) as store:
        yield store


@pytest.fixture(scope="module")
def every_hand(store):
    return list(store.hands())


def events(hand, name=None):
    seat = hand.history.seat_of(name) if name else hand.seat
    return facts_of(hand.history)[seat].events


def store_of(text):
    return Store.temporary(read_histories(text.encode()))


@pytest.mark.parametrize(
    ("filters", "fits"),
    [
        ({"since": "2025-08-12"}, lambda h: h.result.time >= "2025-08-12"),
        ({"until": date(2025, 8, 11)}, lambda h: h.result.time < "2025-08-12"),
        ({"since": "2025/08/11", "until": "2025-08-11"}, lambda h: "08-11" in h.result.time),
        ({"since": "2025-8-12"}, lambda h: h.result.time >= "2025-08-12"),
        ({"site": "HOME"}, lambda h: h.result.site == "Home"),
        ({"currency": "eur"}, lambda h: h.result.currency == "EUR"),
        ({"game": "plo"}, lambda h: h.result.variant == "omaha"),
        ({"game": "holdem:nl:2", "stakes": "1/2"}, lambda h: h.result.hand_size == h.result.big_blind),
        ({"stakes": Decimal("4.00")}, lambda h: h.result.big_blind == 4),
        ({"position": "BTN, small blind"}, lambda h: h.result.position in ("button", "small-blind")),
        ({"players": 2}, lambda h: len(h.history.names) == 2),
        ({"players": "3-4"}, lambda h: len(h.history.names) in (3, 4)),
        ({"players": "5+"}, lambda h: len(h.history.names) >= 5),
        ({"cards": "22+, A2+"}, lambda h: h.result.hand_size == 2 and h.result.cards in Range("22+, A2+")),
        ({"cards": "Axxx"}, lambda h: h.result.hand_size == 4 and "A" in h.result.cards),
        ({"opponent": ["Bo", "Cy"]}, lambda h: {"Bo", "Cy"} < set(h.history.names)),
        ({"happened": "saw-flop,not-all-in"}, lambda h: events(h) & {"saw-flop", "all-in"} == {"saw-flop"}),
        ({"happened": "pfr"}, lambda h: h.result.pfr),
        ({"happened": "three_bet_chance"}, lambda h: h.result.three_bet is not None),
        ({"opponent": "Di", "opponent_happened": "won"}, lambda h: "Di" in h.history.names and "won" in events(h, "Di")),
    ],
)  # fmt: skip
def test_a_filter_lets_through_the_hands_that_fit_it(store, content, every_hand, filters, fits):
    expected, filters = [hand for hand in every_hand if fits(hand)], Filters(**filters)
    assert 0 < len(expected) < 90
    assert [hand.key for hand in store.hands(None, filters)] == [hand.key for hand in expected]
    result = store.review(None, filters)
    assert (result.hands, result.filtered_out) == (len(expected), 90 - len(expected))
    for totals in result.totals:
        own = [hand.result for hand in expected if hand.result.currency == totals.currency]
        assert totals.net == sum(row.net for row in own)
    assert Filters.from_query([*filters.to_query(), ("page", "2")]) == filters


@pytest.mark.parametrize(("points", "few"), [(1000, 1000), (4, 1000), (4, 5)])
def test_the_sums_are_those_of_the_hands_however_they_are_cut(store, monkeypatch, points, few):
    for module in (spans, totalling):
        monkeypatch.setattr(module, "MOST_POINTS", points)
    monkeypatch.setattr(spans, "MANY_ROWS", few)
    monkeypatch.setattr(spans, "SPAN_ROWS", 3)
    filters = Filters(currency="USD", game="holdem", stakes=2)
    [totals], rows = (
        store.review(None, filters).totals,
        [h.result for h in store.hands(None, filters)],
    )
    results, expected = ([float(getattr(row, key)) / 2 for row in rows] for key in ("net", "expected_net"))  # fmt: skip
    assert results != expected
    assert totals.std_error == pytest.approx(100 * stdev(results) / sqrt(len(rows)))
    assert totals.expected_std_error == pytest.approx(100 * stdev(expected) / sqrt(len(rows)))
    assert totals.statistics.aggression.chances == sum(row.aggression_chances for row in rows)
    assert 3 <= len(totals.series) <= points + 1
    for point in totals.series:
        assert point.expected_big_blinds == pytest.approx(sum(expected[: point.hands]), abs=1e-5)
    played = [row for row in rows if row.vpip or row.went_to_showdown is not None]
    largest = sorted([abs(row.net) for row in played], reverse=True)[:5]
    assert [abs(hand.result.net) for hand in totals.biggest_pots] == largest


def test_a_review_of_files_tells_of_only_the_hands_that_fit(content, store):
    rows, filters = [], Filters(position="button", since="2025-08-11")
    result = review(read_histories(content), filters=filters, on_hand=rows.append)
    assert rows == [hand.result for hand in store.hands(None, filters)]
    assert result.notes()[0] == (
        f"Filters: since 2025-08-11; position button. Hands that they leave out: {90 - len(rows)}"
    )
    assert len({result.notes(lang) for lang in ("en", "es", "fr")}) == 3
    assert pickle.loads(pickle.dumps(result)) == result


def test_each_part_position_and_statistic_leads_to_its_hands(store):
    def count(filters):
        return store.review(None, filters, totals=False).hands

    within = Filters(players="3+")
    for part in store.review(None, within).totals[0].parts:
        assert count(part.filters(within)) == part.hands
        for row in part.positions:
            assert count(part.filters(within).narrowed(position=row.position)) == row.hands
        for name in set(STATISTICS) - {"check_raise", "aggression"}:
            counts = [count(part.filters(within).narrowed(happened=name + end)) for end in ("", "-chance")]  # fmt: skip
            assert tuple(counts) == getattr(part.statistics, name)


@pytest.mark.parametrize("by", BREAKDOWNS)
def test_each_row_of_a_breakdown_leads_to_its_hands(store, by):
    tables = store.breakdown(by, None, Filters(cards="A2+, K2+, AsKs, 72o", players="2-5"))
    assert {table.currency for table in tables} == {"USD", "EUR"}
    for table in tables:
        for row in table.rows:
            hands = list(store.hands(None, row.filters))
            seats = [h.history.seat_of(row.name) if by == "opponent" else h.seat for h in hands]
            net = sum(hand.history.net[seat] for hand, seat in zip(hands, seats, strict=True))
            assert (row.hands, row.net) == (len(hands), net)
            assert (row.big_blinds is None) == (len({h.result.big_blind for h in hands}) > 1)
        assert len({table.explain(lang) for lang in ("en", "es", "fr")}) == 3
        assert json.dumps(table.to_dict())


def test_a_break_of_over_half_an_hour_ends_a_session_whatever_the_filters(steal, cracked):
    times = ["20:00:00", "20:30:00", "21:00:00", "21:30:01"]
    hands = [(cracked if n == 1 else steal)(n, time=time) for n, time in enumerate(times)]
    with store_of("".join(hands)) as store:
        [table] = store.breakdown("session", "Ana", Filters(happened="not-all-in"))
        rows = [(row.name[11:], row.hands, row.minutes) for row in table.rows]
        assert rows == [("20:00:00", 2, 60), ("21:30:01", 1, 0)]
        assert store.review("Ana", Filters(session="2024-03-01 20:45")).hands == 3
        assert store.review("Ana", Filters(session="2024-03-01 12:00")).hands == 0


def test_a_session_leads_to_its_own_hands_when_another_zones_clock_shows_its_time(steal):
    paris = [steal(n, time=f"20:0{n}:00").replace(" ET", " CET") for n in (0, 1)]
    with store_of("".join([*paris, steal(2, time="20:01:00")])) as store:
        rows = store.breakdown("session")[0].rows
        assert [store.review(None, row.filters).hands for row in rows] == [2, 1]


def test_a_hand_without_a_time_fits_no_date_but_has_a_session(steal):
    game = Game([100, 100], Stakes((1, 2)), seed=1)
    game.fold()
    with Store.temporary([History.from_view(game.view(0))]) as store:
        assert store.review(None, Filters(until="2030-01-01")).hands == 0
        [row] = store.breakdown("session")[0].rows
        assert (row.name, store.review(None, row.filters).hands) == (None, 1)


def test_the_grid_counts_the_hands_whose_cards_are_not_known(steal, cracked):
    with store_of(steal(1) + cracked(2) + cracked(3)) as store:
        [table] = store.breakdown("cards", "Bo")
        assert ([(row.name, row.hands, row.net) for row in table.rows], table.left_out) == ([("KK", 2, 196)], 1)  # fmt: skip


def test_tournaments_are_divided_in_big_blinds_and_their_chips_are_not_added_up(steal):
    with store_of("".join(steal(n, game=TOURNAMENT.format(n)) for n in (1, 2))) as store:
        [table] = store.breakdown("cards")
        assert (table.rows[0].net, table.table()[1][0][:3]) == (None, ("AKo", "2", "+3.0 bb"))
        assert store.review(None, Filters(tournament="2")).totals[0].net == 3


def test_one_name_on_two_sites_is_two_opponents_and_the_most_met_come_first(store):
    filters = Filters(currency="USD", game="holdem")
    [whole], [first] = (store.breakdown("opponent", None, filters, opponents=n) for n in (99, 3))
    assert len({(row.name, row.site) for row in whole.rows}) == len(whole.rows) == 10
    assert sorted(whole.rows, key=lambda row: -row.hands) == list(whole.rows)
    assert (first.rows, first.left_out) == (whole.rows[:3], 7)


def test_a_name_that_does_not_last_is_no_opponent(mixed):
    with store_of(mixed[0] + "_aliases = true\n") as store:
        assert [table.rows for table in store.breakdown("opponent")] in ([], [()])


def test_hands_are_listed_a_page_at_a_time_and_found_again(store, every_hand):
    assert [hand.result.hand for hand in every_hand] == list(map(str, range(90)))
    page = list(store.hands(start=10, count=5, newest_first=True))
    assert page == every_hand[::-1][10:15]
    assert store.find(page[0].key) == store.find("79") == {page[0].key: page[0].history}
    assert store.find("x" * 16) == {}


@pytest.mark.parametrize(
    ("filters", "message"),
    [
        ({"since": "10/08/2025"}, "expected year, month and day"),
        ({"until": "2025-02-30"}, "is not a date"),
        ({"since": ["2025-08-10", "2025-08-11"]}, "has 2 values: expected at most 1"),
        ({"until": "2025-08-10", "since": "2025-08-11"}, "is before the first"),
        ({"session": "2025-08-10"}, "not a time in a session"),
        ({"game": "bridge"}, "holdem"),
        ({"game": "omaha:pl:five"}, "is not a game"),
        ({"stakes": "NL50"}, "'NL50'"),
        ({"stakes": "4/2"}, "the small blind first"),
        ({"position": "dealer"}, "early, middle, cutoff, button"),
        ({"players": "6-3"}, "such as 6, 2-3 or 7"),
        ({"cards": "AX+Z"}, "AX"),
        ({"happened": "bluffed"}, "raised-first"),
        ({"opponent_happened": "won"}, "name the opponent"),
        ({"site": ["Home", "Stars"]}, "the site 'Stars': expected one of Club, Home"),
        ({"stakes": "5/10"}, "expected one of 2.*, 4"),
        ({"opponent": "bo"}, "against 'bo': expected a name such as .*Bo"),
        ({"opponent": "Ana"}, "no hand is against 'Ana'"),
        ({"tournament": "7"}, "any other value"),
    ],
)
def test_a_bad_filter_is_named_with_what_was_expected(store, filters, message):
    with pytest.raises(PokerError, match=message) as raised:
        store.review(None, Filters(**filters))
    assert raised.value.argument == next(iter(filters))
    assert len({raised.value.explain(lang) for lang in ("en", "es", "fr")}) == 3


def test_what_is_no_filter_or_breakdown_is_refused(store):
    for ask in (lambda: Filters(seat=1), lambda: store.review(None, {}), lambda: store.breakdown("x")):  # fmt: skip
        with pytest.raises(PokerError, match="expected"):
            ask()


def test_amounts_past_what_sqlite_can_add_stay_exact():
    game = Game([10**24, 10**24], Stakes((10**22 + 1, 10**23)), seed=1)
    game.fold()
    with Store.temporary([History.from_game(game)] * 3) as store:
        [totals], [table] = store.review("p1").totals, store.breakdown("session", "p1")
    assert totals.net == table.rows[0].net == 3 * 10**22 + 3


def test_each_choice_fits_some_hands_and_together_they_fit_all(store, every_hand):
    choices = store.choices()
    for name in ("site", "currency", "game", "position", "players"):
        asked = [Filters(**{name: value}) for value in getattr(choices, name)]
        counts = [store.review(filters=each, totals=False).hands for each in asked]
        assert (all(counts), sum(counts)) == (True, len(every_hand)), name


@pytest.mark.parametrize("lang", ["en", "es", "fr"])
def test_each_event_has_a_label_of_its_own(store, lang):
    choices = store.choices()
    labels = {choices.label("happened", word, lang) for word in choices.happened}
    assert len(labels) == len(choices.happened)


def test_a_cells_filters_choose_the_hands_that_it_counts(store):
    for totals in [part for each in store.review().totals for part in (each, *each.parts)]:
        for cells, filters in zip(totals.table()[1], totals.cell_filters(), strict=True):
            assert store.review(filters=filters[1], totals=False).hands == int(cells[1])
