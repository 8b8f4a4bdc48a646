import io
import tracemalloc
import zipfile
from itertools import chain, count, islice, repeat

import pytest

from poker_domain import ArgumentError, is_history, limits, read_histories, review

OTHERS = [
    ("Full Tilt Poker Game #123456: Table Oak - $1/$2", "history from Full Tilt"),
    ("***** Betfair Poker Hand History for Game 123456 *****", "history from Betfair"),
    ("***** Cassava Tournament Summary *****", "tournament summary"),
    ("OakPoker Hand #123456: Hold'em", "history from OakPoker"),
    ("Main PokerStars n°12345678 : Hold'em No Limit - 01/03/2024", "not in English"),
    ("PokerStars Hand #12345678: Razz\nTisch 'A'\nPlatz 1: Ana (9 in Chips)", "not in English"),
]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


class Pipe(io.RawIOBase):
    def __init__(self, chunks):
        self.chunks, self.rest = iter(chunks), b""

    def read(self, size):
        chunk = self.rest or next(self.chunks, b"")
        self.rest = chunk[size:]
        return chunk[:size]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])  # fmt: skip
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \r\n\r\n"])
def test_any_encoding_and_line_ending_give_the_same_hands(results, steal, encoding, ending):
    texts = [steal(number, hero="Zoé").replace("$", "€").replace("USD", "EUR") for number in (1, 2)]
    joined = b"".join(text.rstrip().replace("\n", ending).encode(encoding) + ending.encode(encoding.removesuffix("-sig")) for text in texts)  # fmt: skip
    assert [(h.id, h.names[2], h.net) for h in results(joined)] == [(n, "Zoé", (-1, -2, 3)) for n in "12"]  # fmt: skip


@pytest.mark.parametrize(("encoding", "name"), [("mac-roman", "Fée"), ("cp1251", "Дракон")])
def test_an_old_encoding_is_guessed_and_named(steal, encoding, name):
    file = (steal(1) + steal(2, hero=name) + steal(3, hero=name)).encode(encoding)
    plain, guessed, _ = read_histories(file)
    assert (guessed.result.names[2], guessed.notice.text, plain.notice) == (name, encoding, None)
    reviewed = review(read_histories(file))
    assert reviewed.notices == (guessed.notice,)
    assert f"was read as '{encoding}'" in reviewed.explain()


def test_each_file_of_an_archive_has_its_own_encoding(results, steal):
    names = {"cp1251": "Дракон", "mac-roman": "Fée", "utf-8": "Żółw"}
    files = {encoding: steal(hero=name).encode(encoding) for encoding, name in names.items()}
    assert [hand.names[2] for hand in results(zipped(files))] == list(names.values())


@pytest.mark.parametrize("pack", [bytes, lambda file: zipped({"a.txt": file})], ids=["txt", "zip"])
def test_an_encoding_can_be_given(steal, pack):
    file = pack((steal(1, hero="Żółw") + steal(2)).encode("cp1250"))
    first, _ = read_histories(file, encoding="cp1250")
    assert (first.result.names[2], first.notice) == ("Żółw", None)
    refused, second = read_histories(file, encoding="utf-8")
    assert "not text in the encoding 'utf-8'" in str(refused.result)
    assert second.result.id == "2"
    with pytest.raises(ArgumentError, match="unknown encoding 'klingon'"):
        read_histories(file, encoding="klingon")


def test_files_may_be_joined_without_a_line_ending(results, steal):
    first = steal(1).rstrip() + "\nSeat 3: Cy collected ($5)"
    assert [hand.id for hand in results(first + "\ufeff" + steal(2))] == ["1", "2"]


def test_a_hand_from_a_web_page_may_have_no_break_spaces(read, steal):
    assert read(steal().replace(" ", "\xa0")) == read(steal())


def test_an_emails_heading_is_passed_over(steal):
    text = "From: support\nTranscript for your last 2 games\n\n*** # 1 ***\n" + steal(1) + "*** # 2 ***\n" + steal(2)  # fmt: skip
    assert [(line.number, line.result.id) for line in read_histories(text.encode())] == [(5, "1"), (24, "2")]  # fmt: skip


@pytest.mark.parametrize("end", ["Limit", "Seat 2", "Ana: folds", "6\nAna", "MARY"])
@pytest.mark.parametrize("joint", ["", "\n"])
def test_a_hand_that_is_cut_short_is_reported(results, steal, end, joint):
    error, hand = results(steal(1).partition(end)[0] + joint + steal(2))
    assert (str(error), hand.id) == ("line 1: hand 1 stops before its summary", "2")


