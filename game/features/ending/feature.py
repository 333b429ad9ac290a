"""Opens the standings, celebrates the end of a game, and asks the table for a rematch."""

from game.app.open_table import OpenTable
from game.app.overlays import Actions, Dialog
from game.app.ports import Page
from game.app.settings import CurrentSettings
from game.features.ending.podium import people_lost
from game.features.ending.rematch import Action, RematchSheet
from game.features.ending.standings import standings
from game.play.commands import Rematch
from game.play.display import Display
from game.ui.actions import PageAction
from game.ui.sounds import Sound


class Endings:
    def __init__(
        self,
        page: Page,
        settings: CurrentSettings,
        dialog: Dialog,
        display: Display,
        open_table: OpenTable,
    ) -> None:
        self.page, self.settings = page, settings
        self.dialog, self.display, self.open_table = dialog, display, open_table

    def actions(self) -> Actions:
        return {
            PageAction.STANDINGS: lambda _: self.show_standings(),
            PageAction.REMATCH: lambda _: self.open_table.send(Rematch()),
            Action.CHANGE_RULES: lambda _: self.change_rules(),
        }

    def celebrate(self) -> None:
        if table := self.open_table.table:
            self.show_standings()
            self.page.guard_taps(until_they_pause=True)  # fingers are still at the die
            self.display.sound(Sound.CONSOLE if people_lost(table.match) else Sound.WIN)

    def show_standings(self) -> None:
        if table := self.open_table.table:
            self.dialog.open(lambda t: standings(t, table))

    def change_rules(self) -> None:
        if table := self.open_table.table:
            RematchSheet(table, self.dialog, self.settings.chosen).open(back=self.show_standings)
