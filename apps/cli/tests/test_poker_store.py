import csv
import json
import os
import random
import signal
import sqlite3
import subprocess
import sys
import tomllib
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from croupier_cli.language import LANGUAGES
from croupier_cli.poker.histories import drawing, importing
from poker_domain import write_briefly
from poker_domain.tracker.store.importing import Importer

HAND = """\
PokerStars Hand #{number}:  Hold'em No Limit ($1/$2 USD) - 2025/08/{day:02} 20:00:00 ET
Table 'Vesta' 3-max Seat #3 is the button
Seat 1: Bo ($100 in chips)
Seat 2: [red]Cy ($100 in chips)
Seat 3: Ana ($100 in chips)
Bo: posts small blind $1
[red]Cy: posts big blind $2
*** HOLE CARDS ***
Dealt to Ana [{cards}]
Ana: raises $4 to $6
Bo: folds
[red]Cy: folds
Uncalled bet ($4) returned to Ana
Ana collected $5 from pot
*** SUMMARY ***
Total pot $5 | Rake $0

"""
FILTERS = ("--position", "button", "--since", "2025-08-10", "--until", "2025-08-20", "--cards", "22+")  # fmt: skip
IMPORT = (sys.executable, "-m", "croupier_cli", "poker", "import", "hands", "--store")
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX's signals, limits and modes")


def hands(*span):
    cards = ("9s 9d", "As Kd")
    return "".join(HAND.format(number=n, day=n % 30 + 1, cards=cards[n % 2]) for n in range(*span))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("hands").mkdir()
    Path("hands/a.txt").write_text(hands(20))
    with zipfile.ZipFile("hands/b.zip", "w") as archive:
        archive.writestr("b.txt", hands(15, 30))


@pytest.fixture
def poker(croupier):
    return lambda *arguments, **options: croupier("poker", *arguments, **options)


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


@pytest.mark.parametrize(
    "question",
    ["--json", "--json --player Bo", "--csv", "--phh", "--by session", "--by cards --json", "--by opponent", "--hands --json"],
)  # fmt: skip
def test_a_store_answers_as_its_files_do(poker, question):
    for path in ("hands/b.zip", "hands", "hands"):
        assert poker("import", path, "--store", "s.db").code == 0
    asked = [*question.split(), *([] if "Bo" in question else FILTERS)]
    of_store = poker("review", "--store", "s.db", *asked)
    assert (of_store.code, of_store) == (0, poker("review", "hands", *asked))
    assert of_store.out


def test_the_filters_choose_hands_and_the_review_says_so(poker):
    assert (
        json.loads(poker("review", "hands", *FILTERS, "--json").out)["totals"][0]["net"] == "15.00"
    )
    assert "cards 22+. Hands that they leave out: 25" in poker("review", "hands", *FILTERS).out
    rows = csv.DictReader(poker("review", "hands", *FILTERS, "--csv").out.splitlines())
    written = tomllib.loads(poker("review", "hands", *FILTERS, "--phh").out)
    assert [int(row["hand"]) for row in rows] == [10, 12, 14, 16, 18]
    assert [hand["hand"] for hand in written.values()] == [10, 12, 14, 16, 18]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("question", "shown"),
    [("--by session", "2025-08-30 20:00"), ("--by cards", "+45"), ("--by opponent", "[red]Cy"), ("--hands --page 2", "2025-08-05")],
)  # fmt: skip
def test_each_table_is_drawn(poker, question, shown, lang):
    run = poker("review", "hands", *question.split(), "--lang", lang)
    assert (run.code, run.err, shown in run.out) == (0, "", True)


@pytest.mark.parametrize("columns", [80, 60])
def test_a_percentage_has_its_count_beside_it_or_else_under_it(poker, monkeypatch, columns):
    monkeypatch.setattr(drawing.out, "_width", columns)
    table = poker("review", "hands").out.partition("Position")[2].partition("Statistic")[0]
    assert (table.count("(30)"), "100% (30)" in table) == (3, columns == 80)


