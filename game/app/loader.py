"""Makes tables from the games that are saved on this device's shelf."""

from random import Random

from game import catalog
from game.app.autosave import Autosaver
from game.app.roster import Roster
from game.play.referee import Referee
from game.play.table import AnyTable, Role, Table
from game.storage.saves import Save
from game.storage.shelf import Shelf


class ShelfLoader:
    def __init__(self, shelf: Shelf, autosaver: Autosaver, roster: Roster, chance: Random) -> None:
        self.shelf, self.autosaver, self.roster, self.chance = shelf, autosaver, roster, chance

    def open(self, id_: str, role: Role) -> AnyTable | None:
        if not (save := self.shelf.load(id_)):
            return None
        self.shelf.bring_forward(id_)
        return self._table_for(save, role)

    def reload(self, table: AnyTable) -> AnyTable | None:
        if not self.shelf.changed_elsewhere(table.id):
            return None
        save = self.shelf.load(table.id)
        if save and save.match is not table.match:
            return self._table_for(save, table.role)
        self.autosaver.save_position(table)  # what was there is unreadable, and has been set aside
        return None

    def update_faces(self, table: AnyTable) -> bool:
        return self.roster.update_faces(table.match, table.origin)

    def _table_for(self, save: Save, role: Role) -> AnyTable:
        self.roster.update_faces(save.match, save.origin)
        procedure = catalog.GAMES[save.match.setup.game].procedure
        return Table(Referee(save.match, procedure, save.notes, self.chance), role, save.origin)
