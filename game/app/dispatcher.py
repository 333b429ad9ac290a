"""Sends each tap and key to whoever it is meant for: the open sheet, a feature or the screen."""

from game.app.display import PageDisplay
from game.app.open_table import OpenTable
from game.app.overlays import Actions, Dialog
from game.app.stage import Stage
from game.ui.actions import PageAction, Tap
from game.ui.keys import Key


class Dispatcher:
    def __init__(
        self,
        actions: Actions,
        dialog: Dialog,
        stage: Stage,
        open_table: OpenTable,
        display: PageDisplay,
    ) -> None:
        """`actions` are those of all the features."""
        self.actions, self.dialog, self.stage = actions, dialog, stage
        self.open_table, self.display = open_table, display

    def tap(self, tap: Tap) -> None:
        if action := self.dialog.answers.get(tap.action) or self.actions.get(tap.action):
            action(tap)
        elif not self.open_table.reload_if_changed():
            self.dialog.close()
            self.open_table.take_over()
            if not self.open_table.check_length() and self.stage.screen:
                self.stage.screen.tap(tap)
            self.stage.note_activity()

    def press(self, key: Key) -> bool:
        """Act on a key, and return True if it meant anything."""
        if self.dialog.is_open or (key.is_character and not self.display.settings.on("shortcuts")):
            return False
        if key.text == "?":
            self.tap(Tap(PageAction.KEYS, {}))
            return True
        if self.open_table.reload_if_changed() or not (screen := self.stage.screen):
            return False
        plays = key.is_character or key.text in (" ", "backspace") or key.code.startswith("Arrow")
        if plays and key.text != "p":
            self.open_table.take_over()
        # The screen comes first, as on some layouts P has the place of one of its keys.
        if self.stage.is_running and screen.press(key):
            return True
        if key.text == "p":
            self.display.say(*screen.position(), now=True)
        return key.text == "p"
