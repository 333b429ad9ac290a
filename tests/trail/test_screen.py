"""What the trail game's screen shows and explains, and which accidental taps it ignores."""

import re
from random import Random

import pytest

from game.trail.record import Draw, Lay, Ready
from game.trail.rules import Laid
from game.trail.ui import narration, view
from game.trail.ui.board import SCALE, point
from game.trail.ui.sync import TrailSync
from game.trail.ui.table_view import SeatView, TableView
from simulation.mashing import mashed_game
from tests.helpers.fakes import Tab, at_table, lay, playing
from tests.helpers.positions import dealt, holding, trail, two_wrong_paths


def news(tab):
    return re.sub(
        "<[^>]*>",
        "",
        re.search('class="news.*?(?=<div class="rivals)', tab.html)[0].partition(">")[2],
    )


def offered(table):
    """Return each offered cell's place and its part of that cell, by seat and heading."""
    return {
        (mark.data["seat"], mark.data["way"]): (
            mark.attributes["transform"],
            box["x"],
            box["width"],
        )
        for mark in table.descendants()
        if "way" in mark.data and (box := mark.children[0].attributes)
    }


def test_a_cell_that_two_could_choose_is_split_between_them():
    seat_views = (
        SeatView(0, (Laid("U", (5, 6), "U"),), (5, 5), offers=((4, 6), (6, 6))),
        SeatView(1, (Laid("U", (3, 6), "U"),), (3, 5), offers=((4, 6),)),
    )
    assert offered(view.table("", TableView(seat_views))) == {
        ("0", "L"): ("translate(400 600)", -45, 45),
        ("0", "R"): ("translate(600 600)", -45, 90),
        ("1", "R"): ("translate(400 600)", 0, 45),
    }


def test_other_cells_are_offered_from_the_first_card_until_one_calls():
    tab = playing(holding("U G"))
    assert not offered(tab.screen.view())
    lay(tab, "U")
    assert [way for _, way in offered(tab.screen.view())] == ["L", "R", "D"]
    lay(tab, "G")
    assert not offered(tab.screen.view())


def test_a_guest_that_is_still_at_the_call_catches_up_with_the_whole_scoring():
    tab = playing(holding("U G"))
    for card in "UG":
        lay(tab, card)
    assert "shout call" in tab.html
    tab.app.run(TrailSync(tab.presenter).follow_phase, "between")
    assert (tab.presenter.phase, tab.presenter.scenes[-1].beat.name) == ("between", "END")


def test_cards_fly_from_pile_to_hand_to_table():
    tab = playing(trail(top="U"))
    tab.tap("draw", seat=0)
    lay(tab, "U")
    tab.wait(0)
    drawn, laid = tab.page.flights
    assert (drawn.source, drawn.target) == ('[data-pile="0"]', laid.source)
    assert (laid.target, laid.within) == ("[data-table]", (5.5 / 11, 8.5 / 11))


def test_each_pile_is_shown_once_and_a_chosen_pile_gives_the_next_card():
    match = trail()
    piles = match.setup.deal["piles"]
    piles[1].append(piles[0].pop())
    tab = playing(type(match)(match.rulebook, match.setup))
    assert tab.html.count("data-pile=") == 2
    tab.tap("pile", pile=1)
    tab.tap("draw", seat=2)
    tab.tap("draw", seat=2)
    assert tab.match.events[2:] == [Draw(2, 1), Draw(2, 0)]


def test_a_held_card_shows_where_it_would_go_and_a_dead_end_goes_back():
    tab = playing(holding("U D L"))
    lay(tab, "U", finger="holds")
    assert ("ghost" in tab.html, tab.match.state.seat_states[0].path) == (True, ())
    lay(tab, "U")
    lay(tab, "D", finger="holds")
    assert "#burst" in tab.html
    lay(tab, "D")
    lay(tab, "L", finger="holds")
    lay(tab, "L", finger="is_lost")
    assert ("ghost" in tab.html, tab.match.state.seat_states[0].hand) == (False, ("D", "L"))


