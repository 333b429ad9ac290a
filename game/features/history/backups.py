"""Saves a backup, opens one for restoring, and recovers what storage has set aside."""

from game.app.autosave import Autosaver
from game.app.files import Files
from game.app.overlays import Actions, Dialog
from game.app.roster import Roster
from game.app.router import Router
from game.app.settings import CurrentSettings
from game.features.history.actions import Action
from game.features.history.restoring import Restoring
from game.i18n.texts import reason_for, sentence
from game.records.reading import contents
from game.refusal import Refusal
from game.storage.backup.reading import Backup, read_backup
from game.storage.backup.writing import backup_files
from game.storage.storage import Storage
from game.ui.actions import PageAction, Tap


class Backups:
    def __init__(
        self,
        files: Files,
        storage: Storage,
        settings: CurrentSettings,
        roster: Roster,
        autosaver: Autosaver,
        router: Router,
        dialog: Dialog,
    ) -> None:
        self.files, self.storage, self.settings = files, storage, settings
        self.roster, self.autosaver, self.router, self.dialog = roster, autosaver, router, dialog

    def actions(self) -> Actions:
        return {
            PageAction.BACKUP: lambda _: self.storage.tasks.add(self.save),
            Action.RESTORE: lambda _: self.files.read_chosen(self.open),
            PageAction.DOWNLOAD_ASIDE: lambda tap: self.files.save("kept", self.set_aside(tap)),
            Action.RECOVER_ASIDE: lambda tap: self.open(self.set_aside(tap)),
        }

    def set_aside(self, tap: Tap) -> str:
        """Return the unreadable text that a button names."""
        return self.storage.documents.text(tap.data["key"]) or ""

    async def save(self) -> None:
        texts = await backup_files(self.storage, self.settings.chosen)
        for number, text in enumerate(texts, 1):
            self.files.save("backup", text, f"-{number}-of-{len(texts)}" if texts[1:] else "")
        if self.storage.ledger.is_partial:
            self.dialog.tell("backup.save", sentence("backup.partial"))

    def open(self, source: bytes | str | Refusal) -> None:
        """Begin to restore a backup, or say why this is none."""
        try:
            if isinstance(source, Refusal):
                raise source
            if not (backup := read_backup(source)):
                contents(source)  # this names the cause if the file is empty, or is not JSON
                raise Refusal("not_a_backup")
        except Refusal as refusal:
            self.dialog.tell("backup.failed", reason_for(refusal))
            return
        self.restore(backup)

    def restore(self, backup: Backup) -> None:
        Restoring(
            backup,
            self.storage,
            self.settings,
            self.roster,
            self.autosaver,
            self.router,
            self.dialog,
        ).begin()
