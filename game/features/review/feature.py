"""Opens the review of a game, and leaves it again."""

from collections.abc import Callable

from game.app.overlays import Actions
from game.app.places import AtReview, ScreenName
from game.app.roster import Roster
from game.app.router import Router
from game.core.match import AnyMatch
from game.features.review.moments import Moments
from game.features.review.viewer import Viewer
from game.play.display import Display
from game.play.screen import Screen
from game.records.reading import read
from game.ui.actions import PageAction


class Reviews:
    def __init__(
        self,
        router: Router,
        display: Display,
        roster: Roster,
        current_match: Callable[[], AnyMatch | None],
    ) -> None:
        self.router, self.display, self.roster = router, display, roster
        self.current_match = current_match

    def actions(self) -> Actions:
        return {
            PageAction.WATCH: lambda _: self.open(ScreenName.VIEWER),
            PageAction.MOMENTS: lambda _: self.open(ScreenName.MOMENTS),
        }

    def open(self, screen: ScreenName) -> None:
        if match := self.current_match():
            self.router.review(match.text(), screen, sheets=int(match.state.over))  # its ending

    def screen_for(self, place: AtReview) -> Screen:
        self.roster.update_faces(match := read(place.record))
        screen = Viewer if place.screen is ScreenName.VIEWER else Moments
        return screen(match, self.display, place.step)

    def update_faces(self) -> bool:
        """Give the players in a review the faces that they have now. Return True if any changed."""
        match = self.current_match() if isinstance(self.router.place, AtReview) else None
        return bool(match and self.roster.update_faces(match))
