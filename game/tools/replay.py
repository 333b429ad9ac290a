"""`gorila replay`: check records, and say how each game stands."""

import json
import sys
from pathlib import Path

from game import catalog
from game.records.parsing import MAX_BYTES
from game.records.reading import read
from game.refusal import Refusal
from game.table import AnyMatch
from game.texts import texts

t = texts("en")


def replay_files(paths: list[str], as_json: bool) -> int:
    """Print a line or a paragraph for each file. The exit status is 1 if any was refused."""
    status = 0
    for path in paths:
        try:
            match = read(contents(path))
        except Refusal as refusal:
            status, error = 1, {"error": t(f"refusal.{refusal.name}", **refusal.details)}
            refused = json.dumps(error | {"event": refusal.event})
            show(refused if as_json else f"{path}: refused. {t.refusal(refusal)}")
        else:
            show(json.dumps(match.summary()) if as_json else f"{path}: {report(match)}")
    return status


def contents(path: str) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)  # enough to know that it is too large
    except OSError as error:
        raise Refusal("unreadable", why=error.strerror) from None


def report(match: AnyMatch) -> str:
    state, game = match.state, match.setup.game
    places, measures = state.places(), catalog.front(game).measures(state)
    progress = "finished" if state.over else "unfinished"
    lines = [f"{t(f'{game}.title')}, {progress} after {len(match.events)} events"]
    for seat in sorted(places, key=places.__getitem__):
        figures = ", ".join(f"{t(key).lower()} {column[seat]}" for key, column in measures.items())
        lines.append(f"  {places[seat]}. {t.name(match.players[seat])} ({figures})")
    return "\n".join(lines)


def show(text: str) -> None:
    """A terminal that cannot write a player's name gets escapes, not a traceback."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))
