"""`croupier poker play`."""

import json

import pytest

from croupier_cli import terminal
from croupier_cli.language import LANGUAGES, translate
from croupier_cli.poker.play import commands, game, tournament
from croupier_cli.terminal import StandardConsole
from poker_domain import BOTS, VARIANTS, Stakes, Table
from poker_domain.play.estimates import equities

HEADS_UP = ("Ana", "--bot", "caller", "--seed", 1)


@pytest.fixture
def play(croupier, monkeypatch):
    monkeypatch.setattr(equities, "SECONDS", 0.001)
    monkeypatch.setattr(equities, "FEWEST_TRIALS", 20)
    monkeypatch.setattr("time.sleep", lambda seconds: None)

    def run(*arguments, typed=()):
        return croupier("poker", "play", *arguments, typed="".join(f"{line}\n" for line in typed))

    return run


def drawn(cards):
    return [str(card)[0] + "♣♦♥♠"[card.suit] for card in cards]


def saved(path):
    return Table.from_json(path.read_text())


def test_a_hand_ends_with_who_won_why_the_odds_and_the_ledger(play, tmp_path):
    run = play(*HEADS_UP, "--save", tmp_path / "t", "--hands", 1, typed=["all in"])
    table = saved(tmp_path / "t")
    assert (run.code, run.err) == (0, "")
    assert table.view().result.explain() in run.out
    assert "Equity Preflop Flop Turn River" in " ".join(run.out.split())
    assert table.ledger().payments[0].explain() in run.out


def test_a_bot_s_cards_and_reasons_stay_hidden_until_the_hand_is_over(play, tmp_path):
    arguments = "Ana", "--bots", 2, "--seed", 3, "--save", tmp_path / "t"
    during = play(*arguments, typed=["why", "hint", "table", "ledger"])
    game = saved(tmp_path / "t").game
    hidden = [card for seat in (1, 2) for card in drawn(game.view(seat).cards)]
    assert "Ask again when the hand is over" in during.out
    assert "Your equity is about" in during.out
    assert all(card in during.out for card in drawn(game.view(0).cards))
    assert not any(card in during.out for card in hidden)

    after = play(*arguments, typed=["fold", "why"])
    assert all(card in after.out for card in hidden)
    assert saved(tmp_path / "t").decisions()[0].explain() in " ".join(after.out.split())


def test_a_game_that_is_resumed_at_every_move_ends_the_same(play, tmp_path):
    arguments = "--seed", 5, "--sit-and-go", "--blinds", "2/4", "--chips", 300, "--save"
    moves = ["call"] * 3
    play(*arguments, tmp_path / "whole", typed=moves)
    for move in moves:
        assert play(*arguments, tmp_path / "parts", typed=[move]).code == 0
    assert (tmp_path / "whole").read_text() == (tmp_path / "parts").read_text()


@pytest.mark.parametrize(
    "option",
    [
        "Bo", "--bots 2", "--bot random", "--variant stud", "--wild 2", "--blinds 2/4", "--limit pl",
        "--ante 1", "--chips 50", "--runs 2", "--sit-and-go", "--hands-per-level 3", "--seed 2",
        "--buy-in 5", "--prizes 2/1", "--levels 2/4", "--minutes-per-level 5", "--rebuys-until 2",
    ],
)  # fmt: skip
def test_an_option_that_the_saved_table_contradicts_is_refused(play, tmp_path, option):
    play(*HEADS_UP, "--save", tmp_path / "t")
    before = (tmp_path / "t").read_text()
    run = play(*option.split(), "--save", tmp_path / "t")
    assert run.code == 2
    assert f"where {option.split()[0].replace('Bo', 'NAME')} is different" in run.err
    assert (tmp_path / "t").read_text() == before


