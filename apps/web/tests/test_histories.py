"""The page and the API that read hand histories."""

import csv
import re
import zipfile
from io import BytesIO, StringIO
from itertools import count

import pytest

from croupier_web import limits
from croupier_web.histories import answers, api
from croupier_web.http import workload
from croupier_web.http.links import pack, unpack
from poker_domain import read_histories

from .conftest import Page
from .hand_histories import MARKUP, cash_hand, session

API = "/api/poker/histories"


def zipped(**members):
    content = BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(f"{name}.txt", text)
    return content.getvalue()


def held_by(address):
    return unpack(re.search(r"hand=([\w-]+)", address)[1]).decode()


def figures(page):
    return page.texts(".figures dd > .amount")


@pytest.mark.parametrize("path", ["/", "/poker"])
def test_the_home_page_and_the_poker_page_lead_to_the_review(visit, path):
    assert visit(path).follow("Review your own hands").all("#upload")


def test_files_and_zips_are_reviewed_together_and_a_repeated_hand_counts_once(upload):
    page = upload(session(1, 2), zipped(monday=session(2, 3)))
    assert page.text("h1") == "Review of Ana. Hands: 3"
    assert figures(page)[0::3] == ["−30.00", "1.50"]
    assert page.texts(".notes li") == ["Repeated hands, counted once: 1"]


def test_a_guess_at_the_encoding_is_named_even_for_one_hand_and_can_be_settled(upload):
    assert not upload(session(1, 2)).all("[name=encoding]")
    guessed = upload(cash_hand(1).replace("Ana", "Дракон").encode("cp1251"))
    assert guessed.text("h1") == "Review of Дракон. Hands: 1"
    assert "read as 'cp1251'" in guessed.text(".notes li")
    assert guessed.press("Read again", encoding="cp1252").text("h1") == "Review of Äðàêîí. Hands: 1"

    polish, pasted = (hands.replace("Ana", "Żółw") for hands in (cash_hand(1), cash_hand(2)))
    settled = upload(polish.encode("cp1250"), text=pasted, encoding="cp1250")
    assert (settled.text("h1"), settled.all(".notes")) == ("Review of Żółw. Hands: 2", [])
    assert settled.text("#other-encoding [selected]") == "Windows-1250"
    assert upload(polish.encode("cp1250"), encoding="utf-8").all("#encoding")
    assert "'klingon'" in upload(polish, encoding="klingon").mistakes()["file"]


@pytest.mark.parametrize("route", ["read", "review", "replay", "convert"])
def test_the_api_names_a_guess_at_the_encoding_and_takes_one(client, route):
    content = cash_hand(1).replace("Ana", "Fée").encode("mac-roman")
    guessed = client.post(f"{API}/{route}", content=content).json()
    assert guessed["notices"] == [{"number": 1, "kind": "encoding", "text": "mac-roman"}]
    assert "Fée" in str(guessed)
    settled = client.post(f"{API}/{route}?encoding=cp1252", content=content).json()
    assert (settled["notices"], "FŽe" in str(settled)) == ([], True)
    refused = client.post(f"{API}/{route}?encoding=klingon", content=content)
    assert (refused.is_client_error, "unknown encoding" in refused.text) == (True, True)


def test_the_apis_csv_names_a_guess_at_the_encoding_in_a_header(client):
    content = cash_hand(1).replace("Ana", "Fée").encode("mac-roman")
    answer = client.post(f"{API}/review.csv", content=content)
    assert (answer.headers["Encodings-Guessed"], "Fée" in answer.text) == ("mac-roman", True)


def test_another_player_can_be_chosen(upload):
    assert figures(upload(session(1, 2), player="Bo"))[0] == "+18.00"
    assert "such as Ana, Bo" in upload(session(1, 2), player="Cy").mistakes()["player"]


def test_currencies_are_kept_apart(upload):
    page = upload(session(1, 2) + cash_hand(3).replace("$", "€").replace("USD", "EUR"))
    game = "Texas hold'em, no limit, big blind 0.10"
    assert page.texts(".totals h2") == [f"In USD: {game} (hands: 2)", f"In EUR: {game} (hands: 1)"]
    assert figures(page)[0::4] == ["−20.00", "−10.00"]


def test_each_stake_has_a_row_that_leads_to_its_own_review(client, upload):
    hands = session(*range(30)) + cash_hand(40).replace("$0.05", "$0.10").replace("blind $0.10\n*", "blind $0.20\n*").replace("$9.90", "$9.80")  # fmt: skip
    page = upload(hands)
    assert page.texts(".parts tbody td:nth-of-type(2)") == ["−300.00", "−10.00"]
    part = page.follow("big blind 0.10")
    assert part.text(".totals h2") == "In USD: Texas hold'em, no limit, big blind 0.10 (hands: 30)"
    assert ("bb/100" in page.text(".figures"), "bb/100" in part.text(".figures")) == (False, True)
    answers.HandsReviewed.model_validate(client.post(f"{API}/review", content=hands).json())


