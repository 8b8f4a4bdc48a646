from pathlib import Path

import pytest

from croupier_web.histories.sharing import address_of
from poker_domain import Game, History, Stakes, decide
from poker_domain.play.estimates import equities, side_pots

from ..hand_histories import cash_hand, session

pytestmark = pytest.mark.exhaustive

DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.txt"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def choose(tab, *texts):
    files = [
        {"name": f"hands-{at}.txt", "mimeType": "text/plain", "buffer": text.encode()}
        for at, text in enumerate(texts)
    ]
    tab.locator("#file").set_input_files(files)


def test_a_review_stays_through_filters_reloads_back_and_a_refusal(
    open_tab, screen, expect, button, submit
):
    tab = open_tab("/poker/review", screen)
    choose(tab, session(1, 2), cash_hand(3).replace("As Ad", "As Kd"))
    expect(tab.locator("h1")).to_have_text("Review of Ana. Hands: 3")
    tab.get_by_text("Filters and player").click()
    tab.get_by_label("Hole cards").fill("AA")
    submit(tab, button(tab, "Apply"))
    submit(tab, tab.locator(".notable a").first)
    button(tab, "Next move").click()
    tab.go_back()
    choose(tab, "no hand")
    expect(tab.locator("#file-mistake")).to_be_in_viewport()
    tab.reload()
    expect(tab.locator("h1")).to_have_text("Review of Ana. Hands: 2")
    submit(tab, tab.get_by_role("link", name="Français"))
    submit(tab, tab.locator(".figures .amount").first)
    with tab.expect_download() as download:
        button(tab, "Télécharger le CSV").click()
    assert Path(download.value.path()).read_text("utf-8").count(",Ana,") == 2
    submit(tab, button(tab, "Effacer"))
    tab.go_back()
    expect(tab.locator("#lapsed")).to_be_visible()


def test_a_folder_is_reviewed_without_its_hidden_files(open_tab, expect, tmp_path):
    for name, text in {"a.txt": session(1), "b.txt": session(2), ".c": session(3)}.items():
        (tmp_path / name).write_text(text)
    tab = open_tab("/poker/review")
    tab.locator("#folder").set_input_files(tmp_path)
    expect(tab.locator("h1")).to_have_text("Review of Ana. Hands: 2")


def test_dropped_hands_without_an_owner_ask_whose_they_are(open_tab, expect):
    tab = open_tab("/poker/review", "phone")
    tab.evaluate(DROP, session(1, 2).replace("Dealt to Ana [As Ad]\n", ""))
    expect(tab.get_by_role("link", name="Bo (2)")).to_be_in_viewport()
    tab.get_by_role("link", name="Bo (2)").click()
    expect(tab.locator("h1")).to_have_text("Review of Bo. Hands: 2")


def test_too_large_a_file_is_refused_before_it_is_sent(open_tab):
    tab = open_tab("/poker/review")
    sent = []
    tab.on("request", lambda request: request.method == "POST" and sent.append(request))
    choose(tab, " " * 10_000_001)
    assert "10 MB" in tab.locator("#file").evaluate("field => field.validationMessage")
    assert sent == []


@pytest.mark.smoke
def test_a_pasted_hand_is_stepped_through_and_shared(
    open_tab, screen, expect, button, submit, copied_link
):
    tab = open_tab("/poker/review", screen)
    tab.locator("#text").fill(cash_hand(1))
    submit(tab, button(tab, "Review"))
    caption = tab.locator(".sentence:visible")
    button(tab, "Next move").click()
    expect(caption).to_contain_text("Bo raises to 10.00")
    tab.keyboard.press("Shift+ArrowRight")
    expect(caption).to_have_text("Flop: 2h 7h 9c")
    tab.keyboard.press("ArrowLeft")
    tab.reload()
    expect(caption).to_contain_text("Ana calls 9.90")
    button(tab, "Result").click()
    expect(caption).to_contain_text("Bo wins")
    expect(caption).to_be_in_viewport()
    expect(open_tab(copied_link(tab)).locator(".sentence:visible")).to_contain_text("Preflop")


