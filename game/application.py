"""The application: it makes the app's parts and the features, and connects them.

Nothing else knows all of them. Each part is given the few others that it needs, and tells of its
own changes through a method of this class.
"""

import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game import catalog
from game.app import dialogs
from game.app.analysis import BackgroundAnalysis
from game.app.autosave import Autosaver
from game.app.dispatcher import Dispatcher
from game.app.display import PageDisplay
from game.app.downloads import Downloader
from game.app.errors import ErrorHandler
from game.app.files import Files
from game.app.keep_awake import KeepAwake
from game.app.late_parts import LateParts
from game.app.lessons import Lessons
from game.app.link_guard import LinkGuard
from game.app.loader import ShelfLoader
from game.app.music import Music
from game.app.narrator import Narrator
from game.app.open_table import OpenTable
from game.app.overlays import Actions, Dialog, Overlay
from game.app.places import AtMap, AtPuzzle, AtReview, AtStart, AtTable, Place, ScreenName
from game.app.ports import Fields, Ports
from game.app.roster import Roster
from game.app.router import Router
from game.app.settings import CurrentSettings
from game.app.stage import Stage
from game.app.unsaved import UnsavedNotice
from game.devices.entry import DevicesEntry, holds_invitation
from game.devices.ports import Connector, LoadDevices
from game.features.campaign.feature import Campaigns
from game.features.campaign.rewards import Rewards
from game.features.campaign.travellers import Travellers
from game.features.ending.feature import Endings
from game.features.history.backups import Backups
from game.features.history.feature import HistorySheet
from game.features.menu.feature import Menu
from game.features.puzzles.feature import Puzzles
from game.features.puzzles.solvers import Solvers
from game.features.review.feature import Reviews
from game.features.sharing.feature import Sharing
from game.features.sharing.opening import Opener
from game.features.stand_in.feature import StandIns
from game.features.start.arrival import Arrival
from game.features.start.feature import StartPage
from game.i18n.texts import Sentence
from game.play.clock import Job
from game.play.local import Local
from game.play.screen import Screen
from game.refusal import Refusal
from game.storage import settings as stored
from game.storage.ledger.ledger import SIGNAL
from game.storage.storage import Storage
from game.ui.actions import PageAction, Tap
from game.ui.keys import Key

if TYPE_CHECKING:
    from game.devices.feature import Devices


