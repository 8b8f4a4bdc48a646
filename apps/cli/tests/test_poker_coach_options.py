import pytest

from croupier_cli.errors import CommandError
from croupier_cli.poker.coach_options import read_coach_options, warn_of_absent_players
from poker_domain import StartingRanges


def read(file=None, players=None, prizes=None, effort=None):
    return read_coach_options(file, players, prizes, effort, "en")


def test_the_printed_ranges_read_back_as_the_built_in_ones(croupier, tmp_path):
    path = tmp_path / "mine.toml"
    croupier("poker", "starting-ranges", "--output", str(path))
    assert path.read_text() == croupier("poker", "starting-ranges").out
    assert read(path) == read() == {"ranges": StartingRanges(), "prizes": None, "effort": 1}


def test_an_edited_file_is_not_written_over(croupier, tmp_path):
    (path := tmp_path / "mine.toml").write_text("# Mine")
    assert "--force" in croupier("poker", "starting-ranges", "--output", str(path)).err
    assert path.read_text() == "# Mine"


def test_a_range_on_the_command_line_replaces_that_of_the_file(tmp_path):
    (path := tmp_path / "mine.toml").write_text('[players]\nAl = "22"\nBo = "33"')
    terms = read(path, ["Bo = AK,QQ+", "a=b=44"], ["50/30", "20"], 4)
    assert terms["ranges"].players == {"Al": "22", "Bo": "QQ+,AK", "a=b": "44"}
    assert (terms["prizes"], terms["effort"]) == ([50, 30, 20], 4)


@pytest.mark.parametrize(
    ("players", "message"), [(["QQ+"], "names no player"), (["Bo=AA", "Bo=KK"], "twice for 'Bo'")]
)
def test_a_range_needs_one_player_of_its_own(players, message):
    with pytest.raises(CommandError, match=message):
        read(players=players)


def test_a_fault_names_the_file_and_the_entry(tmp_path):
    (path := tmp_path / "mine.toml").write_text('[raised]\ncall = "AX9"')
    with pytest.raises(CommandError, match=r"mine\.toml: the range of 'raised\.call'"):
        read(path)


def test_a_name_that_is_in_no_hand_gets_a_warning(capsys):
    warn_of_absent_players(read(players=["Al=AA", "bo=KK"]), {"Al", "Bo"}, "en")
    [line] = capsys.readouterr().err.splitlines()
    assert "no player is named 'bo'" in line