def test_different_tournaments_are_told_in_big_blinds_alone(upload):
    hands = [cash_hand(n).replace("Hold'em", f"Tournament #{n}, Hold'em") for n in (1, 2)]
    page = upload(*hands)
    assert (figures(page)[0], page.texts(".notable .amount")[0]) == ("−200.0 bb", "−100.0 bb")
    assert "−200.0 bb" in page.all(".graph > svg")[0]["aria-label"]


def test_unread_hands_and_findings_are_listed_with_their_cause(upload):
    unread = cash_hand(2).replace("Ana: calls", "Ana: juggles")
    wrong = cash_hand(3).replace("Bo collected", "Ana collected")
    page = upload(cash_hand(1) + unread + wrong)
    first, second = page.texts(".problems .lines li")
    assert first.startswith("hands-1: line 32: 'Ana: juggles $9.90")
    assert "hand 3: Ana is paid 19.00, but wins no pot" in second
    assert "wins no pot" in page.follow("Replay it").text(".audit ul")


def test_a_notable_hand_opens_in_the_replayer(upload):
    page = upload(session(1, 2))
    address = page.all(".notable a")[0]["href"]
    replayed = Page(page.client, page.client.get(f"{address}&step=99"))
    assert "Bo wins with a king-high flush" in replayed.text(".sentence")


TELLS_ALL = """\
PokerStars Hand #5:  Hold'em No Limit ($0.05/$0.10 USD) - 2024/03/01 20:05:00 ET
Table 'Kitchen' 6-max Seat #1 is the button
Seat 1: Cy ($10 in chips)
Seat 2: Bo ($10 in chips)
Seat 3: Ana ($10 in chips)
Seat 4: Di ($10 in chips) is sitting out
Bo: posts small blind $0.05
Ana: posts big blind $0.10
*** HOLE CARDS ***
Dealt to Ana [8s 8d]
Cy: calls $0.10
Bo said, "my password is hunter2"
Bo: calls $0.05
Ana: checks
*** FLOP *** [2h 7h 9c]
*** TURN *** [2h 7h 9c] [Jh]
*** RIVER *** [2h 7h 9c Jh] [3s]
*** SHOW DOWN ***
Bo: shows [Kh Qh] (a flush, King high)
Ana: mucks hand
Cy: mucks hand
Bo collected $0.30 from pot
*** SUMMARY ***
Total pot $0.30 | Rake $0
Seat 1: Cy (button) mucked [4c 5c]
"""


def test_a_link_holds_only_what_its_sender_saw(upload, visit):
    page, earlier = upload(text=TELLS_ALL), visit("/poker/replay", hand=pack(TELLS_ALL.encode()))
    held = held_by(page.url)
    assert "8s 8d" in held
    assert [word for word in ("hunter2", "Kitchen", '"Di"', "4c", "5c") if word in held] == []
    # An earlier release's link opens, and takes the new address.
    assert held_by(earlier.html.body["data-query"]) == held
    assert earlier.text("main") == page.text("main")
    assert pack(TELLS_ALL.encode()) not in earlier.response.text


def test_an_opponents_cards_appear_as_they_are_shown(upload, client):
    page = upload(text=TELLS_ALL)
    lines = [line.text for line in page.html.select(".story li")]
    shows = next(at for at, line in enumerate(lines) if "Bo shows" in line)
    before, then = (Page(client, client.get(f"{page.url}&step={at}")) for at in (shows - 1, shows))
    assert before.cards(".ring > ul [data-card]") == {"8s", "8d"}
    assert then.cards(".ring > ul [data-card]") == {"8s", "8d", "Kh", "Qh"}
    assert not re.search(r"Bo shows|Kh|king|and has", " ".join(before.texts("main p, .story li")))
    assert "Bo shows" in then.text(".story")


def test_the_api_replays_without_hindsight_on_request(client):
    def first_cards(query):
        answer = client.post(f"/api/poker/histories/replay?player=Ana{query}", content=TELLS_ALL)
        dealt = next(frame["hands"] for frame in answer.json()["frames"] if any(frame["hands"]))
        return {card for hand in dealt for card in hand if card}

    assert first_cards("") == {"8s", "8d", "Kh", "Qh"}
    assert first_cards("&hindsight=false") == {"8s", "8d"}


