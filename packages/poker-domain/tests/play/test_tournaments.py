import json
import pickle
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from poker_domain import (
    ArgumentError,
    History,
    PokerError,
    SavedTableError,
    Stakes,
    Table,
    TableError,
    icm,
    parse_levels,
    parse_prizes,
    read_histories,
    review,
)

STAKES = Stakes((5, 10))
LANGUAGES = ("en", "es", "fr")


def tournament(names="A B C D", chips=1000, bot=None, seed=7, stakes=STAKES, **terms):
    table = Table(stakes, seed=seed, **{"buy_in": 20} | terms)
    for name in names.split():
        table.join(name, chips, bot)
    return table


def play(table, all_in=""):
    """Play a hand in which the named players go all in, and the others fold."""
    events = table.deal()
    while turn := table.turn:
        events += table.act(turn.name, "all in" if turn.name in all_in else "fold")
    return events


def after_all_in(all_in, places, **terms):
    """Find a seed at which the first hand gives these places."""
    for seed in range(100):
        table = tournament(seed=seed, **terms)
        play(table, all_in)
        if table.places == places:
            return table
    raise AssertionError(places)


def nets(table):
    return {entry.name: entry.net for entry in table.ledger().entries}


def test_five_bots_reopened_after_every_hand_are_paid_by_place():
    table = tournament("A B C D E", 200, "steady", hands_per_level=3, prizes=[50, 30, 20])
    while table.can_deal:
        table.deal(), table.play_bots()
        table = Table.from_json(table.to_json())
        assert sum(nets(table).values()) == 0
    assert [nets(table)[name] for name in table.places] == [30, 10, 0, -20, -20]
    assert sum(payment.amount for payment in table.ledger().payments) == 40


@pytest.mark.parametrize(
    ("players", "terms", "prizes"),
    [
        (3, {}, (60,)),
        (5, {}, (65, 35)),
        (9, {}, (90, 54, 36)),
        (5, {"prizes": [5, 3, 2]}, (50, 30, 20)),
        (5, {"prizes": [0.5, 0.3, 0.2, 0]}, (50, 30, 20)),
        (2, {"prizes": [50, 30, 20]}, (25, 15)),
        (5, {"prizes": [1, 1, 1]}, tuple(map(Decimal, ["33.34", "33.33", "33.33"]))),
        (4, {"buy_in": Decimal("2.50")}, (Decimal("6.50"), Decimal("3.50"))),
        (4, {"buy_in": 0}, ()),
        (4, {"buy_in": None, "hands_per_level": 5}, (2600, 1400)),
    ],
)
def test_prizes_are_scaled_to_the_pool(players, terms, prizes):
    table = tournament(" ".join("ABCDEFGHI"[:players]), **terms)
    assert (table.tournament.prizes, table.tournament.pool) == (prizes, sum(prizes))


def test_those_who_go_out_together_with_equal_stacks_share_their_prizes():
    table = after_all_in("ABC", {"B": 3, "C": 3}, prizes=[50, 30, 15, 5], buy_in=Decimal("0.25"))
    assert [entry.prize for entry in table.ledger().entries][1:3] == [Decimal("0.10")] * 2


def test_whoever_leaves_takes_a_place_and_no_chips():
    table = tournament(prizes=[50, 30, 20])
    play(table)
    assert [event.explain() for event in table.leave("D") + table.leave("C")] == [
        "D finishes in place 4",
        "D leaves",
        "C finishes in place 3, and gets 16",
        "C leaves",
    ]
    assert sum(player.chips for player in table.players) == 2000
    with pytest.raises(TableError, match="no chips"):
        table.rejoin("D")
    with pytest.raises(TableError, match="no rebuys"):
        table.join("D", 1000)
    table.leave("A")
    assert nets(table) == {"A": 4, "B": 20, "C": -4, "D": -20}


def test_whoever_leaves_before_the_start_pays_nothing():
    table = tournament()
    table.leave("D")
    assert (table.tournament.pool, table.places, nets(table)["D"]) == (60, {}, 0)


def test_a_running_ledger_values_chips_by_icm_and_asks_for_no_payment():
    table = after_all_in("AB", {"B": 4}, prizes=[50, 30, 20])
    ledger = table.ledger()
    assert (ledger.final, ledger.payments) == (False, ())
    assert ledger.explain().splitlines() == [
        "A is still in: paid 20, and has 2000 chips, now worth 30.67",
        "B is down 20.00: paid 20, and got 0.00 for place 4",
        "C is still in: paid 20, and has 1000 chips, now worth 24.67",
        "D is still in: paid 20, and has 1000 chips, now worth 24.66",
        "The tournament is not over, so nobody pays yet. Chips are valued by ICM",
    ]
    assert ledger.to_csv().decode().splitlines()[:3] == [
        "Player,Place,Paid,Prize,Gain,Pays",
        "A,,20,,,",
        "B,4,20,0.00,-20.00,",
    ]


