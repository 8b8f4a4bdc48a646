"""What each tournament cost and paid, from summaries, from hands, and from both."""

import io
import json
import pickle
import re
import sqlite3
import zipfile
from decimal import Decimal
from itertools import permutations

import pytest

from poker_domain import (
    Filters,
    History,
    HistoryError,
    HistoryFile,
    Store,
    is_history,
    read_histories,
    review,
)
from poker_domain.histories.sites.tournament_lines import read_note

TABLE = "1: Ana (Peru), $21.60 (60%); 2: Cy (Korea, Republic of), $14.40 (40%); 3: Bo (Chile),"


def stars_summary(ending, buy_in="$9.00/$1.00 USD", places=TABLE, number=70, pool="$36.00 USD"):
    lines = [
        f"PokerStars Tournament #{number}, No Limit Hold'em",
        buy_in if buy_in == "Freeroll" else f"Buy-In: {buy_in}",
        "4 players",
        f"Total Prize Pool: {pool} ",
        "Tournament started 2024/03/01 19:30:00 CET [2024/03/01 13:30:00 ET]",
        *(f"  {line}" for line in places.split("; ")),
        "",
        *ending.split("; "),
    ]
    return "\n".join(lines) + "\n\n"


def gg_summary(ending, buy_in="$9.2+$0.8", name="Daily Big $10"):
    start = f"Tournament #80, {name}, Hold'em No Limit; Buy-in: {buy_in}; 1,200 Players; "
    start += "Total Prize Pool: $11,040; Tournament started 2024/03/02 18:00:00 ; "
    return (start + ending).replace("; ", "\n") + "\n\n"


def winamax_summary(ending, buy_in="1.80€ + 0.20€", title="Expresso(90)"):
    start = f"Winamax Poker - Tournament summary : {title}; Player : Cy; Buy-In : {buy_in}; "
    start += "Registered players : 3; Mode : sng; Levels : [10-20:0:180:holdem-no-limit]; "
    start += "Prizepool : 4€; Tournament started 2024/03/03 10:00:00 UTC; "
    return (start + ending).replace("; ", "\n") + "\n\n"


def reviewed(*texts, player=None):
    files = [read_histories(text.encode(), f"{at}.txt") for at, text in enumerate(texts)]
    return review(files, player)


def line_of(*texts, player=None):
    """Write the currency, cost, prize, place, bounties and tickets of the one tournament."""
    result = reviewed(*texts, player=player)
    assert not result.problems
    [found] = [each.to_dict() for each in result.tournaments]
    keys = ("currency", "cost", "prize", "place", "bounties", "tickets")
    return " ".join(["?" if found[key] is None else str(found[key]) for key in keys])


SECOND, THIRD = "You finished in 2nd place.", "You finished in 3rd place (eliminated at hand #5)."
KNOCKOUT = "$4.50/$4.50/$1.00 USD"
TARGET = "Target Tournament #71 Buy-In: $20.00/$2.00 USD; 1 tickets to the target tournament"
EMAIL = "Dear Cy,; You finished the tournament in 2nd place.; "
EMAIL += "A USD 14.40 award has been credited to your Real Money account.; You earned 3.5 points."


@pytest.mark.parametrize("start", ["PokerStars.fr Tournament", "PokerStars Home Game Tournament"])
def test_pokerstars_has_other_first_words_for_a_summary(start):
    text = stars_summary(SECOND)
    assert line_of(text.replace("PokerStars Tournament", start)) == line_of(text)


