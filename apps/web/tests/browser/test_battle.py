import pytest

pytestmark = pytest.mark.exhaustive

FOREST = b"name,life,damage\nBear,9,9\nStag,6,6\nFox,3,6\nMouse,2,1\n"


def upload(tab, content):
    tab.set_input_files("#file", {"name": "deck.csv", "mimeType": "text/csv", "buffer": content})


def test_a_battle_is_stepped_then_autoplayed_to_its_end_and_shared(
    open_tab, expect, server, button, submit
):
    tab = open_tab("/battle?seed=7", permissions=["clipboard-read", "clipboard-write"])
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

    button(tab, "Copy link").click()
    assert tab.evaluate("navigator.clipboard.readText()") == f"{server}/battle?seed=7&round=15"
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


def test_the_battle_pages_are_accessible_and_fit_the_screen(audit, submit):
    def tour(tab):
        for address in [
            "/battle?seed=7&round=1",
            "/battle?seed=7&round=15",
            "/battle/report?seed=7",
        ]:
            tab.goto(address)
            yield address
        upload(tab, FOREST + b"Owl,x,1\n")
        submit(tab, tab.locator("[value=play]"))
        yield "a deck with a mistake"

    audit(tour)
