"""What a person can learn from a race: the second look at mistakes, the review, and the coach."""

from itertools import count
from random import Random

import pytest

from game.race.analysis.choices import MISTAKE, Choice, choices, moments
from game.race.record import Play, Roll
from game.race.rules import Move
from tests.helpers.fakes import at_table
from tests.helpers.games import played
from tests.helpers.positions import TEMPTING, choice, last_move, race


def finished():
    return played(race("p-n-"), rng=Random(3))


def test_the_moments_are_the_worst_mistakes_with_one_for_each_person_and_then_good_finds():
    at, (good, bad) = count(), (Move(1, 2), Move(3, 4))

    def made(seat, gap, move=bad):
        return Choice(next(at), seat, move, {good: 0.5, bad: 0.5 - gap})

    def picked(*every):
        return [every.index(it) for it in moments(every)]

    assert picked(made(0, 0.2), made(0, 0.1), made(1, 0.02), made(0, 0.3)) == [0, 2, 3]
    finds = made(0, 0.3, good), made(0, 0.1, good), made(0, 0.2, good)
    assert picked(*finds, made(0, 0.02), made(0, 0.001)) == [0, 2, 3]


def test_three_choices_are_asked_again_and_then_the_ranking_returns():
    tab = at_table(match := finished())
    record, wanted = match.text(), moments(choices(match))
    tab.click("moments")
    tab.wait(1)
    assert min(it.lost for it in wanted) >= MISTAKE
    for number, moment in enumerate(wanted, 1):
        assert f"Moment {number} of 3" in tab.html
        assert tab.screen.question.match.state == match.states[moment.at]
        assert "data-best" not in tab.html
        letter = "ABCD"[match.states[moment.at].moves.index(moment.best)]
        tab.press(letter.lower())
        assert all(it in tab.html for it in (f"Yes, {letter}!", "Sol played", "data-reason"))
        tab.click("forward" if number < 3 else "leave")
    assert (tab.celebrated, tab.match.text()) == (True, record)


def test_a_game_with_no_choice_offers_no_moments():
    tab = at_table(played(last_move()))
    assert (tab.celebrated, '"moments"' in tab.text("dialog")) == (True, False)


def test_the_review_steps_through_a_persons_mistakes_both_ways_and_explains_each():
    tab = at_table(match := finished())
    mistakes = [it.at for it in choices(match) if it.lost >= MISTAKE]
    tab.click("watch", "first")
    tab.wait(1)
    visited = []
    for key in "n" * (len(mistakes) + 1) + "b":
        tab.press(key)
        visited.append(tab.screen.step)
        assert "data-reason" in tab.html
    assert visited == [*mistakes, mistakes[-1], mistakes[-2]]


def test_the_review_plays_back_with_motion_until_it_is_stopped_or_over():
    tab = at_table(match := finished())
    tab.click("watch", "play")
    tab.wait(20)
    assert 10 < (index := tab.screen.step) < len(match.events)
    assert any("data-piece" in target for target, *_ in tab.page.animations)
    tab.press(" ", "Space")
    tab.wait(20)
    assert tab.screen.step == index
    tab.click("play")
    tab.wait(999)
    assert (tab.screen.step, tab.screen.playing) == (len(match.events), False)


def test_a_review_lists_its_own_keys():
    tab = at_table(finished())
    tab.click("watch")
    tab.press("?")
    assert ("Next mistake" in tab.text("dialog"), "Hint" in tab.text("dialog")) == (True, False)


@pytest.mark.parametrize("instant", [False, True])
def test_the_coach_holds_the_table_after_a_blunder_and_takes_it_back_with_the_reason(instant):
    tab = at_table(race("p-n-", TEMPTING, roll=4), coach=True, instant=instant)
    tab.tap("move", move="B")
    tab.wait(9)
    tab.click("menu", "close")
    tab.wait(9)
    assert (tab.match.events, "data-coach" in tab.html) == ([Roll(4), Play(5)], True)
    tab.click("undo")
    assert (tab.match.events, "A is better" in tab.html) == ([Roll(4)], True)
    tab.tap("move", move="B")
    tab.wait(9)
    assert len(tab.match.events) > 2, "it does not say so twice"


def test_playing_on_after_the_coachs_warning_does_not_count_as_help():
    tab = at_table(race("p-n-", TEMPTING, roll=4), coach=True)
    tab.tap("move", move="B")
    tab.wait(1)
    tab.click("play-on")
    tab.wait(9)
    assert (len(tab.match.events) > 2, tab.table.notes.helped) == (True, False)


@pytest.mark.parametrize(
    ("match", "move", "settings"),
    [
        (lambda: race("p-p-", TEMPTING, roll=4), "B", {}),
        (lambda: race("p-p-", TEMPTING, roll=4), "A", {"coach": True}),
        (choice, "B", {"coach": True}),
    ],
    ids=["by default", "after the best move", "after a small slip"],
)
def test_the_coach_keeps_quiet_unless_it_is_on_and_the_move_is_a_blunder(match, move, settings):
    tab = at_table(match(), **settings)
    tab.tap("move", move=move)
    tab.wait(9)
    assert (len(tab.match.events), "data-coach" in tab.html) == (2, False)