SUMMARIES = [
    (stars_summary(SECOND), "USD 10.00 14.40 2 0.00 0.00"),
    (stars_summary(THIRD), "USD 10.00 0.00 3 0.00 0.00"),
    (stars_summary(SECOND, "Freeroll"), "USD 0.00 14.40 2 0.00 0.00"),
    (stars_summary(THIRD, "Freeroll"), "USD 0.00 0.00 3 0.00 0.00"),
    (stars_summary(THIRD, "100 FPP"), "USD ? 0.00 3 0.00 0.00"),  # Points are not dollars.
    (stars_summary(SECOND, "$9.00/$1.00 CAD", pool="$36 CAD"), "CAD 10.00 14.40 2 0.00 0.00"),
    (stars_summary(SECOND, "8500/1500", "2: Cy (Peru), 11,900 (35%)", pool="34000"),
     "play-money 10000 11900 2 0 0"),
    (stars_summary(SECOND, "₹1,000/₹100 INR", "2: Cy (India), ₹1,20,000.50 (9%)", pool="₹9 INR"),
     "INR 1100.00 120000.50 2 0.00 0.00"),
    (stars_summary(SECOND, KNOCKOUT), "USD 10.00 14.40 2 ? 0.00"),
    (stars_summary(f"{SECOND}; You collected 2 bounties for a total of USD 9.00.", KNOCKOUT),
     "USD 10.00 14.40 2 9.00 0.00"),
    (stars_summary(f"{THIRD}; You made 2 rebuys and 1 addons for a total of $27.00."),
     "USD 37.00 0.00 3 0.00 0.00"),
    (stars_summary(SECOND, places="2: Cy [2] (Peru), $14.40 (40%); 4: Cy (Peru),"),
     "USD 20.00 14.40 2 0.00 0.00"),
    (stars_summary(THIRD, places="1: Cy [2] (Peru), still playing; 3: Cy (Peru),"),
     "USD 20.00 ? ? 0.00 ?"),
    (stars_summary("You are still playing in this tournament.", places="1: Cy (Peru), still playing"),
     "USD 10.00 ? ? 0.00 ?"),
    (stars_summary(SECOND, places=f"{TARGET}; 2: Cy (Peru), (qualified for the target tournament)"),
     "USD 10.00 0.00 2 0.00 22.00"),
    (stars_summary(SECOND, places="2: Cy (Peru), Step 2 Ticket"), "USD 10.00 0.00 2 0.00 ?"),
    (stars_summary(SECOND, places="2: Bo (Peru), $7.20 (20%); 2: Cy (Peru), $7.20 (20%)"),
     "USD 10.00 7.20 2 0.00 0.00"),
    (stars_summary(SECOND, places="2: Bo (Peru), $7.20; 2: Cy (Peru), $9"), "USD 10.00 ? 2 0.00 ?"),
    (stars_summary(THIRD, places="1: Ana (Peru), $21.60 (60%)"), "USD 10.00 ? 3 0.00 ?"),
    (stars_summary(EMAIL, places=""), "USD 10.00 14.40 2 0.00 0.00"),
    (gg_summary("900th : Hero, $0; You finished the tournament in 900th place.; "
                "You received a total of $0."), "USD 10.00 0.00 900 0.00 0.00"),
    (gg_summary("2nd : Hero, $1,500.5; You finished the tournament in 2nd place.; "
                "You made 1 re-entries and received a total of $1,500.5.", "$4.6+$0.8+$4.6"),
     "USD 20.00 1500.50 2 ? 0.00"),
    (gg_summary("1st : Hero, $6; You finished in 1st place.", "$3", "Spin&Gold #7"),
     "USD 3.00 6.00 1 0.00 0.00"),
    (gg_summary("5th : Hero, ¥880; You finished the tournament in 5th place.", "¥81+¥7"),
     "CNY 88.00 880.00 5 0.00 0.00"),
    (gg_summary("1st : Hero, $55 Ticket; You finished the tournament in 1st place.; "
                "You received a total of $0.", "Free"), "USD 0.00 0.00 1 0.00 55.00"),
    (gg_summary("31st : Hero, 88,000 chips; You have advanced to Day 2."), "USD 10.00 ? ? 0.00 ?"),
    (winamax_summary("You finished in 2nd place"), "EUR 2.00 0.00 2 0.00 0.00"),
    (winamax_summary("You finished in 1st place; You won 1 250,50€", "0,90€ + 0,10€"),
     "EUR 1.00 1250.50 1 0.00 0.00"),
    (winamax_summary("You finished in 1st place; You won 4€ + Bounty 1.35€", "1€ + 0.80€ + 0.20€"),
     "EUR 2.00 4.00 1 1.35 0.00"),
    (winamax_summary("You finished in 3rd place; You won Bounty 0.40€", "1€ + 0.80€ + 0.20€"),
     "EUR 2.00 0.00 3 0.40 0.00"),
    (winamax_summary("You finished in 3rd place", "1€ + 0.80€ + 0.20€"), "EUR 2.00 0.00 3 0.00 0.00"),
    (winamax_summary("You finished in 1st place; You won Ticket 5€", "0€ + 0€"),
     "EUR 0.00 0.00 1 0.00 5.00"),
    (winamax_summary("You finished in 1st place; You won Ticket Freeroll 500€", "Ticket only"),
     "EUR ? 0.00 1 0.00 ?"),
    (winamax_summary("Rebuy cost : 2€ + 0€; Addon cost : 3€ + 0€; Your rebuys : 3; Your addons : 1; "
                     "Total rebuys : 9; You finished in 2nd place"), "EUR 11.00 0.00 2 0.00 0.00"),
    (winamax_summary("Your rebuys : 1; You finished in 2nd place"), "EUR ? 0.00 2 0.00 0.00"),
    (winamax_summary("You finished in 2nd place").replace(": 4€", ": 2 tickets"),
     "EUR 2.00 0.00 2 0.00 0.00"),
    (stars_summary("You finished in 2nd place and received $14.40.", places=""),
     "USD 10.00 14.40 2 0.00 0.00"),
]  # fmt: skip