def test_a_list_of_hands_names_each_currency_in_its_language(poker):
    Path("hands/c.txt").write_text(hands(59, 60).replace("$", "").replace(" USD", ""))
    listed = poker("review", "hands", "--hands", "--lang", "es").out
    assert ("USD" in listed, "play-money" in listed, "fictici" in listed) == (True, False, True)


def test_a_cell_of_the_grid_has_at_most_four_characters():
    numbers = [0, 0.25, 9.999, 12.34, 9999.5, 123_456, 999_999, 4e20]
    assert [write_briefly("en", n) for n in numbers] == ["0", "0.25", "10", "12.3", "10k", "123k", "1M", "4e20"]  # fmt: skip


@posix_only
def test_the_default_store_is_private_and_serves_a_review_and_a_replay(poker):
    assert "import them first" in poker("review").err
    assert "30 new, 5 repeated, 0 unread. Files: 2 read" in poker("import", "hands").out
    store = Path(os.environ["CROUPIER_DATA"], "hands.sqlite3")
    assert [path.stat().st_mode & 0o077 for path in (store, store.parent)] == [0, 0]
    suggested = poker("review", "--hands").out.rpartition("croupier poker ")[2].split()
    assert "Hand 29 " in poker(*suggested).out
    assert "has the number 99" in poker("replay", "--hand", "99").err


def test_a_file_is_known_by_any_name_and_the_store_is_not_imported(poker):
    poker("import", "hands", "--store", "hands/s.db")
    run = poker("import", Path("hands").resolve(), "--store", "hands/s.db", "--json")
    assert (run.code, json.loads(run.out)["skipped"]) == (0, 2)


