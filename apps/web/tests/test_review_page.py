"""Asking questions of a review, on the page and by the API, and how its hands are held."""

import csv
import gc
import re
import sqlite3
import time
from contextlib import closing
from io import StringIO

import pytest
from fastapi.testclient import TestClient

from croupier_web.app import create_app
from croupier_web.histories import answers, reviewing, uploads
from croupier_web.http import kept
from croupier_web.limits import KEPT_UPLOADS, KeptLimit
from croupier_web.main import main
from poker_domain import Filters, HistoryFile, Store, read_histories

from .conftest import Page
from .hand_histories import MARKUP, cash_hand, session
from .test_histories import API, SUMMARY, TELLS_ALL, held_by

SAMPLE, STORE = "/poker/review/sample", "/poker/review/store"


def count_at(visit, address):
    return int(re.search(r"Hands: (\d+)", visit(address).text("h1"))[1])


def hrefs(page, selector):
    return [link["href"] for link in page.all(selector)]


@pytest.fixture(scope="module")
def sample(app):
    return TestClient(app).get(f"{SAMPLE}.phhs").content


def test_the_form_filters_as_the_library_does_and_gives_the_view_an_address(visit, sample):
    typed = {"position": ["button", "cutoff"], "cards": "22+, A2s+", "happened": "pfr"}
    page = visit(SAMPLE).follow("Hands").press("Apply", **typed)
    with Store.temporary(read_histories(sample)) as store:
        hands = store.review(filters=Filters(**typed)).hands
    assert 0 < hands == len(page.all(".hand-list a"))
    assert page.url.count("=") == 5  # The fields that were left empty are not among them.
    assert page.press("Apply").text("h1") == page.text("h1") == f"Hands: {hands}"
    assert "cutoff" not in page.follow("Take off: Position Cutoff").url
    assert page.follow("Clear the filters").text("h1") == "Hands: 240"
    assert "Relance préflop" in page.follow("Français").text(".chosen")


def test_the_form_offers_only_what_the_hands_hold(upload):
    dearer = cash_hand(3).replace("$0.05/$0.10", "$0.05/$0.20").replace("d $0.10", "d $0.20")
    page = upload(session(1, 2), dearer.replace("calls $9.90", "calls $9.80"))
    offered = {name: [box["value"] for box in page.all(f"[name={name}]")] for name in ("stakes", "site")}  # fmt: skip
    assert offered == {"stakes": ["0.10", "0.20"], "site": []}
    assert [name["value"] for name in page.all("#names option")] == ["Bo"]
    assert "from 2024-03-01 to 2024-03-01" in page.text("#filters .hint")


def test_each_mistake_stands_beside_its_field_with_what_was_typed(visit):
    typed = {"since": "soon", "cards": "AKx", "position": "dealer", "happened": "x", "players": "1"}
    page = visit(SAMPLE, **typed, opponent="Nobody")
    assert set(page.mistakes()) == {*typed, "opponent"}
    assert (page.value("since"), page.value("cards"), page.all(".totals")) == ("soon", "AKx", [])
    assert page.press("Apply").mistakes() == page.mistakes()
    assert "before the first" in visit(SAMPLE, since="2025-02-01", until="2025-01-01").mistakes()["until"]  # fmt: skip


@pytest.mark.parametrize("name", ["player", *vars(Filters()), "view", "page", "part", "hand"])
def test_whatever_an_address_holds_stays_text(visit, name):
    page = visit(SAMPLE, **{name: MARKUP})
    assert (page.response.status_code in (200, 404), "<img src=x" in page.response.text) == (True, False)  # fmt: skip


def test_each_figure_leads_to_as_many_hands_as_it_counts(visit):
    page = visit(SAMPLE)
    assert len(page.all(".statistics tbody tr")) == 12
    for row in page.all(".statistics tbody tr")[:3]:
        name, *_, count = row.select("a")
        found = [count_at(visit, link["href"]) for link in (name, count)]
        assert count.text == "{}/{}".format(*found)
    for view, selector in [("", ".positions"), ("session", ".breakdown"), ("opponent", ".breakdown")]:  # fmt: skip
        count = visit(SAMPLE, view=view).all(f"{selector} td a")[0]
        assert count_at(visit, count["href"]) == int(count.text)


def test_an_opponents_figure_leads_to_the_hands_in_which_they_did_it(upload, visit):
    page = upload(session(1, 2)).follow("Opponents")
    assert page.texts(".breakdown tbody tr > *")[:5] == ["Bo", "2", "+18.00", "2/2", "2/2"]
    assert not [text for text in page.follow("Sessions").texts("td a") if text.startswith("0/")]
    raised = hrefs(page, ".breakdown td a")[3]
    assert ("opponent_happened=pfr" in raised, count_at(visit, raised)) == (True, 2)