def test_a_file_that_is_no_table_is_left_alone(play, tmp_path):
    (tmp_path / "notes").write_text("milk")
    run = play("--save", tmp_path / "notes")
    assert (run.code, (tmp_path / "notes").read_text()) == (2, "milk")
    assert "not a saved table" in run.err


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("raise 3", "a raise must be to at least 4"),
        ("dance", "'dance' is not a move"),
        ("", "type a move: fold, call 1 or raise to 4–200"),
        ("game", "name the game: five-card"),
        ("game snap", "unknown variant 'snap'"),
        ("leave", "leave needs more"),
        ("add Zed 5", "'Zed' is not at the table"),
        ("blinds 4/2", "from the smallest up"),
        ("bot shark", "'shark' is not a bot"),
    ],
)
def test_a_mistake_is_explained_and_the_question_is_asked_again(play, typed, complaint):
    run = play(*HEADS_UP, typed=[typed])
    assert complaint in run.err
    assert (run.code, run.out.count("Ana, fold, call 1 or raise to 4–200:")) == (0, 2)


def test_a_number_is_a_raise_or_the_call_and_enter_checks(play):
    run = play(*HEADS_UP, typed=["1", "", "7"])
    told = [line for line in run.out.splitlines() if line.startswith("Ana ")]
    assert told[1:4] == ["Ana calls 1", "Ana checks", "Ana bets 7"]


@pytest.mark.parametrize("answer", ["1 3", "13", "discard 1, 3", "{0} {2}", "écarter {0} {2}"])
def test_cards_are_changed_by_their_places_or_their_names(play, tmp_path, answer):
    arguments = *HEADS_UP, "--variant", "draw", "--save", tmp_path / "t"
    assert "numbered from 1 to 5" in play(*arguments, typed=["call", "6"]).err
    cards = sorted(saved(tmp_path / "t").view("Ana").cards, reverse=True)
    play(*arguments, typed=[answer.format(*cards)])
    assert saved(tmp_path / "t").view("Ana").discarded == (cards[0], cards[2])


def test_the_table_changes_between_hands(play, tmp_path):
    changes = ["game stud", "wild 2", "blinds 2/4", "limit fl", "add 50", "add Ada 25", "bot", "join Cy 80", "leave Cy"]  # fmt: skip
    run = play(*HEADS_UP, "--save", tmp_path / "t", typed=["fold", *changes, ""])
    assert run.err == ""
    assert "Hand 2: Seven-card stud (wild: 2), fixed limit 4/8, bring-in 2" in run.out
    bought = [(player.name, player.bought_in) for player in saved(tmp_path / "t").players]
    assert bought == [("Ana", 250), ("Ada", 225), ("Bruno", 200)]


def test_plo_is_pot_limit_unless_the_limit_is_given(play):
    assert "Omaha, pot limit" in play("--variant", "plo").out
    assert "Omaha, no limit" in play("--variant", "plo", "--limit", "nl").out


def test_whoever_is_out_of_chips_may_buy_more_and_play_on(play):
    run = play(*HEADS_UP, typed=["all in", "add Ana", "add Ada", ""])
    assert "Enter ends the game" in run.out
    assert "Hand 2" in run.out
    assert "Hand 2" not in play(*HEADS_UP, typed=["all in", "", ""]).out


def test_a_sit_and_go_runs_to_its_places(play):
    run = play("--auto", "--hands-per-level", 1, "--chips", 20, "--seed", 1)
    assert "Level 2 begins" in run.out
    assert "wins the tournament, and gets 52" in run.out
    assert "Place Player Paid Prize Gain" in " ".join(run.out.split())


def test_a_tournament_resumes_with_its_options_and_ends_in_a_deal(play, tmp_path):
    terms = "--buy-in", "$10", "--prizes", "70%/30%", "--levels", "5/10 ante 1", "--save", tmp_path / "t"  # fmt: skip
    first = play(*HEADS_UP, *terms, typed=["fold", "chop"]).out
    assert "Next: blinds 5/10, ante 1" in first
    assert "nobody pays yet" in first
    run = play(*terms, typed=["maybe", "no", "chop", "yes"])
    assert "type yes or no" in run.err
    assert run.out.count("A deal by ICM: Ana gets 9.98; Ada gets 10.02") == 2
    assert "Ana pays Ada 0.02" in run.out


