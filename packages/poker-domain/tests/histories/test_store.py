"""Importing: whatever happens on the way, a store's review is that of its files."""

import sqlite3
import zipfile
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import permutations
from random import Random

import pytest

from poker_domain import (
    ArgumentError,
    Filters,
    Game,
    History,
    HistoryFile,
    Stakes,
    Store,
    StoreError,
    join_phh,
    read_histories,
    review,
)
from poker_domain.tracker.repeats import digest
from poker_domain.tracker.store import database, importing, pieces, spans


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def add(store, files, **options):
    return store.add(
        [
            HistoryFile(name, read_histories(as_bytes(content), name), name, str(hash(content)))
            for name, content in files.items()
        ],
        **options,
    )


def review_of(files, player=None, **options):
    readers = [read_histories(as_bytes(content), name) for name, content in files.items()]
    return review(readers, player, **options).to_dict()


def zipped(files):
    with zipfile.ZipFile(content := BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def counts(imported):
    return imported.new, imported.repeated, imported.unread, imported.skipped


def without_numbers(*hands):
    """PHH in which the small blind folds these cards, with nothing else to tell hands apart."""
    games = [Game([100, 100], Stakes((1, 2)), hands=["As Ad", cards]) for cards in hands]
    for game in games:
        game.fold()
    return "".join(join_phh([History.from_view(game.view(1)).to_phh() for game in games]))


@pytest.fixture
def store():
    with Store(sqlite3.connect(":memory:")) as store:
        yield store


@pytest.fixture
def opened(tmp_path):
    return lambda **options: Store(sqlite3.connect(tmp_path / "store.db"), **options)


@pytest.fixture
def files(mixed, steal, cracked, read):
    tournament = "Tournament #7, Hold'em No Limit - Level I (1/2)"
    return {
        "a.phhs": "".join(join_phh(mixed[:30])),
        "b.zip": zipped({"1.phhs": "".join(join_phh(mixed[20:45])), "2.phh": mixed[3], "3": "?"}),
        "cut.txt": steal(1) + cracked(2).partition("00 | Rake")[0] + "\n" + cracked(3)[:300],
        "whole.txt": cracked(2) + cracked(3) + steal(4, game=tournament) + steal(1),
        "converted.phh": read(cracked(3)).to_phh(),
        "observed.txt": steal(1).replace("Dealt to Cy [As Kd]\n", ""),
        "other player.txt": cracked(3).replace("to Ana [As Ah]", "to Bo [Ks Kh]"),
        "old.txt": (steal(5, hero="Дракон") + steal(6, hero="Дракон")).encode("cp1251"),
        "folds.phhs": without_numbers("7c 2d", "7c 2d", "8c 3d"),
        "fewer folds.phhs": without_numbers("7c 2d", "7c 2d"),
    }


@pytest.mark.parametrize(
    ("seed", "player", "filters"),
    [
        (0, None, {}),
        (1, "Bo", {}),
        (2, None, {"position": "button", "since": "2024-03-01", "cards": "22+, AK"}),
        (3, "Ana", {"opponent": "Bo", "opponent_happened": "vpip", "players": "2-4"}),
        (4, None, {"site": ["PokerStars", "Club"], "happened": "saw-flop", "game": "holdem"}),
    ],
)
def test_a_store_gives_the_review_of_its_files_in_any_order(store, files, seed, player, filters):
    names, filters = Random(seed).sample(list(files), len(files)), Filters(**filters)
    for some in (names[:3], names[2:], names):
        add(store, {name: files[name] for name in some})
    result = store.review(player, filters)
    assert result.to_dict() == review_of(files, player, filters=filters)
    assert min(
        result.hands, result.repeated, result.unread, result.look_alikes, len(result.notices)
    )


def test_sums_that_are_kept_ahead_change_no_review(store, mixed, monkeypatch):
    monkeypatch.setattr(spans, "MANY_ROWS", 4)
    monkeypatch.setattr(spans, "SPAN_ROWS", 3)
    files = {"late": mixed[50:], "early": mixed[:30], "middle": mixed[30:50]}
    files = {name: "".join(join_phh(hands)) for name, hands in files.items()}
    for name, text in files.items():
        add(store, {name: text})
    questions = [{}, {"since": "2025-08-11", "site": "Club"}, {"position": "bb,sb", "until": "2025-08-15"}, {"players": "3+"}, {"cards": "70%"}]  # fmt: skip
    for filters in [Filters(**each) for each in questions]:
        assert store.review(None, filters).to_dict() == review_of(files, filters=filters)
    opponents = [table.to_dict() for table in store.breakdown("opponent")]
    with Store.temporary([read_histories(text.encode()) for text in files.values()]) as temporary:
        assert opponents == [table.to_dict() for table in temporary.breakdown("opponent")]
    store._database.execute("UPDATE sums SET hands = 2 * hands")
    assert store.review().hands == store.review(None, Filters(players="2+")).hands > 150


def test_an_import_counts_what_was_new_repeated_unread_and_skipped(store, steal):
    files = {"a": steal(1) + steal(2), "b": steal(2) + steal(3)[:150], "c": b"\x89PNG\r\n\x1a\n\0"}
    first, again = add(store, files), add(store, files)
    assert (counts(first), counts(again)) == ((2, 1, 2, 0), (0, 0, 2, 3))
    assert [problem.file for problem in again.problems] == ["b", "c"]
    assert again.explain() == (
        "Hands: 0 new, 0 repeated, 2 unread. Files: 0 read, 3 skipped as unchanged."
        " Hands in the store: 2"
    )
    assert store.review().problems[1].explain("es").startswith("c: no se encontró")
    assert counts(add(store, {"d": steal(4)})) == (1, 0, 0, 0)


def test_a_file_that_is_skipped_is_not_opened_and_one_that_fails_to_open_is_tried_again(
    store, steal
):
    store.add([HistoryFile("a", [], "a", "1")])
    assert store.add([HistoryFile("a", read_histories(steal().encode()), "a", "1")]).new == 1
    assert store.add([HistoryFile("a", map(pytest.fail, ["opened"]), "a", "1")]).skipped == 1


@pytest.mark.parametrize("kind", ["site", "numbered", "not numbered"])
def test_a_file_is_taken_up_wherever_it_ended(steal, cracked, mixed, kind):
    content = {
        "site": steal(1, hero="Zoë") + cracked(2) + steal(3),
        "numbered": "".join(join_phh(mixed[:3])),
        "not numbered": without_numbers("7c 2d", "7c 2d", "8c 3d"),
    }[kind].encode()
    expected = review_of({"a": content})
    for first in range(1, 100, 17):
        with Store(sqlite3.connect(":memory:")) as store:
            for end in [*range(first, len(content), 101), len(content)]:
                add(store, {"a": content[:end]})
            assert store.review().to_dict() == expected


def test_only_the_new_hands_of_a_grown_file_are_read(store, steal, monkeypatch):
    add(store, {"a": "".join(map(steal, range(5)))})
    read, read_block = [], pieces.read_block
    monkeypatch.setattr(pieces, "read_block", lambda *a: read.append(a) or read_block(*a))
    assert (counts(add(store, {"a": "".join(map(steal, range(7)))})), len(read)) == (
        (2, 0, 0, 0),
        2,
    )


def test_a_rewritten_file_is_read_again_and_its_earlier_hands_stay(store, steal, cracked):
    add(store, {"a": steal(1) + steal(2) + cracked(3) + "PokerStars Hand #4: ?"})
    corrected = cracked(3).replace("$198", "$199").replace("Rake $2", "Rake $1")
    assert counts(add(store, {"a": corrected + steal(5)})) == (1, 1, 0, 0)
    result = store.review("Bo")
    assert (result.hands, result.repeated, result.unread, result.totals[0].net) == (4, 0, 0, 93)
    add(store, {"a": cracked(3)[:-30]})
    assert (store.review("Bo").totals[0].net, store.review().with_findings) == (93, 0)


def test_an_archive_that_was_half_written_leaves_no_trace(store, steal):
    files = {"a.zip": zipped({"2": steal(2), "1": steal(1), "3": steal(3)})}
    assert add(store, {"a.zip": files["a.zip"][:900]}).unread == 1
    add(store, {"a.zip": zipped({"2": steal(2)})})
    assert counts(add(store, files)) == (2, 0, 0, 0)
    assert store.review().to_dict() == review_of(files)


def test_a_players_own_copy_counts_before_an_observers(steal):
    copies = [
        steal().replace("Dealt to Cy [As Kd]", "Someone Else joins the table at seat #5"),
        steal(),
    ]
    for order in permutations(copies):
        result = review_of(dict(zip("ab", order, strict=True)))
        assert (result["hands"], result["repeated"], result["without_player"]) == (1, 1, 0)


def test_an_import_that_is_stopped_goes_on_from_there(store, steal):
    files, asked = {"a": "".join(map(steal, range(9)))}, iter([False] * 4 + [True])
    stopped = add(store, files, should_stop=lambda: next(asked))
    assert (stopped.new, stopped.complete, "stopped" in stopped.explain()) == (4, False, True)
    assert counts(add(store, files)) == (5, 0, 0, 0)


def test_a_review_sees_whole_batches_while_an_import_runs(opened, steal, monkeypatch):
    monkeypatch.setattr(importing, "BATCH_PIECES", 4)
    seen = []
    with opened() as writing, opened() as reading:
        files = {"a": "".join(map(steal, range(10)))}
        add(writing, files, should_stop=lambda: seen.append(reading.review().hands))
    assert set(seen) == {0, 4, 8}


def test_two_imports_at_once_end_as_one(opened, files, monkeypatch):
    monkeypatch.setattr(importing, "BATCH_PIECES", 3)

    def run(_):
        with opened() as store:
            return add(store, files).new

    with ThreadPoolExecutor(2) as pool:
        new = sum(pool.map(run, range(2)))
    with opened() as store:
        assert (store.review().to_dict(), new) == (review_of(files), add(store, {}).hands)


def test_a_full_store_keeps_what_was_saved_and_says_so(steal, monkeypatch):
    monkeypatch.setattr(importing, "BATCH_PIECES", 10)
    files = {"a": "".join(map(steal, range(100)))}
    with Store(connection := sqlite3.connect(":memory:")) as store:
        [pages] = connection.execute("PRAGMA page_count").fetchone()
        connection.execute(f"PRAGMA max_page_count = {pages + 6}")
        with pytest.raises(StoreError, match="the disk may be full"):
            add(store, files)
        assert store.review().hands in range(10, 100, 10)
        connection.execute("PRAGMA max_page_count = 9999")
        add(store, files)
        assert store.review().to_dict() == review_of(files)


def test_another_release_works_everything_out_again_from_the_text(
    opened, files, steal, monkeypatch
):
    files["new words.txt"] = steal(999).replace("Ana: folds", "Ana: gives up")
    with opened() as store:
        add(store, files)
    read_block, progress = pieces.read_block, []

    def later_reader(file, block):
        return read_block(file, block._replace(text=block.text.replace("gives up", "folds")))

    monkeypatch.setattr(pieces, "read_block", later_reader)
    monkeypatch.setattr(database, "DERIVATION", "later")
    monkeypatch.setattr(importing, "BATCH_PIECES", 20)
    with opened() as store, pytest.raises(ZeroDivisionError):
        store.update(progress=lambda done, total: 1 / 0)
    with opened() as store:
        store.update(progress=lambda *counts: progress.append(counts))
        assert progress[-1][0] == progress[-1][1] > 20
        assert store.review().to_dict() == review_of(files)
        assert (len(store.find("999")), add(store, files).skipped) == (1, 0)


def test_a_change_to_what_is_derived_comes_with_a_new_derivation(steal, cracked):
    """Else a store would keep its old figures. Raise the number in `DERIVATION`, then pin this."""
    with Store(connection := sqlite3.connect(":memory:")) as store:
        add(store, {"a": steal(1) + cracked(2)})
        columns = "tick, hand, position, net, rake, played, clock, value"
        query = f"SELECT {columns} FROM seats JOIN facts ON facts.id = facts ORDER BY 1, 3"
        derived = digest((database.DERIVED.split(), connection.execute(query).fetchall()))
    assert derived == -8725906787181325812


def test_text_that_was_kept_by_the_first_release_still_unpacks():
    packed = bytes.fromhex("73cc4bc46abd2157194a1e0500")
    text = pieces.unpack("PokerStars", packed, 1, is_trusted=False).text
    assert text == "Ana: posts small blind $1\nvariant = 'NT'"


def test_a_store_never_loads_an_object_that_someone_put_in_it(opened, tmp_path, steal):
    with opened() as store:
        add(store, {"a": steal()})
        store._database.execute(
            "UPDATE texts SET format = 'pickle', packed = ?", [b"cos\nabort\n(tR."]
        )
        with pytest.raises(StoreError, match="damaged"):
            store.review()


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (None, "not a store"),
        ("CREATE TABLE rooms (id); PRAGMA user_version = 1", "not a store"),
        (f"PRAGMA application_id = {database.APPLICATION_ID}; PRAGMA user_version = 99", "version 99"),
    ],
)  # fmt: skip
def test_what_is_no_store_of_this_release_is_refused_and_untouched(tmp_path, script, message):
    connection = sqlite3.connect(path := tmp_path / "store.db")
    connection.executescript(script) if script else path.write_text("PokerStars Hand #1" * 9)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=message):
        Store(connection)
    connection.close()
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_a_lock_that_never_clears_ends_in_an_error():
    class Locked(sqlite3.Connection):
        def execute(self, query, *values):
            if "journal_mode" in query:
                error = sqlite3.OperationalError("database is locked")
                error.sqlite_errorcode, error.sqlite_errorname = sqlite3.SQLITE_BUSY, "SQLITE_BUSY"
                raise error
            return super().execute(query, *values)

    with pytest.raises(StoreError, match="locked"):
        Store(connection := Locked(":memory:"))
    connection.close()


def test_a_later_release_reads_what_a_deleted_file_held(opened, steal, monkeypatch):
    with opened() as store:
        add(store, {"a": steal().replace("Ana: folds", "Ana: gives up"), "junk": "?"})
        store.forget_deleted(lambda path: False)
    read_block = pieces.read_block

    def later_reader(file, block):
        return read_block(file, block._replace(text=block.text.replace("gives up", "folds")))

    monkeypatch.setattr(pieces, "read_block", later_reader)
    monkeypatch.setattr(database, "DERIVATION", "later")
    with opened() as store:
        assert (store.review().hands, store.review().unread) == (1, 0)


def test_a_bad_argument_is_refused(store, read, steal):
    hands = [read(steal())]
    for use in (lambda: Store("a.db"), lambda: store.add(["a"]), lambda: store.add([HistoryFile("", hands, "", "")])):  # fmt: skip
        with pytest.raises(ArgumentError, match="expected"):
            use()
