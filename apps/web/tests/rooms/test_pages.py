"""A room's pages, as a browser without script uses them."""

import csv
import io
import re

import pytest
from bs4 import BeautifulSoup

import ceelo_domain
from croupier_web.ceelo.scene import Scene
from croupier_web.http.pages import ENVIRONMENTS
from croupier_web.rooms.pages import scenes
from poker_domain import VARIANTS, Coaching

MARKUP = "<img src=x>&{{7}}%s"


@pytest.fixture
def see(client):
    """`see(room, name, "/ledger")` gives a page as that player sees it."""

    def see(room, name=None, path=""):
        answer = client.get(room.page + path, headers=room.headers(name))
        assert answer.status_code == 200, answer.text
        return BeautifulSoup(answer.text, "html.parser")

    return see


def texts(page, selector):
    return [" ".join(element.text.split()) for element in page.select(selector)]


def test_two_taps_open_a_room_and_one_starts_a_game_against_bots(client):
    for form, players, hand in [({}, 1, 0), ({"game": "poker", "bots": 3, "deal": 1}, 4, 1)]:
        page = client.post("/rooms", data=form)
        view = client.get(f"/api{page.url.path}").json()["view"]
        assert (view["name"], len(view["players"]), view["hand_number"]) == (
            "Player 1",
            players,
            hand,
        )


@pytest.mark.parametrize(
    ("field", "text"),
    [("blinds", "2/1"), ("blinds", "1 to 2"), ("blinds", "1/2/3/4/5"), ("chips", "-5"), ("chips", ""), ("chips", "9" * 12), ("variant", "snap"), ("wild", "z"), ("clock", "2"), ("bots", "99"), ("bots", "-1"), ("name", "x" * 30)],
)  # fmt: skip
def test_a_mistake_stands_beside_its_field_with_what_was_typed(client, field, text):
    page = BeautifulSoup(client.post("/rooms", data={field: text}).text, "html.parser")
    [wrong] = page.select("[aria-invalid]")
    assert wrong["id"] == field
    assert text in (wrong.get("value"), *texts(wrong, "[selected]"))


def test_money_is_read_as_each_language_writes_it(client):
    page = client.post("/rooms?lang=fr", data={"blinds": "0,25 / 0,50", "chips": "1 000"})
    view = client.get(f"/api{page.url.path}").json()["view"]
    assert (view["stakes"]["blinds"], view["players"][0]["chips"]) == (["0.25", "0.50"], 1000)


def test_the_buttons_are_exactly_the_legal_moves(open_room, see):
    room = open_room("Ana", "Bo")
    assert texts(see(room, "Ana"), ".moves button") == ["Add a bot", "Start the game"]
    assert texts(see(room, "Bo"), ".moves button") == []
    room.move("Ana", "deal")
    for buttons, move in [
        (["Fold", "Call 1", "Raise to 4"], "call"),
        (["Check", "Raise to 4"], "check"),
        (["Check", "Bet 2"], "all in"),
        (["Fold", "Call 198 All in"], "fold"),
    ]:
        [waiting] = {"Ana", "Bo"} - {room.turn()}
        assert texts(see(room, room.turn()), ".moves button") == buttons
        assert texts(see(room, waiting), ".moves button") == []
        room.move(room.turn(), move)
    assert texts(see(room, "Bo"), ".moves button") == ["Next hand"]


