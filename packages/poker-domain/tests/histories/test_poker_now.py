import csv
import re
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from io import StringIO

import pytest

from poker_domain import Filters, History, PokerError, is_history, read_histories, review

LABELS = {"Ana": "Ana @ a1", "Bo": "Bo @ b2", "Cy": "Cy @ c3"}
NIGHT = datetime(2025, 3, 4, 20, tzinfo=UTC)
BLINDS = "Ana posts a small blind of 5; Bo posts a big blind of 10"
STEAL = (
    f"Your hand is A♠, 10♦; {BLINDS}; Cy raises to 30; Ana folds; Bo folds; "
    "Uncalled bet of 20 returned to Cy; Cy collected 25 from pot"
)
ALL_IN = (
    f"Your hand is A♠, A♥; {BLINDS}; Cy folds; Ana raises to 100 and go all in; "
    "Bo calls 100 and go all in; Ana shows a A♠, A♥.; Bo shows a K♠, K♥.; "
    "Flop:  [2♣, 7♦, 9♥]; Turn: 2♣, 7♦, 9♥ [3♠]; River: 2♣, 7♦, 9♥, 3♠ [4♦]"
)
ACES_WIN = f"{ALL_IN}; Ana collected 200 from pot with Pair, A's (combination: A♠, A♥, 9♥, 7♦, 4♦)"


def hand(play, number=1, after="", game="No Limit Texas Hold'em", button="dealer: Cy", stack=100):
    """List a hand's entries, with "; " between those of its play."""
    stacks = " | ".join(f"#{3 * at + 1} {name} ({stack})" for at, name in enumerate(LABELS))
    start = f"-- starting hand #{number}  ({game}) ({button}) --; Player stacks: {stacks}"
    return f"{start}; {play}; -- ending hand #{number} --; {after}".strip("; ").split("; ")


