import io

import openpyxl
import pytest

from battle_domain import Battle, Card, read_deck, write_deck

pytestmark = pytest.mark.exhaustive

FOREST = b"name,life,damage\nBear,9,9\nStag,6,6\nFox,3,6\nMouse,2,1\n"


ROWS = [
    ("Card", "Cost", "ATK", "HP", "Copies"),
    ("Rat", 1, 2, 1, 4),
    ("Guard", 1, 1, 4, 4),
    ("Scout", 2, 5, 2, 4),
    ("Monk", 3, 5, 5, 3),
    ("Viper", 3, 9, 1, 3),
    ("Gate", 2, 0, 8, 2),
    ("Brute", 4, 8, 4, 3),
    ("Titan", 9, 13, 11, 1),
]


@pytest.fixture
def draft(tmp_path):
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.save(tmp_path / "draft.xlsx")
    return tmp_path / "draft.xlsx"


def upload(tab, content):
    tab.set_input_files("#file", {"name": "deck.csv", "mimeType": "text/csv", "buffer": content})


@pytest.mark.smoke
def test_a_battle_is_stepped_then_autoplayed_to_its_end_and_shared(
    open_tab, expect, server, button, submit, copied_link
):
    tab = open_tab("/battle?seed=7")
    tab.clock.install()
    button(tab, "Next round").click()
    expect(tab.locator(".overflow:visible")).to_have_text("−4")
    tab.reload()
    expect(tab.locator(".health strong:visible")).to_have_text(["Health 26", "Health 30"])
    button(tab, "Autoplay").click()
    tab.clock.run_for(30_000)
    expect(tab.locator("#verdict")).to_be_visible()
    expect(tab.locator("#announcer")).to_contain_text("Player 1 wins on health, 15 to 10")
    expect(tab.get_by_role("link", name="Play again")).to_be_focused()

    assert copied_link(tab) == f"{server}/battle?seed=7&round=15"
    submit(tab, tab.get_by_role("link", name="Play again"))
    assert tab.input_value("#seed") != "7"


def test_an_uploaded_deck_is_played_and_reported_without_script(open_tab, expect, button, submit):
    tab = open_tab("/battle?seed=7", java_script_enabled=False, reduced_motion="reduce")
    upload(tab, FOREST)
    submit(tab, button(tab, "Play"))
    for _ in range(2):
        submit(tab, button(tab, "Next round"))
    expect(tab.locator("#verdict")).to_be_visible()
    submit(tab, button(tab, "Balance report"))
    expect(tab.locator(".balance bdi")).to_have_text(["Bear", "Stag", "Fox", "Mouse"])


def test_an_oversized_file_is_refused_before_it_is_sent(open_tab, tmp_path):
    (tmp_path / "big").write_bytes(b"x" * 5_000_001)
    tab = open_tab("/battle?seed=x")
    tab.set_input_files("#file", tmp_path / "big")
    assert "5,000,000 bytes" in tab.locator("#file").evaluate("file => file.validationMessage")


def test_the_reports_totals_are_level_on_a_phone(open_tab):
    tab = open_tab("/battle/report?seed=7&lang=fr", "narrow")
    assert len({total.bounding_box()["y"] for total in tab.locator(".totals dd").all()}) == 1


def test_no_chance_is_broken_across_lines_on_a_phone(open_tab):
    tab = open_tab("/battle?seed=7&lang=fr", "narrow")
    boxes = tab.locator(".chances:visible dd")
    assert len({box.bounding_box()["height"] for box in boxes.all()}) == 1
    assert boxes.evaluate_all("boxes => boxes.every(box => box.scrollWidth <= box.clientWidth)")


def test_the_battle_pages_are_accessible_and_fit_the_screen(audit, submit):
    def tour(tab):
        for address in [
            "/battle?seed=7&round=1",
            "/battle?seed=7&round=15",
            "/battle/balance?seed=7&life_min=x",
            "/battle/report?seed=7",
        ]:
            tab.goto(address)
            yield address
        upload(tab, FOREST + b"Owl,x,1\n")
        submit(tab, tab.locator("[value=play]"))
        yield "a deck with a mistake"
        tab.check("[name=skip_incomplete]")
        submit(tab, tab.locator("[value=report]"))
        yield "how a file was read"
        tab.goto("/battle/balance?seed=7&lock=1&knockouts=50")
        yield "a plan"

    audit(tour)


