"""What the page asks of the device: files, the clipboard, the date and an awake screen."""

from collections.abc import Callable

from pyscript import document, window

from game.web.dom import Node, js


def today() -> str:
    now = window.Date.new()
    return f"{now.getFullYear()}-{now.getMonth() + 1:02}-{now.getDate():02}"


def download(name: str, text: str) -> None:
    blob = window.Blob.new(js([text]), js({"type": "application/json"}))
    anchor = document.createElement("a")
    anchor.href, anchor.download = window.URL.createObjectURL(blob), name
    anchor.click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, anchor.href)


def allows(feature: str) -> bool:
    """A frame that asks for what its host has not granted gets an error in the console."""
    policy = getattr(document, "featurePolicy", None)
    return not policy or bool(policy.allowsFeature(feature))


def copy(field: Node, done: Callable[[bool], None]) -> None:
    field.select()
    if hasattr(window.navigator, "clipboard") and allows("clipboard-write"):
        writing = window.navigator.clipboard.writeText(field.value)
        writing.then(lambda _: done(True), lambda _: done(False))
    else:
        done(bool(document.execCommand("copy")))


class WakeLock:
    """The browser drops the lock whenever the tab is hidden, so it is asked for again."""

    def __init__(self) -> None:
        self.lock: Node = None
        self.wanted = self.asking = False

    def want(self, *, awake: bool) -> None:
        self.wanted = awake
        held = self.lock is not None and not self.lock.released
        if held and not awake:
            self.lock.release()
            self.lock = None
        elif awake and not held and not self.asking and self.possible():
            self.asking = True
            window.navigator.wakeLock.request("screen").then(
                self.answer, lambda _: self.answer(None)
            )

    def possible(self) -> bool:
        return hasattr(window.navigator, "wakeLock") and allows("screen-wake-lock")

    def answer(self, lock: Node) -> None:
        self.lock, self.asking = lock, False
        if not self.wanted:
            self.want(awake=False)