def rows_of(entries, night=NIGHT, labels=LABELS):
    """Three entries share each moment, as a hand's first ones do. The newest comes first."""
    rows = []
    for at, entry in enumerate(entries):
        moment = night + timedelta(seconds=at // 3)
        entry = re.sub(r'(?<!")\b(Ana|Bo|Cy)\b', lambda name: f'"{labels[name[0]]}"', entry)
        order = int(moment.timestamp()) * 100_000 + at % 3
        rows.append([entry, f"{moment:%Y-%m-%dT%H:%M:%S}.000Z", order])
    return rows[::-1]


def saved(rows, **options):
    text = StringIO()
    csv.writer(text, **options).writerows([["entry", "at", "order"], *rows])
    return text.getvalue().encode()


def log(*hands, **options):
    return saved(rows_of([entry for each in hands for entry in each], **options))


def nets(history):
    assert history.findings == ()
    return dict(zip(history.names, history.net, strict=True))


def test_a_log_is_read_from_its_oldest_hand(results):
    first, second = results(log(hand(STEAL), hand(ACES_WIN, 2)))
    assert (first.site, first.id, first.currency, first.moment) == (
        "Poker Now",
        "1",
        "chips",
        NIGHT,
    )
    assert nets(first) == {"Ana": -5, "Bo": -10, "Cy": 15}
    assert nets(second) == {"Ana": 100, "Bo": -100, "Cy": 0}
    assert is_history(log(hand(STEAL)))


@pytest.mark.parametrize(
    ("play", "expected"),
    [
        (  # The older wording.
            f"{BLINDS}; Cy raises with 30; Ana calls with 30; Bo folds; flop: [2♣, 7♦, 9♥]; "
            "Ana raises with 20; Cy folds; Ana gained 90",
            (40, -10, -30),
        ),
        (
            "Ana posts an ante of 2; Bo posts an ante of 2; Cy posts an ante of 2; "
            f"{BLINDS}; Cy posts a straddle of 20; Ana calls 20; Bo folds; Cy raises to 50; "
            "Ana folds; Uncalled bet of 30 returned to Cy; Cy collected 56 from pot",
            (-22, -12, 34),
        ),
        (  # A missed big blind is live, and a missed small one is dead.
            f"{BLINDS}; Cy posts a missing small blind of 5; Cy posts a missed big blind of 10; "
            "Cy checks; Ana folds; Bo raises to 40; Cy folds; "
            "Uncalled bet of 30 returned to Bo; Bo collected 30 from pot",
            (-5, 20, -15),
        ),
        (
            "Dead Small Blind; Ana posts a big blind of 10; Bo folds; Cy folds; "
            "Uncalled bet of 10 returned to Ana; Ana collected 0 from pot",
            (0, 0, 0),
        ),
        (
            f"{ALL_IN}; All players in hand choose to run it twice.; "
            "River (second run): 2♣, 7♦, 9♥, 3♠ [K♦]; Ana collected 100 from pot with Pair; "
            "Bo collected 100 from pot with Three of a Kind on the second run  (combination: K♦)",
            (0, 0, 0),
        ),
        (  # A player signs in, and gets another identifier.
            STEAL.replace("Cy collected", '"Cy @ new" collected'),
            (-5, -10, 15),
        ),
        (  # In a tournament, nothing but their turn may show who a player is.
            STEAL.replace("Cy", '"Di @ d4"').replace("Ana", '"Ed @ e5"'),
            (-5, -10, 15),
        ),
    ],
)
def test_amounts_are_totals_for_the_round(results, play, expected):
    [history] = results(log(hand(play)))
    assert nets(history) == dict(zip(LABELS, expected, strict=True))


def test_a_game_in_cents_is_read_in_cents(results):
    play = re.sub(r"(?<= )(\d+)(?=;| )", lambda amount: f"{int(amount[0]) / 100:.2f}", STEAL)
    [history] = results(log(hand(play, stack="1.00")))
    assert nets(history)["Cy"] == Decimal("0.15")
    assert results(log(hand(STEAL, stack="99,50")))[0].stacks[0] == Decimal("99.50")


def test_a_bomb_pot_on_two_boards_keeps_the_stakes_of_the_log(results):
    play = (
        "Ana posts a bet of 30 (bomb pot bet); Bo calls 30 (bomb pot bet); "
        "Cy calls 30 (bomb pot bet); Flop:  [2♣, 7♦, 9♥]; Flop (second board):  [K♣, Q♦, 5♥]; "
        "Ana bets 70 and go all in; Bo calls 70 and go all in; Cy folds; "
        "Ana shows a A♠, A♥.; Bo shows a K♠, K♥.; Turn: 2♣, 7♦, 9♥ [3♠]; "
        "Turn (second board): K♣, Q♦, 5♥ [8♠]; River: 2♣, 7♦, 9♥, 3♠ [4♦]; "
        "River (second board): K♣, Q♦, 5♥, 8♠ [2♦]; Ana collected 115 from pot with Pair; "
        "Bo collected 115 from pot with Three of a Kind on the second board"
    )
    _, bomb = results(log(hand(STEAL), hand(play, 2)))
    assert nets(bomb) == {"Ana": 15, "Bo": 15, "Cy": -30}
    assert (len(bomb.boards), bomb.all_in_street, bomb.stakes.small_bet) == (2, "flop", 10)


def test_omaha_hi_lo_has_as_many_cards_as_are_shown(results):
    play = ALL_IN.replace("A♠, A♥", "A♠, 5♥, J♦, J♣, 10♠").replace("K♠, K♥", "9♠, 9♦, K♥, Q♣, Q♦")
    play += "; Ana collected 200 from pot with Straight"
    [history] = results(log(hand(play, game="Pot Limit Omaha Hi/Lo 8 or Better")))
    game = history.variant, history.rules.hand_size, history.stakes.limit
    assert (game, nets(history)["Ana"]) == (("omaha-hi-lo", 5, "pot-limit"), 100)


def test_the_blinds_place_a_dead_button(results):
    play = "Bo posts a small blind of 5; Cy posts a big blind of 10; Ana folds; Bo folds; "
    play += "Uncalled bet of 5 returned to Cy; Cy collected 10 from pot"
    [history] = results(log(hand(play, button="dead button")))
    assert history.names == ("Bo", "Cy", "Ana")


def test_what_follows_a_hand_may_show_cards_and_pay_a_bounty(results):
    after = (
        "Undealt cards:  [2♣, 8♦, 9♥]; Cy shows a 7♣.; Cy shows a 2♦.; "
        "Ana paid 6 for the 7-2 bounty to Cy; Bo paid 6 for the 7-2 bounty to Cy; "
        "Cy collected 12 from the 7-2 bounty; The admin updated the player Bo stack from 84 to 500."
    )
    [history] = results(log(hand(STEAL.replace("A♠, 10♦", "2♦, 7♣"), after=after)))
    assert nets(history) == {"Ana": -11, "Bo": -16, "Cy": 27}
    assert (history.hero, history.boards) == (2, ((),))
    assert "Ana pays 6 for a side bet" in history.explain()
    [again] = results(history.to_phh())
    assert nets(again) == nets(history)


def test_a_bounty_is_no_luck(results):
    [plain], [paid] = (
        results(log(hand(ACES_WIN, after=after))) for after in ("", "Bo paid 6 for a bounty to Ana")
    )
    assert paid.expected_net[0] - plain.expected_net[0] == 6


def test_one_show_of_their_cards_proves_the_owner_of_every_hand(results):
    first, second = results(log(hand(STEAL), hand(ACES_WIN, 2)))
    assert (first.hero, second.hero, str(first.hands[0][0])) == (0, 0, "As")
    assert results(first.source) == [first]


def test_an_owner_who_is_not_proved_must_be_named(results):
    content = log(hand(STEAL, after="Bo shows a 3♣."))
    [history] = results(content)
    assert history.hero is None
    with pytest.raises(PokerError, match="name a player"):
        review([history])
    for player, cards in (("Cy", "As Td"), ("Bo", "3c")):
        rows = []
        review(read_histories(content), player, on_hand=rows.append)
        assert rows[0].cards == cards
    assert review(read_histories(content), "Cy", filters=Filters(cards="ATo")).hands == 1
    assert [len(cards) for cards in history.seen_by("Cy").hands] == [0, 1, 2]
    assert History.from_shared(history.share("Cy")).hands == history.seen_by("Cy").hands
    assert not any(History.from_shared(history.share()).hands[2])


def test_the_owner_keeps_their_hands_under_another_name_or_identifier(results):
    entries = [*hand(ACES_WIN)]
    for number, label in ((2, '"Anita @ a1"'), (3, '"Ana @ phone"')):
        entries += [re.sub(r"\bAna\b", label, entry) for entry in hand(STEAL, number)]
    assert [each.names[each.hero] for each in results(log(entries))] == ["Ana", "Anita", "Ana"]


def test_the_identifier_tells_namesakes_apart(results):
    [history] = results(log(hand(STEAL), labels=LABELS | {"Cy": "Bo @ c3"}))
    assert nets(history) == {"Ana": -5, "Bo": -10, "Bo (c3)": 15}


def test_a_night_counts_once_and_two_nights_count_twice(results):
    early, whole = log(hand(STEAL)), log(hand(STEAL, after="Cy shows a A♠."), hand(STEAL, 2))
    other_night = log(hand(STEAL), night=NIGHT + timedelta(days=7))
    converted = results(early)[0].to_phh().encode()
    found = review(map(read_histories, (early, whole, other_night, converted)), "Cy")
    assert (found.hands, found.repeated) == (3, 2)
    assert review(read_histories(early + whole.rstrip() + other_night), "Cy").hands == 3


def test_a_move_between_tables_shows_a_tournament(results):
    [history] = results(log(hand(STEAL, after="The player Bo was moved to table #2.")))
    assert (history.currency, history.tournament) == ("tournament-chips", "2025-03-04 20:00")


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("collected 200", "collected 2000", "money"),
        ("Ana collected", "Bo collected", "wrong_winner"),
        ("Bo shows a K♠", "Bo shows a A♠", "repeated_card"),
    ],
)
def test_tampering_is_found(results, old, new, kind):
    [history] = results(log(hand(ACES_WIN.replace(old, new))))
    assert kind in [finding.kind for finding in history.findings]


