"""The game in progress: one of each kind."""

from typing import NamedTuple

from game import catalog
from game.core.fields import Json, compact, field
from game.core.match import AnyMatch
from game.records.record import replay
from game.refusal import Refusal, brief
from game.storage.documents import Documents


class Save(NamedTuple):
    match: AnyMatch
    notes: Json  # the table's own affairs, such as undone rolls; never part of a record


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

    def put(self, save: Save) -> None:
        game = save.match.setup.game
        self.known[game] = save
        over = '"over":true,' if save.match.state.over else ""  # for static/shell/saved.js
        fields = f'{over}"notes":{compact(save.notes)},"record":{save.match.text()}'
        self.documents.save(f"save:{game}", "save", fields)


def read(data: Json, game: str) -> Save:
    match, notes = replay(field(data, "record", dict)), field(data, "notes", dict)
    if match.setup.game != game:
        raise Refusal("unknown_format", found=brief(data["record"]["format"]))
    catalog.GAMES[game].procedure.read_notes(notes, match)
    return Save(match, notes)
