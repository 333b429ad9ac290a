"""Which screen is shown, whether time runs in it, and sharing it with other tabs."""

from collections.abc import Callable
from contextlib import suppress
from random import getrandbits
from typing import Any

from game import catalog
from game.app import form
from game.app.asking import Moments, Puzzle
from game.app.company import Company
from game.app.host import PageHost
from game.app.keeping import Keeper
from game.app.late import LateFiles
from game.app.overlays import Dialog, Overlay
from game.app.party import Party
from game.app.place import TABLES, Place, Where
from game.app.ports import Fields, Ports
from game.app.rehearsal import Rehearsal
from game.app.screens import dialogs, podium, ranking
from game.app.viewer import Viewer
from game.core.fields import Json
from game.core.match import AnyMatch, Setup
from game.core.settings import Settings
from game.i18n.texts import Sentence
from game.play.controller import Controller, Screen
from game.play.host import Job
from game.play.referee import AnyReferee, Referee
from game.records.reading import read
from game.refusal import Refusal
from game.storage.saves import VISIT, Origin, Save, origin_by_record
from game.ui.actions import PageAction, Tap
from game.ui.sounds import Sound


class Session:
    def __init__(self, ports: Ports, run: Callable[[Job], None]) -> None:
        self.ports, self.page = ports, ports.page
        table_clock = ports.new_clock(lambda job: run(lambda: self.catch_up() or job()))
        self.host = host = PageHost(
            ports, table_clock, ports.new_clock(run), self.celebrate, self.ask
        )
        self.dialog, self.notice = Dialog(host, self.dialog_changed), Overlay(host, "notice")
        self.late = LateFiles(ports.device, host.page_clock)
        self.keeper = Keeper(ports, self.notice, self.late, host.page_clock)
        self.late.on_arrival = self.keeper.scribe.wake
        self.saves = self.keeper.saves
        self.company = Company(host, self.keeper.past, self.choose)
        self.keeper.scribe.on_news = self.dialog.redraw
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
        save = self.saves.load(VISIT if self.place.screen is Where.VISIT else self.game)
        return save.match if save else None

    @property
    def referee(self) -> AnyReferee | None:
        return self.host.screen.referee if isinstance(self.host.screen, Controller) else None

    @property
    def is_cut_off(self) -> bool:
        """Whether this shows another device's table, to which there is no link any more."""
        is_copy = self.place.screen is Where.VISIT and self.keeper.origin.kind == "guest"
        screen = self.host.screen
        return is_copy and not (self.party.is_guest or screen is None or screen.match.state.over)

    @property
    def is_full(self) -> bool:
        screen = self.host.screen
        return screen is not None and screen.match.full and isinstance(screen, Controller)

    # Screens

    def go(self, place: Place, *, push: bool = True) -> None:
        self.ports.address.remember(place, push=push and place != self.place)
        self.show(place)

    def show(self, place: Place) -> None:
        self.dialog.dismiss()
        self.stop_following()
        self.party.moves_to(place)
        self.place, self.running = place, False  # a fault in what follows is then this place's
        screen = self.screen_for(place)
        self.place = place if screen else Place()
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
                return kind(self.company.dress(read(place.record)), self.host)
            if place.screen is Where.PUZZLE:
                return Puzzle(place.record, self.host, self.keeper.documents)
        slot = VISIT if place.screen is Where.VISIT else None
        if slot and (table := self.party.table_elsewhere()):
            return table
        if place.screen in TABLES and (save := self.saves.load(slot or place.game)):
            game = catalog.GAMES[save.match.setup.game]
            self.keeper.origin, self.keeper.slot = save.origin, slot
            self.host.lessons.sit_down(visiting=save.origin.kind == "visiting")
            self.company.dress(save.match)
            referee = Referee(save.match, game.procedure, save.notes, self.ports.chance)
            referee.listeners.append(lambda *_: self.keeper.keep(referee))  # before it is shown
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
            self.host.page_clock.after("company", 0, self.company.show)

    def in_progress(self) -> list[str]:
        """The chosen game first."""
        games = sorted(catalog.GAMES, key=lambda game: game != self.host.settings.game)
        return [game for game in games if self.saves.unfinished(game)]

    def choose(self, fields: Fields) -> None:
        if fields.get("lessons") is True and not self.host.settings.on("lessons"):
            self.host.lessons.start_over()
        self.adopt(
            form.chosen(
                self.ports, self.host.settings, {**self.company.faces_for(fields), **fields}
            )
        )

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
        """Make this the saved game of its kind, and sit down. With no origin it is a visitor."""
        game = match.setup.game
        if notes is None:
            notes = catalog.GAMES[game].procedure.opening_notes(match, self.host.settings)
        self.saves.load(game)  # a damaged save is set aside before it can be overwritten
        self.keeper.save(Save(match, notes, origin or origin_by_record(match, "visiting")))
        self.go(Place(Where.TABLE, game), push=push)

    def begin(self, setup: Setup, *, push: bool = True) -> None:
        self.play(
            catalog.new_match(setup), None, Origin(f"{getrandbits(48):012x}", "own"), push=push
        )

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
        advised, way = self.keeper.advice or (None, None)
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
        busy = self.dialog.view or self.keeper.documents.unsaved or self.party.is_linked
        self.page.set_idle(idle=self.place.screen is Where.SETUP and not busy)

    def keep_awake(self) -> None:
        screen, linked = self.host.screen, self.party.is_linked
        in_play = self.running and screen is not None and screen.in_play
        self.host.keep_awake(awake=in_play or linked, linked=linked)

    # Other tabs

    def catch_up(self) -> bool:
        """Whether it had to. Nothing is ever played on a position that another tab has left."""
        if not (self.place.screen is Where.TABLE and self.saves.changed_elsewhere(self.place.game)):
            return False
        if not (screen := self.screen_for(self.place)):  # unreadable, and now set aside
            if self.referee:
                self.keeper.save_table(self.referee)
            return False
        self.dialog.dismiss()
        self.host.set(screen)
        self.running, self.following = False, True
        self.notice.show(dialogs.elsewhere)
        return True

    def stop_following(self) -> None:
        if self.following:
            self.following = False
            self.notice.show(None)

    def take_over(self) -> None:
        if self.following:
            self.stop_following()
            self.attend()