def test_a_hand_without_its_first_line_is_not_lost_in_silence(results, steal):
    headless = steal().partition("\n")[2]
    found = results(headless + steal(2) + headless)
    assert [getattr(each, "id", None) for each in found] == [None, "2", None]
    assert all("first line is missing" in str(error) for error in found[::2])


@pytest.mark.parametrize(("start", "said"), [*OTHERS, ("Dear diary", "no hand history"), ("", "no hand history"), ("%PDF-1.4", "not a text file")])  # fmt: skip
def test_another_kind_of_file_gets_one_message(results, start, said):
    [error] = results((start + "\nSeat 1: Ana (9)\n\n") * 50 if start else b"", name="x.txt")
    assert str(error).startswith("x.txt: ")
    assert said in str(error)
    assert len({error.explain(lang) for lang in ("en", "es", "fr")}) == 3


def test_a_history_is_known_by_its_start(steal):
    assert all(is_history(text.encode()) for text in [steal(), "variant = 'NT'", *dict(OTHERS)])
    assert not any(
        map(is_history, [b"Seat 1: As Kd | Place 2: Qs Qd", b"# Ana bets 5", b"%PDF", b""])
    )


def test_hands_come_as_the_file_is_read(steal):
    endless = Pipe(steal(number).encode() for number in count(1))
    assert [line.result.id for line in islice(read_histories(endless), 3)] == ["1", "2", "3"]


@pytest.mark.parametrize("start", ["", "hand", "variant = 'NT'\n"])
def test_a_huge_line_takes_little_memory(steal, start):
    start = steal().partition("Ana: folds")[0] + "Ana: bets " if start == "hand" else start
    tracemalloc.start()
    lines = list(read_histories(Pipe([start.encode(), *[b"9" * 2**16] * 300, b"\n"])))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert [isinstance(line.result, ValueError) for line in lines] == [True]
    assert peak < 2**21


@pytest.mark.parametrize("filler", ['Ana said, "hi"', ""])
@pytest.mark.parametrize("place", ["PokerStars", "Ana: folds"])
def test_chat_and_blank_lines_do_not_count_against_a_hand(steal, filler, place):
    long = steal(1).replace(place, f"{filler}\n" * 1500 + place)
    first, second = read_histories((long + steal(2)).encode())
    assert (first.result.net, second.number) == ((-1, -2, 3), long.count("\n") + 1)


def test_a_hand_has_a_limit_of_lines(results, steal):
    notices = "Zed has timed out\n" * limits.MAX_HISTORY_LINES
    error, hand = results(steal(1).replace("Ana: folds", notices + "Ana: folds") + steal(2))
    assert ("too long" in str(error), hand.id) == (True, "2")
    assert [hand.id for hand in results(steal(1) + notices * 2 + steal(2))] == ["1", "2"]
    [error] = results("variant = 'NT'\n" + "#\n" * limits.MAX_HISTORY_LINES)
    assert "too long" in str(error)


def test_a_file_that_holds_no_more_hands_is_not_read_to_its_end(steal):
    endless = Pipe(chain([steal().encode()], repeat(b"\n" * 2**16)))
    hand, error = read_histories(endless)
    assert (hand.result.id, error.number) == ("1", limits.MAX_LINES_BETWEEN_HANDS + 2)
    assert "no hand starts in 100,000 lines" in str(error.result)


def test_reading_can_be_stopped_where_there_is_no_hand(results, steal):
    long = (steal(1) + steal(2) + " " * 2**18 + steal(3)).encode()
    for file in long, zipped({"a": long}), zipped({"a": steal(1), "b": "\n", "c": steal(3)}):
        hand, error = results(file, should_stop=iter([False, True]).__next__)
        assert (hand.id, str(error)) == ("1", "reading was stopped before the end of the file")


@pytest.mark.parametrize(
    "form", ["> {}", ">{}", "> > {}", "| {}", "\x1b[1;31m{}\x1b(B\x1b[m\x1b[K"]
)
def test_quote_marks_and_colours_are_passed_over(read, results, steal, form):
    text = steal(hero=">Cy<")
    for hand in text, f"[1]\n{read(text).to_phh()}":
        marked = "\n".join(map(form.format, (hand * 2).split("\n")))
        assert results(marked) == [read(hand)] * 2


