"""Tests the race with real clicks, touches and keys."""

import pytest
from playwright.sync_api import expect

from game.race.record import Play, Roll
from tests.helpers.games import link
from tests.helpers.pages import (
    PHONE,
    SHOWN,
    assert_shows_its_record,
    centre,
    choose,
    current,
    drag,
    events,
    open_match,
    visit,
    wait_for_events,
)
from tests.helpers.positions import TWO_OUT, choice, last_move, race


def test_a_first_visitor_is_one_tap_from_a_game_against_a_bot(page, site_url):
    visit(page, site_url).click("[data-action=start]")
    expect(page.locator("[data-piece]")).to_have_count(8)
    assert [player.bot for player in current(page).players.values()] == [None, "easy"]


def test_a_whole_game_can_be_played_by_clicks_and_followed_by_a_rematch(page, site_url):
    visit(page, site_url + "?pace=0")
    choose(page, quick=True)
    choose(page, play_for_places=True)
    page.select_option("[name=seat_1]", "hard")
    page.click("[data-action=start]")
    assert set(current(page).states[0].pieces.values()) == {(-1, 0, 42, 43)}
    while not (match := current(page)).state.over:
        assert_shows_its_record(page.evaluate(SHOWN))
        if match.state.turn == 0:
            page.click("[data-move=A]" if match.state.moves else "[data-action=roll]")
    for seat, place in match.state.places().items():
        expect(page.locator(f"[data-place='{place}'][data-seat='{seat}']")).to_be_visible()
    page.click("[data-action=rematch]")
    again = current(page)
    assert not again.state.over
    assert (again.players, again.states[0].pieces) == (match.players, match.states[0].pieces)


def test_a_move_is_made_by_its_piece_its_destination_the_list_or_its_letter(page, site_url):
    visit(page, site_url + link(choice()))
    ways = [
        lambda: page.click("[data-piece][data-seat='0'][data-progress='5']"),
        page.locator("[data-letter=B]").first.click,
        page.locator("[data-letter=B]").last.click,
        lambda: page.click("[data-move=B]"),
        lambda: page.keyboard.press("b"),
        lambda: page.dblclick("[data-move=B]"),
    ]
    for way in ways:
        way()
        assert events(page) == [["roll", 3], ["move", 5]]
        page.click("[data-action=undo]")
    page.keyboard.press("a")
    page.keyboard.press("Space")  # rolls, though a click left the focus on Undo
    assert [kind for kind, _ in events(page)[:3]] == ["roll", "move", "roll"]


def test_the_die_covers_no_letter_on_the_squares_round_it(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url)
    for start in [4, 14, 24, 34], [3, 13, 33, 42]:
        open_match(page, race(start={0: start}, roll=1))
        letters = page.locator("[data-letter]").all()
        assert len(letters) == 2 * len(start)
        for x, y in map(centre, letters):
            assert page.evaluate(f"!!document.elementFromPoint({x}, {y}).closest('[data-letter]')")


def test_a_touch_near_a_piece_counts_and_a_wrong_piece_says_why(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url + "?lang=en" + link(choice()))
    page.locator("[data-piece][data-seat='0'][data-progress='-1']").first.tap()
    expect(page.locator(".why")).to_have_text("It takes a 6 to leave home.")
    x, y = centre(page.locator("[data-piece][data-seat='0'][data-progress='5']"))
    page.touchscreen.tap(x, y + 22)
    assert events(page)[-1] == ["move", 5]


def test_a_tap_during_an_animation_is_played_once(page, site_url):
    visit(page, site_url + link(race(start={0: [5, 12, 42, 43]}, roll=6)))
    page.evaluate(
        """() => { const animate = Element.prototype.animate;
          Element.prototype.animate = function (frames) {
            return animate.call(this, frames, 1e6); }; }"""
    )
    page.click("[data-move=A]")
    assert page.evaluate("document.querySelector('[data-progress=\"18\"]').getAnimations().length")
    page.mouse.click(*centre(page.locator("[data-action=roll]")))
    assert [kind for kind, _ in events(page)] == ["roll", "move", "roll"]


def test_nothing_is_animated_for_those_who_ask_for_less_motion(new_context, site_url):
    page = new_context(reduced_motion="reduce").new_page()
    visit(page, site_url + link(choice())).click("[data-move=A]")
    assert page.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize("face", [2, 5])
def test_the_die_comes_from_the_secure_source_and_its_faces_are_counted(page, site_url, face):
    visit(page, site_url + "?pace=0" + link(race()))
    page.evaluate(
        "bits => { crypto.getRandomValues = (bytes) => bytes.fill(bits); }", (face - 1) << 5
    )
    for _ in range(3):
        page.click("[data-action=roll]")
    assert wait_for_events(page, 3) == [["roll", face]] * 3
    page.click("[data-action=standings]")
    counts = ["3" if n == face else "0" for n in range(1, 7)]
    expect(page.locator(".faces tbody tr").first.locator("td")).to_have_text(counts)