def test_an_entry_that_may_move_chips_is_never_passed_over(results):
    [error] = results(log(hand(STEAL.replace("Ana folds", "Ana tips 5; Ana folds"))))
    assert "tips 5" in str(error)


def test_a_log_may_begin_and_end_within_a_hand(results):
    start, whole, end = results(log(hand(STEAL)[4:], hand(STEAL, 2), hand(STEAL, 3)[:-1]))
    assert "first line is missing" in str(start)
    assert nets(whole)["Cy"] == 15
    assert "hand 3 stops before its end" in str(end)


def test_a_file_that_is_cut_anywhere_gives_no_other_result(results):
    content = log(hand(STEAL), hand(ACES_WIN, 2))
    whole = [each.net for each in results(content)]
    for size in range(0, len(content), 7):
        found = [each.net for each in results(content[:size]) if not isinstance(each, PokerError)]
        assert found == whole[len(whole) - len(found) :]


def rounded(rows):
    return [[entry, at, f"{order:.5E}"] for entry, at, order in rows]


def with_local_dates(rows):
    return [[entry, f"3/4/2025 {at[11:16]}", order] for entry, at, order in rows]


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: saved(rows, delimiter=";"),
        lambda rows: saved(rows, delimiter="\t").decode().encode("utf-16"),
        lambda rows: b"sep=,\r\n" + saved(rows, quoting=csv.QUOTE_ALL),
        lambda rows: saved(rows).partition(b"\n")[2],
        lambda rows: b"# Friday night,,\n\n" + saved(rows),
        lambda rows: saved(rows[::-1]),
        lambda rows: saved(sorted(rows)),
        lambda rows: saved(rows + rows),
        lambda rows: saved(with_local_dates(rows)),
        lambda rows: saved(rounded(rows)),
        lambda rows: saved(rounded(rows[::-1])),
        lambda rows: saved(rounded(sorted(rows, key=lambda row: row[1]))),
    ],
)
def test_a_spreadsheet_does_not_change_the_hands(results, save):
    rows = rows_of(hand(STEAL) + hand(ACES_WIN, 2))
    assert [each.to_phh() for each in results(save(rows))] == [
        each.to_phh() for each in results(saved(rows))
    ]


def test_a_log_that_a_spreadsheet_has_spoilt_is_refused(results):
    rows = rows_of(hand(STEAL))
    formulas = [["#NAME?" if entry[0] == "-" else entry, *rest] for entry, *rest in rows]
    for spoilt in (with_local_dates(rounded(rows)), formulas):
        [error] = results(saved(spoilt))
        assert "a spreadsheet has rewritten" in str(error)


def test_a_log_past_the_limit_is_refused(results):
    [error] = results(b"entry,at,order\n" + b"x\n" * 300_000)
    assert "the log is too long" in str(error)
