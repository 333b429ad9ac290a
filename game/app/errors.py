"""Turns an unexpected exception into a message, from which the players can go on."""

from game.app import dialogs
from game.app.autosave import Autosaver
from game.app.overlays import Dialog
from game.app.places import AtStart
from game.app.ports import Page
from game.app.router import Router
from game.app.stage import Stage


class ErrorHandler:
    def __init__(
        self, page: Page, router: Router, stage: Stage, dialog: Dialog, autosaver: Autosaver
    ) -> None:
        self.page, self.router, self.stage, self.dialog = page, router, stage, dialog
        self.autosaver = autosaver
        self.saves_at_last_error: int | None = None

    def handle(self, traceback: str) -> None:
        """Empty the stage, and open the message. If even that fails, the page says so."""
        self.page.report(traceback)
        try:
            self.stage.close()
            self.stage.show(None)
            has_record = not self.router.is_at_start
            if has_record and self.saves_at_last_error == self.autosaver.saves:
                self.router.go(AtStart())  # going on has only led to another error
            self.saves_at_last_error = self.autosaver.saves
            self.dialog.open(lambda t: dialogs.error(t, traceback, has_record=has_record))
            self.router.update_history()
        except Exception:  # noqa: BLE001
            self.page.report(traceback, fatal=True)

    def recover(self) -> bool:
        """Make the screen afresh if an error has emptied the stage, and then return True."""
        if is_empty := not (self.stage.screen or self.router.is_at_start):
            self.router.reopen()
        return is_empty
