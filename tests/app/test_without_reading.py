"""A child who cannot read can play each game's way for little ones by following the hand."""

import pytest

from tests.helpers.fakes import Tab


def under_the_hand(tab):
    """Return the tap that the hand shows, if it is on the screen."""
    parts = list(tab.screen.view().descendants())
    for part in parts:
        if part.tag == "button" and "#hand" in str(part):
            return part.data
        if part.attributes.get("cls") == "actor gesture":
            place = part.data["style"].partition(";")[0]
            return next(it.data for it in parts if "piece" in it.data and place in it.data["style"])
    return None


@pytest.mark.parametrize("game", ["race", "trail"])
@pytest.mark.parametrize("people", [1, 2])
def test_following_the_hand_plays_a_first_game_and_a_rematch_to_their_ends(game, people):
    tab = Tab(game=game, typed={f"{game}_way": "little", "seat_1": ["empty", "person"][people - 1]})
    for button in "start", "rematch":
        tab.click(button)
        for _ in range(2000):
            tab.wait(1.5)
            if tab.celebrated:
                break
            if tap := under_the_hand(tab):
                tab.tap(**tap)
        assert tab.celebrated
