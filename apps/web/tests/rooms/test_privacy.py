"""Nobody is sent a card that they should not know, and no other site can use a player's cookie."""

import asyncio
import json
import random
import re
from functools import cache, lru_cache
from itertools import cycle

import httpx2
import pytest

from croupier_web.app import create_app
from croupier_web.rooms.pages import scenes
from poker_domain import VARIANTS

NAMES = ("Ana", "Bo", "Cy")
RANKS = {"10": "T", "jack": "J", "queen": "Q", "king": "K", "ace": "A"}
CODE = re.compile(r"(?<![\w.#-])[2-9TJQKA][cdhs](?![\w-])")
SPOKEN = re.compile(r"(\d+|jack|queen|king|ace) of (clubs|diamonds|hearts|spades)")


@lru_cache(10_000)  # Most lines are sent again and again.
def cards_in_line(line):
    line = re.sub(r"discard 7c( 2d)?", "", line)  # A refusal gives this as an example.
    spoken = {RANKS.get(rank, rank) + suit[0] for rank, suit in SPOKEN.findall(line)}
    return spoken | set(CODE.findall(line))


def cards_in(text):
    return set().union(*map(cards_in_line, text.split("\n")))


class Stream:
    """Listens to the application in process, which an HTTP test client cannot do."""

    def __init__(self, app, path, headers):
        self.messages = asyncio.Queue()
        written = [(key.lower().encode(), value.encode()) for key, value in headers.items()]
        path, _, query = path.partition("?")
        scope = {"type": "http", "method": "GET", "path": path, "query_string": query.encode(), "headers": written}  # fmt: skip
        self.task = asyncio.create_task(app(scope, asyncio.Event().wait, self.messages.put))

    async def up_to(self, version):
        """Yield the version and text of each event, until the room has reached this version.

        An earlier version can come again, as when a showdown's odds follow its verdict.
        """
        while True:
            body = (await asyncio.wait_for(self.messages.get(), 30)).get("body", b"")
            if body.startswith(b"data: "):
                event = json.loads(body[6:])
                parts = event.pop("parts", {})
                # The log goes back to earlier hands, so each of its lines is judged once, as "said".
                log = re.findall(r"<li>(.*?)</li>", parts.pop("log", ""), re.DOTALL)
                texts = [json.dumps(event), *parts.values(), *log[: len(event.get("said", ()))]]
                yield event["version"], " ".join(texts)
                if event["version"] == version:
                    return


def choose_move(game, chance):
    turn = game.turn
    if not turn.is_betting:
        cards = chance.sample(game.view(turn.seat).cards, chance.randint(turn.kind == "discard", turn.discards))  # fmt: skip
        return "discard " + " ".join(map(str, cards)) if cards else "stand pat"
    return chance.choice(
        ["fold"] * 9 + ["call"] * 7 + ["all in"] + ["min"] * bool(turn.min_raise_to)
    )


