from itertools import permutations

import pytest

from poker_domain import Game, History, Stakes, best_copy, join_phh, read_histories, review


def reviewed(*files, player=None):
    return review((read_histories(text.encode(), name) for name, text in files), player)


def folded(cards):
    """The small blind folds, and sees nothing but these cards."""
    game = Game([100, 100], Stakes((1, 2)), hands=["As Ad", cards])
    game.fold()
    return History.from_view(game.view(1))


def file_of(*hands):
    return "".join(join_phh([folded(cards).to_phh() for cards in hands]))


def counts(result):
    return result.hands, result.repeated, result.look_alikes


def test_a_hand_that_appears_twice_counts_once_even_as_phh(read, steal):
    result = reviewed(("", steal(1) + steal(2)), ("", steal(1)), ("", read(steal(2)).to_phh()))
    assert (result.hands, result.repeated, result.totals[0].net) == (2, 2, 6)


def test_hands_that_only_share_a_number_in_phh_both_count(played):
    hands = [History.from_game(played(seed, "holdem")[0], 1) for seed in (1, 2, 2)]
    assert review(hands, "p1").hands == 2


def test_games_from_our_own_table_all_count_however_alike():
    result = review(folded("7c 2d") for _ in range(5))
    assert (counts(result), result.totals[0].net, result.notes()) == ((5, 0, 0), -5, ())


def test_hands_that_look_alike_in_a_file_all_count_and_it_is_said(results):
    text = file_of("7c 2d", "7c 2d", "8c 3d", "7c 2d")
    assert counts(reviewed(("a", text))) == counts(review(results(text))) == (4, 0, 2)
    assert reviewed(("a", text)).notes()[0].endswith("look like an earlier one, all counted: 2")


@pytest.mark.parametrize("names", [("a", "a"), ("a", "copy of a"), ("", "")])
def test_a_file_without_numbers_counts_once_even_after_it_has_grown(names):
    hands = ["7c 2d", "7c 2d", "8c 3d"]
    for later, expected in ((hands, (3, 3, 1)), ([*hands, "7c 2d"], (4, 3, 2))):
        for texts in permutations([file_of(*hands), file_of(*later)]):
            assert counts(reviewed(*zip(names, texts, strict=True))) == expected


def test_files_that_only_start_alike_are_not_copies():
    one, other = file_of("7c 2d", "8c 3d"), file_of("7c 2d", "9c 4d")
    assert counts(reviewed(("a", one), ("b", other))) == (4, 0, 1)
    hand = folded("7c 2d").to_phh()
    assert counts(reviewed(("a", hand), ("b", hand), ("a", hand))) == (2, 1, 1)


def test_the_whole_copy_is_kept_wherever_a_cut_one_ends_and_whichever_comes_first(cracked):
    mucked = "Seat 1: Ana (small blind) mucked [As Ah]\nSeat 2: Bo (big blind) won ($198)\n"
    whole = cracked().replace("Ana: shows [As Ah] (a pair)", "Ana: mucks hand").rstrip() + f"\n{mucked}"  # fmt: skip
    expected = reviewed(("", whole), player="Bo").totals[0]
    assert expected.all_ins == 1
    for end in range(whole.index("Total pot"), whole.index("Seat 2: Bo (big"), 3):
        for copies in permutations([whole[:end] + "\n\n", whole + "\n"]):
            for files in ([("", "".join(copies))], zip("ab", copies, strict=True)):
                result = reviewed(*files, player="Bo")
                assert (result.hands, result.with_findings) == (1, 0)
                assert (result.totals[0].series, result.totals[0].rake) == (expected.series, 1)


def test_a_converted_copy_that_is_cut_between_its_fields_gives_way_too(read, cracked):
    lines = read(cracked()).to_phh().splitlines(keepends=True)
    for end in range(len(lines)):
        [totals] = reviewed(("a", "".join(lines[:end])), ("b", cracked()), player="Bo").totals
        assert (totals.currency, totals.hands, totals.net) == ("USD", 1, 98)


def test_of_two_faulty_copies_the_longer_is_kept_in_its_place_in_time(cracked, steal):
    faulty = cracked(1, time="09:00:00").replace("collected $198", "collected $19")
    for copies in permutations([faulty.replace("Rake $2\nBoard [2c 7d 9h 3s Kd]", "Rake $0"), faulty]):  # fmt: skip
        result = reviewed(("", "".join(copies) + steal(2)), player="Ana")
        assert (result.repeated, result.with_findings, result.totals[0].rake) == (1, 1, 1)
        assert [point.net for point in result.totals[0].series] == [0, -100, -101]


def test_a_hand_that_may_be_cut_is_heard_of_last_in_case_a_better_copy_follows(cracked, steal):
    faulty = (cracked(1) + cracked(2)).replace("collected $198", "collected $19")
    rows = []
    review(read_histories((faulty + steal(3) + cracked(2)).encode()), "Ana", on_hand=rows.append)
    assert [(row.hand, row.findings) for row in rows] == [("3", 0), ("1", 1), ("2", 0)]


def test_phh_from_no_site_that_is_cut_before_its_winnings_gives_way(read, cracked):
    lines = read(cracked()).to_phh().splitlines(keepends=True)
    cut = "".join([line for line in lines if not line.startswith(("venue", "fin", "win", "_"))])
    for copies in permutations([cut, cut + "winnings = [0, 198, 0]\n"]):
        result = reviewed(*zip("ab", copies, strict=True), player="Bo")
        assert (counts(result), result.totals[0].net) == ((1, 1, 0), 98)


def test_the_best_copy_of_the_first_hand_is_found_without_reading_further(cracked, steal):
    cut = cracked(1).partition("00 | Rake")[0] + "\n"
    lines = read_histories((cut + steal(2) + cracked(1) + steal(3)).encode())
    hand = best_copy(lines).result
    assert (hand.id, hand.findings, next(lines).result.id) == ("1", (), "3")
    assert best_copy(read_histories((cut + steal(2)).encode())).result.id == "1"
