"""Playing the trail game with taps and keys, in a fake browser and in simulated time."""

import re

import pytest

from game.trail.record import Draw, Lay, Ready
from tests.helpers.fakes import at_table, lay, playing
from tests.helpers.positions import dealt, holding, trail


def test_nobody_can_draw_before_the_countdown_ends():
    tab = at_table(trail("p-n-"))
    tab.tap("ready", seat=0)
    tab.tap("draw", seat=0)
    tab.wait(1.7)
    assert tab.match.events == [Ready(2), Ready(0)]
    tab.wait(0.2)
    assert "¡A por el gorila, ya!" in tab.html


def test_the_draw_button_takes_from_a_pile_that_has_cards_and_an_empty_pile_says_so():
    tab = playing(trail("p-n-"))
    tab.tap("pile", pile=1)
    assert "That pile is empty." in tab.html
    tab.tap("draw", seat=0)
    assert tab.match.events[2:] == [Draw(0, 0)]


def test_a_tap_lays_on_the_next_cell_and_a_half_picks_the_heading():
    tab = playing(holding("U LR"))
    lay(tab, "U")
    lay(tab, "LR", "R")
    assert tab.match.events[-2:] == [Lay(0, "U", (5, 8), "U"), Lay(0, "LR", (5, 7), "R")]


def test_a_player_can_choose_another_cell_and_go_wrong():
    tab = playing(holding("U U"))
    lay(tab, "U")
    tab.tap("aim", seat=0, way="R")
    lay(tab, "U")
    assert tab.match.state.seat_states[0].path[-1].mistakes == ("off_arrow",)


def test_after_a_dead_end_a_cell_must_be_chosen():
    tab = playing(holding("U D L"))
    lay(tab, "U")
    lay(tab, "D")
    lay(tab, "L")
    assert "Choose a cell" in tab.html
    tab.tap("aim", seat=0)
    lay(tab, "L")
    assert tab.match.events[-1] == Lay(0, "L", (4, 7), "L")


def test_guided_refuses_a_mistake_at_once_with_its_reason():
    tab = playing(holding("U D", guided=True))
    lay(tab, "U")
    lay(tab, "D")
    assert "that arrow would be a dead end" in tab.html
    assert len(tab.match.state.seat_states[0].path) == 1


def test_guided_offers_no_other_cell_and_bars_the_cards_that_it_would_refuse():
    tab = playing(holding("U U D UD", guided=True))
    lay(tab, "U")
    tab.tap("aim", seat=0, way="R")
    assert 'data-action="aim"' not in tab.html
    barred = re.findall(r'class="barred" data-card="(\w+)" data-heading="(\w)"', tab.html)
    assert barred == [("D", "D"), ("UD", "D")]
    lay(tab, "U")
    assert tab.match.events[-1] == Lay(0, "U", (5, 7), "U")


def test_a_key_lays_a_one_way_card_before_a_two_way_one():
    tab = playing(holding("UD U"))
    for _ in range(2):
        tab.press("w")
    assert [event.card for event in tab.match.events[-2:]] == ["U", "UD"]


def test_a_handicap_makes_one_person_wait_between_draws():
    tab = playing(trail(), handicap_0="2")
    for _ in range(4):
        tab.tap("draw", seat=0)
        tab.tap("draw", seat=2)
        tab.wait(1.01)
    assert [len(seat_state.hand) for seat_state in tab.match.state.seat_states.values()] == [2, 4]


def test_pause_stops_the_bots_and_the_people():
    tab = playing(trail("p-h-"))
    tab.tap("pause")
    tab.tap("draw", seat=0)
    tab.wait(60)
    assert len(tab.match.events) == 2
    tab.tap("pause")
    tab.wait(5)
    assert len(tab.match.events) > 2


def test_the_scoring_shows_the_wrong_card_then_passes_hands_then_counts():
    tab = playing(holding("U D L G R"))
    lay(tab, "U")
    lay(tab, "D")
    tab.tap("aim", seat=0, way="L")
    lay(tab, "G")
    assert "¡Eso es!" in tab.html
    tab.wait(1.5)
    assert "This arrow is a dead end: Sol loses the path." in tab.html
    assert tab.html.count(' wrong"') == 1
    tab.wait(9)
    passed = [it.target for it in tab.page.flights if it.source.startswith('[data-holder="0"]')]
    assert passed[-2:] == ['[data-holder="2"] .score'] * 2
    assert "+2" in tab.html