def test_a_full_table_offers_no_bot(open_room, see):
    assert texts(see(open_room("Ana", bots=8), "Ana"), ".moves button") == ["Start the game"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_table_names_the_next_game_only_when_it_differs(open_room, see, variant):
    room = open_room("Ana", "Bo", variant=variant, blinds=["0.5", 1], wild="" if variant != "holdem" else "2")  # fmt: skip
    room.move("Ana", "deal")
    assert texts(see(room), ".next-game") == []
    room.hosting("change", settings={"variant": "razz", "blinds": [5, 10], "wild": ""})
    assert texts(see(room), ".next-game") == ["Next hand: Razz, no limit, bring-in 5"]


def test_a_seat_shows_how_many_cards_it_drew(client, open_room, see):
    room = open_room("Ana", "Bo", variant="triple-draw")
    for move in ("deal", "call", "check"):
        room.move(room.turn() or "Ana", move)
    name, form = room.turn(), {"version": room.state()["version"], "move": "discard"}
    no_cards = client.post(room.page, data=form, headers=room.headers(name))
    assert "First choose what to discard" in no_cards.text
    room.move(name, "discard " + " ".join(room.view(name)["cards"][:3]))
    room.move(room.turn(), "stand pat")
    room.move(room.turn(), "check")
    assert sorted(texts(see(room), ".made")) == ["Drew 3", "Stood pat"]
    room.move(room.turn(), "check")
    assert texts(see(room), ".made") == []


def test_after_a_tie_break_everyones_dice_are_still_on_the_table():
    table = ceelo_domain.Table(["Ana", "Bo", "Cy"], "street")
    for name in ("Ana", "Bo", "Cy"):
        table.stake(name, 10)
    for dice in ("2-2-6", "3-3-6", "1-1-5", "6-6-4", "1-1-3"):
        table.throw(table.turn.name, dice)
    scene = Scene(table, ())
    assert [sorted(seat.throw.dice) for seat in scene.seats] == [[4, 6, 6], [1, 1, 3], [1, 1, 5]]
    assert "Ana and Bo" in scene.last_tie.explain()


def test_a_newcomer_is_not_shown_the_dice_of_their_seats_last_player():
    table = ceelo_domain.Table([f"P{seat}" for seat in range(ceelo_domain.limits.MAX_PLAYERS)], "bank")  # fmt: skip
    while table.turn.action == "stake":
        table.step()
    table.throw("P0", "4-5-6"), table.leave("P0"), table.join("Ana")
    first, second, *_ = Scene(table, ()).seats
    assert (first.player.name, first.throw, first.gain, second.gain) == ("Ana", None, 0, -10)


def test_a_verdict_keeps_a_throw_on_one_line_and_a_name_as_text():
    verdict = ENVIRONMENTS["en"].filters["unbroken"]
    assert verdict("<b> has 4-5-6") == '&lt;b&gt; has <span class="amount">4-5-6</span>'


def test_at_dice_a_round_keeps_its_rules_name_and_the_next_rules_are_announced(open_room, see):
    room = open_room("Ana", "Bo", game="ceelo")
    for name, move in [("Ana", "deal"), ("Ana", "stake 1"), ("Bo", "stake 1"), ("Ana", "throw")]:
        room.move(name, move)
    room.hosting("change", settings={"rules": "street"})
    assert texts(see(room), ".game, .next-game") == ["One throw · Round 1", "Next round: Street"]


def test_at_dice_whoever_stakes_is_told_who_has_taken_the_bank(open_room, see):
    room = open_room("Ana", "Bo", "Cy", game="ceelo", rules="bank")
    room.move("Ana", "deal")
    while not (view := room.view())["rounds_played"]:
        assert texts(see(room), ".next-game") == []
        room.move(room.turn(), "throw" if view["turn"]["action"] == "throw" else "stake 1")
    assert texts(see(room), ".next-game") == ["Next banker: Bo"]


@pytest.mark.parametrize(("move", "said"), [("sit out", "Sitting out"), ("leave", "You have left the table.")])  # fmt: skip
@pytest.mark.parametrize("game", ["poker", "ceelo"])
def test_sitting_out_is_not_called_leaving(open_room, see, game, move, said):
    room = open_room("Ana", "Bo", game=game)
    room.move("Bo", move)
    assert texts(see(room, "Bo"), "#prompt") == [f"Bo {said}"]


def test_one_who_missed_a_blind_is_told_before_coming_back_and_as_they_post_it(open_room, see):
    room = open_room("Ana", "Bo", "Cy")
    room.move("Bo", "sit out"), room.play_hand("fold")
    assert "You missed a blind" in texts(see(room, "Bo"), "#prompt")[0]
    room.move("Bo", "sit in"), room.move("Ana", "deal")
    page = see(room, "Bo")
    assert "You missed a blind" not in texts(page, "#prompt")[0]
    assert "Bo missed a blind while away" in texts(page, "body")[0]


@pytest.mark.parametrize(("name", "giver"), [("Ana", "another player"), ("Bo", "the host")])
def test_one_who_asked_for_a_seat_may_still_take_a_new_one(client, open_room, see, name, giver):
    room = open_room("Ana", "Bo")
    client.post(room.page, data={"arrive": "claim", "name": name})
    page = see(room)
    assert f"Tell {giver} this code" in page.select_one("#prompt").text
    assert page.select(".visitor")
    client.post(room.page, data={"arrive": "join", "name": "Cy"})
    assert texts(see(room), ".who") == ["Cy"]


def test_a_form_sent_twice_is_played_once(client, open_room, see):
    room = open_room("Ana", "Bo")
    room.move("Ana", "deal")
    name = room.turn()
    form = {field["name"]: field["value"] for field in see(room, name).select("#raise [name]")}
    answers = [client.post(room.page, data=form, headers=room.headers(name)) for _ in range(2)]
    assert ["nothing was done" in answer.text for answer in answers] == [False, True]
    assert room.view()["pot"] == 6


def test_a_browser_that_has_a_seat_cannot_lose_it_by_sitting_down_again(client, open_room):
    room = open_room("Ana")
    for name in ("Bo", "Cy"):
        client.post(room.page, data={"arrive": "join", "name": name})
    assert list(room.chips()) == ["Ana", "Bo"]


def test_side_pots_have_the_same_equities_at_the_table_and_in_the_replay(open_room, see, visit, monkeypatch):  # fmt: skip
    monkeypatch.setattr(scenes, "STREET_SECONDS", 1_000)
    room = open_room("Ana", "Bo", "Cy")
    for name in "Bo", "Cy":
        room.hosting("add_chips", name=name, chips=800)
    room.play_hand("all in")
    page, replay = see(room, "Ana"), visit(f"{room.page}/hands/1", step=99)
    assert "of the pots that the player can win" in page.select_one(".felt").text
    at_the_table = {seat["data-name"]: float(re.search(r"\d+", seat.select_one(".equity").text)[0]) for seat in page.select(".felt .seat")}  # fmt: skip
    told = re.findall(
        r"(Ana|Bo|Cy) ([~\d.]+%)", replay.all(".hindsight:-soup-contains(Equity)")[0].text
    )
    assert at_the_table == pytest.approx({name: float(share.strip("~%")) for name, share in told}, abs=0.6)  # fmt: skip


@pytest.mark.parametrize("variant", ["holdem", "omaha-hi-lo", "stud", "crazy-pineapple"])
def test_an_all_in_shows_each_streets_equities_before_its_verdict(client, open_room, see, monkeypatch, variant):  # fmt: skip
    monkeypatch.setattr(scenes, "STREET_SECONDS", 1_000)
    room = open_room("Ana", "Bo", variant=variant)
    room.move("Ana", "deal")
    while name := room.turn():
        view = room.view(name)
        room.move(name, f"discard {view['cards'][0]}" if view["turn"]["discards"] else "all in")
    live, seen = client.app.state.rooms.live[room.id], []
    while not (page := see(room, "Ana")).select("#verdict"):
        equities = [int("".join(filter(str.isdigit, text))) for text in texts(page, ".equity")]
        assert len(equities) == 2
        assert 99 <= sum(equities) <= 101
        assert texts(page, ".seat .chips") == ["Chips 0"] * 2
        assert texts(page, ".moves button") == []
        assert "Pot of 400." not in page.select_one("#log").text
        seen.append(len({card["data-card"] for card in page.select("[data-card]")}))
        live.result_at -= 1_000
        live.shared.clear()
    assert seen == {"holdem": [4, 7, 8], "omaha-hi-lo": [8, 11, 12], "stud": [6, 8, 10, 12], "crazy-pineapple": [7, 8]}[variant]  # fmt: skip
    assert page.select(".card:is(.best, .deciding)")
    assert "What the odds were" in page.select_one("#odds").text


@pytest.mark.parametrize("game", ["poker", "ceelo"])
@pytest.mark.parametrize("path", ["", "/tv", "/ledger"])
def test_a_name_stays_text(open_room, see, game, path):
    room = open_room(MARKUP, "Bo", game=game)
    room.move(MARKUP, "deal")
    room.post("claim", None, name=MARKUP)
    page = see(room, MARKUP, path)
    assert MARKUP in page.main.text
    assert not page.select("img[src=x], [style]")


def test_the_invitation_has_the_address_that_was_asked_for(client, open_room):
    room = open_room("Ana")
    for host, warns in [("192.168.1.20:8000", False), ("localhost:8000", True), ("[::1]", True)]:
        page = client.get(room.page, headers={"Host": host}).text
        assert f'href="http://{host}{room.page}"' in page
        assert ("this computer only" in page) == warns
    codes = {client.get(f"{room.page}/qr.svg", headers={"Host": host}).text for host in ("a", "b")}
    assert len(codes) == 2


@pytest.mark.parametrize(("lang", "separator", "half"), [("en", ",", "0.50"), ("fr", ";", "0,50")])
def test_the_ledgers_csv_suits_the_readers_spreadsheet(
    client, open_room, see, lang, separator, half
):
    room = open_room("=1+1", "@Zoé", blinds=["0.50", "1.00"])
    room.play_hand("fold")
    text = client.get(f"{room.page}/ledger.csv?lang={lang}").content.decode("utf-8-sig")
    _, *rows = csv.reader(io.StringIO(text), delimiter=separator)
    loser, winner = sorted(rows, key=lambda row: row[3])
    assert {loser[0], winner[0]} == {"'=1+1", "'@Zoé"}
    assert (loser[3:], winner[3:]) == ([f"-{half}", f"{winner[0]}: {half}"], [half, ""])
    assert texts(see(room, None, "/ledger"), "#payments li") == [
        f"{loser[0][1:]} pays {winner[0][1:]} 0.50"
    ]


@pytest.mark.parametrize("text", ["", "x", "-1", "9" * 50, "1e9", "0.001", "\x00"], ids=ascii)
@pytest.mark.parametrize("game", ["poker", "ceelo"])
def test_no_form_is_a_server_error(client, open_room, game, text):
    room = open_room("Ana", "Bo", game=game)
    room.move("Ana", "deal")
    forms = [{"do": "change", key: text} for key in ("chips", "blinds", "ante", "clock", "runs", "wild", "rules", "limit")]  # fmt: skip
    forms += [{"do": text}, {"move": text}, {"move": "raise", "amount": text}, {"version": text}]
    forms += [{"do": "add_chips", "name": "Bo", "more": text}, {"do": "remove", "name": text}]
    for form in forms:
        fields = {"version": room.state()["version"]} | form
        assert client.post(room.page, data=fields, headers=room.headers("Ana")).status_code == 200


def test_a_hand_is_replayed_as_each_player_saw_it(client, open_room, see):
    room = open_room("Ana", "Bo")
    room.play_hand("fold")
    cards = {name: set(room.view(name)["cards"]) for name in ("Ana", "Bo")}
    room.join("Cy")
    room.move("Ana", "deal")
    for name in ("Ana", "Bo", "Cy", None):
        shown = {card["data-card"] for card in see(room, name, "/hands/1").select("[data-card]")}
        assert shown == cards.get(name, set())
    for number in ("0", "2", "x", "9" * 50):
        assert client.get(f"{room.page}/hands/{number}").status_code == 404


def test_the_hands_are_listed_latest_first_and_reviewed_for_their_player(
    open_room, see, monkeypatch
):
    monkeypatch.setattr("croupier_web.rooms.pages.hands.HANDS_A_PAGE", 2)
    room = open_room("Ana", "Bo")
    assert "No hand has finished yet." in see(room, "Ana", "/review").text
    for _ in range(3):
        room.play_hand()
    pages = see(room, "Bo", "/hands"), see(room, "Bo", "/hands?before=2")
    assert [texts(page, "li a:not(.grades)") for page in pages] == [
        ["Hand 3", "Hand 2"],
        ["Hand 1"],
    ]
    nets = [int(text.replace("−", "-")) for page in pages for text in texts(page, "li .amount")]
    assert sum(nets) == room.ledger()["Bo"]
    [title] = texts(see(room, "Bo", "/review"), "h1")
    assert "Bo" in title
    monkeypatch.setattr("croupier_web.rooms.pages.hands.HANDS_AT_A_TIME", 2)
    assert "This review starts at hand 2." in see(room, "Bo", "/review").text


def test_a_reviews_grades_outlast_the_next_hand(client, open_room, see, monkeypatch):
    monkeypatch.setattr(
        "poker_domain.coaching.gradebook.coach", lambda hand, seat, *_, **__: Coaching(seat, "", ())
    )
    room = open_room("Ana", "Bo")
    room.play_hand()
    action = see(room, "Bo", "/review?view=coach").select_one("#grading")["action"]
    assert client.post(action, headers=room.headers("Bo")).status_code == 200
    room.play_hand()
    assert "Hands still to grade: 1 of 2" in see(room, "Bo", "/review?view=coach").text
    assert not see(room, "Ana", "/review?view=coach").select("progress")


@pytest.mark.parametrize(("lang", "written"), [("en", "20,000"), ("es", "20\u00a0000")])
def test_a_dice_room_reads_back_the_stake_that_it_suggests(client, open_room, see, lang, written):
    room = open_room("Ana", "Bo", game="ceelo", chips=200_000)
    version = room.move("Ana", "deal")["version"]
    assert see(room, "Ana", f"?lang={lang}").select_one("[name=amount]")["value"] == written
    form = {"version": version, "move": "stake", "amount": written}
    client.post(room.page, data=form, headers=room.headers("Ana"))
    page = see(room, "Ana", f"?lang={lang}")
    assert written in page.select_one(".seat .bet").text
    assert written in page.select_one(".log li").text
