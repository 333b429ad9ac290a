"""A screen at which nobody plays: it steps through a record of either game."""

from typing import Any

from game import catalog
from game.app.screens.viewer import viewer
from game.core import assets
from game.core.match import AnyMatch
from game.i18n.texts import Sentence
from game.play.controller import Screen
from game.play.host import Host
from game.ui.actions import Step, Tap
from game.ui.keys import Key
from game.ui.markup import Element

KEYS = {"ArrowLeft": Step.BACK, "ArrowRight": Step.FORWARD, "Home": Step.FIRST, "End": Step.LAST}
WORK_SLICE, WAIT_FOR_ASSETS = 0.008, 0.2  # seconds


class Viewer(Screen[Any, Any]):
    def __init__(self, match: AnyMatch, host: Host) -> None:
        self.match, self.host, self.game = match, host, catalog.GAMES[match.setup.game]
        self.index = len(match.events)
        self.study = self.game.study(match) if self.game.study and match.state.over else None
        self.studied = False

    def view(self) -> Element:
        return viewer(self.host.t, self.match, self.index, self.study)

    def tap(self, tap: Tap) -> None:
        now, last = self.index, len(self.match.events)
        steps: dict[str, int] = {
            Step.FIRST: 0,
            Step.BACK: now - 1,
            Step.FORWARD: now + 1,
            Step.LAST: last,
        }
        wanted = int(tap.data["value"]) if tap.action == Step.SEEK else steps.get(tap.action, now)
        self.index = min(max(wanted, 0), last)
        self.host.redraw()

    def press(self, key: Key) -> bool:
        if key.code in KEYS:
            self.tap(Tap(KEYS[key.code], {}))
        return key.code in KEYS

    def position(self) -> list[Sentence]:
        return self.game.position(
            catalog.new_match(self.match.setup, self.match.events[: self.index])
        )

    def wake(self) -> None:
        """Study a little, then let the page breathe."""
        clock = self.host.clock
        if self.study is None or self.studied:
            return
        if not all(map(assets.is_available, self.game.late_files)):
            clock.after("study", WAIT_FOR_ASSETS, self.wake)
            return
        until = clock.now() + WORK_SLICE
        self.studied = self.study.step()
        while not self.studied and clock.now() < until:
            self.studied = self.study.step()
        self.host.redraw()
        clock.after("study", 0, self.wake)

    def rest(self) -> None:
        self.host.clock.cancel("study")
