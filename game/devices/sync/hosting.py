"""The role of a device that has guests at its table. It rules and saves, and tells the guests."""

import json
from typing import Any

from game import catalog
from game.app.open_table import OpenTable
from game.app.overlays import Actions, Dialog, View
from game.app.router import Router
from game.app.settings import CurrentSettings
from game.app.stage import Stage
from game.devices.ports import Peer
from game.devices.sync import messages
from game.devices.sync.connection import Connection
from game.devices.sync.messages import Commanded, FromGuest, Opened, Status, Voted
from game.devices.sync.poll import Poll
from game.devices.ui import table_views
from game.devices.ui.actions import Action
from game.play.clock import Clock
from game.play.commands import Command, Pause, Rematch, Request, Resume, Skip, TableCommand, Undo
from game.play.local import Local
from game.play.referee import News, Played
from game.play.sync import Sync
from game.play.table import AnyTable
from game.refusal import Refusal
from game.seats import Player, Seat


class Hosting(Local):
    def __init__(
        self,
        local: Local,
        clock: Clock,
        settings: CurrentSettings,
        router: Router,
        stage: Stage,
        dialog: Dialog,
        open_table: OpenTable,
    ) -> None:
        super().__init__(local.loader, local.saver)
        self.clock, self.settings, self.router, self.stage = clock, settings, router, stage
        self.dialog, self.open_table = dialog, open_table
        self.guests: dict[Seat, Connection] = {}
        self.table: AnyTable | None = None  # while one is on the screen
        self.sync = Sync()
        self.tables = self.polls = 0  # how many there have been, which numbers the current one
        self.events_sent = 0
        self.poll: Poll | None = None
        self.asked_about: Connection | None = None  # the missing guest that `question` is about
        self.question: View | None = None

    @property
    def is_linked(self) -> bool:
        return bool(self.guests)

    # Guests coming and going

    def presence(self) -> dict[Seat, bool]:
        """Return whether the link is good, for each seat that has a guest."""
        return {seat: guest.is_there for seat, guest in self.guests.items()}

    def admit(self, seat: Seat, peer: Peer) -> None:
        self._dismiss(seat)
        self.guests[seat] = Connection(
            seat, peer, self.clock, self._hear_guest, self.stage.update_running
        )
        self.open_table.take_role(self)
        self.router.reopen()

    def play_here(self, seat: Seat) -> None:
        """Close a guest's link, and play their seat on this device."""
        self._dismiss(seat)
        self.router.reopen()

    def leave(self) -> None:
        for seat in list(self.guests):
            self._dismiss(seat)

    def _dismiss(self, seat: Seat) -> None:
        if leaving := self.guests.pop(seat, None):
            leaving.channel.close()

    def _missing_guest(self) -> Connection | None:
        """Return a guest whom the game must wait for, as their link is not good."""
        if not (table := self.table) or table.match.state.over:
            return None
        playing = (it for it in self.guests.values() if it.seat in table.elsewhere)
        return next((it for it in playing if not it.is_there), None)

    # The table

    def seats_elsewhere(self, players: dict[Seat, Player]) -> frozenset[Seat]:
        """A guest whose seat is empty or a bot's only watches."""
        return frozenset(seat for seat in self.guests if seat in players and not players[seat].bot)

    def table_shown(self, table: AnyTable, sync: Sync) -> None:
        match, origin = table.match, table.origin
        self.table, self.sync, self.events_sent = table, sync, len(match.events)
        for guest in list(self.guests.values()):
            if not guest.channel.is_open and guest.seat not in table.elsewhere:
                self._dismiss(guest.seat)
        self.tables += 1
        people = [seat for seat, player in match.players.items() if origin.person(player)]
        faces = {str(seat): player.face for seat, player in match.players.items()}
        game = json.loads(match.text()), table.saved_notes(), origin.result, origin.kind
        for guest in self.guests.values():
            guest.start_table(Opened(self.tables, guest.seat, *game, people, faces))

    def table_closed(self) -> None:
        self.table, self.sync, self.poll, self.asked_about = None, Sync(), None, None

    def must_wait(self, table: AnyTable, *, looking_away: bool) -> bool:
        is_held = bool(self.poll or self._missing_guest())
        return is_held or super().must_wait(table, looking_away=looking_away)

    def hear(self, table: AnyTable, news: News) -> None:
        super().hear(table, news)
        if isinstance(news, Played):
            ruled = messages.ruled(news, self.events_sent, table.moment)
            self.events_sent = len(table.match.events)
            for guest in self.guests.values():
                guest.send(ruled)

    # Commands

    def send(self, table: AnyTable, command: Command) -> None:
        if self.guests and isinstance(command, Pause | Resume | Skip | Undo):
            self._consider(table, command, by=None)
        else:
            table.carry_out(command)

    def _hear_guest(self, guest: Connection, item: FromGuest) -> None:
        self.open_table.reload_if_changed()
        match item:
            case Voted(number, yes) if self.poll and self.poll.number == number:
                self.poll.vote(guest, yes=yes)
            case Commanded(self.tables, data) if table := self.table:
                procedure = catalog.GAMES[table.match.setup.game].procedure
                command = messages.read_command(data, guest.seat, procedure)
                if isinstance(command, Request):
                    guest.queue(command)
                    self._submit_waiting()
                elif guest.seat in table.elsewhere:
                    self._consider(table, command, by=guest)

    def _submit_waiting(self) -> None:
        if not (table := self.table):
            return

        def check(request: Request[Any]) -> None:
            if request.seat not in table.elsewhere:
                raise Refusal("not_allowed")
            self.sync.check(request)

        for guest in list(self.guests.values()):
            guest.submit_waiting(table, check)

    def _consider(self, table: AnyTable, command: TableCommand, by: Connection | None) -> None:
        """Carry out a command for the whole table, once the others that it concerns agree."""
        if isinstance(command, Rematch):
            if table.match.state.over:
                table.carry_out(command)
            return
        if not self.stage.is_running:
            return
        if not (voters := {self.guests.get(it) for it in self.sync.must_agree(command)} - {by}):
            table.carry_out(command)
            return

        def decided(agreed: bool) -> None:
            self.poll = None
            self.dialog.withdraw()
            if agreed and self.stage.is_running:
                table.carry_out(command)

        self.polls += 1
        self.poll = Poll(self.polls, table.match, by, voters, self.dialog, decided)
        self.poll.open()

    # After each tap, timer and message

    def flush(self) -> None:
        if not self.guests:
            return
        if self.poll and self._missing_guest():
            self.poll.call_off()
        self._submit_waiting()
        self._ask_about(self._missing_guest())
        status = self._status()
        for guest in self.guests.values():
            guest.flush(status)

    def _status(self) -> Status:
        table, settings = self.table, self.settings.value
        imposed = {name: settings.fields[name] for name in catalog.SHARED_SETTINGS}
        hold, about = None, None
        if missing := self._missing_guest():
            hold, about = "waiting", missing.seat
        elif self.poll:
            hold = "asking"
        elif not (table and (self.stage.is_running or table.match.state.over)):
            hold = "paused"
        moment = table.moment if table else 0
        return Status(moment, self.sync.phase, hold, about, imposed | {"unpaced": settings.unpaced})

    def _ask_about(self, missing: Connection | None) -> None:
        """Ask what to do about a missing guest, whenever no other sheet is open."""
        if self.question and self.dialog.view is self.question and missing is not self.asked_about:
            self.dialog.close()
        self.asked_about = missing
        if not (missing and self.table) or self.dialog.is_open:
            return
        seat, player = missing.seat, self.table.match.players[missing.seat]
        answers: Actions = {Action.PLAY_HERE: lambda _: self.play_here(seat)}
        self.question = lambda t: table_views.dropped(
            t, player, garbled=missing.channel.health == "garbled"
        )
        self.dialog.open(self.question, answers)
