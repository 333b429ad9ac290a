"""The router, which moves the page from place to place and is the one owner of Back."""

from collections.abc import Callable
from contextlib import suppress

from game.app.overlays import Dialog
from game.app.places import AtReview, AtStart, AtTable, Place, ScreenName, base_of, read_place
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
        screen_for: Callable[[Place], Screen | None],
        on_arrival: Callable[[Place], None],
    ) -> None:
        """A place for which `screen_for` gives no screen leads to the start page."""
        self.address, self.stage, self.dialog = address, stage, dialog
        self.screen_for, self.on_arrival = screen_for, on_arrival
        self.place: Place = AtStart()

    @property
    def is_at_start(self) -> bool:
        return isinstance(self.place, AtStart)

    def remembered(self) -> Place | None:
        """Return the place in the current entry of the browser's history."""
        return read_place(self.address.remembered())

    def go(self, place: Place, *, push: bool = True) -> None:
        """Show a place. With `push`, the browser's Back leads to the present one."""
        self.address.remember(place, push=push and not self._is_same_screen(place))
        self._show(place)

    def up(self) -> None:
        """Leave a review or a puzzle for the place that it was opened from."""
        self.go(base_of(self.place))

    def review(
        self, record: str, screen: ScreenName = ScreenName.VIEWER, listed_at: int | None = None
    ) -> None:
        """Open a review. `listed_at` is its place in the history's list, if it came from there."""
        if listed_at is not None and self.is_at_start:
            self.place = AtStart(listed_at)
            self.rewrite_address()
        self.go(AtReview(record, base_of(self.place), screen))

    def reopen(self) -> None:
        """Make the screen of the present place afresh."""
        self._show(self.place)

    def follow_history(self) -> None:
        """Show the place that the browser's Back or Forward has led to."""
        self._show(self.remembered() or AtStart())

    def rewrite_address(self) -> None:
        """Make the current entry of the browser's history name the present place."""
        self.address.remember(self.place, push=False)

    def _is_same_screen(self, place: Place) -> bool:
        """A rematch is the same screen, so Back does not walk through the earlier games."""
        if isinstance(place, AtTable) and isinstance(self.place, AtTable):
            return place._replace(id=self.place.id) == self.place
        return place == self.place

    def _show(self, place: Place) -> None:
        self.dialog.dismiss()
        self.stage.close()
        self.place, screen = place, None  # an error in what follows then belongs to this place
        with suppress(Refusal):  # anyone can write in the browser's history
            screen = self.screen_for(place)
        if not screen:
            self.place = AtStart()
        if isinstance(place, AtStart) and place.listed_at is not None:
            self.rewrite_address()  # the history opens only this once
        self.stage.show(screen)
        self.on_arrival(place)
        self.stage.update_running()
