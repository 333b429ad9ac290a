"""The browser's services that the app uses: the date, files, sharing, vibration and the like."""

from collections.abc import Callable, Sequence
from time import time_ns
from typing import Literal

from pyscript import document, window

from game.refusal import Refusal
from game.web.dom import allows, find, in_frame, js
from game.web.late_code import fetch_part as fetch_part  # noqa: PLC0414 - part of this port

START_OF_FILE = 1024 * 1024  # bytes
CAN_BUZZ = hasattr(window.navigator, "vibrate") and hasattr(window.navigator, "userActivation")
# Every browser on iOS is Safari inside, and only other engines say "Chrome/" or "Firefox/".
IS_SAFARI = not any(engine in window.navigator.userAgent for engine in ("Chrome/", "Firefox/"))


def today() -> str:
    """Return the local date as YYYY-MM-DD."""
    now = window.Date.new()
    return f"{now.getFullYear()}-{now.getMonth() + 1:02}-{now.getDate():02}"


def now() -> int:
    """Return the milliseconds since 1970."""
    return time_ns() // 1_000_000


def download(name: str, text: str) -> None:
    kind = "application/json" if name.endswith(".json") else "application/octet-stream"
    blob = window.Blob.new(js([text]), js({"type": kind}))
    anchor = document.createElement("a")
    anchor.href, anchor.download = window.URL.createObjectURL(blob), name
    anchor.click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, anchor.href)


def read_chosen_file(
    limit_for: Callable[[bytes], int], then: Callable[[bytes | Refusal], None]
) -> None:
    """Read the file that was chosen in the dialog, and pass its bytes to `then`.

    `limit_for` is shown the start of the file, and says how many bytes to read at most.
    """

    def read(size: int, take: Callable[[bytes], None]) -> None:
        file.slice(0, size).arrayBuffer().then(
            lambda buffer: take(buffer.to_bytes()),
            lambda error: then(Refusal("unreadable", why=str(error))),
        )

    field = find("#dialog input[type=file]")
    if file := field.files.item(0):
        field.value = ""  # or choosing the same file again, once mended, would do nothing
        read(START_OF_FILE, lambda start: read(limit_for(start), then))


def copy_link(then: Callable[[bool], None]) -> None:
    """Copy the link that is on the screen to the clipboard, and tell `then` if it worked."""
    field = find("textarea[data-link]")
    field.select()
    if hasattr(window.navigator, "clipboard") and allows("clipboard-write"):
        writing = window.navigator.clipboard.writeText(field.value)
        writing.then(lambda _: then(True), lambda _: then(False))
    else:
        then(bool(document.execCommand("copy")))


def can_share() -> bool:
    return hasattr(window.navigator, "share") and allows("web-share")


def share(title: str, text: str, link: str) -> None:
    """Open the device's share sheet. A failure is ignored, as our own dialog is still open."""
    window.navigator.share(js({"title": title, "text": text, "url": link})).catch(lambda _: None)


def can_fill_screen() -> bool:
    return bool(getattr(document, "fullscreenEnabled", False))


def toggle_fullscreen() -> None:
    filled = document.fullscreenElement
    change = document.exitFullscreen() if filled else document.documentElement.requestFullscreen()
    change.catch(lambda _: None)


def buzz(pattern: Sequence[int]) -> None:
    """Vibrate, but not before the first tap, when Chromium would log an error."""
    if CAN_BUZZ and window.navigator.userActivation.hasBeenActive:
        window.navigator.vibrate(js(pattern))


def fetch(name: str, then: Callable[[bytes | None], None]) -> None:
    """Download one of the site's files, and pass `then` its bytes, or None if that fails."""
    fetching = window.gorilaLoader.fetchAsset(name)
    fetching.then(lambda buffer: then(buffer.to_bytes()), lambda _: then(None))


def ask_to_persist(may_prompt: Callable[[], bool]) -> None:
    """Ask the browser not to clear our storage when it runs short of space."""
    storage = getattr(window.navigator, "storage", None)
    if storage is None or not hasattr(storage, "persist") or in_frame():
        return
    if "Firefox/" not in window.navigator.userAgent or may_prompt():  # only Firefox asks the player
        storage.persist().catch(lambda _: None)


def way_to_install() -> Literal["apple", "other"] | None:
    """Return whose instructions for installing the app apply here, or None if none do."""
    navigator = window.navigator
    installed = window.matchMedia("(display-mode: standalone)").matches
    if installed or getattr(navigator, "standalone", False) or in_frame():
        return None
    if not window.location.protocol.startswith("http"):
        return None
    if IS_SAFARI:
        return "apple"
    return "other" if window.isSecureContext else None


def ask_for_layout(then: Callable[[dict[str, str]], None]) -> None:
    """Pass `then` what each key types, by its code. Only Chromium can report that."""
    keyboard = getattr(window.navigator, "keyboard", None)
    if keyboard and hasattr(keyboard, "getLayoutMap") and allows("keyboard-map"):
        keyboard.getLayoutMap().then(
            lambda layout: then(window.Object.fromEntries(layout).to_py()), lambda _: None
        )
