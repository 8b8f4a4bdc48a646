import pytest

from ceelo_domain import Table
from croupier_web.http.links import pack

pytestmark = pytest.mark.exhaustive

TRIO = ["Ana", "Bo", "Cy"]
COUNT_LINES = "element => new Set([...element.getClientRects()].map(line => line.top)).size"


def after(moves, players=("Ana", "Bo"), rules="one-throw", **options):
    """The link to a new table, after some stakes and throws."""
    saved = Table(players, rules, **options).to_json()
    return "/ceelo?table=" + pack(f"{moves}\n{saved}".encode())


@pytest.mark.smoke
def test_ceelo_is_played_to_its_end_and_survives_reload_and_back(
    open_tab, expect, button, settle, submit
):
    tab = open_tab("/ceelo")
    tab.fill("#name-0", "Ana")
    submit(tab, button(tab, "Start the game"))
    submit(tab, button(tab, "Max: 100"))
    expect(button(tab, "Throw the dice")).to_be_focused()
    settle(tab)
    with tab.expect_navigation():
        tab.keyboard.press("Enter")
    thrown = tab.locator(".throwers").aria_snapshot()
    tab.reload()
    assert (
        tab.locator(".cube").first.evaluate("cube => getComputedStyle(cube).animationName")
        != "none"
    )
    tab.go_back()
    expect(tab.locator(".cube")).to_have_count(0)
    tab.go_forward()
    assert tab.locator(".throwers").aria_snapshot() == thrown

    tab.emulate_media(reduced_motion="reduce")
    submit(tab, tab.get_by_role("link", name="New table"))
    tab.get_by_label("Chinchirorin").check()
    tab.fill("#chips", "2")
    submit(tab, button(tab, "Start the game"))
    while not button(tab, "Play again").count():
        submit(tab, tab.locator(".move button").last)
    expect(tab.locator("#verdict")).to_contain_text("wins the game with 4 chips")


def test_the_ceelo_pages_are_accessible_and_fit_the_screen(audit, submit):
    def tour(tab):
        for address in ["/ceelo"]:
            tab.goto(address)
            yield address
        for _ in range(3):
            submit(tab, tab.locator(".button.primary, .button.gold"))
        yield "a round"
        tab.goto(after("10 10 224 226 225", TRIO, "bank", chips=10**12) + "&stake=x")
        yield "a refused stake, among the longest amounts"

    audit(tour)


def test_a_double_click_does_not_act_for_the_next_player(
    open_tab, screen, button, double_click, expect
):
    tab = open_tab(after("", TRIO), screen, reduced_motion="reduce")
    double_click(tab, button(tab, "Place the stake"), navigates=True)
    expect(tab.locator("#verdict")).to_contain_text("Bo must stake")
    tab.goto(after("10 10 10", TRIO))
    double_click(tab, button(tab, "Throw the dice"), navigates=True)
    expect(tab.locator("#verdict")).to_have_text("Bo must throw")


def test_a_button_takes_no_click_or_enter_while_the_dice_roll(
    open_tab, screen, button, settle, submit, expect
):
    link = after("100 100 456 123")
    tab = open_tab(link, screen)
    expect(button(tab, "Play again")).to_be_focused()
    # Rewind to the last moment before the dice land.
    tab.evaluate("""() => {
        const move = document.querySelector(".move");
        move.hidden = true, move.offsetHeight, move.hidden = false;
        for (const animation of document.getAnimations()) animation.pause(), (animation.currentTime = 1190);
        move.querySelector("button").focus();
    }""")
    button(tab, "Play again").click(force=True)
    button(tab, "Play again").press("Enter")
    tab.evaluate("document.getAnimations().forEach(animation => animation.play())")
    settle(tab)
    assert tab.url.endswith(link)
    submit(tab, button(tab, "Play again"))
    expect(tab.locator("#verdict")).to_contain_text("Ana must stake")


