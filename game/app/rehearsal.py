"""A few taps at a table that nobody sees, while the players settle at the real one.

Code is slow the first time: the browser compiles WebAssembly only as it is called, and the views'
caches are empty. A rehearsal pays for that between frames, so that no real tap has to.
"""

from random import Random
from typing import cast

from game import catalog
from game.app.host import PageHost
from game.core.match import Setup
from game.play.display import Display
from game.play.referee import Referee
from game.ui.actions import Tap

TAPS, BETWEEN_TAPS = 60, 0.02
PLAYS = {"instant", "holdable", "fleeting", "focus"}  # `data-` attributes of the buttons that play


class Nothing:
    """Takes any call, and does nothing."""

    def __getattr__(self, _: str) -> object:
        return lambda *_, **__: 0


class Backstage(Nothing):
    """A host with no time, sound or motion."""

    def __init__(self, host: PageHost) -> None:
        self.t, self.keycaps, self.clock = host.t, host.keycaps, Nothing()
        self.settings = host.settings._replace(unpaced=True, imposed={})


class Rehearsal:
    def __init__(self, host: PageHost, real: Setup) -> None:
        game, self.rng = catalog.GAMES[real.game], Random(0)  # no real die or pile is touched
        people = tuple(player._replace(bot=None) for player in real.players)
        match = catalog.new_match(
            real._replace(players=people, stand_ins=(), deal=game.deal_again(real, self.rng))
        )
        referee = Referee(match, game.procedure, {}, self.rng)
        self.table = game.controller(referee, cast(Display, Backstage(host)), ())
        self.table.wake()
        self.host, self.taps_left = host, TAPS

    def go_on(self) -> None:
        self.host.page_clock.after("rehearsal", BETWEEN_TAPS, self.tap)

    def tap(self) -> None:
        view = self.table.view()
        buttons = [
            part.data
            for part in view.descendants()
            if part.tag == "button"
            and not (part.attributes.get("aria_disabled") or part.attributes.get("cls") == "barred")
            and part.data["action"] != "pause"
            and PLAYS & part.data.keys()
        ]
        self.taps_left = self.taps_left - 1 if buttons else 0
        self.host.page.draw("backstage", view if self.taps_left else None)
        if self.taps_left:
            data = self.rng.choice(buttons)
            self.table.tap(Tap(data["action"], data))
            self.go_on()