def test_the_grid_has_each_starting_hand_and_leads_to_its_hands(upload):
    page = upload(session(1, 2), cash_hand(3).replace("As Ad", "As Kd")).follow("Starting hands")
    assert len(page.all(".heat button")) == 169
    assert page.texts(".heat [data-heat]") == ["AA −20 2", "AKo −10 1"]
    assert page.press("AKo").texts(".hand-list small")[0].startswith("Hand 3 ")


def test_hands_come_a_page_at_a_time_and_the_replayer_leads_back(upload, visit):
    first = upload(session(*range(30))).follow("Hands")
    second = first.follow("Next")
    assert (len(first.all(".hand-list a")), len(second.all(".hand-list a"))) == (25, 5)
    replayer = second.follow("Hand 4")
    assert replayer.text("h1").startswith("PokerStars · Hand 4 ")
    assert replayer.follow("Back to the review").url == second.url
    assert visit(f"{first.url}&page=99").text(".paging span") == "Page 2 of 2"


def test_the_hands_that_fit_go_out_as_csv_or_phh_in_files_of_a_bounded_size(upload, monkeypatch):
    monkeypatch.setattr(reviewing, "MAX_LISTED_HANDS", 2)
    page = upload(session(1, 2, 3), cash_hand(4).replace("As Ad", "As Kd"))
    page = page.follow("Hands").press("Apply", cards="AA")
    assert page.texts("[name=part] option") == ["1–2", "3–3"]
    rows = csv.DictReader(StringIO(page.press("Download CSV").response.text))
    assert [row["hand"] for row in rows] == ["1", "2"]
    rest = page.press("Download PHH", part="2").response.content
    assert [line.result.id for line in read_histories(rest)] == ["3"]


def test_a_tournament_leads_to_its_hands(upload):
    hands = [cash_hand(n).replace("Hold'em", f"Tournament #{77 + n}, Hold'em") for n in (1, 2)]
    page = upload(*hands).follow("List the tournaments")
    assert page.texts(".tournaments tbody th") == ["79", "78"]
    assert page.follow("78").texts(".hand-list small")[0].startswith("Hand 1 ")


def test_a_stored_hands_link_holds_only_what_its_page_shows(upload):
    page = upload(TELLS_ALL + "\n\n" + cash_hand(1)).follow("Hands").follow("Hand 5")
    shared = page.follow("Open its own link")
    assert [word for word in ("hunter2", "Kitchen", "4c") if word in held_by(shared.url)] == []
    assert shared.text(".replay") == page.text(".replay")


def test_hands_without_an_owner_ask_whose_they_are(upload):
    page = upload(session(1, 2).replace("Dealt to Ana [As Ad]\n", ""))
    assert page.follow("Bo").text("h1") == "Review of Bo. Hands: 2"


def test_a_folders_hidden_files_are_passed_over(client):
    files = [("file", ("hands/.DS_Store", b"\0\1")), ("file", ("hands/a.txt", session(1, 2)))]
    page = Page(client, client.post("/poker/review", files=files))
    assert (page.text("h1"), page.all(".problems")) == ("Review of Ana. Hands: 2", [])


def test_a_review_stays_through_a_reload_a_language_and_a_refused_upload(upload, visit):
    page = upload(session(1, 2)).press("Apply", cards="AA")
    assert "60 minutes" in page.text("#held .hint")
    assert page.response.headers["Cache-Control"] == "no-store"
    refused = page.press("Review", file=b"no hand")
    assert "no hand history" in refused.mistakes()["file"]
    assert refused.text(".totals") == visit(page.url).text(".totals") == page.text(".totals")
    assert page.press("Review", text=session(3, 4, 5)).text("h1") == "Review of Ana. Hands: 3"
    assert refused.follow("Español").texts(".figures dd > .amount")[0] == "−20,00"


def test_only_its_sender_can_see_or_erase_an_upload(app, upload, visit):
    page = upload(session(1, 2))
    stranger = TestClient(app)
    stranger.post("/poker/review", data={"text": session(3, 4)})
    for other in (stranger, TestClient(app)):
        assert other.get(page.url).status_code == 410
        assert page.url[-16:] not in other.get("/poker/review").text
        other.post(page.url, data={"do": "drop"})
    assert visit("/poker/review").follow("hands-1").text("h1") == "Review of Ana. Hands: 2"


def test_an_upload_is_erased_on_request_and_the_page_says_so(app, upload, visit):
    page = upload(session(1, 2))
    store = app.state.uploads.values()[-1].store.store
    assert page.press("Erase it now").all("#dropped")
    assert "lapsed or was erased" in visit(page.url).text("#lapsed")
    gc.collect()
    with pytest.raises(sqlite3.ProgrammingError, match="closed"):
        store.size()