class Application:
    def __init__(self, ports: Ports, load_devices: LoadDevices) -> None:
        self.ports, self.page, self.address = ports, ports.page, ports.address
        self.is_idle = self.is_linked = False
        self._make_parts()
        self._make_features(load_devices)
        self.page.show_settings(self.settings.shown)

    def _make_parts(self) -> None:
        ports, page = self.ports, self.page
        self.clock = clock = ports.new_clock(self.run)
        self.storage = storage = Storage(ports.store, ports.database, ports.device.now, self)
        opened_with, typed = page.early_choices()
        unpaced = self.address.parameter("pace") == "0"
        self.settings = settings = CurrentSettings(
            storage.documents, opened_with, typed, self._settings_changed, unpaced=unpaced
        )
        self.dialog = dialog = Dialog(page, settings, self._dialog_changed)
        self.notice = Overlay(page, settings, "notice")
        self.guard = guard = LinkGuard(dialog, lambda: self.open_table.role)
        awake = KeepAwake(ports.keep_awake, clock, lambda: guard.is_linked)
        music = Music(ports.play_music, clock, settings)
        self.stage = stage = Stage(
            page, dialog, ports.new_clock(self._run_for_screen), awake, music
        )
        self.late_parts = LateParts(
            ports.device.fetch_part, self.run, storage.ledger, dialog, clock
        )
        self.router = Router(
            self.address, stage, dialog, guard, self.late_parts, self._screen_for, self._arrived
        )
        self.lessons = Lessons(ports.store, settings)
        self.display = PageDisplay(
            ports,
            settings,
            stage,
            self.lessons,
            Narrator(page, clock, settings),
            on_ending=self._show_ending,
            on_question=self._ask,
        )
        self.roster = roster = Roster(settings, storage, typed)
        self.autosaver = autosaver = Autosaver(storage, ports.store, page, ports.device)
        self.local = Local(ShelfLoader(storage.shelf, autosaver, roster, ports.chance), autosaver)
        self.open_table: OpenTable = OpenTable(
            self.local,
            storage,
            autosaver,
            roster,
            self.router,
            guard,
            stage,
            self.display,
            dialog,
            self.notice,
            ports.chance,
        )
        self.errors = ErrorHandler(page, self.router, stage, dialog, autosaver)
        self.unsaved = UnsavedNotice(storage, self.notice, clock)
        self.analysis = BackgroundAnalysis(storage, clock)
        self.downloader = Downloader(ports.device, clock, self.analysis.wake)

    def _make_features(self, load_devices: LoadDevices) -> None:
        page, address, device = self.page, self.address, self.ports.device
        storage, settings, roster, router = self.storage, self.settings, self.roster, self.router
        dialog, display, table = self.dialog, self.display, self.open_table
        files, chance = Files(device, self.run), self.ports.chance
        travellers = Travellers(settings, storage, roster)
        rewards = Rewards(travellers, settings, dialog, table, chance)
        self.campaigns = Campaigns(
            travellers, rewards, self.late_parts, router, dialog, display, table
        )
        self.start = StartPage(
            page,
            settings,
            storage,
            roster,
            router,
            dialog,
            table,
            chance,
            self.campaigns.resume,
            self.choose,
        )
        self.endings = Endings(page, settings, dialog, display, table)
        self.reviews = Reviews(router, display, roster, table.current_match)
        self.history = HistorySheet(
            storage, device, self.clock, router, dialog, roster, self.ports.store
        )
        sharing = Sharing(device, address, files, settings, dialog, table.current_match)
        solvers = Solvers(settings, storage, roster, self.ports.store, self.autosaver)
        self.puzzles = Puzzles(
            device, address, solvers, self.late_parts, router, dialog, display, sharing.share_result
        )
        self.devices = DevicesEntry(
            storage,
            router,
            self.guard,
            dialog,
            table,
            partial(load_devices, self.run),
            self._make_devices,
        )
        backups = Backups(files, storage, settings, roster, self.autosaver, router, dialog)
        opener = Opener(
            page, files, dialog, table, backups.restore, self.devices.try_to_join, self.history.show
        )
        self.arrival = Arrival(
            address,
            router,
            dialog,
            settings,
            roster,
            storage.shelf,
            self.start,
            holds_invitation,
            opener.open,
            self.puzzles.open_named,
            self.puzzles.is_reloaded,
            self.campaigns.open_named,
        )
        menu = Menu(device, settings, dialog, self.stage, table, self.late_parts, display.keycaps)
        stand_ins = StandIns(table, dialog, display, roster, storage.ledger)
        features = (
            self.start,
            self.endings,
            self.reviews,
            self.history,
            self.puzzles,
            self.campaigns,
            self.devices,
            opener,
            sharing,
            backups,
            menu,
            stand_ins,
        )
        actions: Actions = {
            PageAction.HOME: lambda _: router.go(AtStart()),
            PageAction.LEAVE: lambda _: router.up(),
            PageAction.CLOSE: lambda _: dialog.close(),
            PageAction.DISMISS: lambda _: self._dismiss_notice(),
            PageAction.HERE: lambda _: self._dismiss_notice(),
            **{name: action for it in features for name, action in it.actions().items()},
        }
        self.dispatcher = Dispatcher(actions, dialog, self.stage, table, display)

    def _make_devices(self, connector: Connector) -> "Devices":
        from game.devices.feature import Devices  # its code has only just been downloaded

        return Devices(
            connector,
            self.ports,
            self.ports.new_clock(self.run),
            self.storage,
            self.settings,
            self.roster,
            self.local,
            self.router,
            self.guard,
            self.stage,
            self.display,
            self.dialog,
            self.notice,
            self.open_table,
            self.start.start_table,
        )

    # Running

    def open(self, tapped_early: str | None = None) -> None:
        """Show the first screen. `tapped_early` is an action that was tapped before Python ran."""
        self.run(self.storage.migration.adopt_saves)
        self.run(self.devices.recall_guests)
        self.run(self.arrival.open_address, tapped_early is not None)
        if tapped_early and self.router.is_at_start and not self.dialog.is_open:
            self.run(self.dispatcher.tap, Tap(tapped_early, {}))
        self.late_parts.once_settled(lambda: self.page.announce("ready"))
        self.run(self.storage.open)
        self.downloader.fetch(*catalog.LATE_FILES)

    def run(self, job: Callable[..., object], *arguments: object) -> None:
        """Call a job, and then draw once. Every event and timer comes through here."""
        try:
            job(*arguments)
            self.late_parts.update()
            self.open_table.role.flush()
            self.devices.update()
            self._update_linked()
            self.unsaved.update()
            self._update_idle()
            self.display.flush()
            self.router.update_history()
        except Exception:  # noqa: BLE001 - no error may leave a dead board
            self.errors.handle(traceback.format_exc())

    def _run_for_screen(self, job: Job) -> None:
        """Run a screen's timer, unless another tab has played on and so made it void."""
        self.run(lambda: self.open_table.reload_if_changed() or job())

    # The browser's events

    def choose(self, fields: Fields) -> None:
        """Take what a player has set in a form."""
        if fields.get("lessons") is True and not self.settings.value.on("lessons"):
            self.lessons.start_over()
        faces = self.roster.faces_for(fields)
        self.settings.choose({**self.arrival.overrule(fields), **faces, **fields})
        if "game" in fields:
            self.late_parts.prefetch(self.settings.value.game)

    def learn_key(self, key: Key) -> None:
        if self.display.keycaps.learn(key):
            self._redraw()

    def adopt_layout(self, typed_by_code: Mapping[str, str]) -> None:
        self.display.keycaps.adopt(typed_by_code)
        self._redraw()

    def storage_changed(self, keys: Sequence[str] | None = None) -> None:
        """Follow another tab's changes to these keys, or to any key if the page has slept."""
        keys = [SIGNAL, *(stored.KEY + name for name in stored.DEFAULTS)] if keys is None else keys
        self.open_table.reload_if_changed()
        self.storage.follow_other_tab(keys)
        self.settings.follow(keys)
        self.start.refresh()

    def visibility_changed(self) -> None:
        self.open_table.reload_if_changed()
        self.stage.update_running()
        # A request that a page makes as it leaves can be frozen with it, and block the next page.
        if not self.page.is_hidden():
            self.storage.sync()

    # Places

    def _screen_for(self, place: Place) -> Screen | None:
        match place:
            case AtTable():
                return self.open_table.screen_for(place)
            case AtReview():
                return self.reviews.screen_for(place)
            case AtPuzzle():
                return self.puzzles.screen_for(place)
            case AtMap():
                return self.campaigns.screen_for(place)
        return None

    def _arrived(self, place: Place) -> None:
        if self.stage.screen and self.stage.screen.match:
            self.downloader.prepare(self.stage.screen.match)
        is_own = self.router.place.screen in (ScreenName.TABLE, ScreenName.MAP)
        is_another = self.open_table.current_game() != self.settings.value.game
        if is_own and is_another and not self.campaigns.rewards.is_on_a_visit:
            self.settings.choose({"game": self.open_table.current_game()})
        self._refresh()
        self.page.screen_changed()
        self.campaigns.arrived(self.router.place)
        self.puzzles.arrived(self.router.place)
        self.open_table.arrived(place)
        if isinstance(place, AtStart) and place.listed_at is not None:
            self.history.come_back(place.listed_at)

    # What the parts ask and tell

    def _settings_changed(self) -> None:
        self.page.show_settings(self.settings.shown)
        self.open_table.update_faces()
        self.stage.settings_changed()
        self._redraw()

    def _dialog_changed(self) -> None:
        self._update_idle()
        if not self.dialog.is_open:
            if self.errors.recover():
                return
            self.page.refocus(only_if_lost=True)
        self.stage.update_running()

    def _show_ending(self) -> None:
        if self.open_table.current_game() in catalog.CAMPAIGNS:
            self.campaigns.show_ending()
        else:
            self.endings.celebrate()

    def _ask(self, key: str, text: Sentence, then: Job) -> None:
        self.open_table.ask(key, text, then)

    # What storage asks and tells, as its `Listener`

    def open_game(self) -> str:
        return self.open_table.game_id()

    def found_damage(self, key: str, refusal: Refusal) -> None:
        self.notice.show(lambda t: dialogs.damaged(t, key, refusal))

    def synchronised(self) -> None:
        self.open_table.storage_synchronised()
        self.roster.follow_people()
        shows_progress = isinstance(self.router.place, AtMap | AtPuzzle)
        if self.open_table.update_faces() or self.reviews.update_faces() or shows_progress:
            self._redraw()
        self.start.show_family()
        self.start.refresh()
        self.history.storage_synchronised()
        self.analysis.wake()

    # The page round the screen

    def _redraw(self) -> None:
        for part in self.stage, self.dialog, self.notice:
            part.redraw()
        self._refresh()

    def _refresh(self) -> None:
        """Update what lies outside every view: the title, and the start page."""
        title = self.settings.t(f"{self.open_table.current_game()}.title")
        is_plain = self.router.is_at_start or title == "Gorila"
        self.page.show_screen(
            self.router.place.screen, "Gorila" if is_plain else f"{title} · Gorila"
        )
        self.start.refresh()

    def _update_linked(self) -> None:
        if self.guard.is_linked != self.is_linked:
            self.is_linked = not self.is_linked
            self.page.set_linked(linked=self.is_linked)
            self.stage.note_activity()

    def _update_idle(self) -> None:
        """Let an update reload the page only when that would interrupt nothing."""
        is_asking = self.dialog.is_open or self.notice.view is not None
        is_busy = is_asking or self.storage.unsaved() or self.guard.is_linked
        if (is_idle := self.router.is_at_start and not is_busy) != self.is_idle:
            self.is_idle = is_idle
            self.page.set_idle(idle=is_idle)

    def _dismiss_notice(self) -> None:
        self.notice.show(None)
        self.open_table.take_over()
        self.page.refocus()
