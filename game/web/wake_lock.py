"""Keeps the screen from going to sleep during a game, with the Screen Wake Lock API."""

from pyscript import window

from game.ui.patching import Node
from game.web.dom import allows


class WakeLock:
    """Holds the lock while it is wanted.

    It must be asked for again and again: the browser drops it when the tab is hidden, and Safari
    grants it only after a tap.
    """

    def __init__(self) -> None:
        self.lock: Node = None
        self.wanted = self.asking = self.ask_again = False
        self.possible = hasattr(window.navigator, "wakeLock") and allows("screen-wake-lock")

    def want(self, awake: bool) -> None:
        self.wanted = awake and self.possible
        if self.wanted:
            self.ask()
        elif self.lock is not None:
            self.lock.release()
            self.lock = None

    def ask(self) -> None:
        """Request the lock, if it is wanted and not held."""
        if not self.wanted:
            return
        if self.asking:
            self.ask_again = True  # the request under way may fail for want of this tap
        elif self.lock is None or self.lock.released:
            self.asking, self.ask_again = True, False
            request = window.navigator.wakeLock.request("screen")
            request.then(self.answer, lambda _: self.answer(None))

    def answer(self, lock: Node) -> None:
        """Take the browser's answer to a request. `lock` is None if it was refused."""
        self.lock, self.asking = lock, False
        if self.ask_again or not self.wanted:
            self.want(self.wanted)
