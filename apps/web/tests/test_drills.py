"""Drills, as a browser without script does them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import poker_domain as poker
from croupier_web.limits import KEPT_DRILLS

from .conftest import Page

needs_c = pytest.mark.skipif(poker.ENGINE != "native", reason="it needs the C engine")
SPOT = "/poker/solver/solution?range=KK,43s&range=QQ&board=Ks9h5d2c7h&pot=600&stack=600&bets=pot"


@pytest.fixture
def solution(client):
    return lambda line: Page(client, client.post(f"{SPOT}&line={line}"))


@pytest.fixture
def river(visit):
    return visit("/").follow("Do a drill").press("Value and bluffs", seed="1", hands="3")


def play(page):
    """Make each last move on offer. Return the verdicts and the score's page."""
    verdicts = []
    while page.all(".offers"):
        page = answer(page, -1)
        verdicts.append(page.text("#verdict"))
        page = page.follow(page.text("#next"))
    return verdicts, page


def answer(page, at):
    return Page(page.client, page.client.post(page.url, data={"move": page.all(".offers button")[at]["value"]}))  # fmt: skip


@pytest.mark.parametrize("lang", ["en", "es", "fr"])
def test_the_pages_give_the_librarys_grades_and_score(river, visit, lang):
    verdicts, score = play(visit(river.url, lang=lang))
    drill = poker.READY_DRILLS["river"].start(hands=3, seed=1)
    for verdict in verdicts:
        expected = drill.answer(drill.question.moves[-1].move).explain_verdict(lang)
        assert verdict[1:].split() == expected.split()
    assert score.text("#score").split() == drill.score.explain_total(lang).split()
    assert len(score.all("#worst a")) == len(drill.score.worst) > 0


def test_a_question_holds_no_answer_and_no_hidden_card(river):
    assert len(river.cards("[data-card]")) == 7
    assert not river.all(".grade, #verdict, #next")
    assert river.response.headers["cache-control"] == "no-store"


def test_a_reload_a_step_back_or_a_second_tap_changes_nothing(river, visit):
    with ThreadPoolExecutor(4) as pool:
        pages = list(pool.map(lambda _: answer(river, 0), range(4)))
    pages += [answer(river, -1), visit(river.url)]
    assert len({page.text("#verdict") for page in pages}) == 1
    assert all(page.text("#score").endswith("of 1") for page in pages)


def test_a_question_cannot_be_skipped_or_answered_early(river, visit, client):
    ahead = river.url.removesuffix("1") + "3"
    assert visit(ahead).url == client.post(ahead, data={"move": "check"}).url == river.url
    assert client.post(river.url, data={"move": "bet 7"}).status_code == 422
    so_far = river.follow("Score: 0 of 0")
    assert so_far.follow("Go on").url == river.url


def test_a_drill_is_done_again_with_new_cards_and_keeps_its_old_score(river, visit):
    _, score = play(river)
    again = score.press("Again")
    assert again.url != river.url
    assert again.text("#title-hand") == "Hand 1 of 3"
    assert visit(score.url).text("#score") == score.text("#score")


def test_a_drill_that_has_made_room_for_another_says_so(app, visit, client, monkeypatch):
    monkeypatch.setattr(app.state.drills, "limit", KEPT_DRILLS._replace(most=1))
    first, _ = [visit("/poker/drill").press("Value and bluffs", seed="1") for _ in range(2)]
    for address in (first.url, first.url.removesuffix("/1")):
        for page in (visit(address), Page(client, client.post(address))):
            assert (page.response.status_code, page.text("h1")) == (410, "This drill has expired")


def test_a_solved_spot_is_drilled_from_the_line_that_is_shown(solution):
    page = solution("bet 600").press("Drill this spot", player="2", big_blind="50", seed="1")
    assert page.text(".setting").endswith("counted as 50")
    assert page.text("#story").endswith("Opponent bets 600, and is all in.")
    assert page.texts(".offers button") == ["Fold", "Call 600"]
    assert not solution("bet 600, call").all("#practise")
    refused = solution("bet 600").press("Drill this spot", player="1")
    assert "never had a choice" in refused.text("h1")


@needs_c
def test_ones_own_chart_is_drilled(visit):
    typed = {"stacks": "8,50 12", "blinds": "0,50/1", "hands": "2", "seed": "1"}
    page = visit("/poker/drill").press("Start the drill", **typed)
    assert page.text(".setting") == "Push or fold: blinds 0.50/1"
    assert len(play(page)[0]) == 2


@needs_c
@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("stacks", "1000"),
        ("stacks", "lots"),
        ("blinds", ""),
        ("ante", "x"),
        ("prizes", "20/80"),
        ("hands", "1001"),
    ],
)
def test_a_charts_mistake_stands_beside_its_field(visit, field, text):
    page = visit("/poker/drill").press("Start the drill", **{field: text})
    assert list(page.mistakes()) == [field]
    assert page.value(field) == text


def test_more_stacks_can_be_written_as_the_forms_own_are(visit):
    """With spaces between them, 800 900 could be one amount."""
    stacks = visit("/poker/drill").value("stacks")
    between = stacks.lstrip("0123456789")[0]
    assert poker.parse_amounts(f"{stacks}{between}900", lang=None)[-2:] == [800, 900]


def test_an_unknown_drill_is_refused(client):
    assert "no drill called" in client.post("/poker/drill", data={"ready": "omaha"}).text


@needs_c
def test_a_reviews_mistakes_are_drilled(upload, visit):
    cards = ["AsAh", "7c2d"]
    game = poker.Game([900, 900], poker.Stakes((50, 100)), names=["Ana", "<Bo>"], hands=cards)
    game.act("all in")
    game.act("fold")
    # Too deep for a chart, so equity grades it.
    deep = poker.Game([900, 900], poker.Stakes((1, 2)), names=["Ana", "<Bo>"], hands=cards)
    deep.act("all in")
    deep.act("fold")
    played = enumerate([game, game, deep], 1)
    hands = poker.join_phh([poker.History.from_game(each, id).to_phh() for id, each in played])
    review = visit(upload("".join(hands).encode()).url.split("?")[0], player="Ana", view="coach")
    assert not review.all("#costliest button")
    review = review.press("Grade these hands")
    page = review.press("Drill these hands")
    assert all(each.text(".left-out").endswith("pot odds: 1") for each in (review, page))
    assert page.text("#story") == "<Bo> raises to 900, and is all in."
    assert answer(page, 0).all("#verdict")