def test_a_tap_skips_the_scoring_but_not_a_tap_left_over_from_the_round():
    tab = playing(holding("U G"))
    lay(tab, "U")
    lay(tab, "G")
    tab.tap("ready", seat=0)
    assert tab.presenter.phase == "scoring"
    tab.wait(1.1)
    tab.tap("skip")
    assert tab.presenter.phase == "between"
    assert "Gorillas captured: 1 of 4." in tab.html
    assert not tab.match.state.seat_states[0].ready


@pytest.mark.parametrize("paused", [False, True])
def test_the_countdown_fades_the_old_paths_out_before_anyone_can_play(paused):
    tab = playing(holding("U G"))
    lay(tab, "U")
    lay(tab, "G")
    tab.wait(9)
    for seat in tab.table.people:
        tab.tap("ready", seat=seat)
    assert (tab.presenter.phase, tab.html.count("data-laid")) == ("countdown", 2)
    assert "sweeping" in tab.html
    tab.tap("pause") if paused else tab.wait(0.7)
    assert tab.presenter.phase == ("paused" if paused else "countdown")
    assert not re.search("sweeping|data-laid", tab.html)


@pytest.mark.parametrize("calm", [False, True])
def test_the_countdown_resets_the_trays_and_they_take_no_tap_meanwhile(calm):
    tab = playing(holding("U G"), calm=calm)
    for card in "UG":
        tab.tap("wait", seat=2)
        lay(tab, card)
    tab.wait(9)
    for seat in tab.table.people:
        tab.tap("ready", seat=seat)
    played = len(tab.match.events)
    for action in "ready", "draw":
        tab.tap(action, seat=0)
    assert (tab.html.count("main draw"), len(tab.match.events)) == (2, played)
    assert 'class="note"' not in tab.html
    assert "+6" not in tab.html


def test_a_short_round_gets_a_short_scoring():
    def length(cards):
        tab = playing(holding(cards))
        for card in cards.split()[:4]:
            lay(tab, card)
        called_at = tab.presenter.display.clock.now()
        tab.wait(30, until=lambda: tab.presenter.phase == "between")
        return tab.presenter.display.clock.now() - called_at

    assert length("U G") < min(length("U R R G L L") - 1, 4.5)


def test_in_calm_mode_seats_act_in_turn_may_wait_and_keep_their_turn_over_a_reload():
    tab = playing(trail("pnp-"), calm=True)
    tab.tap("draw", seat=2)
    tab.tap("draw", seat=0)
    tab.tap("draw", seat=0)
    tab.wait(60)
    assert tab.match.events[3:] == [Draw(0, 0), Draw(1, 0)]
    tab.tap("wait", seat=2)
    tab.choose(calm=False)
    assert tab.reload().table.notes[:2] == (True, 0)


def test_in_calm_mode_one_who_can_do_nothing_is_skipped():
    tab = playing(dealt(trail(started=True), 2, 65), calm=True)
    assert tab.table.notes.turn == 2


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("guided", [False, True])
@pytest.mark.parametrize("kinds", ["e-h-", "hhhh", "pnh-", "p-e-"])
def test_no_game_gets_stuck_even_beside_a_person_who_does_nothing(kinds, guided, calm):
    tab = at_table(trail(kinds, guided=guided), calm=calm)
    for _ in range(600):
        if tab.celebrated:
            break
        tab.tap("ready", seat=0)
        tab.wait(0.6)
        if not tab.celebrated:
            tab.tap("wait", seat=0)
        tab.wait(5)
    assert tab.celebrated


def test_a_bot_that_can_do_nothing_sets_no_timer():
    match = dealt(trail("p-n-", started=True), 0, 65)
    tab = at_table(match)
    tab.tap("ready", seat=0)
    tab.wait(30)
    assert (tab.presenter.phase, tab.app.stage.clock.running) == ("playing", [])


def test_a_laid_card_keeps_its_node_until_the_table_is_cleared():
    tab, seen = at_table(trail("nnn-", "U LR UD G " * 4)), {}
    stage = tab.page.keep_nodes()
    for _ in range(200):
        tab.wait(0.25)
        trail_now = tab.match.state
        for node in stage.all("data-laid"):
            place = (
                trail_now.rounds - (tab.presenter.phase != "playing"),
                node.attributes["data-laid"],
            )
            assert seen.setdefault(place, node) is node
    assert len({round_ for round_, _ in seen}) > 1


def test_the_scoring_waits_behind_a_dialog():
    tab = playing(holding("U G"))
    lay(tab, "U")
    lay(tab, "G")
    tab.click("menu")
    tab.wait(60)
    tab.click("close")
    assert "¡Eso es!" in tab.html
    tab.wait(9)
    assert tab.presenter.phase == "between"
