"""The router, which moves the page from place to place and decides what Back does there.

The browser's history has one entry for each layer that is open: the start page, a map, a table or
a puzzle, a sheet, a review. So Back closes the topmost, and never leads to an earlier screen.
While other devices are linked, the start page has an entry too, so that Back asks before it leaves.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.app.late_parts import LateParts
from game.app.link_guard import LinkGuard
from game.app.overlays import Dialog
from game.app.places import (
    AtReview,
    AtStart,
    AtTable,
    Place,
    ScreenName,
    above,
    base_of,
    depth_of,
    part_for,
    read_place,
)
from game.app.ports import Address
from game.app.stage import Stage
from game.play.screen import Screen
from game.refusal import Refusal


class Router:
    def __init__(
        self,
        address: Address,
        stage: Stage,
        dialog: Dialog,
        guard: LinkGuard,
        late_parts: LateParts,
        screen_for: Callable[[Place], Screen | None],
        on_arrival: Callable[[Place], None],
    ) -> None:
        """A place for which `screen_for` gives no screen leads to the start page."""
        self.address, self.stage, self.dialog, self.guard = address, stage, dialog, guard
        self.late_parts, self.screen_for, self.on_arrival = late_parts, screen_for, on_arrival
        self.place: Place = AtStart()
        self.has_arrived = False  # until then, the history holds the place from before a reload
        self.remembering: tuple[Place, int] | None = None  # what the history was last given

    @property
    def is_at_start(self) -> bool:
        return isinstance(self.place, AtStart)

    def remembered(self) -> Place | None:
        """Return the place in the current entry of the browser's history."""
        return read_place(self.address.remembered())

    def up(self) -> None:
        """Leave a review for where it was opened, a level for its map, or else for the start."""
        self.go(above(self.place))

    def back(self) -> None:
        """Close the open sheet. With none, go up one layer."""
        if self.dialog.is_open and not self.dialog.is_required:
            self.dialog.close()
        elif not self.is_at_start:
            self.up()
        elif self.guard.is_linked:
            self.guard.leave()

    def forward(self) -> None:
        """Return to the place that Back has left. A sheet that was closed stays closed."""
        if (place := self.remembered()) and place.screen != self.place.screen:
            self.go(place)

    def review(
        self, record: str, screen: ScreenName, *, listed_at: int | None = None, sheets: int = 0
    ) -> None:
        """Open a review. `listed_at` is its place in the history's list, if it came from there.

        `sheets` is the number of those that open again when the review is left.
        """
        if isinstance(self.place, AtReview):
            self.go(self.place._replace(record=record, screen=screen, step=None))
        elif listed_at is not None and self.is_at_start:
            self.go(AtReview(record, AtStart(listed_at), screen, sheets=self.dialog.depth))
        else:
            self.go(AtReview(record, base_of(self.place), screen, sheets=sheets))

    def reopen(self) -> None:
        """Make the screen of the present place afresh."""
        self.go(self.place)

    def update_history(self) -> None:
        """Make the browser's history match what is open. This follows each tap and timer."""
        if isinstance(self.place, AtReview) and self.stage.screen:
            self.place = self.place._replace(step=self.stage.screen.step)
        now = self.place, max(depth_of(self.place), self.guard.is_linked) + self.dialog.depth
        if self.has_arrived and now != self.remembering:
            self.remembering = now
            self.address.remember(*now)

    def go(self, place: Place) -> None:
        """Go to a place once its part has been fetched, and any link that is in the way ended."""
        self.late_parts.once_ready(part_for(place), partial(self._enter, place), self._stay)

    def _stay(self) -> None:
        if not self.has_arrived:
            self.go(AtStart())

    def _enter(self, place: Place) -> None:
        retry = partial(self.go, place)
        if isinstance(place, AtTable) and self.guard.holds_back(place.game, place.id, retry):
            return
        self.has_arrived = True
        self.dialog.dismiss()
        self.stage.close()
        self.place, screen = place, None  # an error in what follows then belongs to this place
        with suppress(Refusal):  # anyone can write in the browser's history
            screen = self.screen_for(place)
        if not screen:
            self.place = AtStart()
        self.stage.show(screen)
        self.on_arrival(place)
        self.stage.update_running()