def test_a_stake_that_is_typed_at_once_replaces_the_suggestion(open_tab, screen, expect):
    tab = open_tab(after("10 10 226 662"), screen)
    expect(tab.locator("#stake")).to_be_focused()
    with tab.expect_navigation():
        tab.keyboard.type("25\n")
    expect(tab.locator(".made").first).to_have_text("Offers 25")


@pytest.mark.parametrize("screen", ["desktop", "phone", "short"])
def test_a_refused_stake_is_in_view_and_the_link_still_holds_the_game(
    open_tab, screen, button, submit, copied_link, expect, server
):
    link = after("10 10 10 10", [*TRIO, "Di", "Ed"])
    tab = open_tab(link, screen)
    tab.fill("#stake", "1,000")
    submit(tab, button(tab, "Place the stake"))
    expect(tab.locator(".mistake")).to_have_text(
        "Ed cannot stake 1000: expected a whole number from 1 to 100"
    )
    expect(tab.locator(".mistake")).to_be_in_viewport(ratio=1)
    expect(tab.locator("#stake")).to_be_in_viewport(ratio=1)
    assert copied_link(tab) == server + link


def test_the_setup_survives_the_language_switch_and_a_reload(
    open_tab, screen, button, submit, expect
):
    tab = open_tab("/ceelo", screen)
    submit(tab, button(tab, "Add a player"))
    expect(tab.locator("#name-2")).to_be_focused()
    tab.fill("#name-1", "Zoé")
    tab.fill("#chips", "10,000")
    tab.check("[value=bank]")
    expect(tab.locator(".odds:visible")).to_contain_text("the banker gains 2.47%")
    submit(tab, tab.get_by_role("link", name="Français"))
    tab.reload()
    expect(tab.locator("select").nth(1)).to_have_value("person")
    expect(tab.locator(".odds:visible")).to_contain_text("bat les 2 joueurs")
    submit(tab, button(tab, "Commencer la partie"))
    expect(tab.locator(".thrower h3")).to_have_text(
        ["Joueur 1 Banque", "Zoé", "Ordinateur 1 Ordinateur"]
    )
    expect(tab.locator(".holding").first).to_contain_text("10 000")


def test_giving_a_named_seat_to_a_computer_can_be_undone(open_tab, expect):
    tab = open_tab("/ceelo?name=Ana&name=Bo")
    tab.locator("select").last.select_option("computer")
    expect(tab.locator("#name-1")).to_have_value("")
    tab.locator("select").last.select_option("person")
    expect(tab.locator("#name-1")).to_have_value("Bo")


def test_players_see_their_own_chances_and_only_the_bankers_row_is_marked(open_tab, screen, expect):
    tab = open_tab(after("10 10 224 226", TRIO, "bank"), screen)
    expect(tab.locator(".chances tbody tr")).to_have_text(
        ["Ana Banker 47.22% 13.89% 38.89%", "Bo 100% 0% 0%", "Cy 38.89% 13.89% 47.22%"]
    )
    expect(tab.locator(".held th")).to_have_text(["Point 4"])


@pytest.mark.parametrize(
    ("link", "odds"),
    [
        (after("5 5 5 225 124 335 146", TRIO), "Against 1 opponent, a total of 11 wins 29.17%"),
        (after("10 10 224 226 225", TRIO, "chinchirorin", chips=[10, 99, 99]), "Against 2 opponents, a banker"),
    ],
    ids=["a tie-break", "a banker who goes broke"],
)  # fmt: skip
def test_the_odds_count_the_opponents_of_the_round_on_show(open_tab, screen, expect, link, odds):
    expect(open_tab(link, screen).locator(".odds > .late")).to_contain_text(odds)


def test_the_history_keeps_a_tie_and_says_what_was_really_paid(open_tab, screen, expect):
    tab = open_tab(after("5 5 225 665 456 123"), screen)
    expect(tab.locator(".growing li")).to_contain_text("Ana and Bo tie with a point of 5")
    expect(tab.locator(".throws")).to_have_text(["Ana 2-2-5 Bo 6-6-5", "Ana 4-5-6 Bo 1-2-3"])
    tab.goto(after("10 224 456", rules="chinchirorin", chips=[10, 100]))
    expect(tab.locator(".growing li")).to_contain_text("Bo is owed 20 chips but is paid only 10")
    expect(tab.locator(".growing li")).not_to_contain_text("times")


