import re
from decimal import Decimal
from io import BytesIO

import pytest

from poker_domain import PokerError, is_history, read_histories, review

TYPES = {
    "fold": 0, "small": 1, "big": 2, "call": 3, "check": 4, "bet": 5, "all-in": 7, "away": 9,
    "ante": 15, "bring-in": 16, "raise": 23, "unknown": 99,
}  # fmt: skip
BLINDS = "Ana small 1, Bo big 2"
POCKETS = "Ana=X X, Bo=X X, Cy=SA D10"
STEAL = f"{BLINDS} / {POCKETS}, Cy raise 6, Ana fold 0, Bo fold 0"
SHOWDOWN = (
    f"{BLINDS} / Ana=SA HA, Bo=SK HK, Cy=C5 D6, Cy fold 0, Ana raise 100, Bo all-in 98"
    " / =C2 D7 H9 / =S3 / =D4"
)


def game(play, totals, code=1, date="2021-05-18 18:26:13", sign="€"):
    """Write a hand: " / " ends a round, and "=" deals. `totals` gives each seat's bet and win."""
    players = [
        f'<player seat="{3 * at + 1}" name="{name}" chips="{sign}100" dealer="{int(at == 2)}"'
        f' bet="{sign}{bet}" win="{sign}{win}"/>'
        for at, (name, (bet, win)) in enumerate(zip(("Ana", "Bo", "Cy"), totals, strict=True))
    ]
    lines = [f'<game gamecode="{code}"><general><startdate>{date}</startdate><players>', *players]
    lines.append("</players></general>")
    for number, steps in enumerate(play.split(" / ")):
        written = []
        for at, step in enumerate(filter(None, steps.split(", ")), 20 * number):
            if "=" in step:
                written.append('<cards player="{}">{}</cards>'.format(*step.split("=")))
            else:
                name, kind, amount = step.split()
                written.append(
                    f'<action no="{at}" player="{name}" type="{TYPES[kind]}" sum="{sign}{amount}"/>'
                )
        # The client does not list actions in the order of play.
        lines += [f'<round no="{number}">', *reversed(written), "</round>"]
    return "\n".join([*lines, "</game>\n"])


def session(*games, title="Holdem NL €1/€2", **fields):
    fields = {"mode": "real", "gametype": title, "tablename": "Oslo, 77", "nickname": "Cy"} | fields
    heading = "".join(f"<{tag}>{text}</{tag}>" for tag, text in fields.items())
    start = '<?xml version="1.0" encoding="utf-8"?>\n<session sessioncode="5">'
    return f"{start}<general>{heading}</general>\n{''.join(games)}</session>\n"


def steal(code=1, win=9, **options):
    return game(STEAL, [(1, 0), (2, 0), (6, win)], code, **options)


def showdown(code=2):
    return game(SHOWDOWN, [(100, 197), (100, 0), (0, 0)], code)


def nets(history):
    assert history.findings == ()
    return history.net


def test_a_session_gives_hands_that_can_be_read_alone(results):
    first, second = results(content := session(steal(), showdown()))
    assert (first.site, first.id, first.currency, first.hero) == ("iPoker", "1", "EUR", 2)
    assert (nets(first), nets(second), second.rake) == ((-1, -2, 3), (97, -100, 0), 3)
    assert list(map(str, first.hands[2])) == ["As", "Td"]
    assert results(second.source) == [second]
    assert nets(results(second.to_phh())[0]) == second.net
    assert is_history(content.encode())
    assert review(read_histories((content + session(showdown())).encode())).repeated == 1


@pytest.mark.parametrize(
    ("fields", "win"),
    [
        ({}, "7.90"),
        ({"client_version": "21.1"}, "5.90"),
        ({"uncalled_bet_enabled": "true"}, "5.90"),
    ],
)
def test_only_older_clients_count_an_uncalled_bet_as_won(read, fields, win):
    play = f"{BLINDS} / {POCKETS}, Cy call 2, Ana call 1, Bo raise 4, Cy fold 0, Ana fold 0"
    history = read(session(game(play, [(2, 0), (4, win), (2, 0)]), **fields))
    assert nets(history)[1] == Decimal("3.90")


def test_an_uncalled_bet_below_the_rake_is_not_won_twice(read):
    content = session(game(SHOWDOWN.replace("98", "97"), [(100, 196), (99, 0), (0, 0)]))
    history = read(content.replace('"Bo" chips="€100"', '"Bo" chips="€99"'))
    assert (nets(history)[0], history.rake) == (96, 3)


@pytest.mark.parametrize(
    ("play", "totals", "expected"),
    [
        (  # A newcomer posts both blinds, of which the small one is dead.
            f"{BLINDS}, Cy big 3 / {POCKETS}, Cy raise 6, Ana fold 0, Bo fold 0",
            [(1, 0), (2, 0), (7, 10)],
            (-1, -2, 3),
        ),
        (  # Cy sits out after the ante.
            f"Ana ante 1, Bo ante 1, Cy ante 1, {BLINDS} / Ana=X X, Bo=X X, Cy away 0, Ana fold 0",
            [(2, 0), (3, 6), (1, 0)],
            (-2, 3, -1),
        ),
        (  # A player's total counts the blind again within a raise.
            f"{BLINDS} / {POCKETS}, Cy fold 0, Ana raise 6, Bo fold 0",
            [(7, 8), (2, 0), (0, 0)],
            (2, -2, 0),
        ),
    ],
)
def test_forced_bets_are_told_by_their_amounts(read, play, totals, expected):
    assert nets(read(session(game(play, totals)))) == expected