def test_the_ladder_rises_with_antes_until_a_blind_could_take_every_chip():
    table, seen = tournament(stakes=Stakes((25, 50)), chips=500), []
    for _ in range(13):
        seen.append((table.next_game.stakes.big_blind, table.next_game.stakes.big_blind_ante))
        table.next_level()
    assert seen[:5] == [(50, 0), (100, 0), (150, 0), (200, 200), (300, 300)]
    assert [blind for blind, _ in seen[5:]] == [400, 600, 800, 1000, 1500, 2000, 2000, 2000]
    assert table.tournament.next_stakes is None


def test_a_level_that_ends_in_a_hand_holds_from_the_next():
    table = tournament(levels=[Stakes((10, 20), ante=2)])
    table.deal()
    assert [event.explain() for event in table.next_level()] == ["Level 2 begins: blinds 10/20, ante 2"]  # fmt: skip
    assert (table.view().stakes, table.view().level) == (STAKES, 2)


def test_the_last_hand_of_a_level_is_shown_in_that_level_and_then_comes_the_break():
    table = tournament(hands_per_level=1, break_every=1)
    table.deal()
    assert table.tournament.explain().splitlines() == [
        "Level 1: blinds 5/10. Last hand of the level. Next: a break, then blinds 10/20",
        "Players left: 4 of 4. Prizes so far: 52 / 28",
    ]
    assert table.pass_time(10_000) == ()
    while table.turn:
        events = table.time_out()
    assert (events[-1].kind, table.can_deal, table.tournament.seconds_left) == ("break", False, 300)
    with pytest.raises(TableError, match="on a break"):
        table.deal()
    assert [event.kind for event in table.next_level() + table.deal()][:2] == ["level", "hand"]


def test_the_clock_starts_with_the_first_hand_and_is_saved():
    table = tournament(minutes_per_level=10, break_every=2, break_minutes=1)
    table.pass_time(9_999), play(table), table.pass_time(450.5)
    table = Table.from_json(table.to_json())
    assert table.tournament.explain_clock() == "Time left: 2:30"
    kinds = [event.kind for seconds in (150, 600, 59, 1) for event in table.pass_time(seconds)]
    assert kinds == ["level", "break", "level"]
    assert (table.tournament.level, table.tournament.seconds_left) == (3, 600)


def test_a_later_entry_moves_those_who_are_out_down():
    table = after_all_in("ABC", {"B": 3, "C": 3}, rebuys_until=1)
    assert "B is out for now: paid 20" in table.ledger().explain()
    table.join("E", 1000)
    assert table.places == {"B": 4, "C": 4}
    table.next_level(), table.rebuy("B")
    assert (table.places, table.tournament.pool) == ({"C": 5}, 120)
    assert play(table)[0].explain() == "Entry is closed. The prize pool is 120"
    with pytest.raises(TableError, match="rebuys ended with level 1"):
        table.rebuy("C")
    with pytest.raises(TableError, match="entry is closed"):
        table.join("F", 1000)


def test_nobody_has_won_while_someone_may_rebuy():
    table = after_all_in("AB", {"B": 2}, names="A B", rebuys_until=2)
    with pytest.raises(TableError, match="rebuy or decline: B"):
        table.deal()
    twin = table.copy()
    assert table.sit_out("B")[-1].explain() == "A wins the tournament, and gets 40"
    twin.rebuy("B")
    assert (twin.can_deal, twin.tournament.pool) == (True, 60)


def test_a_bot_rebuys_whenever_it_may():
    table = tournament("A B", 10, "caller", rebuys_until=1, hands_per_level=4)
    while table.can_deal:
        table.deal(), table.play_bots()
    assert table.hand_number > 4
    assert table.tournament.pool == 20 * sum(e.entries for e in table.ledger().entries) > 40


def test_a_deal_pays_by_icm_once_every_person_who_is_left_agrees():
    table = after_all_in("AB", {"B": 4}, prizes=[50, 30, 20], late_entry_until=1)
    table.join("Bot", 500, "steady"), table.propose_chop("B"), table.answer_chop("A")
    chop, worth = table.tournament.chop, icm([2000, 1000, 1000, 500], [50, 30, 20]).rounded
    assert (chop.payouts, chop.waiting) == (worth, ("C", "D"))
    with pytest.raises(TableError, match="no say"):
        table.answer_chop("B")
    table.answer_chop("C"), table.answer_chop("D")
    assert table.places == {"A": 1, "C": 2, "D": 2, "Bot": 4, "B": 5}
    assert [nets(table)[name] + 20 for name in chop.names] == list(worth)
    assert (table.ledger().final, table.can_deal) == (True, False)


