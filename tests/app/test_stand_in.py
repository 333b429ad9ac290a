"""Tests handing a seat of a running game to a stand-in, and back."""

import json

import pytest

from game.core.match import MAX_STAND_INS
from game.play.origin import Origin
from game.race.analysis.choices import choices
from game.race.ui.narration import story
from game.records.links import short_fragment
from game.records.reading import read
from game.records.record import replay
from game.seats import Player
from game.storage.saves import Save, as_stored
from tests.helpers.fakes import Tab, at_table, playing
from tests.helpers.family import results, totals
from tests.helpers.games import played, record, refused
from tests.helpers.positions import choice, copy, race, trail

TITO = Player(0, "Tito", "normal")


def hand_over(tab, seat, typed=None, **who):
    tab.click("menu", "stand-in")
    tab.tap("hand-over", seat=seat)
    if typed is not None:
        tab.tap("type", value=typed)
    tab.tap("sit", **who)


def sitting(tab):
    return [(it.name, it.bot) for it in tab.match.players.values()]


def test_a_bot_makes_the_move_that_was_due_and_is_still_there_after_a_reload():
    tab = at_table(choice())
    hand_over(tab, 0, level="hard")
    tab.wait(3)
    assert len(tab.match.events) == 2
    assert sitting(tab.reload()) == [("Priscilla", "hard"), ("Orquídea", None)]


def test_a_person_takes_a_bot_s_seat_and_it_waits_for_them():
    tab = at_table(choice("n-p-"))
    hand_over(tab, 0, typed=" <Abuela> ")
    tab.wait(9)
    assert (len(tab.match.events), "&lt;Abuela&gt;" in tab.html) == (1, True)
    tab.click("move")
    assert len(tab.match.events) == 2


@pytest.mark.parametrize(("typed", "name"), [("", "Sun"), ("orquídea", "orquídea 2")])
def test_a_newcomer_has_a_name_that_nobody_else_at_the_table_has(typed, name):
    tab = at_table(choice("n-p-"))
    hand_over(tab, 0, typed=typed)
    assert sitting(tab)[0] == (name, None)


@pytest.mark.parametrize("calm", [False, True])
def test_in_the_trail_game_it_can_happen_in_the_middle_of_a_round(calm):
    tab = playing(trail("p-n-", "U U G"), calm=calm)
    tab.tap("draw", seat=0)
    hand_over(tab, 2, typed="Eva")
    hand_over(tab, 0, level="easy")
    assert (tab.table.people, tab.presenter.phase) == ((2,), "paused")
    hand_over(tab, 2, level="hard")
    tab.tap("pause")
    tab.wait(9999, until=lambda: tab.celebrated)
    assert read(tab.match.text()).state == tab.match.state


def test_whoever_left_is_offered_their_seat_back_and_if_nothing_happened_it_leaves_no_trace():
    tab = at_table(before := choice())
    text = before.text()
    hand_over(tab, 0, level="easy")
    hand_over(tab, 0, index=0)
    assert tab.match.text() == text


def test_a_record_and_a_link_say_who_played_each_event():
    match = played(race(), 60)
    match.hand_over(TITO)
    played(match)
    for again in read(match.text()), read(short_fragment(match)):
        assert (again.text(), again.players[0]) == (match.text(), TITO)
        mine = [n for n in range(len(again.events)) if again.states[n].turn == 0]
        names = {(n >= 60, dict(story(again, n + 1).details)["name"].name) for n in mine}
        assert names == {(False, "Sol"), (True, "Tito")}
        assert all(it.at < 60 for it in choices(again) if it.seat == 0)
        assert again.until(59).players[0].name == "Sol"
    assert json.loads(match.text())["version"] == 2


def test_an_undo_unseats_nobody():
    match = played(race(), 60)
    match.hand_over(TITO)
    match.rewind(20)
    assert read(match.text()).setup.stand_ins == ((20, TITO),)


@pytest.mark.parametrize(
    ("stand_ins", "name"),
    [
        ({}, "not_list"),
        ([{"seat": 0, "name": "A"}], "missing_field"),
        ([{"at": -1, "seat": 0, "name": "A"}], "unknown_value"),
        ([{"at": 0, "seat": 1, "name": "A"}], "not_seated"),
        ([{"at": 0, "seat": 0, "name": "A", "bot": "x"}], "unknown_bot"),
        ([{"at": 0, "seat": 0, "name": "A"}] * (MAX_STAND_INS + 1), "too_many_stand_ins"),
    ],
)
def test_a_wrong_stand_in_is_refused(stand_ins, name):
    with refused(name):
        replay(record("race", stand_ins=stand_ins))


def test_a_backup_with_a_stand_in_is_the_same_game_further_on():
    later = copy(earlier := choice())
    later.hand_over(TITO)
    before, after = (as_stored(Save(it, {}, Origin("a", "a")), 0) for it in (earlier, later))
    assert (before.leads_to(after), after.leads_to(before)) == (True, False)


def test_the_history_says_who_stood_in_and_counts_neither_skill_nor_that_seat():
    fields = {"name_0": "Ana", "seat_1": "person", "name_1": "Eva", "quick": True}
    tab = Tab(typed=fields | {"auto_roll": True}, pace="0")
    tab.click("start")
    hand_over(tab, 0, level="easy")
    while tab.wait(1) or not tab.celebrated:
        if tab.presenter.person is not None:
            tab.click("move")
    tab.wait(99)
    later = Tab(store=tab.store)
    assert {name: games for name, (games, _) in totals(later).items()} == {"Ana": 0, "Eva": 1}
    assert [it.choices for it in results(later)[0].endings[0].study.values()] == [0]
    tab.click("rematch")
    assert (sitting(tab)[0], tab.match.setup.stand_ins) == (("Pipa", "easy"), ())
    tab.click("home", "history")
    assert "Pipa stood in for Ana" in tab.text("dialog")
