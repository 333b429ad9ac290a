"""Which screen is shown, whether time runs in it, and sharing it with other tabs."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game import catalog
from game.app import form
from game.app.analysis import BackgroundAnalysis
from game.app.asking import Moments, Puzzle
from game.app.autosave import Autosaver
from game.app.host import PageHost
from game.app.late import LateFiles
from game.app.overlays import Dialog, Overlay
from game.app.party import Party
from game.app.place import TABLES, Place, Where
from game.app.ports import Fields, Ports
from game.app.rehearsal import Rehearsal
from game.app.roster import Roster, Seated
from game.app.screens import dialogs, podium, ranking
from game.app.unsaved import UnsavedNotice
from game.app.viewer import Viewer
from game.core.fields import Json
from game.core.match import AnyMatch, Setup
from game.core.settings import Settings
from game.i18n.texts import Sentence
from game.play.clock import Job
from game.play.controller import Controller, Screen
from game.play.origin import Origin
from game.play.referee import AnyReferee, Referee
from game.records.reading import read
from game.refusal import Refusal
from game.storage.ids import id_of_record, new_id
from game.storage.saves import VISIT, Save, slot_of
from game.storage.storage import Storage
from game.ui.actions import PageAction, Tap
from game.ui.sounds import Sound


class Session:
    def __init__(self, ports: Ports, run: Callable[[Callable[[], object]], None]) -> None:
        self.ports, self.page, self.run = ports, ports.page, run
        self.storage = storage = Storage(ports.store, ports.database, ports.device.now, self)
        self.shelf = storage.shelf
        opened_with, typed = ports.page.early_choices()
        unpaced = ports.address.parameter("pace") == "0"
        settings = form.opening_settings(storage.documents, opened_with, typed, unpaced=unpaced)
        table_clock = ports.new_clock(lambda job: run(lambda: self.catch_up() or job()))
        clock = ports.new_clock(run)
        self.host = host = PageHost(ports, settings, table_clock, clock, self.celebrate, self.ask)
        self.dialog, self.notice = Dialog(host, self.dialog_changed), Overlay(host, "notice")
        self.unsaved = UnsavedNotice(storage, self.notice, clock)
        self.analysis = BackgroundAnalysis(storage, clock)
        self.late = LateFiles(ports.device, clock, self.analysis.wake)
        self.autosaver = Autosaver(ports, storage, clock)
        self.roster = Roster(host, storage, self.set_fields, typed)
        self.origin: Origin | None = None  # of the game on the table
        self.awaited: Place | None = None  # a table whose game may be in the unread ledger
        self.after_sync: list[Job] = []
        self.back_to_list: Callable[[int], None] = lambda _: None
        self.rehearsed: set[str] = set()  # games
        self.place, self.party = Place(), Party()
        self.running = False
        self.following = False  # another tab made the last move, so that one runs the bots

    @property
    def game(self) -> str:
        if self.host.screen:
            return self.host.screen.match.setup.game
        return self.host.settings.game if self.place.screen is Where.SETUP else self.place.game

    @property
    def match(self) -> AnyMatch | None:
        if self.host.screen:
            return self.host.screen.match
        if self.place.is_a_review:
            return read(self.place.record)
        save = self.saved_at(self.place._replace(game=self.game))
        return save.match if save else None

    def saved_at(self, place: Place) -> Save | None:
        """Return the game that a place names, or the last of its kind if it names none."""
        if place.table:
            return self.shelf.load(place.table)
        slot = VISIT if place.screen is Where.VISIT else place.game
        of_kind = (it.id for it in self.shelf.games().values() if slot_of(it) == slot)
        return self.shelf.load(next(of_kind, ""))

    @property
    def referee(self) -> AnyReferee | None:
        return self.host.screen.referee if isinstance(self.host.screen, Controller) else None

    @property
    def is_cut_off(self) -> bool:
        """Whether this shows another device's table, to which there is no link any more."""
        is_copy = self.place.screen in TABLES and self.origin is not None and self.origin.guest
        screen = self.host.screen
        return is_copy and not (self.party.is_guest or screen is None or screen.match.state.over)

    @property
    def is_full(self) -> bool:
        screen = self.host.screen
        return screen is not None and screen.match.full and isinstance(screen, Controller)

    # Screens

    def go(self, place: Place, *, push: bool = True) -> None:
        is_same_screen = place._replace(table="") == self.place._replace(table="")
        self.ports.address.remember(place, push=push and not is_same_screen)
        self.show(place)

    def show(self, place: Place) -> None:
        self.dialog.dismiss()
        self.stop_following()
        self.party.moves_to(place)
        self.place, self.running = place, False  # a fault in what follows is then this place's
        self.origin = None
        screen = self.screen_for(place)
        self.place = place if screen else Place()
        may_turn_up = place.table and not (screen or self.storage.ledger.is_loaded)
        self.awaited = place if may_turn_up else None
        if self.origin and not self.party.is_guest:
            self.shelf.bring_forward(self.origin.id)
        self.host.set(screen)
        if screen:
            self.late.prepare(screen.match)
        if self.place.screen is Where.TABLE and place.game != self.host.settings.game:
            self.choose({"game": place.game})
        self.refresh()
        self.page.screen_changed()
        if isinstance(screen, Controller) and screen.match.state.over:
            self.celebrate()
        elif isinstance(screen, Controller) and self.host.settings.pace:
            self.rehearse(screen.match)
        self.check_room()
        self.attend()
        if place.screen is Where.SETUP and place.listed_at is not None:
            self.ports.address.remember(self.place, push=False)  # the list opens only this once
            self.back_to_list(place.listed_at)

    def screen_for(self, place: Place) -> Screen[Any, Any] | None:
        with suppress(Refusal):  # anyone can write in the browser's history
            if place.is_a_review:
                kind = Viewer if place.screen is Where.VIEWER else Moments
                return kind(self.roster.dress(read(place.record)), self.host)
            if place.screen is Where.PUZZLE:
                return Puzzle(place.record, self.host, self.storage.documents)
        if place.screen is Where.VISIT and (table := self.party.table_elsewhere()):
            return table
        if place.screen in TABLES and (save := self.saved_at(place)):
            game, self.origin = catalog.GAMES[save.match.setup.game], save.origin
            self.host.lessons.sit_down(visiting=save.origin.kind == "visiting")
            self.roster.dress(save.match, save.origin)
            referee = Referee(save.match, game.procedure, save.notes, self.ports.chance)
            # First, so that each move is saved before it is shown.
            referee.listeners.append(lambda *_: self.autosaver.after_ruling(referee, save.origin))
            controller = game.controller(referee, self.host, self.party.seated_at(referee))
            referee.listeners.append(self.ruled)
            return controller
        return None

    def rehearse(self, match: AnyMatch) -> None:
        if match.setup.game not in self.rehearsed:
            self.rehearsed.add(match.setup.game)
            Rehearsal(self.host, match.setup).go_on()

    def refresh(self) -> None:
        """The parts of the page that lie outside every view."""
        at_setup, title = self.place.screen is Where.SETUP, self.host.t(f"{self.game}.title")
        plain = at_setup or title == "Gorila"
        self.page.show_screen(self.place.screen, "Gorila" if plain else f"{title} · Gorila")
        if at_setup:
            self.page.show_saved(self.in_progress())
            self.host.page_clock.after("roster", 0, self.roster.show)

    def in_progress(self) -> list[str]:
        """The chosen game first."""
        games = sorted(catalog.GAMES, key=lambda game: game != self.host.settings.game)
        return [game for game in games if self.shelf.latest(game)]

    def choose(self, fields: Fields) -> None:
        if fields.get("lessons") is True and not self.host.settings.on("lessons"):
            self.host.lessons.start_over()
        self.set_fields({**self.roster.faces_for(fields), **fields})

    def set_fields(self, fields: Fields) -> None:
        self.adopt(form.chosen(self.storage.documents, self.host.settings, fields))

    def adopt(self, settings: Settings) -> None:
        self.host.adopt(settings)
        self.redraw()

    def redraw(self) -> None:
        for part in self.host, self.dialog, self.notice:
            part.redraw()
        self.refresh()

    def play(
        self,
        match: AnyMatch,
        notes: Json | None = None,
        origin: Origin | None = None,
        *,
        push: bool = True,
    ) -> None:
        """Put a game on the shelf, and sit down. With no origin, it is someone else's."""
        game = match.setup.game
        if notes is None:
            notes = catalog.GAMES[game].procedure.opening_notes(match, self.host.settings)
        origin = origin or Origin(new_id(self.storage.now()), id_of_record(match), "visiting")
        self.shelf.add(Save(match, notes, origin))
        self.go(Place(Where.TABLE, game, table=origin.id), push=push)
        self.autosaver.ask_to_persist()
        self.storage.sync()

    def begin(self, setup: Setup, people: Seated, *, push: bool = True) -> None:
        id_ = new_id(self.storage.now())
        self.play(catalog.new_match(setup), None, Origin(id_, id_, "own", people), push=push)

    def open_record(self, match: AnyMatch, *, push: bool) -> None:
        """Play on from a link or a file. If the shelf has this very position, that game goes on."""
        own = (it for it in self.shelf.unfinished() if not it.origin.guest)
        if same := next((it for it in own if it.record == match.text()), None):
            self.go(Place.of(same), push=push)
        else:
            self.play(match, push=push)

    def watch(self, match: AnyMatch, screen: Where = Where.VIEWER) -> None:
        self.go(self.place.watching(match.text(), screen))

    def celebrate(self) -> None:
        if match := self.match:
            self.show_standings(match)
            self.page.guard_taps(until_they_pause=True)  # fingers are still at the die
            self.host.sound(Sound.CONSOLE if podium.people_lost(match) else Sound.WIN)

    def ask(self, key: str, text: Sentence, then: Job) -> None:
        def confirmed(_: Tap) -> None:
            if not self.catch_up():
                self.dialog.close()
                if self.running:  # or the referee would refuse it
                    then()

        self.dialog.open(
            lambda t: dialogs.question(t, key, text=text), {PageAction.CONFIRM: confirmed}
        )

    def show_standings(self, match: AnyMatch) -> None:
        advised, way = self.autosaver.advice or (None, None)
        self.dialog.open(lambda t: ranking.standings(t, match, way if advised is match else None))

    # Time

    def ruled(self, *_: object) -> None:
        self.check_room()
        self.keep_awake()

    def check_room(self) -> None:
        if self.is_full:
            self.dialog.open(dialogs.full)

    def dialog_changed(self) -> None:
        if self.dialog.view:
            self.attend()
        elif self.host.screen is None and self.place.screen is not Where.SETUP:
            self.show(self.place)  # after a mishap
        else:
            self.page.refocus(only_if_lost=True)
            self.attend()

    def attend(self) -> None:
        """Time runs only while the players are looking at this table."""
        screen = self.host.screen
        if self.is_cut_off and not self.dialog.view:
            self.dialog.open(dialogs.cut_off)
        away = self.page.is_hidden() or self.dialog.view or self.following or self.is_full
        away = self.party.holds_up(looking_away=bool(away))
        if screen and away and self.running:
            self.running = False
            screen.rest()
        elif screen and not away and not self.running:
            self.running = True
            screen.wake()
        self.keep_awake()
        self.mark_if_idle()

    def mark_if_idle(self) -> None:
        busy = self.dialog.view or self.storage.unsaved() or self.party.is_linked
        self.page.set_idle(idle=self.place.screen is Where.SETUP and not busy)

    def keep_awake(self) -> None:
        screen, linked = self.host.screen, self.party.is_linked
        in_play = self.running and screen is not None and screen.in_play
        self.host.keep_awake(awake=in_play or linked, linked=linked)

    # Storage, and other tabs

    def open_game(self) -> str:
        return self.origin.id if self.origin else self.place.table

    def found_damage(self, key: str, refusal: Refusal) -> None:
        self.notice.show(lambda t: dialogs.damaged(t, key, refusal))

    def synchronised(self) -> None:
        awaited, self.awaited = self.awaited, None
        if awaited and not self.dialog.view:
            self.go(awaited, push=False)
        self.catch_up()
        self.roster.follow_people()
        if (screen := self.host.screen) and not self.party.is_guest:
            before = dict(screen.match.players)
            if self.roster.dress(screen.match, self.origin).players != before:
                self.host.redraw()
                self.dialog.redraw()
        self.refresh()
        self.mark_if_idle()
        for job in *self.after_sync, self.analysis.wake:
            job()

    def catch_up(self) -> bool:
        """Reload the game if another tab has changed it, and return True if it had."""
        origin = None if self.party.is_guest else self.origin
        if not (origin and self.shelf.changed_elsewhere(origin.id)):
            return False
        save, referee = self.shelf.load(origin.id), self.referee
        if referee and (not save or save.match is referee.match):  # unreadable, and now set aside
            self.autosaver.save(referee, origin)
            return False
        if not (screen := self.screen_for(self.place._replace(table=origin.id))):
            return False
        self.dialog.dismiss()
        self.host.set(screen)
        self.running, self.following = False, True
        self.notice.show(dialogs.elsewhere)
        return True

    def stop_following(self) -> None:
        if self.following:
            self.following = False
            if self.notice.view is dialogs.elsewhere:
                self.notice.show(None)

    def take_over(self) -> None:
        if self.following:
            self.stop_following()
            self.attend()
