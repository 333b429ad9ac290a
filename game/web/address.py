"""The address and the browser's history, so that reload, Back and Forward work."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.app.places import AtPuzzle, AtStart, AtTable, Place, ScreenName, read_place, write_place
from game.web.dom import in_frame


def remembered() -> object:
    return window.history.state


def remember(place: Place, *, push: bool) -> None:
    url = window.URL.new(window.location.href)
    url.hash = ""
    if url.searchParams.has("game"):
        if isinstance(place, AtTable) and place.screen is ScreenName.TABLE:
            url.searchParams.set("game", place.game)
        elif push:
            url.searchParams.delete("game")
    if isinstance(place, AtPuzzle) and "-" in place.name:
        url.searchParams.set("puzzle", place.name)
    elif url.searchParams.has("puzzle"):
        url.searchParams.delete("puzzle")
    is_there = url.href == window.location.href and place == (read_place(remembered()) or AtStart())
    if is_there and not push:
        return  # a write is slow, and most starts need none
    # In a frame, new entries would take over the embedding page's Back button.
    write = window.history.pushState if push and not in_frame() else window.history.replaceState
    with suppress(JsException):  # some sandboxes have no history
        write(write_place(place), "", url.href)


def parameter(name: str) -> str | None:
    value = window.URLSearchParams.new(window.location.search).get(name)
    return value if isinstance(value, str) else None


def fragment() -> str:
    return str(window.location.hash)


def for_sharing() -> str:
    """Leave out the sender's parameters, and a file's address, which would tell their folders."""
    here = window.location
    on_the_web = here.protocol in ("http:", "https:")
    return f"{here.protocol}//{here.host}{here.pathname}" if on_the_web else ""