def test_a_person_with_no_chips_rebuys_or_ends_the_tournament(play):
    terms = "Ana", "--bots", 2, "--buy-in", 20, "--rebuys-until", 1, "--chips", 40, "--seed", 3
    assert "Prizes so far: 80" in play(*terms, typed=["all in", "rebuy", ""]).out
    assert "3 Ana 20 0 -20" in " ".join(play(*terms, typed=["all in", ""]).out.split())


def test_a_timed_level_ends_while_a_person_thinks(play, monkeypatch):
    now, read = [0.0], terminal.read_answer

    def think_for_a_minute(prompt):
        now[0] += 60
        return read(prompt)

    monkeypatch.setattr(tournament, "monotonic", lambda: now[0])
    monkeypatch.setattr(terminal, "read_answer", think_for_a_minute)
    said = play(*HEADS_UP, "--minutes-per-level", 1, "--break-every", 1, typed=["fold", ""]).out
    assert said.index("Enter ends the break") < said.index("Level 2: blinds 2/4. Time left: 1:00")


def test_people_at_one_keyboard_see_their_cards_only_on_the_second_screen(play, tmp_path, monkeypatch):  # fmt: skip
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(StandardConsole, "is_terminal", True)
    monkeypatch.setattr(StandardConsole, "is_dumb_terminal", False)
    typed = ["table", "hint", "", "hint", "raise 6", "", "fold", "table", "why"]
    run = play("Ana", "Bo", "--seed", 1, "--save", tmp_path / "t", typed=typed)
    first, *rest = run.out.split("\x1b[?1049h")
    private, public = zip(*(part.split("\x1b[?1049l") for part in rest), strict=True)
    table = saved(tmp_path / "t")
    for name, screen in zip(("Ana", "Bo"), private, strict=True):
        for card in drawn(table.view(name).cards):
            assert run.out.count(card) == screen.count(card) > 0
    assert "Ana, take the keyboard" in first
    assert "Bo, take the keyboard" in public[0]


def test_json_is_one_object_a_line_with_the_view_before_each_question(play):
    run = play(*HEADS_UP, "--json", typed=["hint", "?", "fold", "why", "q"])
    lines = [json.loads(line) for line in run.out.splitlines()]
    assert [line["kind"] for line in lines] == [
        "hand", "small_blind", "big_blind", "street", "view", "fold", "uncalled", "result", "odds", "ledger",
    ]  # fmt: skip
    assert lines[4]["view"]["turn"]["call"] == 1
    assert "Your cards" in run.err


def test_ctrl_c_still_shows_the_ledger(play, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    run = play(*HEADS_UP)
    assert run.code == 130
    assert "The hand in play is not counted" in run.out


def test_one_player_alone_is_refused(play):
    assert "needs two players" in play("--bots", 0).err


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_fits_in_80_columns_in_every_language(play, variant):
    for lang in ("en", "es", "fr"):
        name, bots = "A rather long name [red]", ["--bot", "caller"] * 7
        typed = ["?", *["hint", "call", "1"] * 6]
        run = play(name, *bots, "--variant", variant, "--blinds", "50.50/101", "--hands", 1, "--seed", 2, "--lang", lang, typed=typed)  # fmt: skip
        assert run.code == 0
        framed = [line for line in run.out.splitlines() if line.startswith(("│", "╭", "╰"))]
        assert {len(line) for line in framed} == {78}
        assert "…" not in run.out
        assert any(translate(lang, "End of hand %(number)s", number=1) in line for line in framed)


def test_a_table_that_a_program_saved_can_be_played(play, tmp_path):
    table = Table(Stakes(ante=1, bring_in=1), "razz", seed=1)
    table.join("Ana", 50), table.join("Bo", 50, "steady")
    (tmp_path / "t").write_text(table.to_json())
    run = play("--save", tmp_path / "t", typed=["limit pl"])
    assert (run.code, run.err) == (0, "")
    assert "From the next hand: Razz, pot limit, ante 1, bring-in 1" in run.out


def test_the_help_lists_the_built_in_bots():
    assert ", ".join(BOTS) == commands.BOTS


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_help_at_the_prompt_fits_80_columns(lang):
    assert max(map(len, translate(lang, game.HELP).splitlines())) < 80
