"""The steps of saving a backup and of restoring one."""

from functools import partial

from game.app.backups import views
from game.app.overlays import Actions
from game.app.place import Place
from game.app.screens import dialogs
from game.app.session import Session
from game.i18n.texts import sentence
from game.storage.backup.reading import Backup
from game.storage.backup.restoring import Plan, plan_for, restore
from game.storage.backup.writing import backup_files
from game.ui.actions import PageAction, Tap


async def save_backup(session: Session) -> None:
    device, storage = session.ports.device, session.storage
    files = await backup_files(storage, session.host.settings.fields)
    for number, text in enumerate(files, 1):
        part = f"-{number}-of-{len(files)}" if len(files) > 1 else ""
        device.download(f"gorila-backup-{device.today()}{part}.json", text)
    if storage.ledger.is_partial:
        session.dialog.open(lambda t: dialogs.message(t, "backup.save", sentence("backup.partial")))


class Restoring:
    """One file, from its preview to the report of what was added."""

    def __init__(self, session: Session, backup: Backup) -> None:
        self.session, self.dialog, self.storage = session, session.dialog, session.storage
        self.backup = backup
        self.plan: Plan | None = None
        self.choices = views.Choices()
        self.reading = partial(views.waiting, key="backup.reading")

    def begin(self) -> None:
        self.dialog.open(self.reading)
        self.storage.tasks.add(self.preview)

    def new_settings(self) -> dict[str, str | bool]:
        ours = self.session.host.settings.fields
        return {name: it for name, it in self.backup.settings.items() if ours.get(name) != it}

    async def preview(self) -> None:
        plan = await plan_for(self.backup, self.storage, {})
        if self.dialog.view is not self.reading:  # nobody is waiting any more
            return
        if not plan:
            self.fail("backup.unreadable")
            return
        self.plan = plan
        if self.new_settings():
            self.choices = views.Choices(takes_settings=plan.is_new_device)
        answers: Actions = {
            PageAction.SOURCE: self.choose_source,
            PageAction.TAKE_SETTINGS: lambda _: self.toggle_settings(),
            PageAction.CONFIRM: lambda _: self.confirm(plan),
        }
        self.dialog.open(
            lambda t: views.preview(t, self.backup, self.plan or plan, self.choices), answers
        )

    def choose_source(self, tap: Tap) -> None:
        sources = {**self.choices.sources, tap.data["theirs"]: tap.data["lineage"]}
        self.choices = self.choices._replace(sources=sources, must_answer=False)
        self.dialog.redraw()
        self.storage.tasks.add(self.update_preview)

    async def update_preview(self) -> None:
        """The answer decides whether the unnamed seats of two histories are the same people."""
        self.plan = await plan_for(self.backup, self.storage, self.choices.sources) or self.plan
        self.dialog.redraw()

    def toggle_settings(self) -> None:
        self.choices = self.choices._replace(takes_settings=not self.choices.takes_settings)
        self.dialog.redraw()

    def confirm(self, plan: Plan) -> None:
        if any(it.theirs.lineage not in self.choices.sources for it in plan.histories.doubts):
            self.choices = self.choices._replace(must_answer=True)
            self.dialog.redraw()
            self.session.page.focus_dialog()
            return
        self.session.go(Place())
        self.dialog.open(partial(views.waiting, key="backup.restoring"))
        self.storage.tasks.add(self.carry_out)

    async def carry_out(self) -> None:
        session = self.session
        if not (plan := await restore(self.backup, self.storage, self.choices.sources)):
            self.fail("backup.no_room")
            return
        if self.choices.takes_settings:
            session.roster.picked.clear()
            session.set_fields(self.new_settings())
            session.roster.follow_people()
        session.autosaver.ask_to_persist()
        self.dialog.open(partial(views.restored, plan=plan, unsaved=self.storage.unsaved()))

    def fail(self, why: str) -> None:
        self.dialog.open(lambda t: dialogs.message(t, "backup.failed", sentence(why)))
