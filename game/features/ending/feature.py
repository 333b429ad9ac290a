"""Opens the standings, celebrates the end of a game, and asks the table for a rematch."""

from game.app.autosave import is_first_time
from game.app.open_table import OpenTable
from game.app.overlays import Actions, Dialog
from game.app.ports import Device, Page
from game.app.settings import CurrentSettings
from game.core.match import AnyMatch
from game.features.ending.podium import people_lost
from game.features.ending.rematch import Action, RematchSheet
from game.features.ending.standings import standings
from game.play.commands import Rematch
from game.play.display import Display
from game.storage.documents import Store
from game.ui.actions import PageAction
from game.ui.sounds import Sound

ADVISED_TO_INSTALL = "advised:install"


class Endings:
    def __init__(
        self,
        page: Page,
        device: Device,
        store: Store,
        settings: CurrentSettings,
        dialog: Dialog,
        display: Display,
        open_table: OpenTable,
    ) -> None:
        self.page, self.device, self.store, self.settings = page, device, store, settings
        self.dialog, self.display, self.open_table = dialog, display, open_table
        self.advised: AnyMatch | None = None  # the match whose ranking advises installing

    def actions(self) -> Actions:
        return {
            PageAction.STANDINGS: lambda _: self.show_standings(),
            PageAction.REMATCH: lambda _: self.open_table.send(Rematch()),
            Action.CHANGE_RULES: lambda _: self.change_rules(),
        }

    def note_finish(self, match: AnyMatch) -> None:
        """Advise installing after a device's first game, when there is something to lose."""
        if self.device.way_to_install() and is_first_time(self.store, ADVISED_TO_INSTALL):
            self.advised = match

    def celebrate(self) -> None:
        if table := self.open_table.table:
            self.show_standings()
            self.page.guard_taps(until_they_pause=True)  # fingers are still at the die
            self.display.sound(Sound.CONSOLE if people_lost(table.match) else Sound.WIN)

    def show_standings(self) -> None:
        if table := self.open_table.table:
            way = self.device.way_to_install() if table.match is self.advised else None
            self.dialog.open(lambda t: standings(t, table, way))

    def change_rules(self) -> None:
        if table := self.open_table.table:
            RematchSheet(table, self.dialog, self.settings.chosen).open(back=self.show_standings)