def test_a_file_that_is_rewritten_with_its_size_and_time_kept_is_read_again(poker):
    poker("import", "hands/a.txt", "--store", "s.db")
    path, before = Path("hands/a.txt"), Path("hands/a.txt").stat()
    path.write_text(hands(20).replace("#19:", "#77:"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "Hands: 1 new" in poker("import", path, "--store", "s.db").out


def test_what_cannot_be_read_fails_each_import_and_is_only_counted_by_a_review(poker):
    Path("hands/c.txt").write_text(hands(40, 41)[:200])
    for command, code in (("import hands", 2), ("import hands", 2), ("review --all", 0)):
        run = poker(*command.split(), "--store", "s.db")
        assert (run.code, "c.txt: line 1: hand 40 stops" in run.err) == (code, True)
    run = poker("review", "--store", "s.db")
    assert (run.code, "could not be read: 1" in run.out, "--all" in run.err) == (0, True, True)


def test_a_deleted_file_keeps_its_hands_and_loses_its_problems_until_it_is_back(poker):
    def counts():
        code = poker("import", "hands", "--store", "s.db").code
        review = json.loads(poker("review", "--store", "s.db", "--json").out)
        return code, review["hands"], review["repeated"], review["unread"], len(review["problems"])

    Path("hands/more").mkdir()
    Path("hands/more/c.txt").write_text(hands(40, 42)[:-200])
    assert counts() == (2, 31, 5, 1, 1)
    Path("hands/more").rename("away")
    assert counts() == (0, 31, 5, 0, 0)
    Path("away").rename("hands/more")
    assert counts() == (2, 31, 5, 1, 1)


def test_a_file_that_is_reached_in_two_ways_is_one_file(poker):
    twice = "hands", Path("hands/a.txt").resolve(), "--json"
    assert json.loads(poker("import", *twice, "--store", "s.db").out)["files"] == 2
    assert poker("review", *twice) == poker("review", "--store", "s.db", "--json")


@pytest.mark.parametrize("source", ["hands", "--store s.db"])
def test_csv_without_hands_has_its_header_and_says_why_it_is_empty(poker, source):
    poker("import", "hands", "--store", "s.db")
    run = poker("review", *source.split(), "--since", "2030-01-01", "--csv")
    assert (run.code, len(run.out.splitlines()), "no hands to write" in run.err) == (0, 1, True)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("review --store missing.db", "there is no store missing.db"),
        ("review --store hands", "not an ordinary file"),
        ("review --store hands/a.txt", "hands/a.txt: this is not a store"),
        ("import hands/b.zip --store hands/a.txt", "hands/a.txt: this is not a store"),
        ("import hands --store no/s.db", "there is no folder no"),
        ("import missing --store s.db", "No such file"),
        ("import --store s.db", "name some files"),
        ("import - --watch --store s.db", "not a pipe"),
        ("review hands --store s.db", "choose one of files and --store"),
        ("review hands --by stake", "use session, cards, opponent"),
        ("review hands --by cards --csv", "choose one of --by and --csv"),
        ("review hands --page 3", "the last is 2"),
        ("review hands --site Stars", "expected one of PokerStars"),
        ("replay --store s.db", "choose a hand with --hand"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_no_file(poker, command, message):
    def files():
        return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}

    before, run = files(), poker(*command.split())
    assert (run.code, run.out, message in run.err.replace("\\", "/"), files()) == (
        2,
        "",
        True,
        before,
    )


def test_watching_takes_up_new_files_and_hands_until_ctrl_c(poker, monkeypatch):
    path, text = Path("hands/new/c.txt"), hands(30, 33)
    Path("other").mkdir()
    steps = [
        lambda: (path.parent.mkdir(), path.write_text(text[:-200])),
        lambda: None,
        lambda: path.write_text(text),
        lambda: Path("other").rename("moved"),
        lambda: path.write_text(hands(30, 34)),
        lambda: signal.raise_signal(signal.SIGINT),
    ]
    monkeypatch.setattr(importing.time, "sleep", lambda _: steps.pop(0)())
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        run = poker("import", "other", "hands", "--store", "s.db", "--watch", "--json")
    finally:
        signal.signal(signal.SIGINT, handler)
    told = [(each["new"], each["unread"]) for each in map(json.loads, run.out.splitlines())]
    assert told == [(30, 0), (2, 1), (1, 0), (1, 0)]
    assert (run.code, run.err.count("hand 32 stops")) == (0, 1)


@posix_only
@pytest.mark.exhaustive
def test_a_full_disk_loses_nothing(poker):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (700_000, 700_000))

    Path("hands/c.txt").write_text(hands(30, 1500))
    run = subprocess.run([*IMPORT, "s.db"], capture_output=True, text=True, preexec_fn=limit)
    assert (run.returncode, "s.db: the store cannot be written" in run.stderr) == (2, True)
    assert 0 < json.loads(poker("review", "--store", "s.db", "--json").out)["hands"] < 1500
    for store in ("s.db", "whole.db"):
        assert poker("import", "hands", "--store", store).code == 0
    assert contents("s.db") == contents("whole.db")


@posix_only
@pytest.mark.exhaustive
def test_an_import_killed_twenty_times_ends_as_one_that_ran_through(poker, monkeypatch):
    """SIGPROF ends a process as SIGKILL does, after so much of its own time however busy we are."""
    monkeypatch.setattr("poker_domain.tracker.store.importing.BATCH_PIECES", 5)
    for start in range(30, 1200, 100):
        Path(f"hands/{start}.txt").write_text(hands(start, start + 110))
    poker("import", "hands", "--store", "whole.db")
    rng = random.Random(1)
    write, seconds = Importer.write, [rng.uniform(0.001, 0.012) for _ in range(20)]

    def write_until_killed(importer, batch):
        if not signal.getitimer(signal.ITIMER_PROF)[0]:
            signal.setitimer(signal.ITIMER_PROF, seconds[-1])
        write(importer, batch)

    while seconds:
        if not (child := os.fork()):
            try:
                Importer.write = write_until_killed
                poker("import", "hands", "--store", "s.db")
            finally:
                os._exit(0)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGPROF
        seconds.pop()
    assert 0 < json.loads(poker("import", "hands", "--store", "s.db", "--json").out)["new"] < 1200
    assert contents("s.db") == contents("whole.db")