def test_nothing_on_the_felt_covers_a_seat(open_tab, screen, submit):
    tab = open_tab("/poker/review/sample", screen)
    submit(tab, tab.locator(".notable a").first)
    boxes = [part.bounding_box() for part in tab.locator(".seat:visible, .middle").all()]
    assert len(boxes) == 7
    for at, one in enumerate(boxes):
        for other in boxes[:at]:
            assert any(
                min(one[edge] + one[size], other[edge] + other[size])
                <= max(one[edge], other[edge]) + 1
                for edge, size in (("x", "width"), ("y", "height"))
            )


# Goes through the steps, and lists what is ever off the screen or spills out of its seat.
OUT_OF_PLACE = """() => [...document.querySelectorAll(".story button")].flatMap(move => {
  move.click();
  scrollTo(0, 0);
  const parts = document.querySelectorAll(".replay :is(.seat, .board, .pot, .button, .sentence)");
  return [...parts].filter(part => {
    const box = part.getBoundingClientRect();
    const spills = part.matches(".seat") && part.scrollHeight > part.clientHeight + 2;
    return spills || box.left < 0 || box.right > innerWidth || box.bottom > innerHeight;
  }).map(part => `${move.value}: ${part.className}`);
})"""


@pytest.mark.parametrize(
    ("variant", "stacks", "lang"),
    [
        ("holdem", [100] * 9, "en"),
        ("omaha", [100] * 9, "es"),
        ("omaha-hi-lo", [2, 2, 2, 3, 3, 3, 4, 4, 4], "fr"),
        ("stud-hi-lo", [100] * 8, "fr"),
    ],
)
def test_a_phone_shows_a_full_table_its_buttons_and_its_sentence(
    open_tab, room_server, monkeypatch, variant, stacks, lang
):
    def even_shares(situation):
        """The real ones take seconds to sample, and no more room."""
        count = len(situation.players)
        return [equities.Estimate(1 / count, 0.01)] * count, False

    monkeypatch.setattr(side_pots, "equities_in", even_shares)
    stud = Stakes([], "fixed-limit", ante=1, bring_in=1, small_bet=2)
    stakes = stud if "stud" in variant else Stakes([1, 2], ante=1)
    names = [f"Wilhelmina Montgomery {seat}" for seat in range(len(stacks))]
    game = Game(stacks, stakes, variant, names=names, seed=1)
    while game.turn:
        game.act(decide(game.view(game.turn.seat), "caller").move)
    address = f"{address_of(History.from_view(game.view(1), 1))}&lang={lang}"
    tab = open_tab(address, "browser", base_url=str(room_server.base_url).rstrip("/"))
    assert (tab.evaluate("scrollY"), tab.locator(".seat:visible").count()) == (0, len(stacks))
    assert tab.evaluate(OUT_OF_PLACE) == []


def test_the_pages_are_accessible(audit):
    def tour(tab):
        tab.goto("/poker/review")
        yield "form"
        choose(tab, session(1, 2).replace("Dealt to Ana [As Ad]\n", ""))
        tab.locator("#whose").wait_for()
        yield "whose hands"
        wrong = cash_hand(3).replace("Bo collected", "Ana collected")
        choose(tab, session(1, 2), wrong.replace("$", "€").replace("USD", "EUR"), "no hand")
        tab.locator(".views").wait_for()
        yield "review"
        tab.goto(tab.locator(".problems a").get_attribute("href"))
        yield "replayer"
        tab.locator(".story button").last.click()
        yield "result"
        tab.goto("/poker/review/sample")
        yield "sample"
        for view in ("cards", "opponent", "hands&happened=won", "hands&cards=x&site=y"):
            tab.goto(f"/poker/review/sample?view={view}")
            yield view

    audit(tour)