@pytest.mark.parametrize(("summary", "expected"), SUMMARIES, ids=range(len(SUMMARIES)))
def test_a_summary_gives_what_it_tells_and_no_more(summary, expected):
    assert line_of(summary) == line_of(summary, summary + summary) == expected


@pytest.mark.parametrize("at", [9, 21, 28])
def test_a_summary_that_is_cut_gives_no_wrong_prize_or_place(at):
    summary, expected = SUMMARIES[at]
    for end in range(len(summary) - 60, len(summary)):
        for found in reviewed(summary[:end]).tournaments:
            assert str(found.place or "?") in ("?", expected.split()[3]), summary[:end]
            assert str(found.prize or "?") in ("?", expected.split()[2]), summary[:end]


@pytest.mark.parametrize(
    ("summary", "line"),
    [
        (stars_summary(SECOND, "$9.00/€1.00"), 2),
        (stars_summary(SECOND, places="1: Ana (Peru),; 2: Cy (Peru), $1.4.40"), 7),
        (stars_summary(f"{SECOND}; You took home $4 besides."), 11),
        (winamax_summary("You finished in 1st place; You won 4"), 10),
    ],
)
def test_a_line_of_money_that_cannot_be_read_is_an_error(summary, line):
    result = reviewed(summary)
    assert (result.tournaments, [problem.line for problem in result.problems]) == ((), [line])


def test_each_of_winamaxs_entries_has_a_summary_and_a_cost():
    first = winamax_summary("You played 9min; You finished in 3rd place; You won Bounty 1€")
    title = "Expresso(90) - Late Registration"
    again = winamax_summary("You played 20min; You finished in 1st place; You won 4€", title=title)
    assert line_of(first + again) == line_of(again, first, again) == "EUR 4.00 4.00 1 1.00 0.00"


@pytest.fixture
def hand(steal):
    """A hand of tournament 70 at some minute, with more lines after the pot is paid."""

    def write(minute, lines="", buy_in="$9.00+$1.00 USD"):
        game = f"Tournament #70, {buy_in} Hold'em No Limit - Level I (1/2)"
        text = steal(minute, game="GAME", time=f"20:{minute:02}:00").replace("$", "")
        more = "".join(f"{line}\n" for line in lines.split("; ") if line)
        return text.replace("GAME", game).replace("*** SUMMARY", f"{more}*** SUMMARY")

    return write


OUT, PAID = (
    "Cy finished the tournament",
    "Cy finished the tournament in 2nd place and received $14.40.",
)


@pytest.mark.parametrize(
    ("endings", "expected"),
    [
        (["", ""], "USD 10.00 ? ? 0.00 ?"),
        (["", PAID], "USD 10.00 14.40 2 0.00 0.00"),
        (["Bo finished the tournament in 4th place", f"{OUT} in 3rd place"], "USD 10.00 0.00 3 0.00 0.00"),
        (["Cy wins the tournament and receives $1,021.60 - congratulations!"], "USD 10.00 1021.60 1 0.00 0.00"),
        (["Cy re-buys and receives 1500 chips for $9.00"] * 2 + [PAID], "USD 28.00 14.40 2 0.00 0.00"),
        (["Cy takes the add-on and receives 2000 chips", PAID], "USD ? 14.40 2 0.00 0.00"),
        ([OUT, "", PAID], "USD 20.00 14.40 2 0.00 0.00"),
        ([OUT, ""], "USD 20.00 ? ? 0.00 ?"),
        ([f"Cy wins an entry to tournament #71; {OUT} in 1st place"], "USD 10.00 0.00 1 0.00 ?"),
        ([f'Bo said, "{PAID}"'], "USD 10.00 ? ? 0.00 ?"),
    ],
)  # fmt: skip
def test_hands_tell_a_result_in_any_order(hand, endings, expected):
    hands = [hand(minute, lines) for minute, lines in enumerate(endings)]
    assert {line_of(*order, order[0]) for order in permutations(hands)} == {expected}