def test_a_piece_keeps_its_node_as_it_moves_is_captured_and_is_put_back(page, site_url):
    visit(
        page,
        site_url + link(race(start={**TWO_OUT, 2: [-1, -1, -1, 28]}, roll=3, forced_capture=False)),
    )
    nodes = [page.query_selector(f"[data-piece][data-progress='{at}']") for at in (5, 28)]
    for button, wanted in ("[data-move=B]", ["8", "-1"]), ("[data-action=undo]", ["5", "28"]):
        page.click(button)
        assert [
            node.evaluate("it => it.isConnected && it.dataset.progress") for node in nodes
        ] == wanted


def test_dragging_and_tapping_work_on_the_large_board(new_context, site_url):
    match = race("pppppp", {0: [-1, -1, 5, 20]}, 3)
    page = visit(new_context(**PHONE).new_page(), site_url + link(match))
    piece = centre(page.locator("[data-piece][data-seat='0'][data-progress='5']"))
    drag(page, (piece, centre(page.locator(".landing").last)))
    assert events(page)[1:] == [["move", 5]]
    page.keyboard.press("u")
    page.touchscreen.tap(*centre(page.locator(".landing").first))
    assert wait_for_events(page, 2)[1:] == [["move", 20]]


def test_a_newcomer_types_a_name_and_replaces_a_bot_with_enter(page, site_url):
    visit(page, site_url + "?pace=0" + link(race("p-n-")))
    for action in "menu", "stand-in", "hand-over][data-seat='2'":
        page.click(f"[data-action={action}]")
    page.fill("#dialog input", "Abuela")
    page.keyboard.press("Enter")
    assert current(page).players[2][1:3] == ("Abuela", None)


def test_a_piece_is_dragged_by_finger_or_mouse_and_a_wrong_drop_plays_nothing(
    new_context, site_url
):
    page = visit(new_context(**PHONE).new_page(), site_url + link(choice()))
    piece = centre(page.locator("[data-piece][data-seat='0'][data-progress='5']"))
    square = centre(page.locator(".landing").last)
    drag(page, (piece, (piece[0] + 150, piece[1] + 90)))
    assert len(events(page)) == 1
    drag(page, (piece, square))
    assert events(page)[1:] == [["move", 5]]
    page.keyboard.press("u")
    page.mouse.move(*piece)
    page.mouse.down()
    page.mouse.move(*square, steps=4)
    page.mouse.up()
    assert events(page)[1:] == [["move", 5]]


@pytest.mark.parametrize("die", ["roll", "throw"])
@pytest.mark.parametrize("pace", ["", "?pace=0"])
def test_a_double_tap_on_the_die_rolls_and_does_not_choose_a_move(new_context, site_url, die, pace):
    match = race(start={0: [5, 37, 38, 39]})
    page = visit(new_context(**PHONE).new_page(), site_url + pace + link(match))
    page.evaluate("crypto.getRandomValues = (bytes) => bytes.fill(3 << 5); null")
    x, y = centre(page.locator(f"[data-action={die}]"))
    for _ in range(2):
        page.touchscreen.tap(x, y + 12)
    assert events(page) == [["roll", 4]]


def test_space_rolls_after_a_tool_was_pressed_with_enter(page, site_url):
    visit(page, site_url + "?pace=0")
    for tool in "undo", "hint", "mute":
        open_match(page, choice())
        assert events(page) == [["roll", 3]]
        while not page.locator(f"[data-action={tool}]:focus").count():
            page.keyboard.press("Shift+Tab")
        for key in "Enter", "a", "Space":
            page.keyboard.press(key)
        assert [kind for kind, _ in events(page)[:3]] == ["roll", "move", "roll"], tool


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_repeated_key_presses_do_not_close_the_ranking(page, site_url, key):
    visit(page, site_url + "?pace=0" + link(last_move()))
    expect(page.locator("[data-place]")).to_have_count(2)
    for _ in range(8):
        page.keyboard.press(key)
    expect(page.locator("[data-place]").first).to_be_visible()
    assert current(page).state.over


@pytest.mark.parametrize("pace", ["", "?pace=0"])
def test_a_double_click_on_undo_takes_back_one_choice(page, site_url, pace):
    match = race(start={**TWO_OUT, 2: TWO_OUT[0]}, roll=3)
    for event in Play(5), Roll(1), Play(5):
        match.add(event)
    visit(page, site_url + pace + link(match)).dblclick("[data-action=undo]")
    assert len(events(page)) == 3


def test_a_piece_that_may_not_move_can_be_dragged_and_says_why(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url + "?lang=en" + link(choice()))
    x, y = centre(page.locator("[data-piece][data-seat='0'][data-progress='-1']").first)
    drag(page, ((x, y), (x + 90, y - 30)))
    expect(page.locator(".why")).to_have_text("It takes a 6 to leave home.")


def test_a_phone_folds_the_log_away_and_lists_the_keys_only_after_one(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url + "?pace=0" + link(race()))
    expect(page.locator(".log")).to_be_hidden()
    page.tap("[data-action=log]")
    expect(page.locator(".log")).to_be_visible()
    page.tap("[data-action=menu]")
    expect(page.locator("[data-action=keys]")).to_be_hidden()
    page.keyboard.press("Tab")
    expect(page.locator("[data-action=keys]")).to_be_visible()
