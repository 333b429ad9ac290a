"""Keeps the device's screen on during a game, until the players seem to have left."""

from collections.abc import Callable

from game.play.clock import Clock

THINKING_TIME = 60  # seconds without a tap or a move, after which the players have left
WHILE_LINKED = 600  # longer, as a device that sleeps loses its links to the others
TIMER = "sleep"


class KeepAwake:
    def __init__(
        self, set_lock: Callable[[bool], None], clock: Clock, is_linked: Callable[[], bool]
    ) -> None:
        self.set_lock, self.clock, self.is_linked = set_lock, clock, is_linked
        self.is_locked, self.sleeps_at = False, 0.0

    def update(self, *, in_play: bool) -> None:
        """This follows every move, so it touches the browser only when the answer changes."""
        is_linked = self.is_linked()
        self.sleeps_at = self.clock.now() + (WHILE_LINKED if is_linked else THINKING_TIME)
        self._lock(wanted=in_play or is_linked)

    def _lock(self, *, wanted: bool) -> None:
        if wanted != self.is_locked:
            self.is_locked = wanted
            self.set_lock(wanted)
            self._release_when_due()

    def _release_when_due(self) -> None:
        left = self.sleeps_at - self.clock.now()
        if not self.is_locked:
            self.clock.cancel(TIMER)
        elif left > 0:
            self.clock.after(TIMER, left, self._release_when_due)
        else:
            self._lock(wanted=False)