@pytest.mark.parametrize(
    ("line", "buy_in", "events"),
    [
        ('Tournament "A" buyIn: 0,90€ + 0,10€ level: 1', ("EUR", 100), []),
        ('Tournament "A" buyIn: Ticket only level: 1', None, []),
        ("Tournament #5 10 + 1 - Table #1 (Practice Play)", ("play-money", 1100), []),
        ("NL Hold'em $11 USD Buy-in Trny: 5", ("USD", 1100), []),
        ("Poker Hand #TM1: Tournament #5, $250 Daily Hold'em", None, []),  # That is a name.
        ("Player Cy finished in 7.", None, [("out", 7), ("prize", None)]),
        ("Cy : Ranking 2", None, [("out", 2)]),
        ("Cy : Prize Cash [$60]", None, [("prize", ("USD", 6000))]),
    ],
)
def test_each_site_has_its_own_words_for_a_buy_in_and_a_place(line, buy_in, events):
    note = read_note([line], ["Cy"])
    assert (note.buy_in, [event[::2] for event in note.events]) == (buy_in, events)


def test_a_knockouts_hands_give_the_bounties_that_its_summary_lacks(hand):
    won = [
        "Cy wins the $4.50 bounty for eliminating Bo",
        "Cy wins $2.25 for eliminating Di and their own bounty increases by $2.25 to $6.75",
        "Ana and Cy split the $4.50 bounty for eliminating Ed",
        f"Ana wins the $4.50 bounty for eliminating Cy; {PAID}",
    ]
    hands = [hand(at, lines, "$4.50+$4.50+$1.00 USD") for at, lines in enumerate(won)]
    summary = stars_summary(SECOND, KNOCKOUT)
    assert line_of(*hands) == line_of(summary, *hands) == "USD 10.00 14.40 2 9.00 0.00"
    assert line_of(hands[3], summary) == "USD 10.00 14.40 2 0.00 0.00"
    assert reviewed(summary, *hands).tournaments[0].profit == Decimal("13.40")


def test_the_later_record_outdates_one_of_a_player_who_was_still_in(hand):
    early = stars_summary("", places="1: Cy (Peru), still playing")
    for late in (stars_summary(SECOND), hand(9, PAID)):
        orders = permutations([early, hand(1), late])
        assert {line_of(*order) for order in orders} == {"USD 10.00 14.40 2 0.00 0.00"}


def test_a_named_player_gets_their_own_line_of_a_summary():
    summary = stars_summary(SECOND)
    assert line_of(summary, player="Ana") == "USD 10.00 21.60 1 0.00 0.00"
    assert line_of(summary.replace("$21.60", "$2.1.60"), player="Ana") == "USD 10.00 ? 1 0.00 ?"
    result = reviewed(summary, winamax_summary("You finished in 2nd place"), player="Bo")
    assert result.notes() == ("Tournament summaries without the player, left out: 1",)
    with pytest.raises(ValueError, match=r"'Zoe' is not among the players: .* such as Cy"):
        reviewed(summary, player="Zoe")


def test_summaries_are_found_among_hands_in_an_e_mail_and_in_a_zip(steal):
    texts = [SUMMARIES[at][0] for at in (0, 20, 26)]
    heading = (
        "Subject: PokerStars Tournament #70, your results\n\nTournament History for your last 3\n"
    )
    quoted = "".join(f"> {line}\n" for line in "".join(texts).split("\n"))
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for at, text in enumerate(texts):
            packed.writestr(f"{at}.txt", text.replace("\n", "\r\n").encode("utf-16"))
    expected = reviewed(*texts).tournaments
    joined = "".join(text.rstrip() for text in texts)
    for content in (heading + quoted, steal(1).join(texts), joined, archive.getvalue()):
        result = review(read_histories(content.encode() if isinstance(content, str) else content))
        assert (len(expected), result.tournaments, result.problems) == (3, expected, ())


def test_a_summary_may_list_thousands_of_players():
    places = "; ".join(f"{place}: p{place} (Peru)," for place in range(1, 5001))
    summary = stars_summary("You finished in 4,321st place.", places=places)
    assert line_of(summary) == "USD 10.00 0.00 4321 0.00 0.00"