def test_the_bankers_badge_agrees_with_the_prompt(open_tab, screen, expect):
    tab = open_tab(after("10 224 225", rules="bank"), screen)
    expect(tab.locator(".thrower h3")).to_have_text(["Ana Had the bank", "Bo Banker"])
    expect(tab.locator("#prompt")).to_have_text(
        "Bo has the bank in round 2. Ana must stake 1 to 90 chips"
    )


def test_computers_alone_can_be_skipped_to_the_end(open_tab, screen, button, submit, expect):
    link = after("5 5 5 123 456 111", TRIO, chips=[5, 100, 100], computers=["Bo", "Cy"])
    tab = open_tab(link, screen, reduced_motion="reduce")
    submit(tab, button(tab, "Skip to the end"))
    expect(tab.locator("#verdict")).to_contain_text("wins the game with 205 chips")
    expect(tab.locator(".cube")).to_have_count(6)


@pytest.mark.parametrize("screen", ["phone", "short"])
@pytest.mark.parametrize("seats", [5, 12])
def test_whose_turn_it_is_stays_on_a_phones_screen(open_tab, screen, seats, button, expect):
    tab = open_tab(
        after("10 " * seats + "225 124 136", [f"P{n + 1}" for n in range(seats)]), screen
    )
    expect(tab.locator("#prompt")).to_have_text("P4’s turn")
    for shown in (tab.locator("#prompt"), button(tab, "Throw the dice"), tab.locator("#verdict")):
        expect(shown).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("players", [TRIO[:2], TRIO], ids=len)
def test_the_longest_amounts_are_neither_broken_nor_clipped(open_tab, screen, players):
    stakes = "999999999999 " * len(players)
    moves = stakes + " ".join(["456", "123", "124"][: len(players)])
    tab = open_tab(after(moves, players, chips=10**12), screen, reduced_motion="reduce")
    for amount in tab.locator(".thrower .amount").all():
        assert amount.evaluate(COUNT_LINES) == 1
        assert amount.evaluate("""amount => {
            const [own, seat] = [amount, amount.closest(".thrower")].map(each => each.getBoundingClientRect());
            return seat.left <= own.left && own.right <= seat.right;
        }""")
    assert tab.locator("#stake").evaluate("field => field.scrollWidth <= field.clientWidth")


def test_a_game_is_played_in_firefox_with_back_and_reload_after_a_refused_stake(open_firefox):
    tab = open_firefox("/ceelo")
    tab.fill("#name-0", "Ana")
    tab.fill("#name-1", "Bo")
    tab.submit(".primary")
    game = tab.url
    tab.fill("#stake", "ten")
    tab.submit(".move .gold")
    for step in (tab.reload, tab.go_back, tab.go_forward):
        step()
        assert tab.url.startswith(game)
        assert tab.text("#verdict") == "Ana must stake 1 to 100 chips"
        assert tab.count(".mistake") == (step != tab.go_back)
    for _ in range(2):
        tab.submit("[value=all-in]")
    while not tab.count("[value=again]"):
        tab.submit(".move .gold")
    result = tab.text(".pit")
    tab.reload()
    assert tab.text(".pit") == result
    assert tab.text("#verdict").endswith("wins the game with 200 chips")


def test_the_language_switch_rewrites_the_suggested_stake_but_keeps_a_typed_one(
    open_tab, submit, expect
):
    tab = open_tab(after("", chips=250_000))
    submit(tab, tab.get_by_role("link", name="Español"))
    expect(tab.locator("#stake")).to_have_value("25\xa0000")
    tab.fill("#stake", "77")
    submit(tab, tab.get_by_role("link", name="English"))
    expect(tab.locator("#stake")).to_have_value("77")
