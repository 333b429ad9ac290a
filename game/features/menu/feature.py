"""What the menu and the toolbar do: the rules, the keys, muting and the full screen."""

from game import catalog
from game.app.late_parts import LateParts
from game.app.open_table import OpenTable
from game.app.overlays import Actions, Dialog, View
from game.app.ports import Device
from game.app.settings import CurrentSettings
from game.app.stage import Stage
from game.features.menu import views
from game.i18n.texts import Texts
from game.ui.actions import PageAction
from game.ui.keys import Keycaps
from game.ui.markup import Element


class Menu:
    def __init__(
        self,
        device: Device,
        settings: CurrentSettings,
        dialog: Dialog,
        stage: Stage,
        open_table: OpenTable,
        late_parts: LateParts,
        keycaps: Keycaps,
    ) -> None:
        self.device, self.settings, self.dialog, self.stage = device, settings, dialog, stage
        self.open_table, self.late_parts, self.keycaps = open_table, late_parts, keycaps

    def actions(self) -> Actions:
        dialog, settings = self.dialog, self.settings
        return {
            PageAction.MENU: lambda _: dialog.open(self.menu),
            PageAction.RULES: lambda _: self.explain(self.rules),
            PageAction.KEYS: lambda _: self.explain(self.keys),
            PageAction.MUTE: lambda _: settings.choose({"sound": not settings.value.on("sound")}),
            PageAction.FULLSCREEN: lambda _: self.toggle_fullscreen(),
        }

    def explain(self, sheet: View) -> None:
        self.late_parts.once_ready(self.open_table.current_game(), lambda: self.dialog.open(sheet))

    def menu(self, t: Texts) -> Element:
        game, table = self.open_table.current_game(), self.open_table.table
        can_fill_screen = self.device.can_fill_screen()
        return views.menu(t, game, self.settings.value, table, can_fill_screen=can_fill_screen)

    def rules(self, t: Texts) -> Element:
        return views.rules(t, self.open_table.current_game())

    def keys(self, t: Texts) -> Element:
        screen = self.stage.screen
        own = screen.keys if screen else catalog.whole(self.open_table.current_game()).input.KEYS
        return views.keys(t, own, self.keycaps.caps)

    def toggle_fullscreen(self) -> None:
        self.dialog.close()
        self.device.toggle_fullscreen()
