"""Keyboard shortcuts work, and are labelled rightly, on layouts other than the US one."""

import pytest

from game.ui.keys import LAYOUTS, PLACES, Key, Keycaps


@pytest.mark.parametrize(
    ("text", "code", "meant"),
    [
        ("ф", "KeyA", "a"),  # Russian
        ("ψ", "KeyC", "c"),  # Greek
        ("ג", "KeyD", "d"),  # Hebrew
        ("لا", "KeyB", "b"),  # Arabic, two letters on one key
        ("؟", "Slash", "?"),
        ("process", "KeyH", "h"),  # Korean, through an input method
        ("a", "KeyQ", "a"),  # French
        ("q", "KeyA", "q"),
        ("ü", "KeyG", "ü"),  # Turkish F
        ("ж", "Semicolon", "ж"),
    ],
)
def test_a_key_counts_as_the_latin_letter_printed_on_it(text, code, meant):
    assert Key(text, code).in_latin() == Key(meant, code)


@pytest.mark.parametrize(
    ("pressed", "cluster"),
    [
        ([("a", "KeyQ")], "AZEQSD"),
        ([("o", "KeyS")], "',.AOE"),
        ([("r", "KeyS")], "QWFARS"),
        ([("z", "KeyY")], "QWEASD"),
        ([("é", "KeyW")], "QÉEASD"),
        ([("ф", "KeyA"), ("dead", "KeyQ"), ("x", "")], "QWEASD"),
        ([("a", "KeyQ"), ("w", "KeyW")], "QWEASD"),
    ],
)
def test_the_layout_is_learned_from_the_keys_that_are_pressed(pressed, cluster):
    keycaps = Keycaps()
    for key in pressed:
        keycaps.learn(Key(*key))
    assert "".join(keycaps.caps[place] for place in "QWEASD") == cluster


def test_each_layout_has_a_different_character_for_each_key():
    assert {len(set(layout)) for layout in LAYOUTS} == {len(PLACES)}