@pytest.mark.parametrize(
    "step",
    [play, lambda t: t.join("E", 5), lambda t: t.leave("D"), lambda t: t.answer_chop("B", False)],
)
def test_a_deal_lapses_when_chips_move_or_anyone_refuses(step):
    table = tournament()
    play(table), table.propose_chop("A"), table.answer_chop("A"), step(table)
    with pytest.raises(TableError, match="no deal is proposed"):
        table.answer_chop("C")


def test_its_hands_are_one_tournament_in_a_review():
    table, hands = tournament(bot="caller", hands_per_level=1), []
    for number in range(5):
        table.deal(), table.play_bots()
        table = Table.from_json(table.to_json())
        [line] = read_histories(History.from_view(table.view("A"), number).to_phh().encode())
        hands.append(line.result)
    assert {hand.tournament for hand in hands} == {History.from_game(table.game).tournament}
    [totals] = review(hands, "A").totals
    assert (totals.hands, totals.currency) == (5, "tournament-chips")
    assert review(hands, "A").tournaments == ()  # Its result is in its ledger.
    assert not any(hand.findings for hand in hands)


@pytest.mark.parametrize(
    ("step", "kind", "said"),
    [
        (lambda t: Table(STAKES, buy_in=-1), ArgumentError, "-1"),
        (lambda t: Table(STAKES, buy_in=2.5), ArgumentError, "float"),
        (lambda t: Table(STAKES, buy_in=10**12), ArgumentError, "1,000,000,000"),
        (lambda t: Table(STAKES, prizes=[20, 80]), ArgumentError, "first place down"),
        (lambda t: Table(STAKES, prizes=[0]), ArgumentError, "every prize is 0"),
        (lambda t: Table(STAKES, prizes="50/50"), ArgumentError, "list"),
        (lambda t: Table(STAKES, minutes_per_level=float("nan")), ArgumentError, "length of time"),
        (lambda t: Table(STAKES, minutes_per_level=1, hands_per_level=1), ArgumentError, "either"),
        (lambda t: Table(STAKES).next_level(), TableError, "not a tournament"),
        (lambda t: tournament().propose_chop("A"), TableError, "has started"),
        (lambda t: t.pass_time(-1), ArgumentError, "0 or more"),
        (lambda t: t.add_chips("A", 5), TableError, "still has chips"),
        (lambda t: t.propose_chop("A"), TableError, "still being played"),
        (lambda t: t.join("E", 5), TableError, "entry is closed"),
    ],
)
def test_a_refused_step_says_why_and_changes_nothing(step, kind, said):
    table = tournament(late_entry_until=0)
    table.deal()
    before = table.to_json()
    with pytest.raises(kind, match=said) as refusal:
        step(table)
    assert table.to_json() == before
    assert len({refusal.value.explain(lang) for lang in LANGUAGES}) == 3


@pytest.mark.parametrize(("version", "hands", "blinds"), [(1, 15, (320, 640)), (2, 60, (25, 50))])
def test_an_older_sit_and_go_opens_and_ends_as_it_did(version, hands, blinds):
    """Di has left it with her chips, and its winner takes all the others."""
    table = Table.from_json(Path(__file__).with_name(f"saved_sit_and_go_v{version}.json").read_bytes())  # fmt: skip
    assert [(e.bought_in, e.chips, e.net) for e in table.ledger().entries] == [
        (300, 300, 0), (300, 260, -40), (300, 340, 40), (300, 300, 0),
    ]  # fmt: skip
    while table.turn or (table.can_deal and table.deal()):
        table = Table.from_json(table.to_json())
        while table.turn:
            table.play_bots() or table.act("Ana", "call")
    assert (table.hand_number, table.view().stakes.blinds) == (hands, blinds)
    assert nets(table) == {"Ana": -300, "Bo": -300, "Cy": 600, "Di": 0}


NAMES = st.sampled_from("ABCDEF")
STEPS = st.one_of(
    st.tuples(st.just("play"), st.sets(NAMES, min_size=2), st.none() | NAMES),
    st.tuples(st.just("play"), st.sets(NAMES, min_size=4), st.none()),
    st.tuples(st.just("join"), NAMES, st.just(40), st.sampled_from([None, "caller"])),
    st.tuples(st.sampled_from(["rebuy", "rebuy", "leave", "rejoin", "sit_out", "chop"]), NAMES),
    st.tuples(st.sampled_from(["propose_chop", "answer_chop"]), NAMES),
    st.just(("next_level",)),
)
TERMS = st.fixed_dictionaries(
    {
        "buy_in": st.sampled_from([None, 0, 7, Decimal("0.35")]),
        "prizes": st.sampled_from([None, [1], [50, 30, 20], [1] * 7]),
        "hands_per_level": st.sampled_from([None, 2]),
        "rebuys_until": st.sampled_from([None, 1, 9]),
        "late_entry_until": st.sampled_from([None, 0, 9]),
        "seed": st.integers(0, 99),
    }
).filter(lambda terms: terms["buy_in"] is not None or terms["hands_per_level"])


