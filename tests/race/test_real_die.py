"""The race's real-die setting, with which people throw their own die and enter what it shows."""

import pytest

from game.race.record import Play, Roll
from tests.helpers.fakes import Tab, at_table
from tests.helpers.positions import TWO_OUT, race


def table(kinds="p-p-", start=TWO_OUT, **more):
    return at_table(race(kinds, start), real_die=True, **more)


def can_correct(tab):
    return 'data-action="correct"' in tab.html


def test_the_page_never_rolls_for_a_person():
    tab = table(auto_roll=True)
    tab.click("roll")
    tab.press(" ", "Space")
    tab.wait(9)
    assert (tab.match.events, tab.html.count('data-action="face"')) == ([], 6)
    assert "Throw your die" in tab.html


@pytest.mark.parametrize(("text", "code"), [("3", "Digit3"), ("3", "Numpad3"), ('"', "Digit3")])
def test_a_digit_key_enters_the_roll_on_any_layout_but_only_with_a_real_die(text, code):
    for tab, events in (table(), [Roll(3)]), (at_table(race(start=TWO_OUT)), []):
        tab.press(text, code)
        assert tab.match.events == events


def test_a_wrongly_entered_roll_can_be_corrected_until_the_move_is_made():
    tab = table()
    tab.tap("face", face=2)
    tab.click("correct")
    assert tab.match.events == []
    tab.tap("face", face=4)
    tab.press("3", "Digit3")
    tab = tab.reload()
    assert (tab.match.events, can_correct(tab)) == ([Roll(3)], True)
    tab.click("move")
    tab.press("backspace", "Backspace")
    assert (tab.match.events, can_correct(tab)) == ([Roll(3), Play(12)], False)


def test_a_roll_that_gave_no_choice_can_be_corrected_and_bots_then_roll_the_same_again():
    tab = table("p-n-", {0: [-1, -1, -1, 5], 2: [-1, -1, -1, 5]}, rolls=[2, 5])
    tab.tap("face", face=1)
    tab.wait(9)
    assert tab.match.events == [Roll(1), Play(5), Roll(2), Play(5)]
    tab.click("correct")
    tab.tap("face", face=4)
    tab.wait(9)
    assert tab.match.events == [Roll(4), Play(5), Roll(2), Play(5)]
    assert not tab.table.notes.helped


def test_a_roll_cannot_be_corrected_once_the_next_person_has_rolled():
    tab = table(start={0: [-1, -1, -1, 5], 2: [-1, -1, 4, 9]})
    for face in 1, 2:
        tab.tap("face", face=face)
        tab.wait(2)
    tab.click("correct")
    assert (tab.match.events, can_correct(tab)) == ([Roll(1), Play(5)], False)


def test_nobody_can_enter_a_roll_for_a_bot():
    tab = table("n-p-", rolls=[2])
    tab.press("6", "Digit6")
    tab.wait(9)
    assert tab.match.events[0] == Roll(2)


def test_a_winning_move_is_not_automatic_and_the_history_marks_the_real_die():
    tab = table(start={0: [39, 41, 42, 43]})
    tab.tap("face", face=1)
    tab.wait(9)
    assert can_correct(tab)
    tab.choose(real_die=False)
    tab.click("move")
    later = Tab(store=tab.store)
    later.click("history")
    assert "With a real die" in later.text("dialog")


@pytest.mark.parametrize("told", ["1", "-1", "true", '"0"'])
def test_a_save_that_points_at_no_roll_is_set_aside(told):
    tab = table()
    tab.tap("face", face=3)
    tab.store[tab.saved_as] = tab.store[tab.saved_as].replace('"told":0', f'"told":{told}')
    assert "told" in tab.reload().text("notice")


@pytest.mark.parametrize("reloaded", [False, True])
def test_a_slip_can_be_corrected_after_an_undo(reloaded):
    tab = at_table(race("p-n-", TWO_OUT), real_die=True)
    tab.tap("face", face=3)
    tab.click("move")
    tab.wait(9)
    tab = tab.reload() if reloaded else tab
    tab.click("undo", "correct")
    tab.tap("face", face=4)
    assert tab.match.events == [Roll(4)]


def test_a_roll_of_the_screens_die_cannot_be_corrected_after_an_undo():
    tab = at_table(race("p-p-", {**TWO_OUT, 2: TWO_OUT[0]}), real_die=True, rolls=[2])
    tab.tap("face", face=3)
    tab.click("move")
    tab.wait(9)
    tab.choose(real_die=False)
    tab.click("roll", "move", "undo")
    tab.tap("correct")
    assert (tab.match.events[-1], 'data-action="correct"' in tab.html) == (Roll(2), False)


def test_the_ending_does_not_credit_the_device_with_a_real_dies_rolls():
    tab = at_table(race(start={0: [39, 41, 42, 43]}), real_die=True)
    tab.tap("face", face=1)
    tab.click("move")
    tab.wait(9)
    assert ("A real die" in tab.text("dialog"), "screen" in tab.text("dialog")) == (True, False)


def test_a_roll_that_is_redone_can_be_corrected_as_before():
    tab = at_table(race("p-n-", TWO_OUT), real_die=True)
    tab.tap("face", face=3)
    tab.click("move")
    tab.wait(9)
    tab.tap("face", face=2)
    tab.click("undo", "redo", "correct")
    assert (tab.match.state.turn, tab.match.state.moves) == (0, ())
