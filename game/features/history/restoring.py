"""The steps of restoring one backup, from its preview to the report of what was added."""

from functools import partial

from game.app.autosave import Autosaver
from game.app.overlays import Actions, Dialog
from game.app.places import AtStart
from game.app.roster import Roster
from game.app.router import Router
from game.app.settings import CurrentSettings
from game.features.history import backup_views as views
from game.features.history.actions import Action
from game.i18n.texts import sentence
from game.storage.backup.reading import Backup
from game.storage.backup.restoring import Plan, plan_for, restore
from game.storage.storage import Storage
from game.ui.actions import PageAction, Tap


class Restoring:
    def __init__(
        self,
        backup: Backup,
        storage: Storage,
        settings: CurrentSettings,
        roster: Roster,
        autosaver: Autosaver,
        router: Router,
        dialog: Dialog,
    ) -> None:
        self.backup, self.storage, self.settings, self.roster = backup, storage, settings, roster
        self.autosaver, self.router, self.dialog = autosaver, router, dialog
        self.plan: Plan | None = None
        self.choices = views.Choices()
        self.reading = partial(views.waiting, key="backup.reading")

    def begin(self) -> None:
        self.dialog.open(self.reading)
        self.storage.tasks.add(self.preview)

    def new_settings(self) -> dict[str, str | bool]:
        ours = self.settings.chosen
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
            Action.SOURCE: self.choose_source,
            Action.TAKE_SETTINGS: lambda _: self.toggle_settings(),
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
        """Plan again, as the answer decides whether two histories' unnamed seats are the same."""
        self.plan = await plan_for(self.backup, self.storage, self.choices.sources) or self.plan
        self.dialog.redraw()

    def toggle_settings(self) -> None:
        self.choices = self.choices._replace(takes_settings=not self.choices.takes_settings)
        self.dialog.redraw()

    def confirm(self, plan: Plan) -> None:
        if any(it.theirs.lineage not in self.choices.sources for it in plan.histories.ambiguities):
            self.choices = self.choices._replace(must_answer=True)
            self.dialog.redraw()
            self.dialog.focus()
            return
        self.router.go(AtStart())
        self.dialog.open(partial(views.waiting, key="backup.restoring"))
        self.storage.tasks.add(self.carry_out)

    async def carry_out(self) -> None:
        if not (plan := await restore(self.backup, self.storage, self.choices.sources)):
            self.fail("backup.no_room")
            return
        if self.choices.takes_settings:
            self.roster.take_settings(self.new_settings())
        self.autosaver.ask_to_persist()
        self.dialog.open(partial(views.restored, plan=plan, unsaved=self.storage.unsaved()))

    def fail(self, why: str) -> None:
        self.dialog.tell("backup.failed", sentence(why))
