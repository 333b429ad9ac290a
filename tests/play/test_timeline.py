"""Tests how the timeline gives cues their times, at any pace."""

import pytest

from game.play.timeline import Timeline
from tests.helpers.fakes import Time


class Show:
    """A cue is a word, and takes a second for each letter."""

    def __init__(self, pace=1):
        self.time, self.seen = Time(), []
        self.timeline = Timeline(self.time.clock(), len, self.note)
        self.timed = self.timeline.play(["a", "bbb", "cc"], pace)

    def note(self):
        current = self.timeline.current
        self.seen.append((self.time.now, current and current.cue))


@pytest.mark.parametrize("pace", [0.5, 1, 2])
def test_each_cue_starts_as_the_last_one_ends(pace):
    show = Show(pace)
    assert show.timed == [("a", 0, pace), ("bbb", pace, 3 * pace), ("cc", 4 * pace, 2 * pace)]
    show.time.wait(99)
    assert show.seen == [(pace, "bbb"), (4 * pace, "cc"), (6 * pace, None)]


def test_with_no_pace_it_is_over_at_once_and_sets_no_timer():
    show = Show(pace=0)
    assert (len(show.timed), show.timeline.current, show.time.timers) == (3, None, {})


def test_it_can_be_run_to_its_end_but_only_once():
    show = Show()
    show.timeline.finish()
    show.timeline.finish()
    show.time.wait(99)
    assert show.seen == [(0, None)]


def test_it_can_be_held_and_goes_on_from_the_start_of_its_cue():
    show = Show()
    show.time.wait(2)
    show.timeline.hold()
    show.time.wait(8)
    show.timeline.resume()
    show.time.wait(99)
    assert show.seen == [(1, "bbb"), (13, "cc"), (15, None)]


def test_new_cues_take_the_place_of_the_old():
    show = Show()
    show.timeline.play(["dddd"], 1)
    show.time.wait(99)
    assert show.seen == [(4, None)]
