"""The address and the browser's history, so that reload, Back and Forward work."""

import json
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.app.place import Place, Where, place_in
from game.web.dom import in_frame


def remembered() -> object:
    return window.history.state


def remember(place: Place, *, push: bool) -> None:
    url = window.URL.new(window.location.href)
    url.hash = ""
    if url.searchParams.has("game"):
        if place.screen is Where.TABLE:
            url.searchParams.set("game", place.game)
        elif push:
            url.searchParams.delete("game")
    if place.screen is Where.PUZZLE and "-" in place.record:
        url.searchParams.set("puzzle", place.record)
    elif url.searchParams.has("puzzle"):
        url.searchParams.delete("puzzle")
    is_there = url.href == window.location.href and place == (place_in(remembered()) or Place())
    if is_there and not push:
        return  # a write is slow, and this is the case at most starts
    # In a frame, new entries would take over the host page's Back button.
    write = window.history.pushState if push and not in_frame() else window.history.replaceState
    with suppress(JsException):  # some sandboxes have no history
        write(json.dumps(place), "", url.href)


def parameter(name: str) -> str | None:
    value = window.URLSearchParams.new(window.location.search).get(name)
    return value if isinstance(value, str) else None


def fragment() -> str:
    return str(window.location.hash)


def for_sharing() -> str:
    """With no parameters, which are the sender's. A file's address would tell their folders."""
    here = window.location
    on_the_web = here.protocol in ("http:", "https:")
    return f"{here.protocol}//{here.host}{here.pathname}" if on_the_web else ""