@pytest.mark.parametrize("form", ["<b>{}</b>", "[color=red]{}[/color]", "// {}"])
def test_other_marks_are_quoted_in_the_error(results, steal, form):
    error = results("\n".join(map(form.format, steal().split("\n"))))[0]
    assert form.partition("{}")[0] in str(error)


def test_a_mention_of_a_hand_is_not_its_start(read, steal):
    assert read("Subject: PokerStars Hand #7\n" + steal()).id == "1"


def test_a_sites_hands_and_phh_may_share_a_file(read, results, steal):
    phh = "[1]\nauthor = 'Bo'\n" + read(steal(2)).to_phh()
    assert [hand.id for hand in results(steal(1) + phh + steal(3))] == ["1", "2", "3"]


@pytest.mark.parametrize("padding", [" ", "x"])
def test_a_line_too_long_to_read_spoils_its_hand_and_no_other(results, steal, padding):
    long = steal(1).replace("Ana: folds", padding * 20_000 + " Ana: calls $1\nAna: folds")
    error, hand = results(long + steal(2))
    assert ("may move money" in str(error), hand.id) == (True, "2")


def test_a_long_line_of_chat_is_passed_over(read, steal):
    chat = steal().replace("Ana: folds", 'Ana said, "' + "ha" * 20_000 + '"\nAna: folds')
    assert read(chat).net == read(steal()).net


def test_an_archives_files_are_read_in_order_of_name(steal):
    archive = zipped({"b.txt": steal(2), "a/1.txt": steal(1), "c.txt": "notes", "__MACOSX/a": "x", ".DS_Store": "x", "d/": ""})  # fmt: skip
    for file in (archive, io.BufferedReader(RawPipe(archive))):
        lines = list(read_histories(file, "all.zip"))
        assert [line.file for line in lines] == [
            "all.zip/a/1.txt",
            "all.zip/b.txt",
            "all.zip/c.txt",
        ]
        assert [getattr(line.result, "id", None) for line in lines] == ["1", "2", None]


class RawPipe(io.BytesIO):
    def seekable(self):
        return False


def test_an_archive_that_unpacks_to_too_much_is_refused_unread(results, steal):
    [bomb] = results(zipped({"a.txt": b"\n" * 2**25}))
    assert "would unpack to 33,554,432 bytes" in str(bomb)
    [error] = results(zipped({"a.txt": steal(), "b.txt": steal()}), max_bytes=len(steal()))
    assert "would unpack" in str(error)


def test_an_archive_cannot_unpack_more_than_it_declares(results, steal):
    archive = bytearray(zipped({"a.txt": steal() * 1000}))
    at = archive.rindex(b"PK\x01\x02") + 24
    archive[at : at + 4] = (100).to_bytes(4, "little")
    assert ["damaged" in str(error) for error in results(bytes(archive))] == [True]


def test_an_archive_has_a_limit_of_files(results, monkeypatch):
    monkeypatch.setattr("poker_domain.histories.archives.MAX_ARCHIVE_FILES", 1)
    assert "holds 2 files" in str(results(zipped({"a": "", "b": ""}))[0])


@pytest.mark.parametrize(
    ("archive", "said"),
    [
        (zipped({"a": "x"})[:-9], "damaged"), (zipped({}), "no hand history"),
        (zipped({"a": "x"}, zipfile.ZIP_BZIP2), "unusual compression"), (zipped({"a.zip": zipped({"a": "x"})}), "not a text file"),
    ],
    ids=["cut", "empty", "bzip2", "nested"],
)  # fmt: skip
def test_an_archive_that_cannot_be_read_says_why(results, archive, said):
    assert [said in str(error) for error in results(archive)] == [True]


@pytest.mark.parametrize("file", ["hands.txt", io.StringIO("text"), None])
def test_only_bytes_and_binary_files_are_read(file):
    with pytest.raises(ArgumentError, match="opened with 'rb'"):
        read_histories(file)


def test_no_break_spaces_stay_only_in_a_name(read, steal):
    text = steal().replace("Total pot $5 | Rake $0", "Total\xa0pot\xa0$5\xa0|\xa0Rake\xa0$0")
    assert read(text) == read(steal())
    assert read(steal(hero="C\xa0y")).names[2] == "C\xa0y"
