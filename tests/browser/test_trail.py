"""Tests the trail game with several fingers at once, a shared keyboard, and bots."""

import json
import random

import pytest
from playwright.sync_api import expect

from game.trail.bots import levels
from game.trail.record import Lay
from tests.helpers.games import link
from tests.helpers.pages import (
    PHONE,
    SET_HIDDEN,
    SHOWN,
    TABLET,
    assert_shows_its_record,
    button_for,
    centre,
    choose,
    current,
    events,
    pinch,
    reload,
    visit,
    wait_for_events,
)
from tests.helpers.positions import dealt, trail


def start(page, site_url, match):
    """Open a trail match, press Ready for each person, and return the page."""
    visit(page, site_url + "?pace=0" + link(match))
    for seat, player in match.players.items():
        if not player.bot and page.locator("[data-action=ready]").count():
            page.click(f"[data-action=ready][data-seat='{seat}']")
    return page


def test_fingers_that_overlap_all_count_in_the_order_in_which_they_land(new_context, site_url):
    page = start(new_context(**TABLET).new_page(), site_url, trail("pppp"))
    screen, fingers = page.context.new_cdp_session(page), []
    for seat in 2, 0, 3, 1:
        x, y = centre(page.locator(f"[data-action=draw][data-seat='{seat}']"))
        fingers.append({"x": x, "y": y, "id": seat})
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.tap("[data-action=draw][data-seat='1']")  # one finger counts once too
    assert [event[1] for event in wait_for_events(page, 9)[4:]] == [2, 0, 3, 1, 1]


def test_on_a_tablet_each_tray_faces_its_player_arrows_stay_upright_and_gestures_do_nothing(
    new_context, site_url
):
    page = new_context(**TABLET).new_page()
    page.add_init_script(
        "navigator.wakeLock.request = async (kind) => {"
        "  window.awake = kind; return {released: false, release() {}}; };"
    )
    start(page, site_url, trail("pppp"))
    for seat, angle in (1, "90deg"), (2, "180deg"), (3, "270deg"):
        expect(page.locator(f".edge-{seat} .main span")).to_have_css("rotate", angle)
    turned = (
        "arrows => arrows.some((arrow) => arrow.getScreenCTM().b || arrow.getScreenCTM().a < 0)"
    )
    assert not page.eval_on_selector_all(".card-face", turned)
    assert pinch(page, centre(page.locator(".table-box")), apart=True) == 1
    assert page.evaluate("awake") == "screen"
    long_press = (
        "table => table.dispatchEvent(new Event('contextmenu', {bubbles: true, cancelable: true}))"
    )
    assert not page.eval_on_selector(".table-box", long_press)


def test_a_touch_restyles_little_of_the_screen(new_context, site_url):
    page = start(new_context(**TABLET).new_page(), site_url, trail("pppp"))

    def most_restyled():
        page.context.browser.start_tracing(page=page, categories=["devtools.timeline"])
        for seat in range(4):
            page.tap(f"[data-action=draw][data-seat='{seat}']")
        page.evaluate("document.body.getBoundingClientRect()")
        trace = json.loads(page.context.browser.stop_tracing())["traceEvents"]
        styling = [it["args"] for it in trace if it["name"] == "UpdateLayoutTree"]
        return max(it.get("elementCount", 0) for it in styling)

    most_restyled()  # the first taps also settle the focus and the round's start
    lean = most_restyled()
    wasteful = ".trail-screen:has(:focus-visible) kbd { display: block; }"
    page.evaluate("(rule) => document.styleSheets[0].insertRule(rule)", wasteful)
    page.evaluate("document.body.getBoundingClientRect()")
    assert lean < 35 < most_restyled()


def test_a_tablet_shows_the_keys_once_one_has_been_pressed(new_context, site_url):
    page = start(new_context(**TABLET).new_page(), site_url, trail())
    expect(label := page.locator(".edge-0 .main kbd")).to_be_hidden()
    page.keyboard.press("f")
    expect(label).to_be_visible()