async def search(app, hands):
    """Play random hands of every variant. Return how many of their own cards the players were sent."""
    chance, variants, own_cards_seen = random.Random(hands), cycle(VARIANTS), 0
    client = httpx2.AsyncClient(transport=httpx2.ASGITransport(app), base_url="http://room")
    opened = (await client.post("/api/rooms", json={"game": "poker", "name": "Ana"})).json()
    page, tokens = f"/rooms/{opened['room']}", {"Ana": opened["token"]}
    for name in NAMES[1:]:
        tokens[name] = (await client.post(f"/api{page}/join", json={"name": name})).json()["token"]
    headers = {name: {"Cookie": f"seat={token}"} for name, token in tokens.items()} | {None: {}}
    streams = [(name, Stream(app, f"{root}{page}/events", headers[name])) for name in headers for root in ("", "/api")]  # fmt: skip
    streams.append((None, Stream(app, f"{page}/events?tv=1", headers["Ana"])))
    live = app.state.rooms.live[opened["room"]]
    tables = {live.room.version: live.room.game.table}  # As each version had it.

    @cache
    def shuffle_key(hand_number):
        table = next(each for each in tables.values() if each.hand_number == hand_number)
        return json.loads(table.to_json())["hand"]["key"]

    def check(viewer, version, text):
        nonlocal own_cards_seen
        table = tables[version]
        if game := table.game:
            public = {str(card) for event in game.events for card in event.cards}
            own = set(map(str, game.view(game.names.index(viewer)).dealt)) if viewer else set()
            hidden = cards_in(text) - public
            assert hidden <= own, (viewer, text)
            assert shuffle_key(table.hand_number) not in text
            own_cards_seen += len(hidden)
        assert not any(token in text for token in tokens.values())

    async def post(name, route, **body):
        body["version"] = live.room.version
        answer = await client.post(f"/api{page}/{route}", json=body, headers=headers[name])
        tables[live.room.version] = live.room.game.table
        check(name, live.room.version, answer.text)
        if answer.status_code == 200:
            for viewer, stream in streams:
                async for version, text in stream.up_to(live.room.version):
                    check(viewer, version, text)
        return answer.status_code

    async def browse(*paths):
        for viewer in headers:
            for path in paths:
                answer = await client.get(path, headers=headers[viewer])
                assert answer.status_code == 200
                without_log = re.sub(r'(?s)<ol class="lines log">.*?</ol>', "", answer.text)
                check(viewer, live.room.version, without_log)

    for hand in range(hands):
        # Each variant is played in the first hands, and then for five hands in 25.
        if hand < len(VARIANTS) or hand % 25 in (0, 5):
            variant = "holdem" if hand > len(VARIANTS) and hand % 25 else next(variants)
            settings = {"variant": variant, "runs": chance.choice([1, 2])}
            assert await post("Ana", "host", action="change", settings=settings) == 200
        for seat in live.room.game.seats:
            assert seat.chips or await post(seat.name, "move", move="rebuy") == 200
        assert await post("Ana", "move", move="deal") == 200
        if hand % 20 == 0:
            await browse(page, f"/api{page}", f"{page}/tv", f"{page}/ledger", f"{page}/ledger.csv")
        while name := live.room.game.turn:
            if chance.random() < 0.1:
                wrong = chance.choice(["raise 999999999", "discard", "show", "muck"])
                assert await post(chance.choice(NAMES), "move", move=wrong) == 422
            assert (
                await post(name, "move", move=choose_move(live.room.game.table.game, chance)) == 200
            )
        if hand % 20 == 0:
            await browse(page, f"{page}/hands/{hand + 1}")
    for _, stream in streams:
        stream.task.cancel()
    return own_cards_seen


@pytest.mark.parametrize(
    "hands", [len(VARIANTS), pytest.param(1_000, marks=pytest.mark.exhaustive)]
)
def test_nobody_is_sent_a_card_that_they_should_not_know(tmp_path, monkeypatch, any_rate, hands):
    monkeypatch.setattr(scenes, "STREET_SECONDS", 1e-9)
    monkeypatch.setattr(scenes, "ODDS_WAIT_SECONDS", 0)  # So that odds come in events of their own.
    app = create_app(tmp_path)

    async def run():
        async with app.state.rooms.running(app):
            return await search(app, hands)

    assert asyncio.run(run()) > 6 * hands, "the search must be able to find a hidden card"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site", "Origin": "http://testserver:81"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://testserver:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://testserver"}, 200),
        ({"Sec-Fetch-Site": "same-origin"}, 200),
    ],
    ids=str,
)
@pytest.mark.parametrize("as_form", [False, True])
def test_another_site_cannot_move_with_a_players_cookie(
    client, open_room, headers, status, as_form
):
    room = open_room("Ana", "Bo")
    client.cookies["seat"], move = room.tokens["Ana"], {"version": 1, "move": "deal"}
    if as_form:
        answer = client.post(room.page, data=move, headers=headers)
    else:
        answer = client.post(f"{room.address}/move", json=move, headers=headers)
    assert (answer.status_code, room.view()["hand_number"]) == (status, status == 200)


def test_a_token_is_only_ever_in_a_cookie_that_scripts_and_other_rooms_cannot_read(client):
    answer = client.post("/rooms", data={"name": "Ana"}, follow_redirects=False)
    page, cookies = answer.headers["location"], answer.headers.get_list("set-cookie")
    assert re.fullmatch("/rooms/[a-z2-7]{24}", page)
    for cookie, path in zip(cookies, (page, f"/api{page}"), strict=True):
        assert {"HttpOnly", "SameSite=lax", f"Path={path}"} <= set(cookie.split("; "))
    shown = client.get(page)
    assert shown.headers["cache-control"] == "no-store"
    assert answer.cookies.get("seat", path=page) not in shown.text
    assert client.get(f"/api{page}").json()["status"]["name"] == "Ana"