def take(table, verb, *arguments):
    if verb == "chop":
        events = table.propose_chop(*arguments)
        return sum([table.answer_chop(name) for name in table.tournament.chop.waiting], events)
    if verb != "play":
        return getattr(table, verb)(*arguments)
    all_in, leaver = arguments
    events = table.deal()
    if leaver in [player.name for player in table.players]:
        events += table.leave(leaver)
    while turn := table.turn:
        events += table.act(turn.name, "all in" if turn.name in all_in else "fold")
    return events


def check_ledger(table):
    ledger, view, owed = table.ledger(), table.tournament, nets(table)
    assert sum(owed.values()) == 0
    assert ledger.final == view.is_over == (1 in table.places.values())
    if view.buy_in is not None:
        assert view.pool == view.buy_in * sum(entry.entries for entry in ledger.entries)
        prizes = [entry.prize for entry in ledger.by_place()]
        assert sum(prizes) == view.pool
        if ledger.final and not view.chop and len(set(table.places.values())) == len(prizes):
            assert tuple(filter(None, prizes)) == view.prizes
    for payment in ledger.payments:
        owed[payment.payer] += payment.amount
        owed[payment.payee] -= payment.amount
    assert not any(owed.values()) if ledger.final else not ledger.payments


@settings(max_examples=40)
@given(TERMS, st.lists(STEPS, min_size=6, max_size=20), st.sampled_from(LANGUAGES))
def test_the_ledger_adds_up_through_rebuys_ties_leavers_and_deals(terms, steps, lang):
    table, final = tournament("A B C D E", 40, **terms), {}
    for step in steps:
        before = table.to_json()
        try:
            events = take(table, *step)
        except PokerError:
            assert table.to_json() == before
            continue
        reopened = Table.from_json(table.to_json())
        assert (reopened.view(), reopened.ledger()) == (table.view(), table.ledger())
        table = reopened
        check_ledger(table)
        for shown in (*events, table.view(), table.ledger()):
            assert shown.explain(lang)
            assert json.loads(json.dumps(shown.to_dict())) == shown.to_dict()
        # What was once called final never changes.
        now = {e.name: (e.place, e.net) for e in table.ledger().entries if e.final}
        assert final.items() <= now.items()
        final = now
    assert pickle.loads(pickle.dumps(table.view())) == table.view()


def paths_in(value, path):
    children = enumerate(value) if isinstance(value, list) else value.items() if isinstance(value, dict) else ()  # fmt: skip
    return [path, *(found for key, item in children for found in paths_in(item, (*path, key)))]


def test_any_changed_value_is_refused_or_gives_a_ledger_that_adds_up():
    table = after_all_in("AB", {"B": 4}, prizes=[5, 3, 2], minutes_per_level=1, rebuys_until=1)
    table.propose_chop("A")
    saved = table.to_json()
    places = [("players", at, "place") for at in range(4)]
    for *steps, last in paths_in(json.loads(saved)["tournament"], ("tournament",)) + places:
        for value in (None, True, -1, 0, 1, 3, 10**30, 0.5, "B", "1.505", [], {}):
            document = parent = json.loads(saved)
            for step in steps:
                parent = parent[step]
            parent[last] = value
            try:
                changed = Table.from_json(json.dumps(document))
            except SavedTableError:
                continue
            for name in changed.tournament.chop.waiting if changed.tournament.chop else ():
                changed.answer_chop(name)
            assert sum(nets(changed).values()) == 0


def test_levels_and_prizes_are_read_as_people_type_them():
    assert parse_levels("10/20, 1,000/2,000 ante 25;\n2k-4k BB ante 4k") == [
        Stakes((10, 20)), Stakes((1000, 2000), ante=25), Stakes((2000, 4000), big_blind_ante=4000),
    ]  # fmt: skip
    assert parse_prizes("50% 30% 20%") == parse_prizes("50/30/20") == [50, 30, 20]


@pytest.mark.parametrize("text", ["10, 20", "10/20,25/50", "20/10", "5/10 ante", "1/2;" * 201])
def test_levels_that_are_not_certain_are_refused(text):
    with pytest.raises(ArgumentError) as refusal:
        parse_levels(text)
    assert refusal.value.argument == "levels"


def test_bots_finish_a_tournament_whose_rebuys_nobody_ends():
    table = tournament(chips=20, bot="caller", rebuys_until=1)
    while table.can_deal and table.hand_number < 1_000:
        table.deal(), table.play_bots()
    assert table.tournament.is_over
    assert [entry.entries for entry in table.ledger().by_place()[1:]] == [4, 4, 4]
