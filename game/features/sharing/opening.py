"""Opens what a player has followed, pasted or chosen: a game, a backup or an invitation."""

from collections.abc import Callable

from game.app.files import Files
from game.app.open_table import OpenTable
from game.app.overlays import Actions, Dialog
from game.app.ports import Page
from game.features.sharing import views
from game.features.sharing.actions import Action
from game.i18n.texts import reason_for
from game.play.clock import Job
from game.records.reading import read
from game.refusal import Refusal
from game.storage.backup.reading import Backup, read_backup
from game.ui.actions import PageAction


class Opener:
    def __init__(
        self,
        page: Page,
        files: Files,
        dialog: Dialog,
        open_table: OpenTable,
        restore: Callable[[Backup], None],
        try_to_join: Callable[[str], bool],
        show_history: Job,
    ) -> None:
        """`try_to_join` follows a text and returns True if it holds an invitation."""
        self.page, self.files, self.dialog, self.open_table = page, files, dialog, open_table
        self.restore, self.try_to_join, self.show_history = restore, try_to_join, show_history

    def actions(self) -> Actions:
        return {
            PageAction.OPEN: lambda _: self.dialog.open(views.opener, back=self.show_history),
            Action.OPEN_PASTED: lambda _: self.open(self.page.pasted() or ""),
            Action.OPEN_FILE: lambda _: self.files.read_chosen(self.open),
        }

    def open(self, source: bytes | str | Refusal) -> None:
        """A refusal is the reason why a file could not be read."""
        if isinstance(source, str) and self.try_to_join(source):
            return
        try:
            if isinstance(source, Refusal):
                raise source
            opened = read_backup(source) or read(source)
        except Refusal as refusal:
            self.refuse(refusal)
            return
        if isinstance(opened, Backup):
            self.restore(opened)
        else:
            self.open_table.open_record(opened)

    def refuse(self, refusal: Refusal) -> None:
        """Say why. If the sheet for opening is up, say it there, so that what was pasted stays."""
        why = reason_for(refusal)
        if self.page.pasted() is None:
            self.dialog.tell("open.failed", why)
        else:
            self.dialog.show(lambda t: views.opener(t, why))
