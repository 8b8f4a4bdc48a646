"""888poker, partypoker, the Winning Poker Network and Ignition. In each hand, "; " ends a line."""

import re
import time
from decimal import Decimal
from pathlib import Path

import pytest

from poker_domain import History, HistoryError, review

TEXT = Path(__file__).with_name("more_sites.txt").read_text("utf-8").strip()
ON_888, PARTY, PARTY_TOURNAMENT, PARTY_EXPORT, WPN, OLDER_WPN, IGNITION = [
    hand.replace("\n", "; ") for hand in TEXT.split("\n\n\n")
]
# Each hand with its site, number, table, hero, winnings as written, and results from the small blind.
HANDS = [
    (ON_888, "888poker", "801", "Vesta", "Cy", "$28.50", "-10 -11 19.5"),
    (PARTY, "partypoker", "701", "Vesta", "Cy", "$40.95", "-1 -20 18.95"),
    (PARTY_TOURNAMENT, "partypoker", "702", "77 2", "Bo", "4,000", "-1000 -1500 2500"),
    (PARTY_EXPORT, "partypoker", "17abc", "Vesta", "Hero", "collected $127", "47 -50"),
    (WPN, "Winning Poker Network", "601", "St. Vesta", "Cy", "won $11.40", "-6 5.4"),
    (OLDER_WPN, "Winning Poker Network", "602", "Vesta (JP)", "Cy", "Collects: 7.35", "-4 3.35"),
    (IGNITION, "Ignition", "501", "9", "Hero", "result $22", "-1 -11 11"),
]
each_hand = pytest.mark.parametrize(
    "text", [row[0] for row in HANDS], ids=[row[2] for row in HANDS]
)