def test_a_program_that_reads_hands_gets_an_error_that_a_review_still_reads(steal):
    text = stars_summary(SECOND) + steal()
    summary, hand = lines = pickle.loads(pickle.dumps(list(read_histories(text.encode(), "a"))))
    assert isinstance(summary.result, HistoryError)
    assert isinstance(hand.result, History)
    assert "line 1: this is a tournament summary" in str(summary.result)
    assert (len(review(lines).tournaments), review(lines).unread) == (1, 0)
    assert is_history(stars_summary(SECOND).encode())


def test_what_is_unknown_is_kept_out_of_each_currencys_totals():
    result = reviewed(
        stars_summary(SECOND, number=1),
        stars_summary(THIRD, number=2),
        stars_summary(SECOND, KNOCKOUT, number=3),
        stars_summary("", places="1: Cy (Peru), still playing", number=4),
        winamax_summary("You finished in 1st place; You won Ticket 5€", "0€ + 0€"),
    )
    dollars, euros = result.tournament_totals
    assert (dollars.tournaments, dollars.counted, dollars.cost) == (4, 2, 20)
    assert (dollars.profit, dollars.roi) == (Decimal("-5.60"), pytest.approx(-0.28))
    assert (dollars.in_the_money, euros.in_the_money) == ((2, 3), (1, 1))
    assert (euros.profit, euros.roi) == (5, None)
    assert result.title() == "Review of Bo and Cy. Tournaments: 5"
    assert "Return (ROI): -28%: too few tournaments to trust" in result.explain()
    assert "4: Date 2024-03-01, Place unknown, Cost 10.00, Prize unknown" in result.explain()
    assert all(result.explain(lang) != result.explain() for lang in ("es", "fr"))
    assert json.loads(json.dumps(result.to_dict()))["tournament_totals"][0]["profit"] == "-5.60"


def test_with_enough_tournaments_the_return_has_its_error():
    summaries = [stars_summary(SECOND if n % 2 else THIRD, number=n) for n in range(100)]
    [totals] = reviewed("".join(summaries)).tournament_totals
    assert totals.explain_roi() == "-28% ± 7%"  # Each is 72% from the mean.
    assert (totals.table()[0][0], len(totals.table()[1])) == ("Latest 20", 20)


def test_a_hand_before_the_clocks_went_back_is_no_re_entry(hand):
    times = {"01:50:00 EDT": hand(1), "01:10:00 EST": hand(2, PAID)}
    hands = [re.sub(r"20:0.:00 ET", time, text) for time, text in times.items()]
    assert line_of(*hands) == "USD 10.00 14.40 2 0.00 0.00"


def add(store, name, text):
    return store.add([HistoryFile(name, read_histories(text.encode(), name), name, text)])


@pytest.mark.parametrize(
    ("filters", "numbers"),
    [
        ({}, "70 80 90"),
        ({"since": "2024-03-02"}, "80 90"),
        ({"since": "2024-03-01", "until": "2024-03-01"}, "70"),
        ({"site": ["winamax", "GGPoker"]}, "80 90"),
        ({"currency": "usd"}, "70 80"),
        ({"tournament": "90"}, "90"),
        ({"position": "button"}, ""),
    ],
)
def test_a_store_gives_the_tournaments_of_its_files(hand, filters, numbers):
    texts = [
        hand(1, "Cy re-buys and receives 9 chips for $9"),
        *(SUMMARIES[n][0] for n in (0, 20, 26)),
    ]
    files = [read_histories(text.encode(), f"{at}.txt") for at, text in enumerate(texts)]
    expected = review(files, filters=Filters(**filters))
    with Store(sqlite3.connect("")) as store:
        imported = [add(store, f"{at}.txt", texts[at]) for at in (3, 1, 0, 2)][-1]
        assert (imported.hands, imported.summaries, imported.unread) == (1, 3, 0)
        assert store.review(filters=Filters(**filters)) == expected
        assert store.review("Ana").tournaments[0].prize == Decimal("21.60")
    assert " ".join(each.id for each in expected.tournaments) == numbers
    assert all(each.cost == 19 for each in expected.tournaments if each.id == "70")


def test_a_store_keeps_a_summary_whose_file_is_replaced_but_not_one_that_was_cut():
    whole = winamax_summary("You finished in 1st place; You won 4€")
    with Store(sqlite3.connect("")) as store:
        for text in (whole[: whole.index("You won")], whole, stars_summary(SECOND)):
            imported = add(store, "summary.txt", text)
        assert [each.prize for each in store.review().tournaments] == [Decimal("14.40"), 4]
        assert imported.summaries == 2
