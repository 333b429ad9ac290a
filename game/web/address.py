"""The `Address` port. static/shell/history.js does the writing, as it starts before Python."""

from pyscript import window

from game.app.places import PUZZLE_PARAMETERS, AtPuzzle, AtStart, Place, read_place, write_place
from game.web.page import shell


def remembered() -> object:
    return shell.rememberedPlace()


def remember(place: Place, depth: int) -> None:
    wanted = place.parameters if isinstance(place, AtPuzzle) else {}
    for name in PUZZLE_PARAMETERS:
        if name in wanted:
            shell.setParameter(name, wanted[name])
        else:
            forget(name)
    forget("level")  # the history holds the table, which may soon be the next level's
    before = read_place(shell.rememberPlace(write_place(place), depth))
    has_left = isinstance(place, AtStart) and before and not isinstance(before, AtStart)
    if has_left and parameter("players") is None and parameter("rules") is None:
        forget("game")  # it would lead back to the game that has been left


def forget(name: str) -> None:
    shell.removeParameter(name)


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