def written(text, *changes):
    """Each change is a pair of old and new text."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text.replace("; ", "\n")


def amounts(text):
    return tuple(map(Decimal, text.split()))


def kinds(hand):
    return [finding.kind for finding in hand.findings]


@pytest.fixture
def sound(read):
    """Read a hand with some changes, which must pass the audit."""

    def read_sound(text, *changes):
        hand = read(written(text, *changes))
        assert hand.findings == ()
        return hand

    return read_sound


@pytest.mark.parametrize("row", HANDS, ids=[row[2] for row in HANDS])
def test_each_layout_gives_its_hand(sound, row):
    text, site, number, table, hero, _, net = row
    hand = sound(text)
    assert (hand.site, hand.id, hand.table, hand.names[hand.hero]) == (site, number, table, hero)
    assert hand.net == amounts(net)
    assert hand.time[4:16] == "-03-01T20:00"
    assert hand.currency == ("tournament-chips" if hand.tournament else "USD")


@pytest.mark.parametrize("row", HANDS, ids=[row[2] for row in HANDS])
def test_a_winner_paid_too_much_is_found(read, row):
    text, won = row[0], row[5]
    digit = next(character for character in won if character.isdigit())
    assert "money" in kinds(read(written(text, won, won.replace(digit, digit + "0", 1))))


@pytest.mark.parametrize("text", [ON_888, PARTY_TOURNAMENT, PARTY_EXPORT, IGNITION])
def test_swapped_cards_are_found(read, text):
    swapped = written(text, "Kh", "Xh", "Kd", "Xd", "Qs", "Kh", "Qh", "Kd", "Xh", "Qs", "Xd", "Qh")
    assert kinds(read(swapped))[0] in ("wrong_winner", "wrong_share")


def test_an_unstated_rake_must_be_plausible(read):
    assert kinds(read(written(ON_888, "$28.50", "$18.50"))) == ["money"]
    assert kinds(read(written(OLDER_WPN, "Vesta (JP)", "Vesta")))[0] == "money"


@each_hand
def test_a_cut_hand_never_has_another_result(results, sound, text):
    text, whole = written(text), sound(text)
    for end in range(len(text) - 250, len(text)):
        for found in results(text[:end]):
            assert isinstance(found, HistoryError) or found.net == whole.net, text[:end]
    [error] = results(text[: len(text) // 2])
    assert f"hand {whole.id} stops before" in str(error)


@each_hand
def test_a_hand_is_the_same_in_phh(read, sound, text):
    hand = sound(text)
    again = read(hand.to_phh())
    for field in ("net", "names", "hero", "rake", "hands", "moment", "tournament", "findings"):
        assert getattr(again, field) == getattr(hand, field)
    assert again._transcript.lasting_names == hand._transcript.lasting_names


@pytest.mark.parametrize(("between", "ending"), [("\n", "\n"), ("\n\n", "\r\n"), ("\n", "\n\n")])
def test_the_sites_may_share_a_file(results, between, ending):
    text = between.join([written(row[0]) for row in HANDS]).replace("\n", ending)
    hands = results(text.encode("utf-16"))
    assert [(hand.id, hand.net) for hand in hands] == [(r[2], amounts(r[6])) for r in HANDS]


@each_hand
def test_a_hand_that_lost_its_first_lines_is_reported(results, text):
    lines = written(text).split("\n")
    hand, error = results("\n".join([*lines, "", "", *lines[4:]]))
    assert isinstance(hand, History)
    assert "first line is missing" in str(error)


@each_hand
@pytest.mark.parametrize("piece", ["1,", "[Ah ", "( 1", " wins 1", "Hand #1 - Limit) - 1/"])
def test_a_hostile_line_is_refused_quickly(results, text, piece):
    lines, start = written(text).split("\n"), time.process_time()
    for at in (0, 1, 4, -1):
        for length in (550, 9000):
            changed = lines.copy()
            changed[at] = lines[at][:-3] + piece * (length // len(piece))
            results("\n".join(changed))
    assert time.process_time() - start < 2


@pytest.mark.parametrize("amount", ["1.200,50 €", "1\xa0200,50\xa0€", "€ 1'200.50", "1,200.50€"])
def test_amounts_follow_the_players_locale(sound, amount):
    hand = sound(ON_888, "$1,200.50", amount, "$28.50", "28,50 €", "$1/$2", "1 €/2 €")
    assert (hand.stacks[1], hand.currency) == (Decimal("1200.50"), "EUR")
    assert hand.rake == Decimal("1.50")


def test_suits_follow_the_players_language(sound):
    text = ON_888
    for english, spanish in ("ct", "hc", "sp"):
        for rank in "23479JQK":
            text = text.replace(f" {rank}{english}", f" {rank}{spanish}")
    assert "2t" in text
    assert sound(text).hands == sound(ON_888).hands
    assert sound(text).boards == sound(ON_888).boards


def test_888poker_names_the_limit_first_and_gives_blinds(sound):
    hand = sound(ON_888, "No Limit", "Fix Limit", "(Real Money)", "(Practice Play)")
    assert (hand.stakes.limit, hand.stakes.big_bet, hand.currency) == (
        "fixed-limit",
        4,
        "play-money",
    )


def test_a_dead_blind_counts_toward_no_bet(sound):
    posts = "Cy posts dead blind [$1 + $2]; ** Dealing down"
    changes = ("** Dealing down", posts, "( $11 )", "( $12 )", "raises [$6]", "raises [$4]")
    assert sound(ON_888, *changes).pot == 33


def test_a_small_blind_out_of_position_is_live_at_partypoker(sound):
    posts = "Cy posts small blind [$1 USD].; ** Dealing down"
    assert sound(PARTY, "** Dealing down", posts, "[$20 USD]", "[$19 USD]").net[2] == Decimal(
        "18.95"
    )


def test_a_newcomer_takes_the_seat_that_their_turn_shows(sound, read):
    joins = "Di has left the table.; Bo has joined the table.; Bo posts big"
    hand = sound(PARTY, "Bo ( $100 USD )", "Di ( $0 USD )", "Bo posts big", joins)
    assert (hand.names, hand.stacks[1]) == (("Ana", "Bo", "Cy"), None)
    assert kinds(read(written(PARTY, "Bo ( $100 USD )", "Di ( $0 USD )"))) == ["no_seat"]


def test_a_notice_does_not_hide_the_line_that_it_runs_into(sound):
    assert sound(PARTY, "Bo posts big", "Di is sitting outBo posts big").pot == 41


def test_unwritten_blinds_fall_to_those_who_were_dealt_in(sound):
    moved_in = sound(PARTY_TOURNAMENT, "Seat 1: Ana", "Seat 5: Di ( 700 ); Seat 1: Ana")
    assert moved_in.net == (-1000, -1500, 2500)
    changes = ("Cy is all-In  [5,000]; Ana folds", "Bo is all-In  [1,500]; Cy is all-In [5,000]; Ana folds")  # fmt: skip
    no_small_blind = sound(PARTY_TOURNAMENT, *changes, "3,500", "4,000", "4,000 chips from the m", "4,500 chips from the m")  # fmt: skip
    assert no_small_blind.net == (-2000, -1500, 3500)


def test_a_tournaments_hand_keeps_the_buy_in_the_place_and_the_prize(sound):
    [entry] = review([sound(PARTY_TOURNAMENT)]).tournaments
    assert (entry.id, entry.cost, entry.place, entry.prize) == ("77", 11, 3, 20)


def test_a_cash_out_is_paid_beside_the_pot(sound):
    cash_out = "Player1 Cash-out Premium % is 1.0; Player1 Cashout Amount is 17.50; ** Dealing Flop"
    result = "Cashed out  balance $17.50, bet $50, collected $17.50, net -$32.50"
    hand = sound(PARTY_EXPORT, "** Dealing Flop", cash_out, "balance $0, lost $50", result)
    assert hand.net == amounts("47 -32.5")


def test_a_street_after_the_river_starts_a_second_board(sound):
    again = "** Dealing River ** :  [ Qd ]; ** Summary"
    shares = ("collected $127", "collected $78.50", "lost $50", "bet $50, collected $48.50, net -$1.50")  # fmt: skip
    assert len(sound(PARTY_EXPORT, "** Summary", again, *shares).boards) == 2


@pytest.mark.parametrize(("zone", "offset"), [("MESZ", "+02:00"), ("IST", None)])
def test_a_zone_that_cannot_be_placed_is_no_fault(sound, zone, offset):
    moment = sound(PARTY, "EST", zone).moment
    assert (moment and moment.isoformat()[-6:]) == offset


def test_the_blinds_tell_a_limit_that_is_not_named(sound):
    assert sound(OLDER_WPN).stakes.limit == "fixed-limit"
    assert sound(OLDER_WPN, " 2/4 ", " 1/2 ").stakes.limit == "no-limit"
    assert sound(OLDER_WPN, " 2/4 ", " 1/2 ", "(Hold", "(Six Plus Hold", "2c", "6c").stakes.limit == "no-limit"  # fmt: skip


def test_a_hand_that_was_never_dealt_is_cancelled(sound):
    start, ending = OLDER_WPN.partition("Player Ana A has")[0], OLDER_WPN.rpartition("; ")[2]
    assert sound(f"{start}Uncalled bet (1) returned to Cy; Pot: 0. Rake 0; {ending}").cancelled


def test_in_stud_the_cards_mark_the_streets(sound):
    hand = sound(
        "Game started at: 2016/3/1 20:0:5; Game ID: 603 2/4 Vesta (Seven Cards Stud); "
        "Seat 1: Ana (50).; Seat 2: Cy (50).; Player Ana ante (0.25); Player Cy ante (0.25); "
        "Player Ana received a card.; Player Ana received a card.; Player Cy received card: [Kh]; "
        "Player Cy received card: [Kd]; Player Ana received card: [2c]; "
        "Player Cy received card: [9h]; Player Ana bring in (1); Player Cy calls (1); "
        "*** Third street ***; Player Ana received card: [3c]; Player Cy received card: [9d]; "
        "Player Cy bets (2); Player Ana folds; Uncalled bet (2) returned to Cy; Pot: 2.50. Rake 0; "
        "*Player Cy mucks (does not show cards). Bets: 1.25. Collects: 2.50. Wins: 1.25.; "
        "Game ended at: 2016/3/1 20:0:50"
    )
    assert [len(cards) for cards in hand.hands] == [2, 4]
    assert (hand.hero, [view.street for view, _ in hand.turns()][-1]) == (1, "fourth-street")


def test_ignition_shows_nobody_the_cards_that_were_not_turned_up(sound):
    hand = sound(IGNITION)
    assert [len(cards) for cards in hand.hands] == [2, 2, 2]
    assert [len(cards) for cards in hand.seen_by("Hero").hands] == [0, 0, 2]
    assert [len(cards) for cards in hand.seen_by("Small Blind").hands] == [2, 0, 2]


def test_names_by_position_or_alias_do_not_last(sound):
    lasting = [sound(row[0])._transcript.lasting_names for row in HANDS]
    assert lasting == [True, True, True, False, True, True, False]
    assert sound(IGNITION).names == ("Small Blind", "Big Blind", "Hero")


def test_a_board_that_only_the_summary_gives_is_dealt_street_by_street(sound):
    lines = [line for line in IGNITION.split("; ") if not (line[0] == "*" and "[" in line)]
    older = sound("; ".join(lines), "Raises $6 to $6", "Raises $6", "Ignition", "Bodog UK")
    assert older.explain() == sound(IGNITION).explain()


def test_an_all_in_before_the_deal_is_the_blind_that_was_due(sound):
    short = ("Small Blind ($100", "Small Blind ($0.50", ": Small Blind $1", ": All-in $0.50")
    hand = sound(IGNITION, *short, "Small Blind : Folds(timeout); ", "", "Pot($23)", "Pot($22.50)")
    assert (hand.stakes.blinds, hand.net[0]) == (amounts("0.5 2"), Decimal("-0.5"))


@each_hand
@pytest.mark.parametrize(
    ("pattern", "spelling"),
    [
        (r"(?i)\b(calls|raises|folds)\b", lambda verb: verb[0].upper()),
        (r"(?i) (calls|raises|folds)\b", r"  \1"),
        (r"(?i) (calls|is all-in) +[\[(]?([^\])\n]*)[\])]?$", r" \1[ \2 ]."),
        (r"(?i) (calls|folds)\b(?!\()", r" \1 (timed out)"),
        (r"^(Seat \d: Ana .*\d.{0,5}\)\.?|Seat \d: .* \(\$(?:80|100 in chips)\))$", r"\1 (Away)"),
    ],
    ids=["case", "spaces", "brackets", "remark", "seat"],
)
def test_spelling_changes_no_result(sound, text, pattern, spelling):
    respelled, count = re.subn(pattern, spelling, written(text), flags=re.MULTILINE)
    assert count
    assert sound(respelled).net == sound(text).net


@each_hand
@pytest.mark.parametrize(
    "line", ["Seat 9: empty", "Di timed out", "Level 3 starts in 2 minutes, at 20:15", "-----"]
)
def test_a_notice_may_stand_anywhere_in_the_play(sound, text, line):
    lines = written(text).split("\n")
    seats = [at for at, each in enumerate(lines) if re.match(r"Seat \d: .*\(.*\d", each)]
    for at in (seats[0], seats[1], seats[1] + 6):
        assert sound("\n".join([*lines[:at], line, *lines[at:]])).net == sound(text).net


def test_a_number_in_a_players_name_is_no_amount(read, sound):
    assert sound(ON_888, "Ana raises", "Ana is away; Ana raises", "Ana", "Ana 7").pot == 32
    with pytest.raises(HistoryError, match="cannot be read"):
        read(written(ON_888, "Ana raises", "Ana tips 7; Ana raises"))


@pytest.mark.parametrize(
    "time",
    ["Freitag, März 01, 20:00:00 Central European Time 2024", "Friday, March 01, 8:00 PM 2024",
     "Friday, March 01, 2024 20:00:00", "01-03-2024 20:00:00", "01-mrt-24 20:00"],
)  # fmt: skip
def test_a_date_follows_the_players_locale(sound, time):
    assert sound(PARTY, "Friday, March 01, 20:00:00 EST 2024", time).time == "2024-03-01T20:00:00"


def test_a_raise_over_the_pot_shows_that_unnamed_omaha_has_no_limit(sound):
    cards = "Player Cy received card: [2h]; Player Cy received card: [3h]; Player Cy raises"
    omaha = written(OLDER_WPN, " 2/4 ", " 1/2 ", "Hold'em", "Omaha", "Player Cy raises", cards)
    assert sound(omaha, "bets (2)", "bets (8)", "bet (2)", "bet (8)").stakes.limit == "pot-limit"
    assert sound(omaha, "bets (2)", "bets (20)", "bet (2)", "bet (20)").stakes.limit == "no-limit"


def test_tournaments_known_only_by_a_name_are_not_counted_as_one(read):
    hand = read(written(OLDER_WPN, "Vesta (JP)", "$5 Turbo, Table 1"))
    assert (hand.tournament, review([hand]).tournaments) == ("$5 Turbo", ())


def test_ontario_plays_for_canadian_dollars(sound):
    assert sound(ON_888, "888poker", "888poker.ca-on").currency == "CAD"


def test_winnings_that_are_given_twice_are_paid_once(read, sound):
    assert sound(PARTY_EXPORT, "** Summary", "Hero wins $127; ** Summary").net == (47, -50)
    assert read(written(PARTY_EXPORT, "** Summary", "Hero wins $126; ** Summary")).findings


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (ON_888, "Ana posts", "Seat 6:  ( $5 ); Ana posts"),
        (PARTY_TOURNAMENT, "1K/2K", "1k/2k"),
        (OLDER_WPN, "big blind (2)", "big blind (2); *** FLOP ***:"),
        (OLDER_WPN, "Player Cy mucks cards", "Player Cy shows: [10h 10d]"),
        (IGNITION, "Calls $4", "Call chip info(timeout) $4"),
        (IGNITION, "Seat 5: Small", "Seat 4:  ($5 in chips); Seat 5: Small"),
        (IGNITION, "Pot($23)", "Pot($23) | Rake ($0.75) | Jackpot Rake ($0.25)"),
    ],
    ids=range(7),
)
def test_a_sites_rarer_lines_change_no_result(sound, text, old, new):
    assert sound(text, old, new).net == sound(text).net


def test_a_lost_call_does_not_pass_for_a_lower_rake(read, sound):
    calls = ("Cy raises [$20 USD]; Ana folds", "Cy raises [$20 USD]; Ana calls [$19 USD]")
    text = written(PARTY, *calls, "Bo checks", "Ana checks; Bo checks", "Bo folds", "Ana folds; Bo folds", "$40.95", "$59")  # fmt: skip
    assert sound(text).rake == 3
    assert kinds(read(written(text, "[$19 USD]", "[$17 USD]"))) == ["unequal_bets"]
