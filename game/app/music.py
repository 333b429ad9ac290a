"""Plays a game's tune when its table opens, and then the jungle for as long as people play."""

from collections.abc import Callable

from game.app.settings import CurrentSettings
from game.play.clock import Clock
from game.play.screen import Screen
from game.ui.sounds import Notes

LINGERS = 60  # seconds without a tap or a move, after which the page falls silent
TIMER = "music"


class Music:
    def __init__(
        self, play: Callable[[Notes | None], None], clock: Clock, settings: CurrentSettings
    ) -> None:
        self.play, self.clock, self.settings = play, clock, settings
        self.is_playing, self.ends_at = False, 0.0
        self.greeted: Screen | None = None  # the last screen whose tune was played

    def update(self, in_play: Screen | None) -> None:
        """This follows every move, so it touches the browser only when the answer changes."""
        settings = self.settings.value
        self.ends_at = self.clock.now() + LINGERS
        if not (in_play and settings.on("sound") and settings.on("music") and settings.pace):
            self.stop()
        elif not self.is_playing or in_play is not self.greeted:
            self.play(() if in_play is self.greeted else in_play.tune)
            self.is_playing, self.greeted = True, in_play
            self.stop_when_due()

    def stop_when_due(self) -> None:
        if (left := self.ends_at - self.clock.now()) > 0:
            self.clock.after(TIMER, left, self.stop_when_due)
        else:
            self.stop()

    def stop(self) -> None:
        if self.is_playing:
            self.is_playing = False
            self.clock.cancel(TIMER)
            self.play(None)