def test_two_people_share_a_keyboard_and_a_held_key_counts_once(page, site_url):
    visit(page, site_url + "?pace=0" + link(trail(top="U LR G")))
    expect(page.locator("[data-action=ready] kbd")).to_have_text(["F", "H"])
    expect(page.locator("[data-action=ready] kbd").first).to_be_hidden()
    for key in "fh":
        page.keyboard.press(key)
    for key in "fffhhh":
        page.keyboard.down(key)
    for key in "fh":
        page.keyboard.up(key)
    for key in "lwhu":
        page.keyboard.press(key)
    assert events(page)[2:] == [
        ["draw", 0, 0],
        ["draw", 2, 0],
        ["lay", 2, "LR", [5, 2], "R"],
        ["lay", 0, "U", [5, 8], "U"],
        ["draw", 2, 0],
        ["lay", 2, "G", [6, 2], None],
    ]


def test_cards_keep_their_places_however_many_there_are(new_context, site_url):
    page = start(new_context(**PHONE).new_page(), site_url, trail("p-p-", "U R G D LR UD"))
    places = "buttons => buttons.map((b) => [b.offsetParent.offsetLeft, b.offsetParent.offsetTop])"
    before = page.eval_on_selector_all("[data-action=lay]", places)
    for _ in range(30):
        page.keyboard.press("f")
    assert page.eval_on_selector_all("[data-action=lay]", places) == before
    assert_shows_its_record(page.evaluate(SHOWN))


def test_another_cell_is_chosen_by_tapping_it(new_context, site_url):
    match = dealt(trail(top="U LR", started=True), 0, 2)
    page = start(new_context(**PHONE).new_page(), site_url, match)
    page.tap("[data-seat='0'][data-card=U]")
    marks = page.locator("[data-way]:visible")
    assert [mark.get_attribute("data-way") for mark in marks.all()] == ["L", "R", "D"]
    left, right, _ = (mark.bounding_box() for mark in marks.all())
    assert left["x"] < page.locator("#stage [data-laid]").bounding_box()["x"] < right["x"]
    marks.nth(1).tap()
    page.tap("[data-seat='0'][data-card=LR][data-heading=R]")
    assert events(page)[-1] == ["lay", 0, "LR", [6, 8], "R"]


def test_a_whole_game_can_be_played_on_a_phone_against_bots(new_context, site_url):
    page = new_context(**PHONE).new_page()
    page.clock.install(time=0)
    visit(page, site_url + "?pace=0&game=trail").select_option("[name=seat_1]", "hard")
    page.clock.pause_at(3600)  # from here the bots get their time between taps
    page.tap("[data-action=start]")
    rng = random.Random(1)
    while not (state := current(page).state).over:
        assert_shows_its_record(page.evaluate(SHOWN))
        event = levels.decide(state, 0, "normal", rng)
        target = button_for(event) if isinstance(event, Lay) else ".tray .main"
        page.locator(target).first.tap(force=True)
        page.clock.run_for(700)
    page.clock.resume()
    assert {event[1] for event in events(page) if event[0] == "lay"} >= {0, 1}
    expect(page.locator("[data-place]")).to_have_count(3)
    expect(page.locator("[data-place][data-seat='0'] td").last).to_have_text(str(state.scores()[0]))


def test_pause_a_hidden_tab_and_a_reload_all_stop_the_bots(page, site_url):
    page.clock.install()
    start(page, site_url, trail("p-h-"))
    for stop in (
        lambda: page.click(".toolbar [data-action=pause]"),
        lambda: [page.evaluate(SET_HIDDEN, hidden) for hidden in (True, False)],
        lambda: reload(page),
    ):
        stop()
        before = events(page)
        page.clock.run_for(30_000)
        assert events(page) == before
        page.click(".curtain button")
        wait_for_events(page, len(before) + 1)


def touch(page, kind, *fingers):
    """Send one touch event. Each finger is a pair of its number and its point."""
    points = [{"x": x, "y": y, "id": number} for number, (x, y) in fingers]
    page.touches = getattr(page, "touches", None) or page.context.new_cdp_session(page)
    page.touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_held_card_is_shown_on_the_table_and_laid_as_it_is_let_go(new_context, site_url):
    page = start(
        new_context(**PHONE).new_page(), site_url, dealt(trail(top="U", started=True), 0, 1)
    )
    touch(page, "touchStart", (0, centre(page.locator("[data-seat='0'][data-card=U]"))))
    expect(page.locator(".ghost")).to_have_count(1)
    assert events(page)[-1][0] == "draw"
    touch(page, "touchEnd")
    assert wait_for_events(page, 4)[3:] == [["lay", 0, "U", [5, 8], "U"]]


