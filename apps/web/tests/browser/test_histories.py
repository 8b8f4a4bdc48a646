from pathlib import Path

import pytest

from ..hand_histories import cash_hand, session

pytestmark = pytest.mark.exhaustive

DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.txt"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def choose(tab, *texts, encoding="utf-8"):
    files = [
        {"name": f"hands-{at}.txt", "mimeType": "text/plain", "buffer": text.encode(encoding)}
        for at, text in enumerate(texts)
    ]
    tab.locator("#file").set_input_files(files)


def test_files_are_chosen_once_for_any_player_language_and_the_csv(open_tab, screen, expect):
    tab = open_tab("/poker/review", screen)
    choose(tab, session(1, 2), session(3))
    expect(tab.locator("h1")).to_have_text("Review of Ana. Hands: 3")
    tab.locator("#other-player").select_option("Bo")
    expect(tab.locator("h1")).to_have_text("Review of Bo. Hands: 3")
    tab.locator("#text").fill("not sent yet")
    tab.get_by_role("link", name="Français").click()
    expect(tab.locator(".figures .amount").first).to_have_text("+27,00")
    expect(tab.locator("#text")).to_have_value("not sent yet")
    with tab.expect_download() as download:
        tab.locator("#csv").click()
    assert Path(download.value.path()).read_text("utf-8").count(",Bo,") == 3
    with tab.expect_popup() as replayer:
        tab.locator(".notable a").first.click()
    expect(replayer.value.locator("#story")).to_have_text("Action par action")


def test_a_wrong_guess_at_the_encoding_is_put_right_with_the_same_files(open_tab, expect):
    tab = open_tab("/poker/review", "phone")
    choose(tab, session(1, 2).replace("Ana", "Paweł"), encoding="cp1250")
    expect(tab.locator(".notes")).to_contain_text("which is a guess")
    tab.get_by_label("Encoding").focus()
    tab.get_by_label("Encoding").select_option("Windows-1250")
    expect(tab.locator("h1")).to_have_text("Review of Paweł. Hands: 2")
    expect(tab.get_by_label("Encoding")).to_be_focused()


def test_dropped_hands_without_an_owner_ask_whose_they_are(open_tab, expect, button):
    tab = open_tab("/poker/review", "phone")
    tab.evaluate(DROP, session(1, 2).replace("Dealt to Ana [As Ad]\n", ""))
    expect(button(tab, "Bo (2)")).to_be_in_viewport()
    button(tab, "Bo (2)").click()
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


def test_the_pages_are_accessible(audit):
    def tour(tab):
        tab.goto("/poker/review")
        yield "form"
        choose(tab, session(1, 2).replace("Dealt to Ana [As Ad]\n", ""))
        tab.locator("[data-player]").first.wait_for()
        yield "whose hands"
        wrong = cash_hand(3).replace("Bo collected", "Ana collected")
        choose(tab, session(1, 2), wrong.replace("$", "€").replace("USD", "EUR"), "no hand")
        tab.locator("#reviewed").wait_for()
        yield "review"
        tab.goto(tab.locator(".problems a").get_attribute("href"))
        yield "replayer"
        tab.locator(".story button").last.click()
        yield "result"
        tab.goto("/poker/review/sample")
        yield "sample"

    audit(tour)
