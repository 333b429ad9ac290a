"""The game in progress: one of each kind."""

import zlib
from typing import NamedTuple

from game import catalog
from game.core.fields import Json, compact, field, one_of, typed
from game.core.match import AnyMatch
from game.records.record import replay
from game.refusal import Refusal, brief
from game.storage.documents import Documents

# Begun here; opened; begun before help was noted; another device's.
ORIGINS = "own", "visiting", "earlier", "guest"
VISIT = "visit"  # in place of a game's name: the last that was played at another device's table


class Origin(NamedTuple):
    id: str  # the same for every way in which this game may end
    kind: str


def origin_by_record(match: AnyMatch, kind: str) -> Origin:
    """For a game that came with no id: the same each time that it comes."""
    return Origin(f"{zlib.crc32(match.text().encode()):08x}", kind)


class Save(NamedTuple):
    match: AnyMatch
    notes: Json  # the table's own affairs, such as undone rolls; never part of a record
    origin: Origin = Origin("", "own")


class Saves:
    def __init__(self, documents: Documents) -> None:
        self.documents = documents
        self.known: dict[str, Save | None] = {}

    def changed_elsewhere(self, game: str) -> bool:
        return self.documents.changed_elsewhere(f"save:{game}")

    def load(self, game: str) -> Save | None:
        if game not in self.known or self.changed_elsewhere(game):
            self.known[game] = self.documents.load(f"save:{game}", "save", lambda d: read(d, game))
        return self.known[game]

    def unfinished(self, game: str) -> Save | None:
        save = self.load(game)
        return save if save and not save.match.state.over else None

    def put(self, save: Save, slot: str | None = None) -> None:
        game = slot or save.match.setup.game
        self.known[game] = save
        over = '"over":true,' if save.match.state.over else ""  # for static/shell/saved.js
        beside = compact({"notes": save.notes, "origin": save.origin._asdict()})[1:-1]
        self.documents.save(f"save:{game}", "save", f'{over}{beside},"record":{save.match.text()}')

    def discard(self, game: str) -> None:
        self.known[game] = None
        self.documents.discard(f"save:{game}")


def read(data: Json, game: str) -> Save:
    match, notes = replay(field(data, "record", dict)), field(data, "notes", dict)
    if game not in (match.setup.game, VISIT):
        raise Refusal("unknown_format", found=brief(data["record"]["format"]))
    catalog.GAMES[match.setup.game].procedure.read_notes(notes, match)
    if "origin" not in data:
        return Save(match, notes, origin_by_record(match, "earlier"))
    origin = typed(data["origin"], dict, "origin")
    return Save(match, notes, Origin(field(origin, "id", str), one_of(origin, "kind", ORIGINS)))