def test_the_edge_of_the_table_is_marked_as_blocked_when_a_path_reaches_it():
    tab = playing(holding("D D"))
    lay(tab, "D")
    assert 'd="" class="barriers"' in tab.html
    lay(tab, "D")
    assert 'd="M500 1058h.01" class="barriers"' in tab.html


def test_the_monkey_walks_the_path_priscilla_is_netted_and_both_shouts_are_spoken():
    tab, spots = playing(holding("U R G")), []
    for card in "URG":
        lay(tab, card)
    while tab.presenter.cue:
        spots.append(re.search(r'runner seat-0.*?" data-style="transform:(.*?);', tab.html)[1])
        tab.wait(0.1)
    assert list(dict.fromkeys(spots[11:])) == [
        SCALE.translate(point(it)) for it in ((5, 8), (5, 7), (6, 7))
    ]
    assert 'class="net"' in tab.html
    assert tab.spoken == ["¡A por el gorila, ya!", "¡Eso es!"]
    assert sum(".score" in flight.target for flight in tab.page.flights) == 3


def test_a_muted_game_says_nothing_aloud():
    assert playing(trail(), sound=False).spoken == []


def test_a_refused_card_costs_a_short_stumble_but_a_double_tap_does_not():
    tab = playing(holding("U D", guided=True))
    for _ in range(2):
        lay(tab, "U")
    assert "stumbling" not in tab.html
    lay(tab, "D")
    tab.tap("draw", seat=0)
    tab.tap("draw", seat=2)
    assert tab.match.events[-2:] == [Lay(0, "U", (5, 8), "U"), Draw(2, 0)]
    tab.wait(0.8)
    assert "dead end" in news(tab)
    tab.tap("draw", seat=0)
    assert tab.match.events[-1] == Draw(0, 0)


@pytest.mark.parametrize("only_held", [False, True])
def test_hitting_buttons_at_random_loses_most_games_to_normal(only_held):
    games = [mashed_game("normal", Random(seed), only_held=only_held) for seed in range(40)]
    assert sum(game.places()[0] == 1 for game in games) < 20


def test_a_first_game_begins_with_a_practice_path_that_counts_for_nothing():
    tab = Tab(game="trail")
    tab.click("start")
    assert ("practice path" in news(tab), "ghost" in tab.html, "#hand" in tab.html) == (True,) * 3
    for card, told in (
        ("G", "must wait"),
        ("U", "not backwards"),
        ("D", "dead end"),
        ("R", "Now lay"),
        ("G", "for real"),
    ):
        lay(tab, card)
        assert told in news(tab)
    assert (tab.html.count("data-laid"), tab.match.events) == (3, [Ready(2)])
    tab.click("ready")
    assert "data-laid" not in tab.html
    tab.click("home", "start")
    assert "practice" not in tab.html


@pytest.mark.parametrize("every", [0.1, 0.4, 1.0])
@pytest.mark.parametrize("by_key", [False, True])
@pytest.mark.parametrize("last_round", [False, True])
def test_tapping_on_after_a_round_has_ended_does_not_start_the_next(every, by_key, last_round):
    top = "U G" + " G" * 3 * last_round
    tab = playing(dealt(trail("p-n-", top, started=True), 2, len(top.split())))
    tab.wait(9, until=lambda: tab.match.state.rounds)
    for _ in range(round(20 / every)):
        if by_key:
            tab.press(" ", "Space")
        else:
            tab.tap(re.search(r'data-action="(draw|ready)"', tab.html)[1], seat=0)
        tab.wait(every)
    assert (tab.match.state.seat_states[0].ready, tab.celebrated) == (False, False)
    assert "catches Priscilla" in news(tab)
    tab.wait(2)
    tab.tap("close" if last_round and tab.celebrated else "ready", seat=0)
    assert tab.match.state.in_round != last_round
    assert ("WIN" in tab.sounds or "CONSOLE" in tab.sounds) == last_round