@pytest.mark.parametrize(
    ("second", "player", "cards"),
    [("KhKd", "", ""), ("KhKd", "Bo", "Kh Kd"), ("????", "", "As Ad")],
)
def test_a_record_with_no_hero_is_shown_as_one_player_or_a_spectator_saw_it(
    upload, second, player, cards
):
    page = upload(
        player=player,
        text="variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\n"
        "starting_stacks = [50, 50]\nplayers = ['Ana', 'Bo']\n"
        f"actions = ['d dh p1 AsAd', 'd dh p2 {second}', 'p2 f']\n",
    )
    assert page.cards(".ring [data-card]") == set(cards.split())
    assert re.findall(r"\b[AK][shd]\b", held_by(page.url)) == cards.split()


def test_one_pasted_hand_goes_straight_to_its_link(upload):
    page = upload(text=cash_hand(1).replace("\n", "\r\n"))
    assert "/poker/replay?hand=" in page.url
    assert page.text("h1").startswith("PokerStars · Hand 1 ")


@pytest.mark.parametrize(
    ("contents", "typed", "field", "cause"),
    [
        ([], {"text": " "}, "file", "choose a file, or paste a hand"),
        ([], {"text": "hello"}, "text", "No hand history was found"),
        ([b""], {}, "file", "no hand history was found"),
        ([b"PK\x03\x04 and no more"], {}, "file", "damaged"),
    ],
)
def test_what_holds_no_hand_is_explained_beside_its_field(upload, contents, typed, field, cause):
    page = upload(*contents, **typed)
    assert cause in page.mistakes()[field]
    assert page.text("#text") == typed.get("text", "").strip()


def test_a_name_stays_text_on_the_page_and_in_the_csv(upload):
    hands = session(1, 2).replace("Ana", MARKUP)
    page = upload(hands)
    assert MARKUP in page.text("h1")
    replayed = page.client.get(page.all(".notable a")[0]["href"])
    assert "<img src=x" not in page.response.text + replayed.text
    saved = page.follow("Hands").press("Download CSV").response
    rows = csv.DictReader(StringIO(saved.content.decode("utf-8-sig")))
    assert [(row["player"], row["net"]) for row in rows] == [(f"'{MARKUP}", "-10.00")] * 2


def test_a_huge_line_costs_only_its_own_hand(upload):
    page = upload(cash_hand(1).replace("Ana: calls", "Ana: " + "9" * 2_000_000) + session(2, 3))
    assert page.text("h1") == "Review of Ana. Hands: 2"
    assert len(page.text(".problems .lines")) < 300


def test_a_zip_that_unpacks_to_too_much_is_refused(upload):
    mistake = upload(zipped(large=" " * (limits.MAX_UNZIPPED_BYTES + 1))).mistakes()["file"]
    assert "would unpack to 50,000,001 bytes" in mistake


@pytest.mark.parametrize("path", ["/poker/review", *(route.path for route in api.router.routes)])
def test_an_upload_has_a_limit_of_its_own(client, path):
    assert client.post(path, content=b"x" * (limits.MAX_BODY_BYTES + 1)).status_code != 413
    too_long = {"Content-Length": str(limits.MAX_HISTORY_BYTES + limits.MAX_BODY_BYTES + 1)}
    assert client.post(path, content=b"", headers=too_long).status_code == 413


def test_a_listed_hand_has_its_zone_and_moment(client):
    [hand] = client.post(f"{API}/read", content=cash_hand(1)).json()["hands"]
    assert (hand["time_zone"], hand["moment"][:-6]) == ("America/New_York", hand["time"])


def test_the_time_limit_holds_where_there_is_no_hand(upload, monkeypatch):
    clock = count(step=limits.LONG_WORK.seconds / 3)  # Each look at it takes a third of the time.
    monkeypatch.setattr(workload, "monotonic", clock.__next__)
    blank = zipped(blank=(" " * 1000 + "\n") * 1000)
    assert "send fewer at a time" in upload(blank).mistakes()["file"]


def test_work_past_the_time_limit_is_refused(upload, monkeypatch):
    monkeypatch.setattr(workload.long_work, "seconds", 0)
    assert "send fewer at a time" in upload(session(1, 2)).mistakes()["file"]


@pytest.mark.parametrize(
    ("packed", "cause"),
    [
        (pack(cash_hand(1).encode())[:-9], "damaged or cut short"),
        (pack(b" " * (limits.MAX_UNPACKED_BYTES + 1)), "damaged or cut short"),
        (pack(zipped(inner=cash_hand(1))), "would unpack to"),
        (pack(b"hello"), "No hand history was found"),
    ],
    ids=["cut", "large", "zip", "text"],
)
def test_a_link_without_a_hand_is_refused(visit, packed, cause):
    page = visit("/poker/replay", hand=packed)
    assert page.response.status_code == 422
    assert cause in page.text("h1")


def test_the_sample_is_reviewed_as_its_file_would_be(visit, client, upload):
    page = visit("/poker/review").follow("Try a sample")
    assert page.texts(".notable summary") == ["Biggest pots", "Bad beats", "Lucky wins"]
    assert "of players would run this" in page.text(".meaning")
    assert figures(upload(client.get("/poker/review/sample.phhs").content)) == figures(page)


