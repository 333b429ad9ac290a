"""The second half of a double tap does not land on what the first half opened."""

import pytest

from game.ui.double_taps import DoubleTaps, Landing


@pytest.mark.parametrize(
    ("changed_at", "second", "stray"),
    [
        (1010, Landing(1200, (112, 90)), True),
        (1150, Landing(1200, (100, 100)), True),  # a sheet that opened by itself, under a finger
        (1010, Landing(1200, (100, 100), "mouse"), True),
        (0, Landing(1200, (100, 100)), False),  # drawing cards, as fast as one can
        (1010, Landing(1200, (100, 160)), False),
        (1010, Landing(1200, (112, 90), "mouse"), False),
        (1010, Landing(1600, (100, 100)), False),
    ],
)
def test_a_tap_is_stray_if_it_repeats_the_last_on_a_new_screen(changed_at, second, stray):
    taps = DoubleTaps()
    assert not taps.is_stray(Landing(1000, (100, 100)))
    taps.screen_changed(changed_at)
    assert taps.is_stray(second) == stray


def test_a_lasting_guard_holds_until_the_tapping_pauses():
    taps = DoubleTaps()
    taps.is_stray(Landing(1000, (100, 100)))
    taps.screen_changed(1010, lasting=True)
    assert all(taps.is_stray(Landing(ms, (100, 100))) for ms in range(1300, 5000, 300))
    assert not taps.is_stray(Landing(6000, (100, 100)))