def test_the_menu_and_its_buttons_work_while_another_finger_is_down(new_context, site_url):
    page = start(new_context(**TABLET).new_page(), site_url, trail("pppp"))
    resting = 0, centre(page.locator(".edge-1 .owner-line"))
    touch(page, "touchStart", resting)
    for action, title in ("menu", "Men"), ("rules", "ules"):
        finger = 1, centre(page.locator(f"[data-action={action}]:visible"))
        touch(page, "touchStart", resting, finger)
        touch(page, "touchEnd", finger)
        expect(page.locator("dialog[open] h2")).to_contain_text(title)


def test_flying_cards_are_removed_afterwards_and_only_a_local_voice_speaks(page, site_url):
    page.add_init_script(
        """window.said = [];
        window.SpeechSynthesisUtterance = function (text) { this.text = text; };
        speechSynthesis.speak = ({text, voice}) => text && said.push([text, voice.name]);
        speechSynthesis.getVoices = () => [
          {name: "far", lang: "es-ES", localService: false},
          {name: "English", lang: "en-GB", localService: true},
          {name: "near", lang: "es-MX", localService: true}];
        window.flown = 0;
        new MutationObserver((changes) => {
          flown += changes.filter((it) => it.target.id === "air" && it.addedNodes.length).length;
        }).observe(document, {childList: true, subtree: true});"""
    )
    visit(page, site_url + link(trail(top="U G", started=True))).click(".curtain button")
    page.wait_for_selector(".playing")
    for key in "ffwq":
        page.keyboard.press(key)
    page.wait_for_selector(".between")
    expect(page.locator("#air > *")).to_have_count(0)
    assert page.evaluate("flown") == 6
    assert page.evaluate("said") == [["¡A por el gorila, ya!", "near"], ["¡Eso es!", "near"]]


def test_no_banner_covers_a_start_cell_or_the_path_that_is_checked(new_context, site_url):
    page = new_context(**PHONE).new_page()
    page.clock.install(time=0)
    visit(page, site_url + link(dealt(trail("pppp", "U D G", started=True), 0, 3)))
    page.clock.pause_at(3600)
    covered = """(what) => [...document.querySelectorAll(".shout > *, .news")].flatMap((banner) => {
      document.getAnimations().forEach((it) => it.finish());
      const a = banner.getBoundingClientRect();
      return [...document.querySelectorAll(what)].map((it) => it.getBoundingClientRect()).filter(
        (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
    }).length"""
    page.keyboard.press("f")
    for keys, what in ("", ".runner, .toolbar"), ("wseq", "[data-laid], .toolbar"):
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator(".shout")).to_have_count(1)
        for _ in range(8):
            assert page.evaluate(covered, what) == 0
            page.clock.run_for(400)


def test_calm_mode_offers_no_handicap(page, site_url):
    choose(visit(page, site_url + "?game=trail"), handicap_0="2", calm=True)
    expect(page.locator("[name=handicap_0]")).to_be_hidden()


@pytest.mark.parametrize("held", [False, True])
def test_a_card_goes_back_if_the_finger_slides_off_it(new_context, site_url, held):
    match = dealt(trail(top="U", started=True), 0, 1)
    page = start(new_context(**PHONE).new_page(), site_url, match)
    x, y = centre(page.locator("[data-seat='0'][data-card=U]"))
    touch(page, "touchStart", (0, (x, y)))
    if held:
        expect(page.locator(".ghost")).to_have_count(1)
    touch(page, "touchMove", (0, (x, y - 70)))
    touch(page, "touchEnd")
    expect(page.locator(".ghost")).to_have_count(0)
    page.tap("[data-seat='2'][data-action=draw]")
    assert [kind for kind, *_ in wait_for_events(page, 4)[2:]] == ["draw", "draw"]