def test_the_api_reads_each_hand_and_says_which_it_cannot(client):
    hands = cash_hand(1) + cash_hand(2).replace("Ana: calls", "Ana: juggles")
    read = client.post(f"{API}/read?lang=fr", content=zipped(monday=hands)).json()
    answers.HandsRead.model_validate(read)
    [hand], [unread] = read["hands"], read["left_out"]
    assert (hand["file"], hand["id"], hand["net"]) == ("monday.txt", "1", ["-10.00", "9.00"])
    assert "ligne" in unread["message"]


def test_the_api_reviews_in_json_and_in_csv(client):
    hands = session(1, 2) + cash_hand(3).replace("Ana: calls", "Ana: juggles")
    review = client.post(f"{API}/review?player=Bo&explain=true", content=hands).json()
    answers.HandsReviewed.model_validate(review)
    assert (review["totals"][0]["net"], review["unread"]) == ("18.00", 1)
    assert review["explanation"].startswith("Review of Bo")
    rows = client.post(f"{API}/review.csv", content=hands)
    assert (len(rows.text.splitlines()), rows.headers["hands-unread"]) == (3, "1")


def test_the_api_replays_one_hand_and_links_to_its_page(client, visit):
    hand = client.post(f"{API}/replay?hand=2&explain=true", content=session(1, 2)).json()
    answers.HandReplayed.model_validate(hand)
    assert hand["frames"][-1]["event"]["kind"] == "collect"
    assert visit(hand["link"]).text("h1") == hand["explanation"].splitlines()[0]


def test_the_api_converts_hands_to_phh_with_the_same_results(client):
    converted = client.post(f"{API}/convert", content=session(1, 2)).json()
    answers.HandsConverted.model_validate(converted)
    hands = [line.result for line in read_histories(converted["phhs"].encode())]
    assert [(hand.id, *map(str, hand.net)) for hand in hands] == [
        ("1", "-10.00", "9.00"),
        ("2", "-10.00", "9.00"),
    ]


@pytest.mark.parametrize("route", ["convert", "replay"])
def test_a_hand_written_for_a_player_hides_what_they_did_not_see(client, route):
    folded = api.EXAMPLE.split("'p2 cbr")[0] + "'p2 f']\nplayers = ['Ana', 'Bo']"
    assert "As" in client.post(f"{API}/{route}", content=folded).text
    hidden = client.post(f"{API}/{route}?player=Bo", content=folded)
    assert "Kh" in hidden.text
    assert "As" not in hidden.text
    if route == "replay":
        assert "As" not in held_by(hidden.json()["link"])


@pytest.mark.parametrize(
    ("route", "argument", "cause"),
    [
        ("replay", "hand", "several hands"),
        ("replay?hand=9", "hand", "has the id '9'"),
        ("review?player=Cy", "player", "not among the players"),
        ("convert?player=Cy", "player", "not among the players"),
    ],
)
def test_the_api_names_the_argument_at_fault(client, route, argument, cause):
    refusal = client.post(f"{API}/{route}", content=session(1, 2))
    assert (refusal.status_code, refusal.json()["argument"]) == (422, argument)
    assert cause in refusal.json()["message"]


@pytest.mark.parametrize("route", api.router.routes, ids=lambda route: route.name)
def test_each_route_takes_the_schemas_example_and_refuses_other_text(client, route):
    assert client.post(route.path, content=api.EXAMPLE).status_code == 200
    assert "no hand history" in client.post(route.path, content="hello").json()["message"]


def test_the_api_lists_only_so_many_hands(client, monkeypatch):
    monkeypatch.setattr(api, "MAX_LISTED_HANDS", 1)
    assert "at most 1" in client.post(f"{API}/read", content=session(1, 2)).json()["message"]


SUMMARY = """\
Winamax Poker - Tournament summary : Night(1234567890)
Player : <b>Ana
Buy-In : 450€ + 500€ + 50€
Registered players : 12000
Tournament started 2024/03/03 10:00:00 UTC
You finished in 1000th place
You won 12000€ + Ticket 1050€ + Bounty 10250€
"""


def test_summaries_alone_are_reviewed_on_the_page_and_by_the_api(client, upload):
    page = upload(SUMMARY)
    assert page.text("h1") == "Review of <b>Ana. Tournaments: 1"
    assert page.texts(".tournaments td")[-1] == "+22,300.00"
    review = client.post(f"{API}/review", content=SUMMARY + "Seat 1: A (9 in chips)").json()
    answers.HandsReviewed.model_validate(review)
    assert (review["tournaments"][0]["cost"], review["unread"]) == ("1000.00", 1)