def test_an_upload_lapses_an_hour_after_its_last_use(upload, visit, monkeypatch):
    page, start = upload(session(1, 2)), time.monotonic()
    for hours, status in [(0.9, 200), (1.8, 200), (2.81, 410)]:
        monkeypatch.setattr(kept, "monotonic", lambda h=hours: start + h * KEPT_UPLOADS.seconds)
        assert visit(page.url).response.status_code == status


def test_an_upload_too_large_to_hold_is_refused(upload, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_UPLOAD_SPACE", 10_000)
    assert "to hold" in upload(session(1, 2)).mistakes()["file"]


def test_what_lapses_goes_without_a_request():
    held = kept.Kept(KeptLimit(most=9, size=9, seconds=0.01))
    held.keep("key", "value", 1)
    deadline = time.monotonic() + 10
    while held.entries and time.monotonic() < deadline:
        time.sleep(0.01)
    assert held.entries == {}


@pytest.mark.parametrize("limit", [KeptLimit(most=3, size=99), KeptLimit(most=99, size=3)])
def test_a_flood_pushes_out_only_its_own(limit):
    held = kept.Kept(limit)
    for key in range(9):
        held.keep(key, key, 1, "flood" if key else "Ana")
    assert held.values() == [0, 7, 8]


def test_the_apis_review_routes_take_the_filters(client):
    hands = session(1, 2) + cash_hand(3).replace("As Ad", "As Kd")

    def ask(route, query="cards=AA&position=bb"):
        return client.post(f"{API}/{route}{'&' if '?' in route else '?'}{query}", content=hands)

    review = answers.HandsReviewed.model_validate(ask("review").json())
    assert (review.hands, review.filtered_out) == (2, 1)
    [table] = answers.HandsDivided.model_validate(ask("breakdown?by=opponent").json()).breakdowns
    assert [(row.name, row.hands) for row in table.rows] == [("Bo", 2)]
    assert [each.hand for each in answers.HandsListed.model_validate(ask("hands").json()).listed] == ["1", "2"]  # fmt: skip
    assert len(ask("review.csv").text.splitlines()) == 3
    assert len(list(read_histories(ask("review.phhs").content))) == 2
    assert ask("review", "since=soon").json()["argument"] == "since"
    assert "'positon' is not a filter" in ask("review", "positon=button").json()["message"]


def add_to(path, name, text):
    with closing(sqlite3.connect(path)) as connection:
        Store(connection).add([HistoryFile(name, read_histories(text.encode()), name, "")])


@pytest.fixture(scope="module")
def owner(tmp_path_factory):
    """A client of a server that shows a store, on its own computer."""
    path = tmp_path_factory.mktemp("store") / "hands.db"
    add_to(path, "monday", session(1, 2) + SUMMARY.replace("<b>", ""))
    return TestClient(create_app(store=path), "http://localhost:8000", client=("127.0.0.1", 1))


def test_a_store_is_shown_with_what_is_imported_meanwhile(owner):
    page = Page(owner, owner.get("/poker/review")).follow("Review your store")
    assert page.text("h1") == "Review of Ana. Hands: 2"
    add_to(owner.app.state.store, "tuesday", cash_hand(3))
    assert page.follow("Hands").follow("Hand 3").all("#replayer")


def test_a_server_has_rooms_or_a_store_and_never_both(client, owner, data_folder):
    add_to(data_folder / "hands.sqlite3", "monday", session(1, 2))
    assert client.get(STORE).status_code == 404
    assert owner.post("/api/rooms", json={"game": "poker", "name": "Ana"}).status_code == 404


@pytest.mark.parametrize(
    ("header", "value", "status"),
    [
        ("Host", "127.0.0.1:8000", 200),
        ("Host", "[::1]:8000", 200),
        ("Host", "example.test:8000", 403),
        ("Host", "localhost.example.test", 403),
        ("Host", "127.0.0.1.example.test", 403),
        ("X-Forwarded-For", "127.0.0.1", 403),
        ("X-Forwarded-Host", "example.test", 403),
        ("Via", "1.1 proxy", 403),
    ],
)
def test_a_store_answers_no_other_name_and_no_proxy(owner, header, value, status):
    answer = owner.get(STORE, headers={header: value})
    assert (answer.status_code, "Ana" in answer.text) == (status, status == 200)


def test_a_store_answers_no_other_computer(owner):
    other = TestClient(owner.app, "http://localhost", client=("192.0.2.1", 1))
    assert other.get(STORE).status_code == 403


def test_the_command_refuses_another_host_and_what_is_no_store(owner, tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("no store" * 99)
    for options, cause in [
        ([owner.app.state.store, "--host", "192.0.2.1"], "only for this computer"),
        (["--data", tmp_path], "hands.sqlite3': there is no such file"),
        ([tmp_path / "notes.txt"], "not a store of hands"),
    ]:
        assert main(["--port", "0", "--store", *map(str, options)]) == 2
        assert cause in capsys.readouterr().err