@pytest.mark.parametrize("instant", [False, True])
def test_a_pause_is_not_ended_by_another_players_taps_or_by_a_double_tap(instant):
    tab = playing(trail(), instant=instant)
    tab.tap("draw", seat=2)
    tab.tap("pause")
    tab.tap("pause")
    for _ in range(10):
        tab.wait(0.3)
        tab.press("h")
    tab.wait(9)
    assert tab.presenter.phase == "paused"
    tab.press("h")
    assert tab.presenter.phase != "paused"


@pytest.mark.parametrize("instant", [False, True])
def test_in_calm_mode_a_double_tap_on_ready_passes_no_turn(instant):
    tab = at_table(trail("p-n-"), calm=True, instant=instant)
    tab.tap("ready", seat=0)
    tab.wait(0.2)
    tab.tap("wait", seat=0)
    tab.wait(9)
    assert (tab.match.events, tab.table.notes.turn) == ([Ready(2), Ready(0)], 0)


@pytest.mark.parametrize(
    ("top", "why"),
    [
        ("U G G G G G", "5 gorillas are captured, and 4 end"),
        ("U G G G G", "4 gorillas are captured"),
    ],
)
def test_the_screen_says_why_the_game_is_over(top, why):
    tab = playing(holding(top), instant=True)
    lay(tab, "U")
    lay(tab, "G")
    tab.wait(1)
    for shown in news(tab), tab.text("dialog"):
        assert (why in shown, "5 of 4" in shown) == (True, False)


def test_the_screen_says_so_if_the_gorillas_have_run_out():
    state = trail().state._replace(over=True)
    assert [it.key for it in narration.why_over(state)] == ["trail.over.none_left"]


def test_each_lost_path_keeps_its_reason_after_a_reload():
    told = news(at_table(two_wrong_paths()).reload())
    assert "off the arrow: Sol loses" in told
    assert "dead end: Río loses" in told


def test_everyone_is_told_when_a_gorilla_is_the_only_way_out():
    tab = playing(holding("U U R R D D L U", guided=True))
    for card in "UURRDDLU":
        lay(tab, card)
    tab.wait(60)
    assert "Sol has no way out: only a gorilla will do." in news(tab)


def test_with_empty_piles_the_screen_says_who_must_lay_a_gorilla_even_on_a_wrong_path():
    match = holding("U U G")
    match.add(Lay(0, "U", (5, 8), "U"))
    match.add(Lay(0, "U", (6, 8), "U"))
    state = match.state
    match.states[-1] = state._replace(piles=((), ()))
    told = narration.what_must_happen(match)
    assert told.key == "trail.must.call_anyway"
    tab = playing(dealt(trail(started=True), 2, 65), calm=True)
    tab.wait(2)
    assert "The round goes on while these can lay: Orquídea" in news(tab)


def test_key_labels_are_hidden_when_shortcuts_are_off():
    assert ["<kbd" in at_table(trail(), shortcuts=on).html for on in (True, False)] == [True, False]


def test_the_call_switches_a_tray_off_as_a_whole_and_touches_none_of_its_buttons():
    tab = playing(dealt(holding("U G"), 2, 3))
    lay(tab, "U")
    _, other = tab.page.keep_nodes().all("data-holder")
    assert "aria-disabled" not in other.attributes
    lay(tab, "G")
    assert (other.attributes["role"], other.attributes["aria-disabled"]) == ("group", "true")
    assert not any(button.touched for button in other.all("data-action"))
    tab.wait(30, until=lambda: tab.presenter.phase == "between")
    assert "aria-disabled" not in other.attributes