def test_a_sheet_is_uploaded_reported_balanced_downloaded_and_played(
    open_tab, screen, expect, button, submit, draft
):
    tab = open_tab("/battle?seed=1", screen)
    tab.set_input_files("#file", draft)
    submit(tab, button(tab, "Balance report"))
    expect(tab.locator("#reading")).to_contain_text("Read 24 cards")
    expect(tab.locator(".verdict")).to_have_text("1 card is off balance")
    submit(tab, button(tab, "Balance the deck"))
    expect(tab.locator(".changes tbody tr").first).to_contain_text("Titan")
    with tab.expect_download() as download:
        tab.click("#download")
    assert download.value.suggested_filename == "draft-balanced.xlsx"
    content = download.value.path().read_bytes()
    rows = list(openpyxl.load_workbook(io.BytesIO(content)).active.values)
    assert [row[:2] + row[4:] for row in rows] == [row[:2] + row[4:] for row in ROWS]
    assert len(set(rows) - set(ROWS)) == tab.locator(".changes tbody tr").count()

    submit(tab, tab.locator("#play"))
    button(tab, "Skip to the end").click()
    played = Battle.deal(read_deck(content), seed=1).play()
    expect(tab.locator("#verdict")).to_have_text(played.explain())


def test_the_page_of_mistakes_keeps_its_work_in_another_language(
    open_tab, screen, expect, button, submit
):
    tab = open_tab("/battle?seed=1", screen)
    tab.fill("#name-0", "Ana")
    tab.fill("#health", "12")
    upload(tab, FOREST + b"Hex,,\n")
    submit(tab, button(tab, "Play"))
    expect(tab.locator("#file-mistake")).to_be_in_viewport()
    tab.fill("#name-1", "Bo")
    submit(tab, tab.locator("[hreflang=fr]"))
    expect(tab.locator("#file-mistake")).to_contain_text("Ligne 6, colonne 'life'")
    tab.check("[name=skip_incomplete]")
    submit(tab, button(tab, "Jouer"))
    expect(tab.locator("#reading")).to_contain_text("4 cartes lues")
    expect(tab.locator(".health bdi:visible")).to_have_text(["Ana", "Bo"])
    expect(tab.locator(".health strong:visible").first).to_contain_text("12")


def test_copy_link_holds_the_round_and_the_cards_but_not_the_sheet(
    open_tab, screen, expect, button, submit, copied_link, draft
):
    tab = open_tab("/battle?seed=1", screen)
    tab.set_input_files("#file", draft)
    submit(tab, button(tab, "Play"))
    for _ in range(5):
        button(tab, "Next round").click()
    link = copied_link(tab)
    assert "source=" in tab.url
    assert "source=" not in link
    friend = open_tab(link + ".", screen)
    expect(friend.locator(".round:visible")).to_have_text("Round 5")
    expect(friend.locator(".title:visible")).to_have_text(
        tab.locator(".title:visible").all_inner_texts()
    )


def test_a_double_tap_on_skip_stays_at_the_end(open_tab, screen, expect, button, double_click):
    tab = open_tab("/battle?seed=7", screen)
    double_click(tab, button(tab, "Skip to the end"))
    expect(tab.locator("#verdict")).to_be_visible()
    assert tab.url.endswith("seed=7&round=15")


def test_enter_in_the_reports_health_gives_a_report_even_after_a_mistake(
    open_tab, screen, expect, settle
):
    tab = open_tab("/battle/report?seed=7", screen)
    for health in ("x", "1,000"):
        settle(tab)
        tab.fill("#health", health)
        with tab.expect_navigation():
            tab.press("#health", "Enter")
    assert "/battle/report?" in tab.url
    expect(tab.locator(".warning")).to_contain_text("almost no game ends by knockout")


def test_play_after_a_cut_link_starts_a_game_whose_namesakes_are_told_apart(
    open_tab, screen, expect, button, submit
):
    tab = open_tab("/battle?seed=7&name=Ana&name=Ana&deck=eNrLS8xN1cnJ", screen)
    expect(tab.locator("#file-mistake")).to_contain_text("cut short")
    submit(tab, button(tab, "Play"))
    expect(tab.locator(".health bdi:visible")).to_have_text(["Ana (1)", "Ana (2)"])


def test_two_hundred_cards_leave_the_controls_on_the_screen(
    open_tab, screen, expect, button, submit
):
    tab = open_tab("/battle?seed=7", screen)
    upload(tab, write_deck([Card(f"Card {n}", n % 7, n % 11) for n in range(200)]))
    submit(tab, button(tab, "Play"))
    expect(button(tab, "Skip to the end")).to_be_in_viewport(ratio=1)


def test_the_main_job_works_in_firefox_with_back_and_reload_after_a_refusal(open_firefox, draft):
    tab = open_firefox("/battle?seed=1")
    tab.fill("#health", "0")
    tab.type("#file", draft)
    tab.submit("[value=report]")
    tab.reload()
    assert "not 0" in tab.text("#health-mistake")
    tab.go_back()
    tab.wait_for_text("#next", "Next round")
    tab.go_forward()
    tab.wait_for_text("#health-mistake", "not 0")
    tab.fill("#health", "30")
    tab.submit("[value=report]")
    assert "Read 24 cards" in tab.text("#reading")
    tab.submit("#balance")
    assert "none is off balance" in tab.text(".verdict")
    tab.submit("#play")
    tab.click("#next")
    tab.reload()
    assert tab.text(".round:not([hidden])") == "Round 1"
