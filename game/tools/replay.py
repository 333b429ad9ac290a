"""The `replay` command, which checks records and says how each game stands."""

import json
from pathlib import Path

from game import catalog
from game.core.match import AnyMatch
from game.i18n.texts import plain_name, reason_for
from game.records.parsing import MAX_BYTES
from game.records.reading import read
from game.refusal import Refusal
from game.tools.english import t
from game.tools.terminal import show


def replay_files(paths: list[str], as_json: bool) -> int:
    """Print a line or a paragraph for each file. Return 1 if any was refused, else 0."""
    status = 0
    for path in paths:
        try:
            match = read(contents(path))
        except Refusal as refusal:
            status, error = 1, {"error": t(f"refusal.{refusal.name}", **refusal.details)}
            refused = json.dumps(error | {"event": refusal.event})
            show(refused if as_json else f"{path}: refused. {t(reason_for(refusal))}")
        else:
            show(*[json.dumps(match.summary())] if as_json else report(path, match))
    return status


def contents(path: str) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)  # enough to know that it is too large
    except OSError as error:
        raise Refusal("unreadable", why=error.strerror) from None


def report(path: str, match: AnyMatch) -> list[str]:
    """Return the lines that tell a person how the game stands."""
    state, game = match.state, match.setup.game
    places, measures = state.places(), catalog.whole(game).standings.columns(state)
    progress = "finished" if state.over else "unfinished"
    lines = [f"{path}: {t(f'{game}.title')}, {progress} after {len(match.events)} events"]
    for seat in sorted(places, key=places.__getitem__):
        figures = ", ".join(f"{heading(key)} {column[seat]}" for key, column in measures.items())
        name = plain_name(match.players[seat]) or t(f"seat.{seat}")
        lines.append(f"  {places[seat]}. {name} ({figures})")
    return lines


def heading(key: str) -> str:
    """Return a figure's label from its key, so that rewording the page changes no output."""
    return key.removeprefix("column.").replace("_", " ")
