"""Tests that three devices end up with one game, when each taps at random on a bad network."""

from random import Random

import pytest

from tests.helpers.fakes import buttons_in
from tests.helpers.positions import QUICK, race, trail
from tests.helpers.room import STORMY, Room, cut

PLAY = {"roll", "throw", "move", "face", "ready", "draw", "lay", "wait", "confirm", "close"}
PARTING = {"part", "carry-on", "play-here", "invite", "join", "home", "copy", "spot", "seek"}


def press_something(tab, rng):
    parts = ["dialog"] if tab.page.dialog_is_open else ["stage", "notice"]
    offered = [it for part in parts for it in buttons_in(tab.page.views.get(part))]
    if offered := [it for it in offered if it["action"] not in {*PARTING, "type"}]:
        [data] = rng.choices(offered, [12 if it["action"] in PLAY else 1 for it in offered])
        tab.tap(**data)


@pytest.mark.parametrize("seed", range(4))
def test_no_link_breaks_and_all_agree(seed):
    room, rng = Room(STORMY, seed), Random(seed)
    match = trail("pppn", "U G L R G D G UD G") if seed % 2 else race("pppe", QUICK)
    host, *guests = tabs = room.table(
        match, 1, 2, typed={"real_die": seed % 3 == 0, "calm": seed % 5 == 0}
    )
    for _ in range(700):
        press_something(rng.choice(tabs), rng)
        room.wait(rng.choice([0, 0.03, 0.3, 1]))
        cut(guests[0], rng.random() < (0.9 if guests[0].connector.ends[-1].cut else 0.005))
    cut(guests[0], False)
    host.hide()
    room.wait(10)
    assert [it.channel.health for it in host.role.guests.values()] == ["good"] * 2
    records = [it.role.table.match.text() for it in guests]
    assert records == [host.role.table.match.text()] * 2
    assert host.app.autosaver.saves > 3
