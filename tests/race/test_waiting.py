"""How long a person waits for the bots in a race, and how a tap hurries them."""

from statistics import median

from game.race.record import Roll
from tests.helpers.fakes import at_table
from tests.helpers.positions import TWO_OUT, race


def waits_in_a_game(seed):
    tab, waits = at_table(race("pnnn"), auto_single_move=False), []
    tab.app.ports.chance.seed(seed)
    for bot in tab.presenter.bots.values():
        bot.rng.seed(seed)
    match, timeline = tab.match, tab.presenter.animator.timeline
    while not match.state.over:
        while match.state.turn == 0:
            tab.wait(1)
            tab.click("move" if match.state.moves else "roll")
        left = tab.time.now
        tab.wait(99, until=lambda: match.state.turn in (0, None) and not timeline.current)
        waits.append(tab.time.now - left)
    return waits


def test_against_three_bots_the_usual_wait_is_under_three_seconds():
    assert 1.5 < median(wait for seed in range(2) for wait in waits_in_a_game(seed)) < 3


def test_three_failed_tries_are_one_short_beat_and_one_line():
    tab = at_table(race("n-p-"), rolls=[1, 4, 2])
    tab.wait(
        9, until=lambda: tab.match.state.turn == 2 and not tab.presenter.animator.timeline.current
    )
    assert tab.time.now < 0.6
    assert "Sol rolls 1, 4, 2: no 6." in tab.html


def test_a_tap_runs_the_bots_turns_to_their_end_and_a_double_tap_rolls_nothing():
    tab = at_table(race("pnnn", TWO_OUT, roll=3))
    tab.click("move")
    tab.click("throw")  # the second half of the tap that moved
    assert tab.match.state.turn == 1
    tab.wait(0.4)
    tab.click("throw", "throw")
    assert (tab.match.state.turn, tab.match.state.moves) == (0, ())
    assert tab.match.states[-2].turn == 3
    assert tab.reload().match.events == tab.match.events


def test_at_a_table_of_bots_a_tap_plays_one_round():
    tab = at_table(race("n-n-"), rolls=[1] * 9)
    tab.click("throw")
    assert tab.match.events == [Roll(1)] * 6