@pytest.mark.parametrize(
    ("title", "cards", "expected"),
    [
        ("Holdem L €2/€4", "SA D10", ("holdem", 2, "fixed-limit")),
        ("Holdem SL €1/€2", "SA D10", ("holdem", 2, "no-limit")),
        ("Six Plus Holdem NL €1/€2", "SA D10", ("short-deck", 2, "no-limit")),
        ("Omaha HiLow LP €1/€2", "SA D10 c2 c3", ("omaha-hi-lo", 4, "pot-limit")),
        ("PL €1/€2", "SA D10 C2 C3 C4", ("omaha", 5, "pot-limit")),
    ],
)
def test_the_title_and_the_cards_name_the_game(read, title, cards, expected):
    history = read(session(steal().replace("SA D10", cards), title=title))
    assert (history.variant, history.rules.hand_size, history.stakes.limit) == expected


@pytest.mark.parametrize("size", [5, 7])
def test_stud_deals_to_each_player_on_each_street(read, size):
    down = "X " * (size == 7), "HA " * (size == 7)
    play = (
        f"Ana ante 1, Bo ante 1, Cy ante 1 /  / Ana=X {down[0]}C2, Bo=X {down[0]}DK, "
        f"Cy=SA {down[1]}D9, Ana bring-in 2, Bo bet 4, Cy call 4, Ana fold 0"
        " / Bo=H3, Cy=S5, Bo check 0, Cy bet 4, Bo fold 0"
    )
    title = f"{size} Card Stud L €4/€8"
    history = read(session(game(play, [(3, 0), (5, 0), (9, 17)]), title=title))
    assert (nets(history), history.rules.hand_size) == ((-3, -5, 8), size)
    assert history.stakes.bring_in == 2
    assert history.explain("fr")


def test_a_tournament_is_in_chips_and_keeps_its_result(read):
    fields = {"tournamentname": "R&A", "place": "2", "buyin": "$5+$0.50", "win": "$16.40"}
    history = read(session(steal(sign=""), title="Holdem NL", **fields))
    assert (history.currency, history.tournament) == ("tournament-chips", "77")
    note = history._transcript.tournament_note
    assert note.buy_in == ("USD", 550)
    assert note.events == (("out", "Cy", 2), ("prize", "Cy", ("USD", 1640)))


@pytest.mark.parametrize("written", ["€1,200.50", "1.200,50 €", "1 200,5€", "RSD 1'200.50"])
def test_amounts_follow_the_locale(read, written):
    assert read(session(steal()).replace("€100", written)).stacks[0] == Decimal("1200.50")


@pytest.mark.parametrize(
    "date",
    ["2021/05/04 18:26:00", "04.05.2021 18:26", "4-May-2021 18:26:00", "5/4/2021 6:26:00 PM"],
)
def test_dates_follow_the_locale(read, date):
    assert read(session(steal(date=date))).time == "2021-05-04T18:26:00"


def test_the_tables_currency_comes_before_the_accounts(read):
    assert read(session(steal(), currency="GBP")).currency == "EUR"
    assert read(session(steal(), mode="fun")).currency == "play-money"


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ('win="€197"', 'win="€1970"', "money"),
        ('win="€197"', 'win="€19.70"', "money"),
        ('win="€197"', 'win="€98.50"', "money"),
        (">SA HA<", ">SQ HQ<", "wrong_winner"),
        ('bet="€0"', 'bet="€50"', "total_pot"),
    ],
)
def test_tampering_is_found(read, old, new, kind):
    assert kind in [each.kind for each in read(session(showdown()).replace(old, new)).findings]


def test_a_stranger_who_only_sits_out_takes_no_part(read):
    content = session(game(f"{STEAL}, Di away 0", [(1, 0), (2, 0), (6, 9)]))
    assert nets(read(content)) == (-1, -2, 3)


def test_an_unknown_action_with_an_amount_is_an_error(read):
    with pytest.raises(PokerError, match="99"):
        read(session(game(f"{STEAL}, Cy unknown 5", [(1, 0), (2, 0), (6, 9)])))


def test_a_hand_that_is_cut_short_has_no_result_and_spoils_no_other(results):
    first, second = session(showdown(1)), session(steal(2))
    play_ends = first.rindex("</round>") + len("</round>")
    for size in range(first.index("<game "), len(first), 5):
        *before, last = results(first[:size] + second)
        assert nets(last) == (-1, -2, 3)
        hands = [each for each in before if not isinstance(each, PokerError)]
        assert [nets(each) for each in hands] in ([], [(97, -100, 0)] * (size >= play_ends))
    assert nets(results(first[:play_ends])[0]) == (97, -100, 0)


def test_a_long_session_on_one_line_is_read_as_it_comes():
    content = re.sub(r">\s+<", "><", session(*map(steal, range(300)))).encode()
    file = BytesIO(content)
    hands = read_histories(file)
    assert next(hands).result.id == "0"
    assert file.tell() < len(content)
    assert [line.result.id for line in hands] == list(map(str, range(1, 300)))


@pytest.mark.parametrize(
    "declaration",
    ['<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">', '<!ENTITY b SYSTEM "secret.txt">'],
)
def test_xml_with_entities_is_refused(results, declaration):
    doctype = f"<!DOCTYPE session [{declaration}]><session "
    [error] = results(session(steal(), tablename="&b;").replace("<session ", doctype))
    assert "declares entities" in str(error)


def test_a_session_needs_no_code(read):
    text = session(steal())
    assert read(text.replace(' sessioncode="5"', "")).net == read(text).net


def test_a_hand_that_never_ends_is_refused(results):
    [error] = results(session('<game gamecode="1">' + "<round>" * 50_000))
    assert "no hand ends in" in str(error)