@pytest.mark.parametrize("in_countdown", [False, True])
@pytest.mark.parametrize(("by_key", "rest"), [(False, 0), (False, 9), (True, 0), (True, 2)])
def test_drawing_again_and_again_after_a_rest_ends_no_pause(in_countdown, by_key, rest):
    tab = at_table(trail())
    for seat in 0, 2:
        tab.tap("ready", seat=seat)
    tab.wait(0.7 if in_countdown else 9)
    tab.tap("pause")
    tab.wait(rest)
    for _ in range(30):
        if by_key:
            tab.press("h")
        else:
            tab.tap(re.findall(r'data-action="(\w+)" data-seat="2"[^>]*"main', tab.html)[0], seat=2)
        tab.wait(0.3)
    assert (tab.presenter.phase, len(tab.match.events)) == ("paused", 2)
    tab.click("ready")
    assert tab.presenter.phase == "countdown"


def test_in_calm_mode_a_double_tap_on_a_pile_draws_once():
    tab = playing(trail(), calm=True)
    for pause in 0.2, 0.2, 0.2, 0:
        tab.tap("pile", pile=0)
        tab.wait(pause)
    assert tab.match.events[2:] == [Draw(0, 0), Draw(2, 0)]


@pytest.mark.parametrize("tap", [{"action": "draw"}, {"action": "lay", "card": "G"}])
def test_in_calm_mode_a_tap_out_of_turn_is_answered_and_shows_whose_turn_it_is(tap):
    tab = playing(trail(), calm=True)
    tab.tap(**tap, seat=2)
    moved = [target for target, *_ in tab.page.animations]
    assert moved == ['[data-holder="2"]', '[data-holder="0"]']
    assert (tab.sounds[-1], "Wait" in news(tab), len(tab.match.events)) == ("REFUSE", True, 2)
    tab.tap("draw", seat=0)
    assert "Wait" not in news(tab)


def test_bananas_fly_to_the_score_and_stay_there():
    tab = playing(holding("U U U L L G", expedition=True))
    for card in "UUULLG":
        lay(tab, card)
    tab.wait(30)
    flights = [(it.source, it.target) for it in tab.page.flights if "banana" in str(it.picture)]
    assert flights == [('[data-laid*=" 5,5 "]', '[data-holder="0"] .score')]
    assert (tab.html.count('class="bunch"'), tab.html.count("data-banana")) == (1, 4)
    assert re.findall(r'data-holder="(\d)"(?:(?!data-holder).)*#crown', tab.html) == ["0"]


def test_a_tip_does_not_hide_that_the_piles_have_run_out_and_closes_by_itself():
    tab = Tab(game="trail", typed={"seat_2": "person"})
    tab.click("start", "close-lesson")
    for seat in 0, 2:
        tab.tap("ready", seat=seat)
    tab.wait(9)
    while any(tab.match.state.piles):
        tab.tap("draw", seat=0)
    assert ("No cards are left" in news(tab), "Tap “Draw”" in news(tab)) == (True, True)
    tab.click("close-lesson")
    assert "Tap “Draw”" not in news(tab)
    lay(tab, "U")
    assert "A gorilla!" in news(tab)


def test_the_practice_starts_again_after_a_reload_until_it_has_been_left():
    tab = Tab(game="trail")
    tab.click("start")
    lay(tab, "U")
    tab = tab.reload()
    assert "practice path" in news(tab)
    tab.click("close-lesson")
    assert "practice" not in tab.reload().html


@pytest.mark.parametrize("interruption", ["menu", "hidden"])
def test_a_key_that_draws_ends_no_pause_that_a_menu_or_a_hidden_tab_began(interruption):
    tab = playing(trail())
    tab.click("menu") if interruption == "menu" else tab.hide()
    tab.wait(9)
    tab.click("close") if interruption == "menu" else tab.hide(False)
    for _ in range(20):
        tab.press("h")
        tab.wait(0.3)
    assert (tab.presenter.phase, len(tab.match.events)) == ("paused", 2)
